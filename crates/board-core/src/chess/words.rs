//! The words in which people say a move, in English and in Chinese.

use alloc::vec::Vec;

use super::{castling::Wing, piece::Role, square::Square};

/// What one word of a typed move means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Word<'a> {
    Role(Role),
    Square(Square),
    Takes,
    Promotes,
    Castles,
    Wing(Wing),
    /// Anything else, such as `Nf3`, as it was typed.
    Other(&'a str),
}

/// Each meaning with its words. The words that mean `None` add nothing to a move.
const VOCABULARY: [(Option<Word<'static>>, &str); 12] = [
    (Some(Word::Role(Role::Pawn)), "pawn 兵 士兵 小兵 卒"),
    (Some(Word::Role(Role::Knight)), "knight horse 马 馬 骑士 騎士"),
    (Some(Word::Role(Role::Bishop)), "bishop 象 相 主教"),
    (Some(Word::Role(Role::Rook)), "rook 车 車 城堡"),
    (Some(Word::Role(Role::Queen)), "queen queen's 后 後 皇后 王后"),
    (Some(Word::Role(Role::King)), "king king's 王 国王 國王"),
    (Some(Word::Takes), "take takes capture captures 吃 吃掉 吃子"),
    (Some(Word::Promotes), "promote promotes become becomes 升变 升變 升 变 變"),
    (Some(Word::Castles), "castle castles castling 易位 王车易位 王車易位 入堡"),
    (Some(Word::Wing(Wing::Kingside)), "kingside king-side short 短 王翼"),
    (Some(Word::Wing(Wing::Queenside)), "queenside queen-side long 长 長 后翼"),
    (
        None,
        "move moves play go goes to from on at the my and side en passant check checkmate mate \
         到 至 去 走 跳 移 移动 移動 从 從 把 用 的 在 为 為 成 过路 過路 将军 將軍 将死 將死 。",
    ),
];

/// The words of a tidied line, without those that add nothing.
pub(crate) fn split(line: &str) -> Vec<Word<'_>> {
    let (mut words, mut rest) = (Vec::new(), line.trim_start());
    while !rest.is_empty() {
        let (text, after) = rest.split_at(first_word_length(rest));
        let plain = text.trim_end_matches(['.', '!']).to_lowercase();
        words.extend(match vocabulary().find(|(_, known)| *known == plain) {
            Some((meaning, _)) => meaning,
            None => Some(plain.parse().map_or(Word::Other(text), Word::Square)),
        });
        rest = after.trim_start();
    }
    words
}

fn vocabulary() -> impl Iterator<Item = (Option<Word<'static>>, &'static str)> {
    VOCABULARY.iter().flat_map(|&(meaning, all)| all.split(' ').map(move |word| (meaning, word)))
}

/// Chinese has no spaces, so its first word is the longest one that is known.
fn first_word_length(text: &str) -> usize {
    match text.find(|letter: char| letter == ' ' || !letter.is_ascii()) {
        Some(0) => {
            let known = vocabulary().map(|(_, word)| word).filter(|word| text.starts_with(word));
            known.map(str::len).max().unwrap_or(text.ceil_char_boundary(1))
        }
        end => end.unwrap_or(text.len()),
    }
}

impl Role {
    /// Reads a role as people type it: its name in English or Chinese, or its letter.
    pub fn read(typed: &str) -> Option<Self> {
        match split(&common::text::tidy(typed))[..] {
            [Word::Role(role)] => Some(role),
            [Word::Other(letter)] => Self::from_letter(letter.parse().ok()?),
            _ => None,
        }
    }
}

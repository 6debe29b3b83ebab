//! One sign for each of the ways to write it.

use alloc::vec::Vec;

use common::text::narrow;

/// Words for signs. Of two that begin alike, the longer comes first.
const WORDS: [(&str, char); 29] = [
    ("plus", '+'),
    ("minus", '-'),
    ("times", '*'),
    ("multiplied by", '*'),
    ("divided by", '÷'),
    ("equals", '='),
    ("and then", ','),
    ("then", ','),
    ("加上", '+'),
    ("加", '+'),
    ("减去", '-'),
    ("減去", '-'),
    ("减", '-'),
    ("減", '-'),
    ("乘以", '*'),
    ("乘上", '*'),
    ("乘", '*'),
    ("除以", '÷'),
    // Schools teach that 2除8 is 8÷2, but at the card table everyone says 8除2.
    ("除", '÷'),
    ("等于", '='),
    ("等於", '='),
    ("得到", '='),
    ("得", '='),
    ("然后", ','),
    ("然後", ','),
    ("最后", ','),
    ("最後", ','),
    ("=>", ','),
    ("->", ','),
];

/// The text with the plainest sign in place of each other sign or word for it. Every character
/// keeps its column.
pub(crate) fn plain(text: &str) -> Vec<char> {
    let mut chars: Vec<char> = text.chars().map(plain_sign).collect();
    for at in 0..chars.len() {
        if let Some((length, sign)) = word_at(&chars, at) {
            chars[at..at + length].fill(' ');
            chars[at] = sign;
        }
    }
    chars
}

pub(crate) fn is_space(character: &char) -> bool {
    matches!(character, ' ' | '\n')
}

fn plain_sign(character: char) -> char {
    if matches!(character, '\n' | '\r') {
        return '\n';
    }
    match narrow(character) {
        '×' | '✕' | '✖' | '⨯' | '∗' | '·' | '⋅' | '∙' | '•' | '・' => '*',
        '➗' => '÷',
        '∕' | '⁄' => '/',
        '−' | '–' | '—' | '‐' | '‑' | '➖' => '-',
        '➕' => '+',
        '[' | '{' | '【' | '〔' | '〖' | '⟨' | '〈' => '(',
        ']' | '}' | '】' | '〕' | '〗' | '⟩' | '〉' => ')',
        '→' | '⇒' | '①'..='⑨' => ',',
        // It only asks for the emoji form of the sign before it.
        '\u{fe0f}' => ' ',
        other => other,
    }
}

fn word_at(chars: &[char], at: usize) -> Option<(usize, char)> {
    let is_letter = |at: usize| chars.get(at).is_some_and(char::is_ascii_alphabetic);
    if matches!(chars[at], '0'..='9' | ' ') || is_letter(at) && is_letter(at.wrapping_sub(1)) {
        return None;
    }
    WORDS.iter().find_map(|&(word, sign)| {
        let mut rest = chars[at..].iter().map(char::to_ascii_lowercase);
        let length = word.chars().all(|c| rest.next() == Some(c)).then(|| word.chars().count())?;
        (!(is_letter(at) && is_letter(at + length))).then_some((length, sign))
    })
}

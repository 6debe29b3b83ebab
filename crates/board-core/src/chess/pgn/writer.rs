use alloc::{format, string::String, vec::Vec};
use core::fmt;

use super::{
    tags::GameResult,
    tree::{Game, Node},
};
use crate::chess::{piece::Color, position::Position};

/// The longest line that the PGN standard allows.
const LINE_WIDTH: usize = 79;

/// What becomes of a comment that is longer than a line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Comments {
    Intact,
    Wrapped,
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.tags().try_for_each(|(name, value)| write_tag(f, name, value))?;
        if self.tags().next().is_some() {
            writeln!(f)?;
        }
        write_movetext(f, self, self.result(), Comments::Intact)
    }
}

pub(super) fn write_tag(f: &mut fmt::Formatter<'_>, name: &str, value: &str) -> fmt::Result {
    writeln!(f, "[{name} \"{}\"]", value.replace('\\', "\\\\").replace('"', "\\\""))
}

pub(super) fn write_movetext(
    f: &mut fmt::Formatter<'_>,
    game: &Game,
    result: GameResult,
    comments: Comments,
) -> fmt::Result {
    let mut movetext = Movetext { out: f, comments, column: 0, opening: false, needs_number: true };
    movetext.notes(game.root())?;
    movetext.tree(game)?;
    movetext.word(result.as_str())?;
    writeln!(f)
}

/// A move whose variations are being written.
struct Fork<'a> {
    before: Position,
    main: Node<'a>,
    variation: Node<'a>,
}

struct Movetext<'a, 'b> {
    out: &'a mut fmt::Formatter<'b>,
    comments: Comments,
    column: usize,
    /// Whether the next word opens a variation.
    opening: bool,
    /// Whether something has come between White's move and Black's.
    needs_number: bool,
}

impl Movetext<'_, '_> {
    fn tree(&mut self, game: &Game) -> fmt::Result {
        let mut forks: Vec<Fork> = Vec::new();
        let (mut next, mut position) = (game.root().first_child(), *game.start());
        loop {
            // Write a move or close a variation, and see which alternative comes after that.
            let (before, main, variation) = if let Some(node) = next {
                let is_main = !self.opening;
                self.ply(node, &position)?;
                (position, node, node.next_sibling().filter(|_| is_main))
            } else if let Some(Fork { before, main, variation }) = forks.pop() {
                self.close()?;
                (before, main, variation.next_sibling())
            } else {
                return Ok(());
            };
            (next, position) = match variation {
                Some(variation) => {
                    forks.push(Fork { before, main, variation });
                    (self.opening, self.needs_number) = (true, true);
                    (Some(variation), before)
                }
                None => (main.first_child(), main.played_in(&before)),
            };
        }
    }

    fn ply(&mut self, node: Node, before: &Position) -> fmt::Result {
        node.comments_before().try_for_each(|comment| self.comment(comment))?;
        let san = node.mv().map_or(Ok("--".into()), |mv| before.san(mv)).map_err(|_| fmt::Error)?;
        let number = before.fullmove_number();
        match before.turn() {
            Color::White => self.word(&format!("{number}. {san}"))?,
            Color::Black if self.needs_number => self.word(&format!("{number}... {san}"))?,
            Color::Black => self.word(&san)?,
        }
        self.needs_number = false;
        self.notes(node)
    }

    fn notes(&mut self, node: Node) -> fmt::Result {
        node.nags().iter().try_for_each(|nag| self.word(&format!("${nag}")))?;
        node.comments().try_for_each(|comment| self.comment(comment))
    }

    fn comment(&mut self, text: &str) -> fmt::Result {
        self.needs_number = true;
        let fits = self.comments == Comments::Intact || text.chars().count() + 3 <= LINE_WIDTH;
        if fits && text.contains('}') && !text.contains(['\n', '\r']) {
            // Only a comment that runs to the end of its line can hold a brace.
            self.word(&format!("; {text}"))?;
            self.column = 0;
            return writeln!(self.out);
        }
        if self.comments == Comments::Wrapped {
            return self.wrapped(&format!("{{{}}}", text.replace('}', ")")));
        }
        // Neither a brace nor what looks like the next game may end the comment early.
        let text = text.replace('}', ")").replace("\n\n[Event ", "\n\n [Event ");
        self.word(&format!("{{{text}}}"))
    }

    /// Writes a comment a word at a time. Its own line breaks stay, but not its blank lines.
    fn wrapped(&mut self, comment: &str) -> fmt::Result {
        for (number, line) in comment.lines().filter(|line| !line.trim().is_empty()).enumerate() {
            for (place, word) in words(line).into_iter().enumerate() {
                // At the start of a line, `%` would be read as an escape and `[` as a tag.
                if number > 0 && place == 0 && !word.starts_with(['%', '[']) {
                    self.column = LINE_WIDTH;
                }
                self.long_word(&word)?;
            }
        }
        Ok(())
    }

    /// Writes a word. One longer than a line, as in Chinese text, is split unless it is a URL.
    fn long_word(&mut self, mut word: &str) -> fmt::Result {
        let is_address = word.contains("://");
        while let Some((cut, _)) = word.char_indices().nth(LINE_WIDTH - 1).filter(|_| !is_address) {
            let cut = word[..cut]
                .rfind(|next| next != '%' && next != '[')
                .filter(|&at| at > 0)
                .unwrap_or(cut);
            self.word(&word[..cut])?;
            (word, self.column) = (&word[cut..], LINE_WIDTH);
        }
        self.word(word)
    }

    fn close(&mut self) -> fmt::Result {
        self.needs_number = true;
        if self.column >= LINE_WIDTH {
            return self.word(")");
        }
        self.column += 1;
        self.out.write_str(")")
    }

    fn word(&mut self, word: &str) -> fmt::Result {
        let bracket = if core::mem::take(&mut self.opening) { "(" } else { "" };
        let width = bracket.len() + word.chars().count();
        let (gap, column) = match self.column {
            0 => ("", width),
            column if column + 1 + width > LINE_WIDTH => ("\n", width),
            column => (" ", column + 1 + width),
        };
        self.column = column;
        write!(self.out, "{gap}{bracket}{word}")
    }
}

/// The words of a comment's line. A command such as `[%clk 0:05:00]` is one word, and one that must
/// not start a line is joined to the word before it, as far as a line has room.
fn words(line: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    for word in line.split_ascii_whitespace() {
        let is_in_command = |last: &str| last.rfind("[%") > last.rfind(']');
        match words.last_mut().filter(|last| last.len() + word.len() + 2 < LINE_WIDTH) {
            Some(last) if is_in_command(last) || word.starts_with(['%', '[']) => {
                last.push(' ');
                last.push_str(word);
            }
            _ => words.push(word.into()),
        }
    }
    words
}

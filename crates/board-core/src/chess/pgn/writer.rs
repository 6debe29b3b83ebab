use alloc::{format, vec::Vec};
use core::fmt;

use super::tree::{Game, Node};
use crate::chess::{piece::Color, position::Position};

/// The standard's limit. Only a comment runs past it, since breaking one would change it.
const LINE_WIDTH: usize = 79;

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (name, value) in self.tags() {
            writeln!(f, "[{name} \"{}\"]", value.replace('\\', "\\\\").replace('"', "\\\""))?;
        }
        if self.tags().next().is_some() {
            writeln!(f)?;
        }
        let mut movetext = Movetext { out: f, column: 0, opening: false, needs_number: true };
        movetext.notes(self.root())?;
        movetext.tree(self)?;
        movetext.word(self.result().as_str())?;
        writeln!(f)
    }
}

/// A move whose variations are being written.
struct Fork<'a> {
    before: Position,
    main: Node<'a>,
    variation: Node<'a>,
}

struct Movetext<'a, 'b> {
    out: &'a mut fmt::Formatter<'b>,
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
        if text.contains('}') && !text.contains(['\n', '\r']) {
            // Only a comment that runs to the end of its line can hold a brace.
            self.word(&format!("; {text}"))?;
            self.column = 0;
            return writeln!(self.out);
        }
        // Neither a brace nor what looks like the next game may end the comment early.
        self.word(&format!("{{{}}}", text.replace('}', ")").replace("\n\n[Event ", "\n\n [Event ")))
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

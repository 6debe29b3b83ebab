//! A grid of styled characters, and the least that a terminal must be told to show it.

use std::fmt::Write;

use anstyle::{Reset, Style};
use unicode_width::UnicodeWidthChar;

/// Stands in the cell that the right half of a wide character covers.
const COVERED: char = '\0';

/// A column and a row, or a width and a height. A place may lie outside a canvas.
pub type Pair = (i32, i32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Cell {
    glyph: char,
    style: Style,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Canvas {
    size: Pair,
    cells: Vec<Cell>,
}

impl Canvas {
    pub fn new(size: Pair, background: Style) -> Self {
        let size = (size.0.max(1), size.1.max(1));
        let blank = Cell { glyph: ' ', style: background };
        Self { size, cells: vec![blank; size.0 as usize * size.1 as usize] }
    }

    pub fn size(&self) -> Pair {
        self.size
    }

    /// Draws a character, if all of it is on the canvas, and gives its width.
    pub fn put(&mut self, (x, y): Pair, glyph: char, style: Style) -> i32 {
        let width = glyph.width().unwrap_or(0) as i32;
        if width > 0 && x >= 0 && x + width <= self.size.0 && (0..self.size.1).contains(&y) {
            let start = (y * self.size.0 + x) as usize;
            let end = start + width as usize;
            // Half of a wide character cannot stay.
            if self.cells[start].glyph == COVERED {
                self.cells[start - 1].glyph = ' ';
            }
            if let Some(orphan) = self.cells.get_mut(end).filter(|cell| cell.glyph == COVERED) {
                orphan.glyph = ' ';
            }
            self.cells[start..end].fill(Cell { glyph: COVERED, style });
            self.cells[start].glyph = glyph;
        }
        width
    }

    /// Draws a line of text, and gives the column after it.
    pub fn text(&mut self, (x, y): Pair, text: &str, style: Style) -> i32 {
        text.chars().fold(x, |x, glyph| x + self.put((x, y), glyph, style))
    }

    /// Draws another canvas with its top left corner at a place.
    pub fn paste(&mut self, (left, top): Pair, other: &Self) {
        for (y, row) in (top..).zip(other.rows()) {
            for (x, cell) in (left..).zip(row) {
                self.put((x, y), cell.glyph, cell.style);
            }
        }
    }

    /// Draws another canvas in the middle, and gives the place of its top left corner.
    pub fn paste_centred(&mut self, other: &Self) -> Pair {
        let corner = ((self.size.0 - other.size.0) / 2, (self.size.1 - other.size.1) / 2);
        self.paste(corner, other);
        corner
    }

    /// The canvas as lines of text, with escape codes only where something is styled.
    pub fn lines(&self) -> impl Iterator<Item = String> {
        self.rows().map(|row| {
            let mut pen = Pen::default();
            row.iter().for_each(|cell| pen.write(cell));
            pen.finish().trim_end().to_owned()
        })
    }

    /// What turns a screen that shows `shown` into this canvas. With none, it draws everything.
    pub fn changes_from(&self, shown: Option<&Self>) -> String {
        let shown = shown.filter(|shown| shown.size == self.size);
        let (mut pen, mut cursor) = (Pen::default(), None);
        for (index, cell) in self.cells.iter().enumerate() {
            if shown.is_some_and(|shown| shown.cells[index] == *cell) {
                continue;
            }
            let (x, y) = (index as i32 % self.size.0, index as i32 / self.size.0);
            if cursor != Some((x, y)) && cell.glyph != COVERED {
                let _ = write!(pen.text, "\x1b[{};{}H", y + 1, x + 1);
            }
            pen.write(cell);
            if cell.glyph != COVERED {
                cursor = Some((x + cell.glyph.width().unwrap_or(1) as i32, y));
            }
        }
        pen.finish()
    }

    fn rows(&self) -> impl Iterator<Item = &[Cell]> {
        self.cells.chunks(self.size.0 as usize)
    }
}

/// Writes cells, naming a style only when it changes.
#[derive(Default)]
struct Pen {
    text: String,
    style: Style,
}

impl Pen {
    fn write(&mut self, cell: &Cell) {
        if cell.glyph != COVERED {
            self.restyle(cell.style);
            self.text.push(cell.glyph);
        }
    }

    fn restyle(&mut self, style: Style) {
        if style != self.style {
            let _ = write!(self.text, "{Reset}{style}");
            self.style = style;
        }
    }

    fn finish(mut self) -> String {
        self.restyle(Style::new());
        self.text
    }
}

#[cfg(test)]
mod tests {
    use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

    use super::*;

    #[test]
    fn only_what_changed_is_drawn_again() {
        let before = Canvas::new((80, 24), Style::new());
        let mut after = before.clone();
        assert_eq!(after.changes_from(Some(&before)), "");
        after.text((4, 2), "吃!", Style::new());
        assert_eq!(after.changes_from(Some(&before)), "\x1b[3;5H吃!");
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 64,
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn a_terminal_that_is_told_the_changes_shows_the_canvas(
            texts in vec((-2..8, 0..3, "[ab吃豆\t]{0,4}"), 1..12),
        ) {
            let (mut canvas, mut shown) = (Canvas::new((8, 2), Style::new()), None);
            let mut terminal = vt100::Parser::new(2.try_into()?, 8.try_into()?, 0);
            for (x, y, text) in texts {
                canvas.text((x, y), &text, Style::new());
                terminal.process(canvas.changes_from(shown.as_ref()).as_bytes());
                let rows = terminal.screen().rows(0, 8).map(|row| row.trim_end().to_owned());
                prop_assert_eq!(rows.collect::<Vec<_>>(), canvas.lines().collect::<Vec<_>>());
                shown = Some(canvas.clone());
            }
        }
    }
}

//! Builds canvases out of smaller ones.

use anstyle::Style;

use super::{canvas::Canvas, sprite::Sprite, theme::Theme};
use crate::text::style;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
}

impl Theme {
    pub fn label(self, text: &str, style: Style) -> Canvas {
        let mut canvas = Canvas::new((style::width(text) as i32, 1), self.blank());
        canvas.text((0, 0), text, style);
        canvas
    }

    pub fn space(self) -> Canvas {
        Canvas::new((1, 1), self.blank())
    }

    pub fn small(self, sprite: Sprite) -> Canvas {
        let mut canvas = Canvas::new((3, 1), self.blank());
        sprite.draw_small(&mut canvas, (1, 0), self);
        canvas
    }

    pub fn large(self, sprite: Sprite) -> Canvas {
        let mut canvas = Canvas::new((7, 3), self.blank());
        sprite.draw_large(&mut canvas, (3, 1), self);
        canvas
    }

    /// The parts side by side, `gap` columns apart.
    pub fn row(self, gap: i32, parts: &[Canvas]) -> Canvas {
        let width = parts.iter().map(|part| part.size().0 + gap).sum::<i32>() - gap;
        let height = parts.iter().map(|part| part.size().1).max().unwrap_or(0);
        let (mut canvas, mut x) = (Canvas::new((width, height), self.blank()), 0);
        for part in parts {
            canvas.paste((x, 0), part);
            x += part.size().0 + gap;
        }
        canvas
    }

    /// As many of the first parts as fit side by side in `width`.
    pub fn row_within(self, width: i32, gap: i32, parts: &[Canvas]) -> Canvas {
        let mut rows = (2..=parts.len()).rev().map(|count| self.row(gap, &parts[..count]));
        let fitting = rows.find(|row| row.size().0 <= width);
        fitting.unwrap_or_else(|| self.row(gap, &parts[..parts.len().min(1)]))
    }

    /// The parts one below another.
    pub fn column(self, align: Align, parts: &[Canvas]) -> Canvas {
        let width = parts.iter().map(|part| part.size().0).max().unwrap_or(0);
        let height = parts.iter().map(|part| part.size().1).sum();
        let (mut canvas, mut y) = (Canvas::new((width, height), self.blank()), 0);
        for part in parts {
            let x = if align == Align::Centre { (width - part.size().0) / 2 } else { 0 };
            canvas.paste((x, y), part);
            y += part.size().1;
        }
        canvas
    }

    /// Lines of text, broken to fit `width` and centred.
    pub fn paragraph(self, text: &str, width: i32, style: Style) -> Canvas {
        let lines = textwrap::wrap(text, width.max(1) as usize);
        let labels: Vec<_> = lines.iter().map(|line| self.label(line, style)).collect();
        self.column(Align::Centre, &labels)
    }

    /// A box with rounded corners round `inside`.
    pub fn framed(self, inside: &Canvas, style: Style) -> Canvas {
        let (width, height) = (inside.size().0 + 6, inside.size().1 + 2);
        let mut canvas = Canvas::new((width, height), self.blank());
        for y in 0..height {
            let [left, middle, right] = match y {
                0 => self.pick(["╭", "─", "╮"], ["+", "-", "+"]),
                _ if y < height - 1 => self.pick(["│", " ", "│"], ["|", " ", "|"]),
                _ => self.pick(["╰", "─", "╯"], ["+", "-", "+"]),
            };
            canvas.text((0, y), &[left, &middle.repeat(width as usize - 2), right].concat(), style);
        }
        canvas.paste_centred(inside);
        canvas
    }
}

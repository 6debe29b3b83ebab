//! Draws into a buffer at signed coordinates, and turns widgets into lines of text.

use std::fmt::Write;

use anstyle::Ansi256Color;
use ratatui::{
    buffer::{Buffer, Cell},
    layout::{Rect, Size},
    style::{Color, Modifier, Style},
    widgets::Widget,
};
use unicode_width::UnicodeWidthStr;

use super::theme::Theme;

/// A column and a row. A place may lie outside the picture.
pub type Place = (i32, i32);

/// The cell at a place, counted from the corner of `area`, if it lies within.
pub fn cell(buffer: &mut Buffer, area: Rect, (x, y): Place) -> Option<&mut Cell> {
    let within = |at: i32, length: u16| u16::try_from(at).ok().filter(|&at| at < length);
    buffer.cell_mut((area.x + within(x, area.width)?, area.y + within(y, area.height)?))
}

/// Draws text of one-column characters, starting at a place and clipped to `area`.
pub fn put(buffer: &mut Buffer, area: Rect, (x, y): Place, text: &str, style: Style) {
    for (x, glyph) in (x..).zip(text.chars()) {
        if let Some(cell) = cell(buffer, area, (x, y)) {
            cell.reset();
            cell.set_char(glyph).set_style(style);
        }
    }
}

/// A widget as lines to print, with escape codes only where something is styled.
pub fn printed(widget: impl Widget, size: Size, theme: Theme) -> String {
    let mut buffer = Buffer::empty(size.into());
    buffer.set_style(buffer.area, theme.blank());
    widget.render(buffer.area, &mut buffer);
    buffer.content.chunks(size.width.max(1).into()).map(line).collect::<Vec<_>>().join("\n")
}

fn line(mut cells: &[Cell]) -> String {
    let (mut text, mut style) = (String::new(), anstyle::Style::new());
    while let [cell, ..] = cells {
        if style != style_of(cell) {
            let _ = write!(text, "{style:#}{}", style_of(cell));
            style = style_of(cell);
        }
        text += cell.symbol();
        cells = cells.get(cell.symbol().width().max(1)..).unwrap_or_default();
    }
    format!("{text}{style:#}").trim_end().to_owned()
}

fn style_of(cell: &Cell) -> anstyle::Style {
    let colour = |colour| match colour {
        Color::Indexed(number) => Some(Ansi256Color(number).into()),
        _ => None,
    };
    let style = anstyle::Style::new().fg_color(colour(cell.fg)).bg_color(colour(cell.bg));
    if cell.modifier.contains(Modifier::BOLD) { style.bold() } else { style }
}

//! The text and the points inside square brackets.

use alloc::{
    format,
    string::{String, ToString},
};

use crate::go::{Color, Move, Point, Size};

pub(super) fn is_name(name: &str) -> bool {
    !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_uppercase())
}

/// Old files number the players.
pub(super) fn read_player(raw: &str) -> Option<Color> {
    match raw.trim() {
        "B" | "b" | "1" => Some(Color::Black),
        "W" | "w" | "2" => Some(Color::White),
        _ => None,
    }
}

pub(super) fn escape(text: &str) -> String {
    text.replace('\\', "\\\\").replace(']', "\\]")
}

/// Drops backslashes and the line breaks that they soften, and ends every line with `\n`.
pub(super) fn unescape(raw: &str) -> String {
    let (mut text, mut rest) = (String::with_capacity(raw.len()), raw.chars().peekable());
    while let Some(first) = rest.next() {
        let is_escaped = first == '\\';
        match if is_escaped { rest.next() } else { Some(first) } {
            Some(line_end @ ('\n' | '\r')) => {
                rest.next_if_eq(if line_end == '\n' { &'\r' } else { &'\n' });
                text.extend((!is_escaped).then_some('\n'));
            }
            other => text.extend(other),
        }
    }
    text
}

/// SGF counts both ways from the top left, and skips no letter.
pub(super) fn read_point(raw: &str, size: Size) -> Option<Point> {
    let mut letters = raw.bytes().filter(|byte| !byte.is_ascii_whitespace());
    let mut number = || letters.next()?.checked_sub(b'a').map(usize::from);
    let (column, from_top) = (number()?, number()?);
    let point = Point::new(column, size.height().checked_sub(from_top + 1)?)?;
    (size.contains(point) && letters.next().is_none()).then_some(point)
}

pub(super) fn write_point(point: Point, size: Size) -> String {
    let numbers = [point.column(), size.height() - 1 - point.row()];
    numbers.iter().map(|&number| char::from(b'a' + number as u8)).collect()
}

pub(super) fn write_size(size: Size) -> String {
    match (size.width(), size.height()) {
        (width, height) if width == height => width.to_string(),
        (width, height) => format!("{width}:{height}"),
    }
}

/// A pass is an empty value, or `tt` on a board that has no such point.
pub(super) fn read_move(raw: &str, size: Size) -> Option<Move> {
    let is_pass = || ["", "tt", "pass"].iter().any(|pass| raw.trim().eq_ignore_ascii_case(pass));
    read_point(raw, size).map(Move::Play).or_else(|| is_pass().then_some(Move::Pass))
}

/// The points of `aa` or of the rectangle `aa:cc`.
pub(super) fn read_points(raw: &str, size: Size) -> Option<impl Iterator<Item = Point>> {
    let (one, other) = raw.split_once(':').unwrap_or((raw, raw));
    let (one, other) = (read_point(one, size)?, read_point(other, size)?);
    let span = move |of: fn(Point) -> usize| of(one).min(of(other))..=of(one).max(of(other));
    Some(
        span(Point::row).flat_map(move |row| span(Point::column).map(move |at| Point::at(at, row))),
    )
}

//! The board on the screen.

use anstyle::{Ansi256Color, Style};
use board_core::go::{Color, Count, Point, Position, Size};

use crate::text::{
    Prefs,
    style::{self, FAINT},
};

const WOOD: Style = Style::new().bg_color(Some(anstyle::Color::Ansi256(Ansi256Color(179))));

/// What is shown on a point.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sign {
    Empty,
    Star,
    Stone(Color),
    InAtari(Color),
    /// A point from which the last move captured a stone.
    Captured,
    Hint,
    Disputed(Color),
    Dead(Color),
    Territory(Color),
}

impl Sign {
    /// The sign's character. Without colour, stones are letters, as `●` is white on a dark screen.
    fn glyph(self, prefs: &Prefs) -> char {
        let (fancy, plain) = match self {
            Self::Empty => ('·', '.'),
            Self::Star => ('+', '+'),
            Self::Stone(color) => ('●', color.symbol()),
            Self::InAtari(color) => ('◆', ['#', 'Q'][color as usize]),
            Self::Captured => ('*', '*'),
            Self::Hint => ('!', '!'),
            Self::Dead(color) | Self::Disputed(color) => ('×', color.symbol().to_ascii_lowercase()),
            Self::Territory(color) => ('▪', color.letter().to_ascii_lowercase()),
        };
        if prefs.has_colour { prefs.glyph(fancy, plain) } else { plain }
    }

    fn colour(self) -> Style {
        let stone = |color| on_wood([16, 231][color as usize]);
        match self {
            Self::Empty | Self::Star => on_wood(94),
            Self::Captured => on_wood(124).bold(),
            Self::Hint => on_wood(231).bg_color(Some(Ansi256Color(28).into())).bold(),
            Self::InAtari(color) => stone(color).bg_color(Some(Ansi256Color(166).into())),
            Self::Stone(color)
            | Self::Disputed(color)
            | Self::Dead(color)
            | Self::Territory(color) => stone(color),
        }
    }

    /// The sign by itself, for a legend.
    pub fn sample(self, prefs: &Prefs) -> String {
        match prefs.has_colour {
            true => prefs.paint(self.colour(), format!(" {} ", self.glyph(prefs))),
            false => self.glyph(prefs).into(),
        }
    }
}

fn on_wood(colour: u8) -> Style {
    WOOD.fg_color(Some(Ansi256Color(colour).into()))
}

/// The lines of a board with its coordinates, and with brackets round the `last` move.
pub fn stones(
    prefs: &Prefs,
    size: Size,
    stone_at: impl Fn(Point) -> Option<Color>,
    last: Option<Point>,
) -> Vec<String> {
    lines(prefs, size, |point| stone_at(point).map(Sign::Stone), last)
}

/// A position, with its dead stones and territory if it has a `count`.
pub fn position(prefs: &Prefs, position: &Position, count: Option<&Count>) -> Vec<String> {
    let board = position.board();
    let Some(count) = count else {
        return stones(prefs, board.size(), |point| board.stone_at(point), position.last_stone());
    };
    let dead = count.dead();
    let sign_at = |point| match board.stone_at(point) {
        Some(color) if dead.contains(&point) => Some(Sign::Dead(color)),
        Some(color) => Some(Sign::Stone(color)),
        None => count.territory_at(point).map(Sign::Territory),
    };
    lines(prefs, board.size(), sign_at, None)
}

/// What a player should see at a glance: the stones in atari or in dispute, those just captured,
/// and a hint.
pub(super) fn signs_in_play(
    position: &Position,
    disputed: &[Point],
    hint: Option<Point>,
) -> impl Fn(Point) -> Option<Sign> {
    let (board, captured): (_, Vec<_>) = (position.board(), position.last_captured().collect());
    move |point| match board.stone_at(point) {
        Some(color) if board.is_in_atari(point) => Some(Sign::InAtari(color)),
        Some(color) if disputed.contains(&point) => Some(Sign::Disputed(color)),
        Some(color) => Some(Sign::Stone(color)),
        None if hint == Some(point) => Some(Sign::Hint),
        None => captured.contains(&point).then_some(Sign::Captured),
    }
}

/// The lines of a board with any signs on it.
pub(super) fn lines(
    prefs: &Prefs,
    size: Size,
    sign_at: impl Fn(Point) -> Option<Sign>,
    last: Option<Point>,
) -> Vec<String> {
    let stars = size.star_points();
    let letters: String =
        size.points().take(size.width()).flat_map(|at| [' ', at.letter()]).collect();
    let mut lines = vec![prefs.paint(FAINT, format!("   {letters}"))];
    for (row, number) in size.rows().zip((1..=size.height()).rev()) {
        let (mut line, mut follows_last) = (prefs.paint(FAINT, format!("{number:>2} ")), false);
        for point in row {
            let bare = if stars.contains(&point) { Sign::Star } else { Sign::Empty };
            let (sign, is_last) = (sign_at(point).unwrap_or(bare), last == Some(point));
            line += &(gap(prefs, is_last, follows_last)
                + &prefs.paint(sign.colour(), sign.glyph(prefs)));
            follows_last = is_last;
        }
        lines.push(line + &gap(prefs, false, follows_last));
    }
    lines.push(lines[0].clone());
    lines
}

fn gap(prefs: &Prefs, precedes_last: bool, follows_last: bool) -> String {
    let glyph = match (precedes_last, follows_last) {
        (true, _) => '(',
        (_, true) => ')',
        _ => ' ',
    };
    prefs.paint(on_wood(124).bold(), glyph)
}

/// A board with notes to its right.
pub fn with_notes(board: Vec<String>, notes: Vec<String>) -> String {
    let columns = board.iter().map(|line| style::width(line)).max().unwrap_or(0) + 2;
    let notes = [String::new()].into_iter().chain(notes).collect();
    style::side_by_side(&[board, notes], columns)
}

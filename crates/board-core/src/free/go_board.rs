use alloc::{collections::BTreeMap, string::String, vec::Vec};
use core::fmt;

use common::Seat;
use serde::{Deserialize, Serialize};

use super::{
    board::{Board, Rules, opposing, vacant},
    error::ActionError,
    event::Event,
};
use crate::{
    go::{Color, Point, Size, write_diagram},
    numbers,
};

/// Go stones on a board, with or without liberties.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "Diagram", try_from = "Diagram")]
pub struct GoBoard {
    size: Size,
    stones: BTreeMap<Point, Color>,
}

/// A change to a [`GoBoard`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GoMove {
    /// `put D4`: one of your stones on an empty point.
    Put(Point),
    /// `capture D4`: lifts an opposing stone.
    Capture(Point),
}

impl GoBoard {
    /// An empty board.
    pub const fn new(size: Size) -> Self {
        Self { size, stones: BTreeMap::new() }
    }

    /// A board with the stone that `stone_at` gives for each of its points.
    pub fn from_fn(size: Size, stone_at: impl Fn(Point) -> Option<Color>) -> Self {
        let stones = size.points().filter_map(|point| Some((point, stone_at(point)?)));
        Self { size, stones: stones.collect() }
    }

    /// The board's columns and rows.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The stone on `point`, if there is one.
    pub fn stone_at(&self, point: Point) -> Option<Color> {
        self.stones.get(&point).copied()
    }

    fn owner(&self, point: Point) -> Result<Option<Seat>, ActionError<Point>> {
        if !self.size.contains(point) {
            return Err(ActionError::OffBoard(point));
        }
        Ok(self.stone_at(point).map(Color::seat))
    }
}

/// The stones with their coordinates.
impl fmt::Display for GoBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_diagram(f, self.size, |point| self.stone_at(point), None)
    }
}

impl Board for GoBoard {
    type Point = Point;
    type Move = GoMove;

    fn rows(&self) -> Vec<String> {
        self.size.diagram(|point| self.stone_at(point))
    }

    fn count(&self) -> [usize; 2] {
        Color::ALL.map(|color| self.stones.values().filter(|&&stone| stone == color).count())
    }
}

impl Rules<Point, GoMove> for GoBoard {
    const GAME: &'static str = "free-go";

    fn parse(words: &[&str]) -> Option<GoMove> {
        match words {
            ["put", at] => at.parse().ok().map(GoMove::Put),
            ["capture", at] => at.parse().ok().map(GoMove::Capture),
            _ => None,
        }
    }

    fn read(&self, typed: &str) -> Option<GoMove> {
        let line = numbers::name_points(typed, |column, row| Point::new(column.into(), row.into()));
        let (verb, at) = line.split_once(' ').unwrap_or(("put", &line));
        Self::parse(&[verb, at])
    }

    fn moves(&self, seat: Seat) -> Vec<GoMove> {
        let change = |point| match self.stone_at(point) {
            None => Some(GoMove::Put(point)),
            Some(stone) => (stone.seat() != seat).then_some(GoMove::Capture(point)),
        };
        self.size.points().filter_map(change).collect()
    }

    fn make(&mut self, seat: Seat, change: GoMove) -> Result<Event<Point>, ActionError<Point>> {
        match change {
            GoMove::Put(at) => {
                vacant(at, self.owner(at)?)?;
                self.stones.extend(Color::of_seat(seat).map(|color| (at, color)));
                Ok(Event::Put { seat, piece: None, at })
            }
            GoMove::Capture(at) => {
                opposing(seat, at, self.owner(at)?)?;
                self.stones.remove(&at);
                Ok(Event::Lifted { seat, at })
            }
        }
    }
}

impl fmt::Display for GoMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Put(at) => write!(f, "put {at}"),
            Self::Capture(at) => write!(f, "capture {at}"),
        }
    }
}

/// The board in JSON.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Diagram {
    rows: Vec<String>,
}

impl From<GoBoard> for Diagram {
    fn from(board: GoBoard) -> Self {
        Self { rows: board.rows() }
    }
}

impl TryFrom<Diagram> for GoBoard {
    type Error = &'static str;

    fn try_from(Diagram { rows }: Diagram) -> Result<Self, Self::Error> {
        const FAULT: &str =
            "a Go board is 1 to 25 rows of one length, 1 to 25, in `.`, `X` and `O`";
        let size = Size::new(rows.first().map_or(0, String::len), rows.len()).or(Err(FAULT))?;
        let stone_at = |point: Point| {
            let symbol = rows[size.height() - 1 - point.row()].chars().nth(point.column())?;
            Color::ALL.into_iter().find(|color| color.symbol() == symbol)
        };
        // Whatever was not understood is missing when the board is drawn again.
        Some(Self::from_fn(size, stone_at)).filter(|board| board.rows() == rows).ok_or(FAULT)
    }
}

use alloc::boxed::Box;
use core::{fmt, str::FromStr};

use super::ActionError;
use crate::{
    go::{Move, Point},
    numbers,
};

/// What a player does.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// `D4`: plays a stone.
    Play(Point),
    /// `pass`. Two in a row end play.
    Pass,
    /// `dead D4 K10`: marks the chains on these points as dead, after play.
    Dead(Box<[Point]>),
    /// `alive D4 K10`: takes the dead mark off the chains on these points.
    Alive(Box<[Point]>),
    /// `accept`: agrees to the marks. Once both players have, the game is counted.
    Accept,
    /// `resume`: drops the marks and goes back to play.
    Resume,
    /// `resign`.
    Resign,
    /// `end`: finishes the game with no winner.
    End,
}

impl Action {
    /// The stone or the pass that this action plays, if it plays one.
    pub const fn played(&self) -> Option<Move> {
        match *self {
            Self::Play(point) => Some(Move::Play(point)),
            Self::Pass => Some(Move::Pass),
            _ => None,
        }
    }

    /// Reads an action as people type it: in any case, with `put` or `skip`, or with a point as
    /// two numbers.
    pub(super) fn read(typed: &str) -> Result<Self, ActionError> {
        let line = numbers::name_points(typed, |column, row| Point::new(column.into(), row.into()));
        let line = line.to_ascii_lowercase();
        match line.split_once(' ').unwrap_or((&line, "")) {
            ("skip", "") => Ok(Self::Pass),
            ("put" | "play", point) => read_point(point).map(Self::Play),
            ("dead", points) => read_points(points).map(Self::Dead),
            ("alive", points) => read_points(points).map(Self::Alive),
            _ => line.parse(),
        }
    }
}

fn read_point(text: &str) -> Result<Point, ActionError> {
    text.parse().map_err(|_| match text.strip_prefix('i').map(str::parse::<u8>) {
        Some(Ok(_)) => ActionError::ColumnI,
        _ => ActionError::Unreadable,
    })
}

fn read_points(text: &str) -> Result<Box<[Point]>, ActionError> {
    text.split(' ').map(read_point).collect()
}

impl From<Move> for Action {
    #[inline]
    fn from(played: Move) -> Self {
        played.point().map_or(Self::Pass, Self::Play)
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (word, points) = match self {
            Self::Play(point) => return point.fmt(f),
            Self::Pass => ("pass", &[][..]),
            Self::Dead(points) => ("dead", &points[..]),
            Self::Alive(points) => ("alive", &points[..]),
            Self::Accept => ("accept", &[][..]),
            Self::Resume => ("resume", &[][..]),
            Self::Resign => ("resign", &[][..]),
            Self::End => ("end", &[][..]),
        };
        f.write_str(word)?;
        points.iter().try_for_each(|point| write!(f, " {point}"))
    }
}

impl FromStr for Action {
    type Err = ActionError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Ok(match (text, text.split_once(' ')) {
            ("pass", _) => Self::Pass,
            ("accept", _) => Self::Accept,
            ("resume", _) => Self::Resume,
            ("resign", _) => Self::Resign,
            ("end", _) => Self::End,
            (_, Some(("dead", points))) => Self::Dead(read_points(points)?),
            (_, Some(("alive", points))) => Self::Alive(read_points(points)?),
            _ => Self::Play(read_point(text)?),
        })
    }
}

common::serde_as_text!(Action);

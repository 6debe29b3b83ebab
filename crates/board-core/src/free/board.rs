use alloc::{string::String, vec::Vec};
use core::{
    fmt::{Debug, Display},
    hash::Hash,
};

use common::Seat;
use serde::{Serialize, de::DeserializeOwned};

use super::{error::ActionError, event::Event};

/// A board that can be played on freely: [`ChessBoard`](super::ChessBoard) or
/// [`GoBoard`](super::GoBoard). No other type can implement it.
pub trait Board:
    Rules<Self::Point, Self::Move>
    + Clone
    + Debug
    + Default
    + Eq
    + Serialize
    + DeserializeOwned
    + Send
    + Sync
    + 'static
{
    /// A square or an intersection.
    type Point: Copy + Debug + Display + Eq + Hash + Serialize + Send + Sync + 'static;
    /// A change to the board.
    type Move: Copy + Debug + Display + Eq + Hash + Send + Sync + 'static;

    /// The board as text, the top row first: `.` where it is empty, and FEN letters or `X` and `O`.
    fn rows(&self) -> Vec<String>;

    /// How many pieces each seat has on the board.
    fn count(&self) -> [usize; 2];
}

/// What a game needs of its board. It is not exported, which seals [`Board`].
pub trait Rules<Point, Move> {
    /// The game's name in records.
    const GAME: &'static str;

    /// Reads the words of a move as records write them.
    fn parse(words: &[&str]) -> Option<Move>;

    /// Reads a move as people type it.
    fn read(&self, typed: &str) -> Option<Move>;

    /// Every move that `seat` may make. Their order is frozen with the seed.
    fn moves(&self, seat: Seat) -> Vec<Move>;

    /// Makes a move for seat 0 or 1, or refuses it and changes nothing.
    fn make(&mut self, seat: Seat, change: Move) -> Result<Event<Point>, ActionError<Point>>;
}

/// Checks that `point` holds something of `seat`'s.
pub(super) fn own<P>(seat: Seat, point: P, owner: Option<Seat>) -> Result<(), ActionError<P>> {
    match owner {
        None => Err(ActionError::Empty(point)),
        Some(owner) if owner != seat => Err(ActionError::NotYours(point)),
        Some(_) => Ok(()),
    }
}

/// Checks that `point` holds something of the opponent's.
pub(super) fn opposing<P>(seat: Seat, point: P, owner: Option<Seat>) -> Result<(), ActionError<P>> {
    match owner {
        None => Err(ActionError::Empty(point)),
        Some(owner) if owner == seat => Err(ActionError::OwnPiece(point)),
        Some(_) => Ok(()),
    }
}

/// Checks that `point` holds nothing.
pub(super) fn vacant<P>(point: P, owner: Option<Seat>) -> Result<(), ActionError<P>> {
    owner.map_or(Ok(()), |_| Err(ActionError::Occupied(point)))
}

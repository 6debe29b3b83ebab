use alloc::{vec, vec::Vec};
use core::fmt;

use common::{Rng, Seat};
use serde::{Serialize, Serializer, ser::SerializeStruct};

use super::{Action, Phase, state::State};
use crate::go::{Color, Count, GameResult, Point, Position};

/// What a seat sees, which in Go is everything.
#[derive(Clone, Copy, Debug)]
pub struct View<'a> {
    pub(super) state: &'a State,
    pub(super) seat: Seat,
}

impl<'a> View<'a> {
    /// The board, the rules and the moves so far.
    pub fn position(&self) -> &'a Position {
        &self.state.position
    }

    /// Whose view this is.
    pub const fn seat(&self) -> Seat {
        self.seat
    }

    /// Whether the seat may act now.
    pub fn may_act(&self) -> bool {
        self.acting().is_some()
    }

    /// The stones whose life is being settled by hypothetical play, under Japanese rules.
    ///
    /// While there are any, moves cost nothing. After two passes the board is put back, those of
    /// these stones that were captured are dead and the rest alive, and the game is counted.
    pub fn disputed(&self) -> Vec<Point> {
        self.state.dispute.iter().flat_map(|dispute| dispute.stones.iter()).collect()
    }

    /// Whether dead stones must be captured before passing, because nobody will mark them. This is
    /// so without [marking](super::Config::has_marking), and after the players have disagreed.
    pub fn calls_for_cleanup(&self) -> bool {
        self.was_resumed() || !self.state.config.has_marking()
    }

    /// Whether stones are being played or counted, or the game is over.
    pub fn phase(&self) -> Phase {
        self.state.phase()
    }

    /// The count: by the marks so far while [counting](Phase::Counting), and the final one if the
    /// game ended by being counted.
    pub fn count(&self) -> Option<Count> {
        self.state.count()
    }

    /// Whether play has ended and nobody has marked a stone yet, so that a proposal would help.
    pub fn awaits_marks(&self) -> bool {
        self.phase() == Phase::Counting && self.state.marks.as_ref().is_some_and(|m| !m.is_touched)
    }

    /// The seat's colour, if it is to act.
    #[inline]
    pub(in crate::go) fn acting(&self) -> Option<Color> {
        self.state.to_act().filter(|color| color.seat() == self.seat)
    }

    pub(in crate::go) fn has_passed(&self) -> bool {
        self.state.has_passed
    }

    pub(in crate::go) fn was_resumed(&self) -> bool {
        self.state.was_resumed
    }

    /// Whether the player to act has accepted once, and the opponent changed the marks after that.
    pub(in crate::go) fn is_disputed(&self) -> bool {
        self.state.marks.as_ref().is_some_and(|marks| marks.rounds >= 2)
    }
}

/// Moves are listed in play, and `accept` alone while counting.
impl common::View for View<'_> {
    type Action = Action;

    fn legal_actions(&self) -> Option<Vec<Action>> {
        Some(match (self.acting(), self.phase()) {
            (None, _) => Vec::new(),
            (_, Phase::Playing) => self.position().legal_moves().map(Action::from).collect(),
            _ => vec![Action::Accept],
        })
    }

    #[inline]
    fn random_action(&self, rng: &mut Rng) -> Option<Action> {
        self.acting()?;
        Some(match self.phase() {
            Phase::Playing => self.position().random_move(rng).into(),
            _ => Action::Accept,
        })
    }
}

/// The [position](Position), and then who is to act or how the game ended.
impl fmt::Display for View<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.position())?;
        match (self.state.to_act(), self.count(), self.state.outcome()) {
            (Some(color), None, _) => write!(f, "{color} to play"),
            (Some(color), Some(count), _) => write!(f, "{color} to mark or accept: {count}"),
            (None, _, outcome) => {
                write!(f, "Result: {}", outcome.as_ref().map_or(GameResult::Void, Into::into))
            }
        }
    }
}

impl Serialize for View<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (position, board) = (self.position(), self.position().board());
        let mut view = serializer.serialize_struct("View", 11)?;
        view.serialize_field("rows", &board.rows())?;
        view.serialize_field("phase", &self.phase())?;
        view.serialize_field("to_move", &position.turn())?;
        view.serialize_field("last_move", &position.moves().next_back().map(|last| last.1))?;
        view.serialize_field("prisoners", &Color::ALL.map(|color| board.prisoners(color)))?;
        view.serialize_field("rules", &position.rules().set())?;
        view.serialize_field("ko", &position.rules().ko())?;
        view.serialize_field("komi", &position.rules().komi())?;
        view.serialize_field("handicap", &position.handicap())?;
        view.serialize_field("score", &self.count())?;
        view.serialize_field("disputed", &self.disputed())?;
        view.end()
    }
}

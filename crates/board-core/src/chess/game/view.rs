use alloc::{string::ToString, vec::Vec};
use core::fmt;

use common::{Game, Rng, Sample, Seat};
use serde::{Serialize, Serializer, ser::SerializeStruct};

use super::{action::Action, play::ChessGame};
use crate::chess::{ending::Ending, history::History, piece::Color, position::Position};

/// What a seat sees of a [`ChessGame`], which is everything. `Display` draws it in ASCII.
///
/// **Stability:** the legal actions are the moves in the order of [`Move`](crate::chess::Move),
/// then `claim`. A random action's index in that list comes from a single [`Rng::below`].
#[derive(Clone, Copy, Debug)]
pub struct View<'a> {
    pub(super) game: &'a ChessGame,
    pub(super) seat: Seat,
}

impl<'a> View<'a> {
    /// Whose view this is.
    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// The position now.
    pub fn position(&self) -> &'a Position {
        self.game.position()
    }

    /// The moves so far.
    pub fn history(&self) -> &'a History {
        self.game.history()
    }

    /// Whose offer of a draw stands.
    pub fn draw_offer(&self) -> Option<Color> {
        self.game.draw_offer
    }

    /// Whether [`Action::Draw`] would now accept an offer and end the game.
    pub fn may_accept_draw(&self) -> bool {
        let is_offered = self.draw_offer() == Some(!self.position().turn());
        self.may_act() && is_offered && self.game.may_agree()
    }

    /// Why the game is over, once it is.
    pub fn ending(&self) -> Option<Ending> {
        self.game.ending()
    }

    /// Whether it is this seat's turn.
    #[inline]
    pub fn may_act(&self) -> bool {
        self.game.may_act(self.seat)
    }
}

impl common::View for View<'_> {
    type Action = Action;

    fn legal_actions(&self) -> Option<Vec<Action>> {
        let moves = self.game.legal.iter().map(Action::Move);
        let claim = self.game.claimable.map(|_| Action::Claim);
        Some(if self.may_act() { moves.chain(claim).collect() } else { Vec::new() })
    }

    #[inline]
    fn random_action(&self, rng: &mut Rng) -> Option<Action> {
        let ChessGame { legal, claimable, .. } = self.game;
        self.may_act().then(|| {
            let place = rng.below(legal.len() as u32 + u32::from(claimable.is_some()));
            legal.get(place as usize).map_or(Action::Claim, Action::Move)
        })
    }
}

/// Nothing is hidden and nothing is left to chance, so a sample is a copy, repetitions and all.
impl Sample for ChessGame {
    fn sample(view: &View<'_>, _: &mut Rng) -> Self {
        view.game.clone()
    }
}

impl fmt::Display for View<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let position = self.position();
        writeln!(f, "{}", position.board().diagram())?;
        match self.ending() {
            Some(ending) => write!(f, "game over: {}", ending.reason()),
            None if position.is_check() => write!(f, "{} to move, in check", position.turn()),
            None => write!(f, "{} to move", position.turn()),
        }
    }
}

impl Serialize for View<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("View", 5)?;
        fields.serialize_field("fen", &self.position().to_string())?;
        fields.serialize_field("check", &self.position().is_check())?;
        fields
            .serialize_field("last_move", &self.history().plies().next_back().map(|(_, mv)| mv))?;
        fields.serialize_field("repetitions", &self.history().repetitions())?;
        fields.serialize_field("draw_offer", &self.draw_offer().map(Color::seat))?;
        fields.end()
    }
}

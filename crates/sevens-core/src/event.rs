use common::{Card, CardSet, Seat};
use serde::Serialize;

use crate::Action;

/// Something that happened, as every seat may see it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Event {
    /// A card was laid on the table.
    Played {
        /// Who played.
        seat: Seat,
        /// The card.
        card: Card,
    },
    /// A card was laid face down.
    Covered {
        /// Who covered.
        seat: Seat,
    },
    /// A seat could not play, in Fan Tan.
    Passed {
        /// Who passed.
        seat: Seat,
    },
    /// A deal ended. One [`Scored`](Self::Scored) for each seat follows.
    DealEnded {
        /// Which deal, counted from 1.
        deal: usize,
    },
    /// A seat showed the cards that it had covered, or still held.
    Scored {
        /// Whose cards they are.
        seat: Seat,
        /// The cards.
        cards: CardSet,
        /// The sum of their ranks.
        points: u32,
    },
}

impl Event {
    /// What the table sees of an action.
    #[inline]
    pub(crate) const fn of(seat: Seat, action: Action) -> Self {
        match action {
            Action::Play(card) => Self::Played { seat, card },
            Action::Cover(_) => Self::Covered { seat },
            Action::Pass => Self::Passed { seat },
        }
    }
}

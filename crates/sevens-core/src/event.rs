use core::fmt;

use common::{Card, CardSet, EventsIter, Seat};
use serde::{Deserialize, Serialize};

use crate::{Action, Deal};

/// Something that happened, as every seat may see it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Event {
    /// A card was laid on the table.
    #[non_exhaustive]
    Played {
        /// Who played.
        seat: Seat,
        /// The card.
        card: Card,
    },
    /// A card was laid face down.
    #[non_exhaustive]
    Covered {
        /// Who covered.
        seat: Seat,
    },
    /// A seat could not play, in Fan Tan.
    #[non_exhaustive]
    Passed {
        /// Who passed.
        seat: Seat,
    },
    /// A deal ended. One [`Scored`](Self::Scored) for each seat follows.
    #[non_exhaustive]
    DealEnded {
        /// Which deal, counted from 1.
        deal: usize,
    },
    /// A seat showed the cards that it had covered, or still held.
    #[non_exhaustive]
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
    pub(crate) const fn of(seat: Seat, action: Action) -> Self {
        match action {
            Action::Play(card) => Self::Played { seat, card },
            Action::Cover(_) => Self::Covered { seat },
            Action::Pass => Self::Passed { seat },
        }
    }
}

/// The [`Event`]s of one action. They are worked out when they are iterated, so a simulation that
/// drops them pays nothing.
#[derive(Clone, PartialEq, Eq)]
pub struct Events {
    pub(crate) seat: Seat,
    pub(crate) action: Action,
    /// The deal that the action ended, and its number.
    pub(crate) ended: Option<(usize, Deal)>,
}

impl IntoIterator for Events {
    type Item = Event;
    type IntoIter = EventsIter<Event>;

    fn into_iter(self) -> Self::IntoIter {
        let mut events = common::Events::from(Event::of(self.seat, self.action));
        if let Some((number, deal)) = self.ended {
            events.push(Event::DealEnded { deal: number });
            for seat in Seat::all(deal.hands().seats()) {
                let (cards, points) = (deal.unplayed(seat), deal.points(seat));
                events.push(Event::Scored { seat, cards, points });
            }
        }
        events.into_iter()
    }
}

impl fmt::Debug for Events {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}

use common::{Card, CardSet};
use serde::Serialize;

use crate::{
    Action, View,
    rules::points,
    table::{beyond, blocked_by},
};

/// The action that a search recommends, and why.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Hint {
    pub(super) action: Action,
    pub(super) reason: Reason,
    pub(super) win_chance: f64,
    pub(super) expected_points: f64,
}

impl Hint {
    /// What to do.
    pub const fn action(&self) -> Action {
        self.action
    }

    /// What speaks for it, in terms of the seat's own cards.
    pub const fn reason(&self) -> Reason {
        self.reason
    }

    /// The seat's share of the wins of this deal, in the deals that the search played out.
    pub const fn win_chance(&self) -> f64 {
        self.win_chance
    }

    /// The seat's mean points in those deals.
    pub const fn expected_points(&self) -> f64 {
        self.expected_points
    }
}

/// What speaks for a [`Hint`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Reason {
    /// Nothing else is legal.
    Forced,
    /// The play clears the way towards cards in hand.
    #[non_exhaustive]
    ClearsWay {
        /// The cards in hand that lie beyond it.
        cards: CardSet,
    },
    /// The play keeps back another card, which the other seats are waiting for.
    #[non_exhaustive]
    HoldsBack {
        /// The card that stays in hand.
        card: Card,
        /// The other seats' cards that lie beyond it.
        cards: CardSet,
    },
    /// The play opens nothing for the other seats.
    OpensNothing,
    /// The card to cover is lost already, as it lies beyond one that the seat covered.
    AlreadyBlocked,
    /// The cover blocks no card in hand, but blocks the other seats'.
    #[non_exhaustive]
    BlocksOthers {
        /// The other seats' cards that lie beyond it.
        cards: CardSet,
    },
    /// The cover blocks no card in hand, and so costs only its own rank.
    CostsOnlyItself,
    /// None of these applies: the action simply did best in the deals that were played out.
    PlaysOutBest,
}

impl Reason {
    /// The reason for one of several legal actions.
    pub(super) fn of(view: View<'_>, action: Action) -> Self {
        let live = view.hand() - view.blocked();
        let theirs = view.unseen() - blocked_by(view.covered());
        match action {
            Action::Play(card) => {
                let (own, opened) = (live & beyond(card), theirs & beyond(card));
                // Worth keeping back: a card that shuts in more of their points than the seat's own.
                let grip = |card: &Card| {
                    points(theirs & beyond(*card)).saturating_sub(points(live & beyond(*card)))
                };
                let kept = view.playable().iter().filter(|kept| grip(kept) > grip(&card));
                match kept.max_by_key(grip) {
                    _ if !own.is_empty() => Self::ClearsWay { cards: own },
                    Some(card) => Self::HoldsBack { card, cards: theirs & beyond(card) },
                    None if opened.is_empty() => Self::OpensNothing,
                    None => Self::PlaysOutBest,
                }
            }
            Action::Cover(card) if !live.contains(card) => Self::AlreadyBlocked,
            Action::Cover(card) if (live & beyond(card)).is_empty() => {
                match theirs & beyond(card) {
                    CardSet::EMPTY => Self::CostsOnlyItself,
                    cards => Self::BlocksOthers { cards },
                }
            }
            Action::Cover(_) => Self::PlaysOutBest,
            Action::Pass => Self::Forced,
        }
    }
}

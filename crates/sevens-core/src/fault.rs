//! Why one action is worse than another, from what the seat could see.

use core::fmt;

use common::{Card, CardSet};
use serde::Serialize;

use crate::{
    action::Action,
    rules::points,
    table::{beyond, blocked_by},
    view::View,
};

/// What is wrong with an action, beside a better one.
///
/// ```
/// use sevens_core::common::{Game, Seat, Seed};
/// use sevens_core::{Config, Fault, SevensGame};
///
/// let hands = "S1 S2 S3 S4 S5 S6 S7 S8 S9 ST SJ SQ SK / H1 H2 H3 H4 H5 H6 H9 HQ D1 D2 D3 D4 D5 /
///              H7 H8 HT HJ HK D6 D7 D8 D9 DT DJ DQ DK / C1 C2 C3 C4 C5 C6 C7 C8 C9 CT CJ CQ CK";
/// let mut game = SevensGame::new(&Config::default().with_hands(hands.parse()?), Seed::new(1))?;
/// game.apply(Seat::FIRST, "play S7".parse()?)?;
///
/// let fault = Fault::of(game.view(Seat::new(1)), "cover H9".parse()?, "cover H1".parse()?);
/// assert!(matches!(fault, Some(Fault::BlocksOwn { cards, .. }) if cards.to_string() == "HQ"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Fault {
    /// The cover blocks cards in the seat's own hand.
    #[non_exhaustive]
    BlocksOwn {
        /// The card that was covered.
        card: Card,
        /// The cards in hand that can now never be played.
        cards: CardSet,
    },
    /// The cover gives up a card that could still be played, while one in hand was lost already.
    #[non_exhaustive]
    KeepsLostCard {
        /// The card that was covered.
        card: Card,
        /// The card that an earlier cover had blocked.
        lost: Card,
    },
    /// The cover costs more points than the better one.
    #[non_exhaustive]
    CostsMore {
        /// The card that was covered.
        card: Card,
        /// The lower card that could have been.
        cheaper: Card,
    },
    /// The better cover would have blocked more of the rivals' points.
    #[non_exhaustive]
    SparesRivals {
        /// The card that could have been covered.
        better: Card,
        /// The rivals' cards that lie beyond it.
        cards: CardSet,
    },
    /// The play opens the way for the rivals' cards, and for none of the seat's own.
    #[non_exhaustive]
    OpensForRivals {
        /// The card that was played.
        card: Card,
        /// The rivals' cards that lie beyond it.
        cards: CardSet,
    },
    /// The better play would have cleared the way towards more of the seat's own points.
    #[non_exhaustive]
    LeavesOwnWaiting {
        /// The card that could have been played.
        better: Card,
        /// The cards in hand that lie beyond it.
        cards: CardSet,
    },
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BlocksOwn { card, cards } => {
                write!(f, "covering {card} blocks one's own {cards}")
            }
            Self::KeepsLostCard { card, lost } => {
                write!(f, "covers {card} while {lost} was lost already")
            }
            Self::CostsMore { card, cheaper } => {
                write!(f, "covering {card} costs more than {cheaper}")
            }
            Self::SparesRivals { better, cards } => {
                write!(f, "covering {better} would have blocked {cards}")
            }
            Self::OpensForRivals { card, cards } => {
                write!(f, "playing {card} opens the way for {cards}")
            }
            Self::LeavesOwnWaiting { better, cards } => {
                write!(f, "playing {better} would have led towards {cards}")
            }
        }
    }
}

impl Fault {
    /// The plainest way in which `played` falls short of `better`. There is none if the seat's own
    /// cards and the table do not show one, or if either action is not legal.
    pub fn of(view: View<'_>, played: Action, better: Action) -> Option<Self> {
        let duty = view.duty().filter(|duty| duty.allows(played) && duty.allows(better))?;
        let (card, better) = (played.card()?, better.card()?);
        let live = view.hand() - view.blocked();
        let theirs = view.unseen() - blocked_by(view.covered());
        let (own, rivals) = (|card| live & beyond(card), |card| theirs & beyond(card));
        let costs_rivals_more = |one, other| points(rivals(one)) > points(rivals(other));

        if duty.can_play() {
            return if own(card).is_empty() && costs_rivals_more(card, better) {
                Some(Self::OpensForRivals { card, cards: rivals(card) })
            } else {
                (points(own(better)) > points(own(card)))
                    .then(|| Self::LeavesOwnWaiting { better, cards: own(better) })
            };
        }
        let loss = |card| points(own(card) | live & CardSet::of(card));
        let loses_more = loss(card) > loss(better);
        if loses_more && points(own(card)) > points(own(better)) {
            Some(Self::BlocksOwn { card, cards: own(card) })
        } else if loses_more && !live.contains(better) {
            Some(Self::KeepsLostCard { card, lost: better })
        } else if loses_more {
            Some(Self::CostsMore { card, cheaper: better })
        } else {
            costs_rivals_more(better, card)
                .then(|| Self::SparesRivals { better, cards: rivals(better) })
        }
    }
}

//! The cards as they were dealt.
//!
//! **Stability:** the hands that a stream deals are frozen.

use alloc::{string::String, vec::Vec};
use core::{fmt, str::FromStr};

use common::{Card, CardSet, Deck, Rng, Seat, text};

use crate::notation;

/// The most players that any rules seat.
pub(crate) const MAX_SEATS: usize = 8;

/// The whole deck, shared out evenly among three to eight seats.
///
/// It is written as the hands by seat, with `/` between them. Cards are read as people type them
/// (`S7`, `7s`, `♠7`, `10h`, `黑桃7`), with spaces or commas between.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Hands {
    cards: [CardSet; MAX_SEATS],
    seats: u8,
}

impl Hands {
    /// These hands, by seat, if they hold every card once and differ in size by one at most.
    pub fn new(hands: &[CardSet]) -> Result<Self, HandsError> {
        let seats = hands.len();
        if !(3..=MAX_SEATS).contains(&seats) {
            return Err(HandsError::Count(seats));
        }
        let mut dealt = CardSet::EMPTY;
        for &hand in hands {
            if let Some(card) = (dealt & hand).first() {
                return Err(HandsError::Twice(card));
            }
            dealt = dealt | hand;
        }
        if dealt != CardSet::FULL {
            return Err(HandsError::Missing(!dealt));
        }
        let fair = 52 / seats..=52usize.div_ceil(seats);
        match Seat::all(seats).zip(hands).find(|(_, hand)| !fair.contains(&hand.len())) {
            Some((seat, hand)) => Err(HandsError::Uneven { seat, cards: hand.len() }),
            None => Ok(Self::trusted(seats, |seat| hands[seat])),
        }
    }

    /// Shuffles, and deals singly from seat 0 to a lawful number of seats.
    #[inline]
    pub(crate) fn shuffled(seats: usize, rng: &mut Rng) -> Self {
        let mut cards = [CardSet::EMPTY; MAX_SEATS];
        Deck::deal(rng, &mut cards[..seats]);
        Self { cards, seats: seats as u8 }
    }

    /// Hands that are known to be lawful, by the number of their seat.
    #[inline]
    pub(crate) fn trusted(seats: usize, hand: impl Fn(usize) -> CardSet) -> Self {
        let cards =
            core::array::from_fn(|seat| if seat < seats { hand(seat) } else { CardSet::EMPTY });
        Self { cards, seats: seats as u8 }
    }

    /// How many hands there are.
    #[inline]
    pub const fn seats(&self) -> usize {
        self.seats as usize
    }

    /// The cards dealt to `seat`: none if it is not at the table.
    #[inline]
    pub fn of(&self, seat: Seat) -> CardSet {
        self.cards.get(seat.index()).copied().unwrap_or_default()
    }

    #[inline]
    pub(crate) fn holder(&self, card: Card) -> Seat {
        // One hand holds it. Adding up spares the branch that a search would mispredict.
        let seats = (0..).zip(self.cards).map(|(seat, hand)| seat * u8::from(hand.contains(card)));
        Seat::new(seats.sum())
    }
}

impl fmt::Display for Hands {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for seat in Seat::all(self.seats()) {
            write!(f, "{}{}", if seat == Seat::FIRST { "" } else { "/" }, self.of(seat))?;
        }
        Ok(())
    }
}

impl fmt::Debug for Hands {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(&self.cards[..self.seats()]).finish()
    }
}

impl FromStr for Hands {
    type Err = HandsError;

    fn from_str(typed: &str) -> Result<Self, Self::Err> {
        let hands = text::tidy(typed).split('/').map(read_hand).collect::<Result<Vec<_>, _>>()?;
        Self::new(&hands)
    }
}

common::serde_as_text!(Hands);

fn read_hand(typed: &str) -> Result<CardSet, HandsError> {
    let mut hand = CardSet::EMPTY;
    for word in typed.split([' ', ',', '、']).filter(|word| !word.is_empty()) {
        let unreadable = || HandsError::NotACard(word.chars().take(20).collect());
        let card = notation::card(word).ok_or_else(unreadable)?;
        if hand.contains(card) {
            return Err(HandsError::Twice(card));
        }
        hand.insert(card);
    }
    Ok(hand)
}

/// Why cards are not a deal.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum HandsError {
    /// This word, cut short if it is long, is no card.
    #[error("{0:?} is not a card")]
    NotACard(String),
    /// There are this many hands.
    #[error("a deal is 3 to 8 hands with `/` between them, not {0}")]
    Count(usize),
    /// This card is dealt twice.
    #[error("{0} is dealt twice")]
    Twice(Card),
    /// These cards are not dealt.
    #[error("no hand holds {0}")]
    Missing(CardSet),
    /// A hand is too large or too small.
    #[error("the hands are uneven: seat {seat} has {cards} cards")]
    Uneven {
        /// Whose hand it is.
        seat: Seat,
        /// How many cards it has.
        cards: usize,
    },
}

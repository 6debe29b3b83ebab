//! The four runs on the table, and how the cards of a suit wait for one another.

use common::{Card, CardSet, Rank, Suit};

/// The card that opens every deal.
pub(crate) const SEVEN_OF_SPADES: Card = Card::new(Suit::Spades, Rank::SEVEN);

/// The cards of every suit with ranks from `low` to `high`.
const fn ranks(low: u8, high: u8) -> CardSet {
    CardSet::from_bits(((2 << high) - (1 << low)) * 0x0001_0001_0001_0001)
}

/// The cards that have been played: in each suit a run that grows both ways from the seven.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Table(CardSet);

impl Table {
    /// The cards on the table.
    #[inline]
    pub const fn cards(self) -> CardSet {
        self.0
    }

    /// The cards that could be played now, whoever holds them.
    #[inline]
    pub fn open(self) -> CardSet {
        self.reach() - self.0
    }

    /// The cards that are on the table or could be played now.
    #[inline]
    pub(crate) fn reach(self) -> CardSet {
        if self.0.is_empty() {
            return CardSet::of(SEVEN_OF_SPADES);
        }
        // Every run holds its seven, so widening it by a rank each way finds its neighbours.
        let laid = self.0.bits();
        CardSet::from_bits(laid << 1 | laid >> 1) | ranks(7, 7)
    }

    #[inline]
    pub(crate) fn lay(&mut self, cards: CardSet) {
        self.0 = self.0 | cards;
    }

    /// Takes back the card that was played last.
    #[inline]
    pub(crate) fn lift(&mut self, card: Card) {
        self.0.remove(card);
    }
}

/// The cards that wait for `card`: those further from the seven in its suit, both ways for a seven.
#[inline]
pub(crate) fn beyond(card: Card) -> CardSet {
    const BY_RANK: [CardSet; 16] = {
        let mut sets = [CardSet::EMPTY; 16];
        let mut rank = 1;
        while rank <= 13 {
            let below = if rank <= 7 { ranks(1, rank - 1).bits() } else { 0 };
            let above = if rank >= 7 { ranks(rank + 1, 13).bits() } else { 0 };
            sets[rank as usize] = CardSet::from_bits(below | above);
            rank += 1;
        }
        sets
    };
    BY_RANK[usize::from(card.rank().value())] & CardSet::of_suit(card.suit())
}

/// The cards that can never be played once these are covered.
#[inline]
pub(crate) fn blocked_by(covered: CardSet) -> CardSet {
    covered.iter().fold(CardSet::EMPTY, |blocked, card| blocked | beyond(card))
}

/// The neighbour of `card` towards the seven, which must be played first. A seven has none.
pub(crate) fn before(card: Card) -> Option<Card> {
    let rank = match card.rank().value() {
        7 => return None,
        low @ ..7 => low + 1,
        high => high - 1,
    };
    Some(Card::new(card.suit(), Rank::new(rank)?))
}

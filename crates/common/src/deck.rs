//! **Stability:** a seed shuffles a deck into the same order in every release.

use crate::{Card, CardSet, Rng};

const IN_ORDER: [Card; 52] = {
    let mut cards = [Card::at_place(1); 52];
    let mut index = 0;
    while index < 52 {
        cards[index as usize] = Card::at_place(index / 13 * 16 + index % 13 + 1);
        index += 1;
    }
    cards
};

/// A shuffled deck of 52 cards, dealt from the top by iterating.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Deck {
    cards: [Card; 52],
    dealt: usize,
}

impl Deck {
    /// A whole deck, freshly shuffled.
    #[inline]
    pub fn shuffled(rng: &mut Rng) -> Self {
        let mut cards = IN_ORDER;
        rng.shuffle(&mut cards);
        Self { cards, dealt: 0 }
    }

    /// Shuffles a whole deck and deals it out singly, from the first of `hands` round and round.
    #[inline]
    pub fn deal(rng: &mut Rng, hands: &mut [CardSet]) {
        let (Self { cards, .. }, seats) = (Self::shuffled(rng), hands.len());
        for (mut place, hand) in hands.iter_mut().enumerate() {
            while let Some(&card) = cards.get(place) {
                hand.insert(card);
                place += seats;
            }
        }
    }
}

impl Iterator for Deck {
    type Item = Card;

    #[inline]
    fn next(&mut self) -> Option<Card> {
        let card = *self.cards.get(self.dealt)?;
        self.dealt += 1;
        Some(card)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = self.cards.len() - self.dealt;
        (left, Some(left))
    }
}

impl ExactSizeIterator for Deck {}

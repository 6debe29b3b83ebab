//! Dealing a round.
//!
//! **Stability:** the cards that a stream deals are frozen.

use alloc::vec::Vec;

use common::{Card, Deck, Rank, Rng, Suit};

use super::config::{Config, Deals};
use crate::{
    difficulty::{Grade, difficulty},
    hand::Hand,
    solver::is_solvable,
};

/// After so many unfit hands, the fit ones are rare enough that listing them is quicker.
const SHUFFLES: usize = 500;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Deal {
    pub(super) hand: Hand,
    /// The cards as they came from the deck, if they did.
    pub(super) faces: Option<[Card; 4]>,
}

impl Deal {
    /// The next hand, or `None` if the deck holds none that the config allows.
    pub(super) fn draw(config: &Config, rng: &mut Rng) -> Option<Self> {
        if let Deals::Fixed(hand) = config.deals() {
            return Some(Self { hand: hand.clone(), faces: None });
        }
        let fits = |cards: &[Card; 4]| fits(&Hand::of_cards(*cards), config);
        let cards = (0..SHUFFLES).filter_map(|_| top_four(rng)).find(fits).or_else(|| {
            let fit: Vec<_> = every_hand().filter(fits).collect();
            let mut cards = *rng.pick(&fit)?;
            rng.shuffle(&mut cards);
            Some(cards)
        })?;
        Some(Self { hand: Hand::of_cards(cards), faces: Some(cards) })
    }
}

fn fits(hand: &Hand, config: &Config) -> bool {
    match config.deals() {
        Deals::Any | Deals::Fixed(_) => true,
        Deals::Solvable => is_solvable(hand, config.target()),
        Deals::Graded(grade) => difficulty(hand, config.target()).map(Grade::of) == Some(*grade),
    }
}

fn top_four(rng: &mut Rng) -> Option<[Card; 4]> {
    let mut deck = Deck::shuffled(rng);
    Some([deck.next()?, deck.next()?, deck.next()?, deck.next()?])
}

/// The 1,820 choices of four ranks, each in the four suits.
fn every_hand() -> impl Iterator<Item = [Card; 4]> {
    let from = |lowest: Rank| Rank::all().filter(move |&rank| rank >= lowest);
    Rank::all()
        .flat_map(move |a| from(a).map(move |b| (a, b)))
        .flat_map(move |(a, b)| from(b).map(move |c| (a, b, c)))
        .flat_map(move |(a, b, c)| from(c).map(move |d| [a, b, c, d]))
        .map(|ranks| core::array::from_fn(|place| Card::new(Suit::ALL[place], ranks[place])))
}

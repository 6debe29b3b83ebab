//! The crate, through its public API.

mod answers;
mod difficulty;
mod properties;
mod race;
mod solver;

use point24_core::Hand;

fn hand(text: &str) -> Hand {
    text.parse().unwrap()
}

/// The 1,820 choices of four ranks.
fn every_hand() -> impl Iterator<Item = Hand> {
    let ranks = |index: u32| [2197, 169, 13, 1].map(|place| index / place % 13 + 1);
    (0..13 * 2197).map(ranks).filter(|ranks| ranks.is_sorted()).map(|r| Hand::new(r).unwrap())
}

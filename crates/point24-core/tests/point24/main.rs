//! The crate, through its public API.

mod answers;
mod countdown;
mod dealer;
mod difficulty;
mod properties;
mod race;
mod responses;
mod sheets;
mod solver;
mod working;

use point24_core::{Hand, Numbers, Puzzle};

fn hand(text: &str) -> Hand {
    text.parse().unwrap()
}

fn puzzle(numbers: &str, target: i64) -> Puzzle {
    Puzzle::new(numbers.parse::<Numbers>().unwrap(), target)
}

/// The 1,820 choices of four ranks.
fn every_hand() -> impl Iterator<Item = Hand> {
    let ranks = |index: u32| [2197, 169, 13, 1].map(|place| index / place % 13 + 1);
    (0..13 * 2197).map(ranks).filter(|ranks| ranks.is_sorted()).map(|r| Hand::new(r).unwrap())
}

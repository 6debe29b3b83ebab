//! Every value that a hand can make.

use alloc::{vec, vec::Vec};

use super::{fraction::Exact, tree::Join};
use crate::hand::Hand;

/// Calls `found` with each whole number that uses every card once. A number may come many times.
pub(crate) fn each_whole_value(hand: &Hand, mut found: impl FnMut(i128)) {
    let numbers = hand.numbers();
    let whole_hand = (1usize << numbers.len()) - 1;
    // For each set of cards, with a bit for each place, what the set can make.
    let mut made: Vec<Vec<Exact>> = vec![Vec::new(); whole_hand + 1];
    for set in 1..=whole_hand {
        let card = set.is_power_of_two().then(|| Exact::of(numbers[set.ilog2() as usize]));
        let mut values = Vec::from_iter(card);
        for part in (1..set).filter(|&part| part & set == part && part < set ^ part) {
            for &first in &made[part] {
                let results = made[set ^ part].iter().flat_map(|&it| Join::results(first, it));
                // A denominator of 0 is what a division by zero leaves.
                let results = results.filter(|value| value.below != 0);
                match set == whole_hand {
                    true => results.filter_map(Exact::whole).for_each(&mut found),
                    false => values.extend(results),
                }
            }
        }
        made[set] = values;
    }
}

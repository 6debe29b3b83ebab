//! Exact odds.
//!
//! Beetles grow independently, and a turn always ends on one wasted roll. So each beetle is a
//! small Markov chain from turn to turn, and the game is won by whoever needs the fewest turns.

use alloc::{collections::BTreeMap, vec, vec::Vec};

use common::Seat;

use crate::{Beetle, Part};

/// Rounds are summed until the chance that the game lasts longer is below this.
const NEGLIGIBLE: f64 = 1e-16;

/// The chances of a position, computed to the precision of `f64`. The limit on rolls is ignored.
#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    win_chances: Vec<f64>,
    lengths: Vec<f64>,
}

impl Odds {
    /// The odds when the seats have these beetles and `roller` has the die.
    pub fn new(beetles: &[Beetle], roller: Seat) -> Self {
        let seats = beetles.len();
        let mut odds = Self { win_chances: vec![0.0; seats], lengths: Vec::new() };
        let order: Vec<_> = (0..seats).map(|step| (roller.index() + step) % seats).collect();
        if let Some(&winner) = order.iter().find(|&&seat| beetles[seat].is_whole()) {
            odds.win_chances[winner] = 1.0;
            odds.lengths.push(1.0);
            return odds;
        }
        let mut chains: BTreeMap<_, _> = beetles.iter().map(|&b| (b, Chain::new(b))).collect();
        let mut undecided = if seats == 0 { 0.0 } else { 1.0 };
        let mut wasted_rolls = 0;
        while undecided > NEGLIGIBLE {
            let turns: BTreeMap<_, _> = chains.iter_mut().map(|(&b, c)| (b, c.turn())).collect();
            let round: Vec<_> = order.iter().map(|&seat| (seat, &turns[&beetles[seat]])).collect();
            undecided = odds.add_wins(&round);
            add_at(&mut odds.lengths, wasted_rolls, &lengths_of(&round));
            wasted_rolls += seats;
        }
        while odds.lengths.pop_if(|chance| *chance < NEGLIGIBLE).is_some() {}
        odds
    }

    /// Each seat's chance of winning.
    pub fn win_chances(&self) -> &[f64] {
        &self.win_chances
    }

    /// The chance that the game takes exactly 0, 1, 2, … more rolls, counting every seat's.
    pub fn lengths(&self) -> &[f64] {
        &self.lengths
    }

    /// How many more rolls the game takes on average.
    ///
    /// ```
    /// use beetle_core::{Beetle, Odds, common::Seat};
    ///
    /// let alone = Odds::new(&[Beetle::new()], Seat::FIRST);
    /// assert!((alone.expected_rolls() - 37435.0 / 1152.0).abs() < 1e-9);
    /// ```
    pub fn expected_rolls(&self) -> f64 {
        self.lengths.iter().enumerate().map(|(rolls, chance)| rolls as f64 * chance).sum()
    }

    /// Adds the wins of one round, and returns the chance that nobody has won by its end.
    fn add_wins(&mut self, round: &[(usize, &TurnOdds)]) -> f64 {
        let mut earlier_missed = 1.0;
        for (place, &(seat, turn)) in round.iter().enumerate() {
            let later_wait: f64 =
                round[place + 1..].iter().map(|(_, t)| total(&t.before)).product();
            self.win_chances[seat] += earlier_missed * total(&turn.won) * later_wait;
            earlier_missed *= total(&turn.missed);
        }
        earlier_missed
    }
}

/// The chance that the game ends in this round, by its rolls, less those wasted in earlier rounds.
fn lengths_of(round: &[(usize, &TurnOdds)]) -> Vec<f64> {
    let (mut all_missed, mut ended) = (vec![1.0], Vec::new());
    for (_, turn) in round {
        ended = convolve(&ended, &turn.before);
        add_at(&mut ended, 0, &convolve(&all_missed, &turn.won));
        all_missed = convolve(&all_missed, &turn.missed);
    }
    ended
}

/// One beetle that is not yet whole, between two turns.
struct Chain {
    start: Beetle,
    chances: BTreeMap<Beetle, f64>,
}

/// One turn of a [`Chain`]. Each list gives chances by rolls: the good ones since the start, and
/// for `missed` also the one that ends this turn.
#[derive(Default)]
struct TurnOdds {
    /// The beetle is not whole when the turn begins.
    before: Vec<f64>,
    /// It is made whole in this turn.
    won: Vec<f64>,
    /// It is still not whole when the die passes.
    missed: Vec<f64>,
}

impl Chain {
    fn new(start: Beetle) -> Self {
        Self { start, chances: [(start, 1.0)].into() }
    }

    fn turn(&mut self) -> TurnOdds {
        let rolls = |beetle: Beetle| beetle.good_rolls() - self.start.good_rolls();
        let mut odds = TurnOdds::default();
        let mut rolling = core::mem::take(&mut self.chances);
        for (&beetle, &chance) in &rolling {
            add_at(&mut odds.before, rolls(beetle), &[chance]);
        }
        // A beetle only grows greater, so the least one has had all its share.
        while let Some((beetle, chance)) = rolling.pop_first() {
            if beetle.is_whole() {
                add_at(&mut odds.won, rolls(beetle), &[chance]);
                continue;
            }
            for part in Part::ALL {
                let mut grown = beetle;
                if grown.add(part) {
                    *rolling.entry(grown).or_default() += chance / 6.0;
                } else {
                    *self.chances.entry(beetle).or_default() += chance / 6.0;
                    add_at(&mut odds.missed, rolls(beetle) + 1, &[chance / 6.0]);
                }
            }
        }
        odds
    }
}

fn total(chances: &[f64]) -> f64 {
    chances.iter().sum()
}

fn add_at(sum: &mut Vec<f64>, offset: usize, chances: &[f64]) {
    sum.resize(sum.len().max(offset + chances.len()), 0.0);
    sum[offset..].iter_mut().zip(chances).for_each(|(sum, chance)| *sum += chance);
}

/// The chances of the sum of two independent counts.
fn convolve(left: &[f64], right: &[f64]) -> Vec<f64> {
    let mut sum = vec![0.0; (left.len() + right.len()).saturating_sub(1)];
    for (offset, weight) in right.iter().enumerate() {
        sum[offset..].iter_mut().zip(left).for_each(|(sum, chance)| *sum += weight * chance);
    }
    sum
}

//! Many random games at once.
//!
//! Each turn of a deal waits for the one before, so one deal cannot keep a processor busy. Deals
//! that take their turns together can, and in vector registers too. The tests hold this path to
//! exactly the games of the plain rules.

mod instructions;
mod lanes;

use core::array;

use common::{Outcome, Seat, Seed};

use self::{
    instructions::Instructions,
    lanes::{LANES, Matches},
};
use crate::{config::Config, game, hands::MAX_SEATS, rules};

/// Gives `each` the number of actions and the outcome of every seed's game, in order.
#[inline]
pub(crate) fn play(config: &Config, seeds: &[Seed], each: impl FnMut(u64, Outcome)) {
    play_with(Instructions::best(), config, seeds, each);
}

#[inline]
fn play_with(
    instructions: Instructions,
    config: &Config,
    seeds: &[Seed],
    mut each: impl FnMut(u64, Outcome),
) {
    if config.validate().is_err() {
        return;
    }
    for seeds in seeds.chunks(LANES) {
        let (plies, totals) = play_together(instructions, config, seeds);
        for (&plies, totals) in plies.iter().zip(&totals).take(seeds.len()) {
            each(plies, game::lowest_total_wins(&totals[..config.players()]));
        }
    }
}

/// The number of actions, and each seat's total, in each of up to [`LANES`] games.
fn play_together(
    instructions: Instructions,
    config: &Config,
    seeds: &[Seed],
) -> ([u64; LANES], [[u32; MAX_SEATS]; LANES]) {
    let seats = config.players();
    let seeds = array::from_fn(|lane| seeds.get(lane).copied().unwrap_or_default());
    let (mut matches, mut totals) = (Matches::new(seeds), [[0; MAX_SEATS]; LANES]);
    for deal in 0..config.deals() {
        let given = config.hands().filter(|_| deal == 0);
        let hands =
            seeds.map(|seed| given.copied().unwrap_or_else(|| game::shuffle(seed, deal, seats)));
        let tables = instructions.run(
            #[inline(always)]
            || matches.play_deal(config.rules(), &hands),
        );
        for ((totals, hands), table) in totals.iter_mut().zip(&hands).zip(tables) {
            for (seat, total) in Seat::all(seats).zip(totals) {
                *total += rules::points(hands.of(seat) - table);
            }
        }
    }
    (matches.plies, totals)
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use common::{Game, Turn, View};
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;
    use crate::{game::SevensGame, rules::Rules};

    fn by_the_rules(config: &Config, seed: Seed) -> (u64, Outcome) {
        let (mut game, mut ply) = (SevensGame::new(config, seed).unwrap(), 0);
        while let Turn::Seat(seat) = game.turn() {
            let action = game.view(seat).random_action(&mut seed.bot(seat, ply)).unwrap();
            game.apply(seat, action).unwrap();
            ply += 1;
        }
        (ply, game.outcome().unwrap())
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn every_instruction_set_plays_the_games_of_the_plain_rules(
            fan_tan in prop::option::of(3..=8usize),
            deals in 1..=3usize,
            given in prop::option::weighted(0.2, any::<u64>()),
            seeds in prop::collection::vec(any::<u64>().prop_map(Seed::new), 0..3 * LANES),
        ) {
            let mut config = Config::default().with_deals(deals);
            if let Some(players) = fan_tan {
                config = config.with_rules(Rules::FanTan).with_players(players);
            }
            if let Some(hands) = given.map(|seed| game::shuffle(seed.into(), 0, config.players())) {
                config = config.with_hands(hands);
            }
            let expected: Vec<_> = seeds.iter().map(|&seed| by_the_rules(&config, seed)).collect();
            for instructions in Instructions::available() {
                let mut played = Vec::new();
                play_with(instructions, &config, &seeds, |plies, end| played.push((plies, end)));
                prop_assert_eq!(&played, &expected, "{:?}", instructions);
            }
        }
    }
}

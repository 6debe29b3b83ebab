//! Samples and evaluators keep their promises, and the generic search plays every game that has one.

use arena::{
    Entrant, Mcts, Rotation, Simulation,
    conformance::{check_evaluator, check_sample},
};
use board_core::{chess, go};
use common::{Evaluator, Level, Sample, Seed};

use crate::setups::{self, for_each_setup};

fn samples_conform<G: Sample>(_: &str, config: G::Config) {
    for seed in (0..2).map(Seed::new) {
        check_sample::<G>(&config, seed).unwrap_or_else(|violation| panic!("{violation}"));
    }
    weighs_soundly::<G>(Mcts::new(8).with_playout_limit(30), &config);
}

for_each_setup!(samples_conform, sampled);

fn weighs_soundly<G: Sample>(mut evaluator: impl Evaluator<G>, config: &G::Config) {
    check_evaluator(&mut evaluator, config, Seed::new(1)).unwrap_or_else(|fault| panic!("{fault}"));
}

fn small_go(lines: usize) -> go::Config {
    go::Config::default().with_size(go::Size::square(lines).unwrap())
}

#[test]
fn the_search_of_each_game_is_a_sound_evaluator() {
    let level = Level::new(2).unwrap();
    weighs_soundly(sevens_core::SearchBot::at_level(level), &Default::default());
    weighs_soundly(pacman_core::SearchBot::at_level(level), &Default::default());
    weighs_soundly(chess::SearchBot::at_level(level), &Default::default());
    weighs_soundly(go::SearchBot::at_level(level), &small_go(5));
}

fn share_against_random<G: Sample>(config: G::Config, seats: usize, games: u64) -> f64 {
    let mut entrants = vec![Entrant::<G>::bot("mcts", Mcts::new(150))];
    entrants.resize(seats, Entrant::random());
    let run = Simulation::new(config, Seed::new(1), entrants).with_rotation(Rotation::EachGame);
    run.with_games(games).run().unwrap().players()[0].win_share()
}

#[test]
fn the_generic_search_beats_random_play() {
    assert!(share_against_random::<setups::SevensGame>(Default::default(), 4, 200) > 0.32);
    assert!(share_against_random::<setups::GoGame>(small_go(5), 2, 10) > 0.75);
}

#[test]
fn the_generic_search_does_not_choose_its_own_rolls() {
    let own_dice = beetle_core::Config::default().with_dice(setups::Dice::Own);
    // With rolls of its choice it would win on its first turn.
    assert!(share_against_random::<setups::BeetleGame>(own_dice, 2, 100) < 0.7);
}

//! Seeded simulations agree with figures that were found independently. Each margin is about four
//! standard errors.

use std::{array, collections::HashSet};

use arena::{Entrant, Finished, Rotation, Simulation, testing::assert_share};
use common::{Game, Seat, Seed};
use sevens_core::GreedyBot;

use crate::setups::{BeetleGame, SevensGame};

const GAMES: u64 = 100_000;

fn random<G: Game>(config: G::Config, seats: usize) -> Simulation<G> {
    Simulation::new(config, Seed::new(1), vec![Entrant::random(); seats]).with_games(GAMES)
}

#[track_caller]
fn assert_near(got: f64, wanted: f64, margin: f64) {
    assert!((got - wanted).abs() < margin, "{got} is not within {margin} of {wanted}");
}

#[test]
fn one_beetle_takes_37435_over_1152_rolls() {
    let config = beetle_core::Config::default().with_players(1);
    let summary = random::<BeetleGame>(config, 1).run().unwrap();
    assert_near(summary.actions() as f64 / GAMES as f64, 37435.0 / 1152.0, 0.15);
}

#[test]
fn the_starting_seat_has_its_edge_in_beetle() {
    let config = beetle_core::Config::default().with_players(3);
    let summary = random::<BeetleGame>(config, 3).run().unwrap();
    for (player, exact) in summary.players().iter().zip([0.349661, 0.333003, 0.317336]) {
        assert_near(player.win_share(), exact, 0.006);
    }
}

#[test]
fn random_sevens_costs_each_seat_after_the_opener_its_known_points() {
    let from_the_opener = |game: &Finished<'_, SevensGame>| {
        let opener = game.played().history()[0].seat.index();
        [0, 1, 2, 3].map(|step| game.outcome().scores()[(opener + step) % 4].points())
    };
    let add = |sums: [f64; 4], deal: [f64; 4]| array::from_fn(|step| sums[step] + deal[step]);
    let sums = random(Default::default(), 4).fold([0.0; 4], from_the_opener, add).unwrap();
    for (sum, known) in sums.into_iter().zip([17.20, 19.83, 17.85, 15.96]) {
        assert_near(sum / GAMES as f64, known, 0.2);
    }
}

#[test]
fn greedy_sevens_takes_its_known_share_from_random_players() {
    let mut entrants = vec![Entrant::<SevensGame>::bot("greedy", GreedyBot)];
    entrants.resize(4, Entrant::random());
    let run = Simulation::new(Default::default(), Seed::new(1), entrants).with_games(GAMES);
    assert_share(&run.with_rotation(Rotation::EachGame), 0, 0.403..=0.411, 0.001);
}

#[test]
fn a_thousand_games_from_one_seed_are_a_thousand_different_games() {
    let run = random::<SevensGame>(Default::default(), 4).with_games(1000);
    let hand =
        |game: &Finished<'_, SevensGame>| game.played().at(0).game().view(Seat::FIRST).hand();
    let hands = run.fold(HashSet::new(), hand, |mut hands, hand| {
        hands.insert(hand);
        hands
    });
    assert_eq!(hands.unwrap().len(), 1000);
}

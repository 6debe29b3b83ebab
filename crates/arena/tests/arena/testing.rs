use std::{
    num::NonZeroUsize,
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering},
    },
};

use parlor_arena::{
    Comparison, Entrant, Match, Record, Simulation,
    common::{Seed, View},
    testing::{assert_always, assert_beats, assert_share, find_bot_fault, find_counterexample},
};

use crate::counter::{Add, Config, Counter};

const SEED: Seed = Seed::new(7);

fn long() -> Config {
    Config { plies: 60, ..Config::default() }
}

fn random_games(config: Config) -> Simulation<Counter> {
    Simulation::new(config, SEED, vec![Entrant::random(); 2])
}

fn never_zero() -> Entrant<Counter> {
    Entrant::from_fn("never zero", |_, rng| Some(Add(1 + rng.below(3))))
}

#[test]
fn a_better_bot_is_proved_in_few_pairs() {
    let comparison = Comparison::new(long(), SEED, [never_zero(), Entrant::random()]);
    assert!(assert_beats(comparison, 50.0, 0.001).pairs() < 100);
}

#[test]
#[should_panic(expected = "never zero was not shown to beat never zero: its edge is less")]
fn an_equal_bot_is_not() {
    assert_beats(Comparison::new(long(), SEED, [never_zero(), never_zero()]), 50.0, 0.001);
}

#[test]
#[should_panic(expected = "The margin is 0.05 Elo")]
fn a_failure_names_the_unit_of_the_margin() {
    let comparison = Comparison::new(long(), SEED, [never_zero(), Entrant::random()]);
    assert_beats(comparison.with_pairs(10), 0.05, 0.001);
}

/// With one turn each, a player wins 6 games in 16.
fn one_turn_each(games: u64) -> Simulation<Counter> {
    random_games(Config { plies: 2, ..Config::default() }).with_games(games)
}

#[test]
fn a_share_on_the_edge_of_its_range_passes() {
    assert_share(&one_turn_each(5_000), 0, 0.375..=0.42, 0.001);
}

#[test]
#[should_panic(expected = "which is not in 0.42..=0.5")]
fn a_share_outside_its_range_fails() {
    assert_share(&one_turn_each(5_000), 0, 0.42..=0.5, 0.001);
}

#[test]
#[should_panic(expected = "10 games are too few")]
fn too_few_games_cannot_pass() {
    assert_share(&one_turn_each(10), 0, 0.3..=0.4, 0.001);
}

#[test]
fn a_counterexample_is_shrunk_to_the_shortest_game_and_its_record_replays() {
    let property = |played: &Match<Counter>| played.game().totals[1] < 24;
    let found = find_counterexample(&random_games(long()), property).unwrap().unwrap();
    // The second seat needs eight turns of 3.
    assert_eq!((found.index(), found.played().history().len()), (0, 16));
    assert_eq!(found.played().seed(), SEED.derive(0));
    assert!(!property(Record::read(found.record().as_bytes()).unwrap().played()));
}

#[test]
#[should_panic(expected = "too much: 3\nShrunk from")]
fn a_property_may_assert() {
    assert_always(&random_games(long()), |played| {
        let total = played.game().totals[0];
        assert!(total < 3, "too much: {total}");
    });
}

#[test]
fn the_first_game_of_a_kind_is_the_same_on_any_threads() {
    let is_rare =
        |game: &parlor_arena::Finished<'_, Counter>| game.outcome().scores()[0].points() >= 15.0;
    let games = random_games(Config::default()).with_games(20_000);
    let all = games.fold(Vec::new(), is_rare, |mut all, is_rare| {
        all.push(is_rare);
        all
    });
    let first = all.unwrap().iter().position(|&is_rare| is_rare).unwrap() as u64;
    for threads in [1, 5].into_iter().flat_map(NonZeroUsize::new) {
        let games = games.clone().with_threads(threads);
        assert_eq!(
            games.find_map(|game| is_rare(game).then(|| game.index())).unwrap(),
            Some(first)
        );
        let until = games.run_until(is_rare).unwrap();
        assert_eq!(until, games.with_games(first + 1).run().unwrap());
    }
}

#[test]
fn each_fault_of_a_bot_is_named() {
    let fault = |bot| find_bot_fault(&bot, long(), SEED, 8).unwrap().map(|fault| fault.to_string());
    let has = |bot, words| assert!(fault(bot).unwrap().contains(words), "{words}");
    assert_eq!(fault(never_zero()), None);
    has(Entrant::from_fn("", |_, _| Some(Add(4))), "was refused: 4");
    has(Entrant::from_fn("", |_, _| None), "no answer");

    let mut turns = 0;
    let tiring = Entrant::from_fn("", move |_, _| {
        turns += 1;
        Some(Add(u32::from(turns < 20)))
    });
    has(tiring, "after 38 actions: it keeps state");

    let shared = Arc::new(AtomicU32::new(0));
    let restless = move || Some(Add(shared.fetch_add(1, Ordering::Relaxed) % 4));
    let restless = Entrant::from_fn("", move |_, _| restless());
    assert!(fault(restless).is_some());
}

#[test]
fn a_panic_in_a_bot_names_the_first_game_in_which_it_happens() {
    let fragile = Entrant::<Counter>::from_fn("fragile", |view, rng| {
        assert!(rng.below(500) != 0, "unlucky");
        view.random_action(rng)
    });
    let is_unlucky = |index| {
        (0..10)
            .step_by(2)
            .any(|ply| SEED.derive(index).bot(Default::default(), ply).below(500) == 0)
    };
    let index = (0..).find(|&index| is_unlucky(index)).unwrap();
    let games = Simulation::new(Config::default(), SEED, [fragile, Entrant::random()]);
    let run = std::panic::AssertUnwindSafe(|| games.run());
    let message = *std::panic::catch_unwind(run).unwrap_err().downcast::<String>().unwrap();
    let seed = SEED.derive(index);
    assert_eq!(message, format!("a panic in game {index}, whose seed is {seed}: unlucky"));
}

//! The generic search, on a game whose values are known.

use parlor_arena::{
    Mcts,
    common::{Bot, Evaluator, Game, Rng, Seat, Seed},
    conformance,
};

use crate::gamble::{Gamble, Play, Sight};

fn start(seed: u64) -> Gamble {
    Gamble::new(&(), Seed::new(seed)).unwrap()
}

fn choice(mut bot: impl Bot<Gamble>, game: &Gamble, seat: u8) -> Option<Play> {
    bot.choose(game.view(Seat::new(seat)), &mut Seed::new(1).chance())
}

#[test]
fn it_plays_the_odds_whatever_the_coin_shows_and_expects_the_best_reply() {
    for seed in 0..12 {
        assert_eq!(choice(Mcts::new(3000), &start(seed), 0), Some(Play::Heads));
    }
    assert_eq!(choice(Mcts::new(10), &start(0), 1), None);
}

#[test]
fn values_are_the_true_ones_within_their_errors() {
    let (game, mut rng) = (start(0), Seed::new(1).chance());
    for (play, truth) in [(Play::Share, 0.5), (Play::Fold, 0.0), (Play::Tails, 0.25)] {
        let view = game.view(Seat::FIRST);
        let values =
            Evaluator::<Gamble>::evaluate_played(&mut Mcts::new(4000), view, &play, &mut rng);
        for (value, truth) in [(values.of(&play).unwrap(), truth), (values.best().unwrap(), 0.75)] {
            assert!(value.error() < 0.02, "{value:?}");
            assert!((value.value() - truth).abs() < 3.0 * value.error(), "{value:?}");
        }
    }
}

#[test]
fn a_leaf_value_and_a_playout_policy_replace_the_usual_ones() {
    let loves_to_lose = |game: &Gamble, seat| 1.0 - game.outcome().unwrap().share(seat, 2);
    assert_eq!(
        choice(Mcts::new(500).with_leaf_value(loves_to_lose), &start(0), 0),
        Some(Play::Fold)
    );

    struct Always(Play);
    impl Bot<Gamble> for Always {
        fn choose(&mut self, _: Sight<'_, false>, _: &mut Rng) -> Option<Play> {
            Some(self.0)
        }
    }
    // With one try for each action, the dare is worth what its one playout makes of it.
    for (reply, worth) in [(Play::Share, 0.0), (Play::Fold, 1.0)] {
        let (mut search, game) = (Mcts::new(0).with_playout_policy(Always(reply)), start(0));
        let values = search.evaluate(game.view(Seat::FIRST), &mut Seed::new(1).chance());
        assert_eq!(values.of(&Play::Dare).unwrap().value(), worth);
    }
}

#[test]
fn it_keeps_the_promises_of_an_evaluator() {
    conformance::check_evaluator::<Gamble>(&mut Mcts::new(50), &(), Seed::new(1)).unwrap();
}

#[test]
fn the_suite_catches_a_sample_that_peeks() {
    let check = |seed| conformance::check_sample::<Gamble<true>>(&(), Seed::new(seed));
    let violation = (0..20).find_map(|seed| check(seed).err()).unwrap();
    assert_eq!((violation.game(), violation.ply()), ("gamble", 0));
    assert!(violation.fault().contains("cannot see"), "{violation}");
    assert_eq!(check(violation.seed().get()), Err(violation));
    for seed in 0..20 {
        conformance::check_sample::<Gamble>(&(), Seed::new(seed)).unwrap();
    }
}

use board_core::chess::{Action, ChessGame, Evaluation, SearchBot};
use common::{Evaluator, Game, Seat, Seed, View};

use crate::history;

#[test]
fn every_listed_action_has_a_value_and_the_best_comes_first() {
    let played = history("k7/8/1K6/8/8/8/8/7R w - - 0 1", &"Rh2 Kb8 Rh1 Ka8 ".repeat(2));
    let (game, mut rng) = (ChessGame::from(played), Seed::new(0).chance());
    let values = SearchBot::default().evaluate(game.view(Seat::FIRST), &mut rng);
    let listed = game.view(Seat::FIRST).legal_actions().unwrap();
    assert!(values.len() == listed.len() && listed.iter().all(|it| values.of(it).is_some()));
    assert!(values.iter().map(|it| it.value()).rev().is_sorted());

    let best = values.best().unwrap();
    assert_eq!((best.action().to_string(), best.value()), ("h1h8".into(), 1.0));
    assert_eq!(Evaluation::of_value(best), Some(Evaluation::Mate(1)));
    assert_eq!(values.of(&Action::Claim).unwrap().value(), 0.5);
    assert!(SearchBot::default().evaluate(game.view(Seat::new(1)), &mut rng).is_empty());
}

#[test]
fn centipawns_become_chances_by_the_curve_of_lichess() {
    for (score, thousandths) in [(0, 500.0), (100, 591.0), (-300, 249.0), (1000, 975.0)] {
        assert_eq!((Evaluation::Centipawns(score).chance() * 1000.0).round(), thousandths);
    }
}

use board_core::chess::{self, Action, ChessGame, Evaluation, Fault, Position, Role, SearchBot};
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

fn fault(fen: &str, moves: &str, san: &str) -> Option<Fault> {
    let game = ChessGame::from(history(fen, moves));
    let view = game.view(game.position().turn().seat());
    let played = game.read(view.seat(), san).unwrap();
    let values =
        SearchBot::with_nodes(20_000).evaluate_played(view, &played, &mut Seed::new(0).chance());
    chess::fault(view, values.of(&played).unwrap(), values.best().unwrap())
}

#[test]
fn a_fault_is_named_only_when_the_lines_show_one() {
    let opening = |moves, san| fault(&Position::default().to_string(), moves, san);
    let mate = opening("e4 e5 Bc4 Nc6 Qh5", "Nf6");
    assert!(
        matches!(mate, Some(Fault::AllowsMate { moves: 1, reply, .. }) if Ok(reply) == "h5f7".parse())
    );
    let missed = opening("f3 e5 g4", "d5");
    assert!(matches!(missed, Some(Fault::MissesMate { moves: 1, .. })));
    let hung = opening("e4 e5", "Ba6");
    assert!(matches!(hung, Some(Fault::Loses { role: Role::Bishop, .. })), "{hung:?}");
    let queen = opening("e4 e5 Nf3 Qh4", "a3");
    assert!(matches!(queen, Some(Fault::MissesMaterial { role: Role::Queen, .. })), "{queen:?}");
    assert_eq!(fault("7k/8/6K1/8/8/8/8/5Q2 w - - 0 1", "", "Qf7"), Some(Fault::Stalemates));
    assert_eq!(opening("", "a3"), None);
    assert_eq!(opening("f3 Nh6", "g4"), None, "no material changes hands soon");
}

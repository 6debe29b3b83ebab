//! Exact play with up to four men, and textbook knowledge with more.

use std::ops::ControlFlow;

use board_core::chess::{
    Analysis, Board, Color, Ending, Engine, Evaluation, History, Limits, Piece, Position,
    PositionBuilder, SearchBot, Square,
};
use common::{Level, Seed};

use crate::{history, position, search::play};

fn analyse(history: &History, nodes: u64) -> Analysis {
    let limits = Limits::default().with_nodes(nodes);
    Engine::with_table_bytes(1 << 18).search(history, &limits).unwrap()
}

fn evaluation(fen: &str) -> Evaluation {
    analyse(&history(fen, ""), 1).evaluation()
}

/// 1 for a win, 0 for a draw and -1 for a loss.
fn result(evaluation: Evaluation) -> i32 {
    let (Evaluation::Centipawns(score) | Evaluation::Mate(score)) = evaluation;
    score.signum()
}

fn end_of(history: &History, analysis: &Analysis) -> Option<Ending> {
    let mut history = history.clone();
    analysis.line().iter().for_each(|&mv| history.play(mv).unwrap());
    history.ending()
}

#[test]
fn every_move_has_the_result_that_the_syzygy_tables_give() {
    let mut engine = Engine::with_table_bytes(1 << 16);
    for case in include_str!("endings.txt").lines().filter(|line| !line.starts_with('#')) {
        let [fen, outcome, keeping] = case.split(';').collect::<Vec<_>>()[..] else { panic!() };
        let (best, mut kept) = (i32::from(outcome == "win"), Vec::new());
        let report = |line: &Analysis| {
            assert!(line.is_exact() && result(line.evaluation()) <= best, "{case}");
            kept.extend((result(line.evaluation()) == best).then(|| line.best_move().to_string()));
            ControlFlow::Continue(())
        };
        let limits = Limits::default().with_nodes(1).with_lines(usize::MAX);
        engine.search_with(&history(fen, ""), &limits, || false, report);
        kept.sort();
        assert_eq!(kept.join(" "), keeping, "{fen}");
    }
}

/// The lengths are the published maxima of these endings, as Gaviota's tables give them.
#[test]
fn the_longest_mates_have_their_known_lengths_and_lines_that_reach_them() {
    for (fen, moves) in [
        ("8/8/8/1k6/8/8/K5P1/8 w - - 0 1", 28),
        ("8/8/7N/8/8/8/8/K1k1B3 w - - 0 1", 33),
        ("2K5/k7/7p/8/8/8/6P1/8 w - - 0 1", 33),
        ("8/8/8/8/8/2R5/8/3K1bk1 w - - 0 1", 29),
        ("8/8/8/8/2r5/8/2k5/K6Q w - - 0 1", 35),
    ] {
        let start = history(fen, "");
        let analysis = analyse(&start, 1);
        assert_eq!(analysis.evaluation(), Evaluation::Mate(moves), "{fen}");
        assert_eq!(analysis.line().len(), 2 * moves as usize - 1);
        assert_eq!(end_of(&start, &analysis), Some(Ending::Checkmate(Color::White)));
    }
}

/// Holds the tables against the move generator, which they do not use.
#[test]
fn a_position_is_worth_what_its_best_move_leads_to_whatever_the_clock() {
    let mut rng = Seed::new(4).chance();
    let squares: Vec<Square> = Square::all().collect();
    for men in ["KkP", "KkR", "KkPp", "KkQr"].repeat(40) {
        let mut builder = PositionBuilder::new(Board::EMPTY)
            .with_turn(*rng.pick(&Color::ALL).unwrap())
            .with_counters(70 + rng.below(29), 90);
        for piece in men.chars().filter_map(Piece::from_letter) {
            builder = builder.with_piece(*rng.pick(&squares).unwrap(), piece);
        }
        let Some(start) = builder.build().ok().filter(|it| it.ending().is_none()) else { continue };
        let result_of = |position: Position| match position.ending() {
            Some(ending) => -i32::from(ending.winner().is_some()),
            None if position.halfmove_clock() >= 100 => 0,
            None => result(analyse(&History::new(position), 1).evaluation()),
        };
        let best = start.successors().map(|(_, after)| -result_of(after)).max();
        assert_eq!(Some(result_of(start)), best, "{start}");
    }
}

#[test]
fn a_win_that_the_fifty_moves_cut_short_is_a_draw() {
    // The mate takes 29 plies, and the rook has nothing to capture.
    assert_eq!(evaluation("8/8/8/4k3/8/8/8/KR6 w - - 71 90"), Evaluation::Mate(15));
    assert_eq!(evaluation("8/8/8/4k3/8/8/8/KR6 w - - 72 90"), Evaluation::Centipawns(0));
    // The mate takes 69 plies, but the rook falls within 60.
    let late = history("8/8/8/8/2r5/8/2k5/K6Q w - - 40 90", "");
    let analysis = analyse(&late, 1);
    assert!(matches!(analysis.evaluation(), Evaluation::Centipawns(9000..)), "{analysis:?}");
    assert_eq!(end_of(&late, &analysis), Some(Ending::Checkmate(Color::White)));
    assert_eq!(evaluation("8/8/8/8/2r5/8/2k5/K6Q w - - 42 90"), Evaluation::Centipawns(0));
}

#[test]
fn a_right_to_castle_counts() {
    let with_right = analyse(&history("3k4/8/8/8/8/8/1r6/R3K3 w Q - 0 1", ""), 2_000);
    assert_eq!(
        (with_right.best_move(), result(with_right.evaluation())),
        ("e1c1".parse().unwrap(), 1)
    );
    assert_eq!(evaluation("3k4/8/8/8/8/8/1r6/R3K3 w - - 0 1"), Evaluation::Centipawns(0));
}

#[test]
fn a_winner_does_not_let_the_loser_repeat_a_third_time() {
    let played = history("8/8/8/4k3/8/8/1K6/1R6 w - - 0 1", "Ka1 Kd5 Kb2 Ke5 Ka1 Kd5");
    let limits = Limits::default().with_moves("a1b2".parse());
    let repeating = Engine::with_table_bytes(1 << 16).search(&played, &limits).unwrap();
    assert_eq!(repeating.evaluation(), Evaluation::Centipawns(0));
    assert_eq!(result(analyse(&played, 1).evaluation()), 1);
}

#[test]
fn a_drawn_ending_is_played_without_giving_pieces_away() {
    let bots = [SearchBot::with_nodes(500), SearchBot::with_nodes(500)];
    let game = play(position("8/8/8/2bk4/8/8/8/KR6 b - - 80 60"), bots, 1);
    assert_eq!(game.position().board().occupied().len(), 4);
}

#[test]
fn the_levels_give_the_textbook_mates_against_the_best_defence() {
    let at = |level| SearchBot::at_level(Level::new(level).unwrap());
    for (fen, level) in [
        ("8/8/8/4k3/8/8/8/KR6 w - - 0 1", 4),
        ("8/8/8/4k3/8/8/8/KBN5 w - - 0 1", 6),
        ("8/8/8/4k3/8/8/8/KRR5 w - - 0 1", 4),
    ] {
        let game = play(position(fen), [at(level), at(7)], 1);
        assert_eq!(game.ending(), Some(Ending::Checkmate(Color::White)), "{fen}");
    }
}

#[test]
fn a_capture_into_the_wrong_bishop_is_seen_to_draw() {
    let start = history("7k/8/7p/6P1/8/3B4/4K3/8 w - - 0 1", "");
    let limits = Limits::default().with_nodes(2_000).with_moves("g5h6".parse());
    let capture = Engine::with_table_bytes(1 << 16).search(&start, &limits).unwrap();
    assert_eq!(capture.evaluation(), Evaluation::Centipawns(0));
    assert_eq!(analyse(&start, 2_000).best_move().to_string(), "g5g6");
}

#[test]
fn textbook_draws_and_wins_with_more_men_are_recognised() {
    let chance = |fen| analyse(&history(fen, ""), 40_000).evaluation().chance();
    for (name, fen) in [
        ("Philidor", "4k3/R7/7r/3KP3/8/8/8/8 w - - 0 1"),
        ("the wrong bishop", "7k/8/8/7P/7P/3B3P/4K3/8 w - - 0 1"),
        ("opposite bishops", "8/4k3/1b6/3P4/2B1K3/8/8/8 w - - 0 1"),
        ("a rook's fortress", "6k1/5pp1/4r3/8/8/3Q2K1/8/8 w - - 0 1"),
    ] {
        assert!((0.45..0.58).contains(&chance(fen)), "{name}: {}", chance(fen));
    }
    for (name, fen) in [
        ("Lucena", "1K6/1P2k3/8/8/8/8/r7/3R4 w - - 0 1"),
        ("the right bishop", "7k/8/8/7P/7P/4B2P/4K3/8 w - - 0 1"),
    ] {
        assert!(chance(fen) > 0.8, "{name}: {}", chance(fen));
    }
}

/// No other test uses these pieces, so their table is not computed yet.
#[test]
fn a_table_that_is_interrupted_is_finished_by_later_searches() {
    let start = history("8/8/8/4k3/8/8/8/KQN5 w - - 0 1", "");
    let (mut engine, limits) = (Engine::with_table_bytes(1 << 16), Limits::default());
    let without = limits.clone().with_depth(2).with_computed_tables_only();
    assert!(!engine.search(&start, &without).unwrap().is_exact());

    let mut hurried = || {
        let mut asked = 0;
        let stop = || {
            asked += 1;
            asked > 10
        };
        engine.search_with(&start, &limits, stop, |_| ControlFlow::Continue(())).unwrap()
    };
    let first = hurried();
    assert!(!first.is_exact() && first.depth() > 0);
    let exact = (0..10).map(|_| hurried()).find(Analysis::is_exact).unwrap();
    assert_eq!(end_of(&start, &exact), Some(Ending::Checkmate(Color::White)));
}

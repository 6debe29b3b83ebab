use std::{cell::Cell, collections::HashSet, ops::ControlFlow};

use board_core::chess::{
    Action, Analysis, ChessGame, Color, Config, Ending, Engine, Evaluation, History, Limits,
    Position, SearchBot,
};
use common::{Bot, Game, Level, Seat, Seed, Turn};

use crate::{BUSY, history, position, random_game};

fn search(history: &History, limits: Limits) -> Option<Analysis> {
    Engine::with_table_bytes(1 << 20).search(history, &limits)
}

fn nodes(nodes: u64) -> Limits {
    Limits::default().with_nodes(nodes)
}

pub fn play(start: Position, mut bots: [SearchBot; 2], seed: u64) -> ChessGame {
    let seed = Seed::new(seed);
    let mut game = ChessGame::new(&Config::default().with_start(start), seed).unwrap();
    while let Turn::Seat(seat) = game.turn() {
        let mut rng = seed.bot(seat, game.history().plies().len() as u64);
        let action = bots[seat.index()].choose(game.view(seat), &mut rng).unwrap();
        game.apply(seat, action).unwrap();
    }
    game
}

#[test]
fn mates_are_found_with_their_length() {
    for (fen, first, moves) in [
        // Morphy's problem, whose key is a quiet sacrifice.
        ("kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1", "a1a6", 2),
        // Philidor's smothered mate.
        ("r6k/6pp/8/6N1/2Q5/8/8/6K1 w - - 0 1", "g5f7", 4),
        ("k7/8/1K6/8/8/8/8/7R b - - 0 1", "a8b8", -1),
        // Mate stands even on the hundredth ply.
        ("k7/8/1K6/8/8/8/8/7R w - - 99 80", "h1h8", 1),
    ] {
        let analysis = search(&history(fen, ""), nodes(300_000)).unwrap();
        assert_eq!(
            (&*analysis.best_move().to_string(), analysis.evaluation()),
            (first, Evaluation::Mate(moves))
        );
    }
}

#[test]
fn a_lost_side_takes_a_perpetual_check() {
    let analysis =
        search(&history("6k1/6p1/8/7Q/8/8/rr4PP/q4B1K w - - 0 1", ""), nodes(50_000)).unwrap();
    assert!(
        matches!(analysis.evaluation(), Evaluation::Centipawns(0) | Evaluation::Mate(1..)),
        "{analysis:?}"
    );
}

#[test]
fn a_rook_is_enough_to_mate() {
    let bots = [SearchBot::with_nodes(10_000), SearchBot::with_nodes(2_000)];
    let game = play(position("8/8/8/4k3/8/8/8/R3K3 w - - 0 1"), bots, 1);
    assert_eq!(game.ending(), Some(Ending::Checkmate(Color::White)));
}

#[test]
fn a_search_keeps_to_its_budget_and_gives_a_legal_line() {
    for seed in 0..30 {
        let mut played = random_game(seed, 5 * seed as usize);
        let Some(analysis) = search(&played, nodes(5_000)) else { continue };
        assert!(analysis.nodes() <= 5_000);
        assert_eq!(search(&played, nodes(5_000)).as_ref(), Some(&analysis));
        analysis.line().iter().for_each(|&mv| played.play(mv).unwrap());
    }
}

#[test]
fn there_is_a_move_whenever_one_is_legal() {
    let queens = history("1qqqqqqk/1qqqqqqq/8/8/8/8/QQQQQQQ1/KQQQQQQ1 w - - 0 1", "");
    assert!(search(&queens, nodes(0)).unwrap().nodes() <= 20_000);
    let go_on = |_: &Analysis| ControlFlow::Continue(());
    assert!(
        Engine::with_table_bytes(0)
            .search_with(&queens, &Limits::default(), || true, go_on)
            .is_some()
    );
    assert_eq!(search(&history("7k/5Q2/6K1/8/8/8/8/8 b - - 0 1", ""), nodes(100)), None);
}

#[test]
fn limits_choose_the_moves_and_the_number_of_lines() {
    let moves = ["a2a3", "g2h3", "f3f6"].map(|mv| mv.parse().unwrap());
    let (limits, mut last) =
        (Limits::default().with_depth(4).with_lines(5).with_moves(moves), Vec::new());
    Engine::default().search_with(
        &history(BUSY, ""),
        &limits,
        || false,
        |analysis| {
            last.extend((analysis.depth() == 4).then(|| (analysis.rank(), analysis.best_move())));
            ControlFlow::Continue(())
        },
    );
    // Giving up the queen comes last.
    assert_eq!((last.len(), last[2]), (3, (3, moves[2])));
}

#[test]
fn a_bot_keeps_nothing_between_moves_and_varies_with_the_seed() {
    let game = ChessGame::new(&Config::default(), Seed::new(0)).unwrap();
    let choose = |bot: &mut SearchBot, seed| {
        bot.choose(game.view(Seat::FIRST), &mut Seed::new(seed).chance())
    };
    let mut used = SearchBot::default();
    let choices: Vec<_> = (0..12).map(|seed| choose(&mut used, seed)).collect();
    assert!(
        (0..12).map(|seed| choose(&mut SearchBot::default(), seed)).eq(choices.iter().copied())
    );
    assert!(choices.into_iter().collect::<HashSet<_>>().len() > 2);
    assert_eq!(used.choose(game.view(Seat::new(1)), &mut Seed::new(0).chance()), None);
}

#[test]
fn a_higher_level_wins() {
    let at = |level| SearchBot::at_level(Level::new(level).unwrap());
    for seed in 0..3 {
        let game = play(Position::default(), [at(1), at(4)], seed);
        assert_eq!(game.ending(), Some(Ending::Checkmate(Color::Black)));
    }
}

#[test]
fn a_bot_accepts_a_draw_only_when_it_stands_worse() {
    for (fen, accepts) in [
        ("4k3/8/8/8/8/8/PPP5/4K3 w - - 0 40", true),
        ("4k3/ppp5/8/8/8/8/8/4K3 w - - 0 40", false),
        // Nor before it has moved.
        ("4k3/8/8/8/8/8/PPP5/4K3 w - - 0 1", false),
    ] {
        let mut game =
            ChessGame::new(&Config::default().with_start(position(fen)), Seed::new(0)).unwrap();
        game.apply(Seat::FIRST, Action::Draw).unwrap();
        game.apply(Seat::FIRST, "e1e2".parse().unwrap()).unwrap();
        let answer =
            SearchBot::default().choose(game.view(Seat::new(1)), &mut Seed::new(0).chance());
        assert_eq!(answer == Some(Action::Draw), accepts, "{fen}");
    }
}

#[test]
fn one_repetition_from_before_the_search_is_no_draw() {
    let played = history("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", "Rb1 Kf8 Ra1");
    let back = search(&played, nodes(5_000).with_moves("f8g8".parse())).unwrap();
    assert_eq!(back.evaluation(), Evaluation::Mate(-1));
    assert_ne!(search(&played, nodes(5_000)).unwrap().best_move(), back.best_move());

    let twice = history("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", "Rb1 Kf8 Ra1 Kg8 Rb1 Kf8 Ra1");
    assert_eq!(search(&twice, nodes(5_000)).unwrap().evaluation(), Evaluation::Centipawns(0));
}

#[test]
fn the_last_lines_reported_differ_and_are_in_order_wherever_the_search_stops() {
    for seed in 0..20 {
        let (played, mut last) = (random_game(seed, 8), [None; 3]);
        let report = |line: &Analysis| {
            last[line.rank() - 1] = Some((line.best_move(), line.evaluation().chance()));
            ControlFlow::Continue(())
        };
        let limits = nodes(1_000 + 300 * seed).with_lines(3);
        Engine::with_table_bytes(1 << 16).search_with(&played, &limits, || false, report);
        let lines: Vec<_> = last.into_iter().flatten().collect();
        assert_eq!(lines.iter().map(|line| line.0).collect::<HashSet<_>>().len(), lines.len());
        assert!(lines.is_sorted_by(|one, other| one.1 >= other.1), "{lines:?}");
    }
}

#[test]
fn a_level_answers_e4_with_the_main_defences() {
    let game = ChessGame::from(history(&Position::default().to_string(), "e4"));
    let answer = |seed| {
        let view = game.view(Seat::new(1));
        SearchBot::default().choose(view, &mut Seed::new(seed).chance()).unwrap().to_string()
    };
    let answers: Vec<_> = (0..60).map(answer).collect();
    let count = |wanted| answers.iter().filter(|&answer| answer == wanted).count();
    assert!(count("e7e5") >= 12 && count("c7c5") >= 8, "{answers:?}");
    let known = ["e7e5", "c7c5", "e7e6", "c7c6", "d7d5", "d7d6"];
    assert_eq!(known.map(count).iter().sum::<usize>(), 60);
}

#[test]
fn a_bot_on_the_clock_answers_when_it_is_told_to_stop() {
    let (game, mut asked) = (ChessGame::from(history(BUSY, "")), 0);
    let mut stop = || {
        asked += 1;
        asked >= 3
    };
    let (view, mut rng) = (game.view(Seat::FIRST), Seed::new(0).chance());
    assert!(SearchBot::with_nodes(1 << 16).choose_until(view, &mut rng, &mut stop).is_some());
    assert_eq!(asked, 3);
}

#[test]
fn the_line_of_a_mate_ends_in_the_mate_wherever_the_search_stops() {
    let start = history("r6k/6pp/8/6N1/2Q5/8/8/6K1 w - - 0 1", "");
    let mut mates = 0;
    for budget in (200..6_000).step_by(200) {
        let (analysis, mut played) = (search(&start, nodes(budget)).unwrap(), start.clone());
        if let Evaluation::Mate(_) = analysis.evaluation() {
            analysis.line().iter().for_each(|&mv| played.play(mv).unwrap());
            assert_eq!(played.ending(), Some(Ending::Checkmate(Color::White)));
            mates += 1;
        }
    }
    assert!(mates > 0);
}

#[test]
fn several_threads_share_the_work_and_find_the_same_mate() {
    let mut engine = Engine::with_table_bytes(1 << 20);
    engine.set_threads(3);
    let smothered = history("r6k/6pp/8/6N1/2Q5/8/8/6K1 w - - 0 1", "");
    assert_eq!(
        engine.search(&smothered, &nodes(300_000)).unwrap().evaluation(),
        Evaluation::Mate(4)
    );

    // The calling thread asks `stop` every 512 nodes, so any more nodes are those of the others.
    let (asked, mut others) = (Cell::new(0), 0);
    let stop = || {
        asked.set(asked.get() + 1);
        false
    };
    let report = |line: &Analysis| {
        others = line.nodes().saturating_sub(512 * (asked.get() + 1));
        if others > 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    engine.search_with(&history(BUSY, ""), &Limits::default().with_depth(14), stop, report);
    assert!(others > 0);
}

#[test]
fn the_chances_of_a_win_a_draw_and_a_loss_add_up_and_follow_the_score() {
    let wdl = |fen: &str| search(&history(fen, ""), nodes(2_000)).unwrap().wdl();
    let [won, drawn, lost] = wdl(&Position::default().to_string());
    assert!(won + drawn + lost == 1000 && drawn > 300 && won.abs_diff(lost) < 200);
    assert!(wdl("rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR b KQkq - 0 1")[2] > 990);
    assert_eq!(wdl("8/8/4P1k1/8/2K5/8/8/8 b - - 0 1"), [0, 1000, 0]);
    assert_eq!(wdl("8/8/8/4k3/8/8/8/KR6 w - - 0 1"), [1000, 0, 0]);
}

//! Engines that are shell scripts, so that each test decides what they say.
#![cfg(unix)]

use std::{fs, time::Duration};

use arena::ForfeitCause;
use board_core::{
    chess::{ChessGame, Evaluation},
    go::GoGame,
};
use common::{ActionValue, ActionValues, Evaluator, Game, Level, Seed, Turn};
use parlor_engines::{Engine, EngineEvaluator};
use tempfile::TempDir;

struct Mock {
    folder: TempDir,
    engine: Engine,
}

impl Mock {
    /// An engine that notes each line, and answers it by the first of the shell's `cases` to match.
    fn new(protocol: &str, cases: &str) -> Self {
        let folder = TempDir::new().unwrap();
        let script = folder.path().join("engine");
        let text = format!(
            "while read -r l; do echo \"$l\" >>\"$0.log\"; case $l in quit) exit;; {cases} esac; done"
        );
        fs::write(&script, text).unwrap();
        Self { engine: format!("{protocol}:sh '{}'", script.display()).parse().unwrap(), folder }
    }

    /// A UCI engine that answers `go` by the `cases` of its last `position` command.
    fn uci(cases: &str) -> Self {
        let greeting = "uci) echo option name OwnBook type check; echo uciok;;";
        let go = format!("position*) p=$l;; go*) case $p in {cases} esac;;");
        Self::new("uci", &format!("{greeting} isready) echo readyok;; {go}"))
    }

    /// A GTP engine that knows `command`, and reports by the `cases` of its last `play` command.
    fn gtp(command: &str, cases: &str) -> Self {
        let analyse = format!("{command}*) echo =; case $p in {cases} esac;;");
        let known = format!("known*{command}) echo = true;; known*) echo = false;;");
        Self::new("gtp", &format!("{known} {analyse} clear*|play*) p=$l; echo =;; *) echo =;;"))
    }

    fn evaluator<G: Game>(&self) -> EngineEvaluator<G> {
        self.engine.evaluator(Some(Level::MIN)).unwrap()
    }

    fn heard(&self) -> String {
        fs::read_to_string(self.folder.path().join("engine.log")).unwrap()
    }
}

/// The values of the last of these actions and of the best one in its place.
fn weigh<G: Game>(evaluator: &mut EngineEvaluator<G>, actions: &str) -> ActionValues<G::Action> {
    let mut game = G::new(&G::Config::default(), Seed::default()).unwrap();
    let mut actions = actions.split(' ').peekable();
    loop {
        let Turn::Seat(seat) = game.turn() else { panic!("the game is over") };
        let action = game.read(seat, actions.next().unwrap()).unwrap();
        if actions.peek().is_none() {
            let rng = &mut Seed::default().chance();
            return evaluator.evaluate_played(game.view(seat), &action, rng);
        }
        game.apply(seat, action).unwrap();
    }
}

fn line<A: ToString>(value: &ActionValue<A>) -> String {
    let actions = [value.action()].into_iter().chain(value.line());
    actions.map(A::to_string).collect::<Vec<_>>().join(" ")
}

/// Each line with its score, such as `e2e4 e7e5 +0.30`.
fn chess_lines(mock: &Mock, moves: &str) -> Vec<String> {
    let values = weigh(&mut mock.evaluator::<ChessGame>(), moves);
    values.iter().map(|it| format!("{} {}", line(it), Evaluation::of_value(it).unwrap())).collect()
}

#[test]
fn an_engine_is_named_by_its_protocol_and_plays_only_that_game() {
    let engine: Engine = " UCI: stockfish option.Hash=64".parse().unwrap();
    assert_eq!(engine.entrant::<ChessGame>().unwrap().name(), "uci:stockfish option.Hash=64");
    assert!(engine.entrant::<GoGame>().is_none());
    let error = engine.evaluator::<GoGame>(None).unwrap_err().to_string();
    assert!(error.ends_with("it does not play go"), "{error}");
    for text in ["stockfish", "uci:", "xboard:crafty", "gtp:'gnugo"] {
        assert!(text.parse::<Engine>().is_err(), "{text}");
    }
}

#[test]
fn chess_takes_the_last_exact_score_of_the_first_line_and_only_legal_moves() {
    let mock = Mock::uci(
        "*a2a3) echo info score cp 20 pv e7e5 e2e4; echo bestmove e7e5;;
        *) echo info depth 9 multipv 1 score cp 30 nodes 900 pv e2e4 e7e5 e4e5 d7d6
            echo info multipv 2 score cp 10 pv d2d4; echo info score cp 90 lowerbound pv e2e4
            echo info string score cp 999 pv h2h4; echo bestmove e2e4 ponder e7e5;;",
    );
    assert_eq!(chess_lines(&mock, "a3"), ["e2e4 e7e5 +0.30", "a2a3 e7e5 e2e4 -0.20"]);
    let first_search = "uci\nsetoption name OwnBook value false\n\
        ucinewgame\nisready\nposition startpos\ngo nodes 1000\nucinewgame\n";
    assert!(mock.heard().starts_with(first_search), "{}", mock.heard());
}

#[test]
fn mates_are_counted_from_the_side_that_moves() {
    let mock = Mock::uci(
        "*g2g4) echo info score mate 1 pv d8h4; echo bestmove d8h4;;
        *a7a6) echo info score mate -2 pv a2a3; echo bestmove a2a3;;
        *) echo info score cp -60 pv b1c3; echo bestmove b1c3;;",
    );
    assert_eq!(chess_lines(&mock, "f3 e5 g4"), ["b1c3 -0.60", "g2g4 d8h4 #-1"]);
    assert_eq!(chess_lines(&mock, "f3 e5 g4 a6"), ["d8h4 #1", "a7a6 a2a3 #3"]);
}

#[test]
fn a_move_that_mates_or_lets_the_loser_claim_a_draw_is_valued_by_the_rules() {
    let mock = Mock::uci(
        "*f6g8) echo info score cp -500 pv a2a3; echo bestmove a2a3;;
        *) echo info score cp 500 pv a7a6; echo bestmove a7a6;;",
    );
    assert_eq!(chess_lines(&mock, "f3 e5 g4 Qh4"), ["a7a6 +5.00", "d8h4 #1"]);
    let repeated = "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8";
    assert_eq!(chess_lines(&mock, repeated), ["a7a6 +5.00", "f6g8 +0.00"]);
    assert_eq!(chess_lines(&mock, &format!("{repeated} claim")), ["claim +0.00"]);
}

#[test]
fn go_waits_for_enough_visits_and_turns_the_reply_round() {
    let mock = Mock::gtp(
        "kata-analyze",
        "*A1) echo info move A1 visits 9 winrate 0.9 order 0 pv A1 \
            info move D4 visits 1 winrate 0.75 scoreLead 12.5 order 1 pv D4 Q16 Q16 C3;;
        *) echo info move C3 visits 2 winrate 0.1 pv C3 info move R3 visits 2 isSymmetryOf C3
            echo info move C3 visits 1 winrate 0.4 scoreLead -2 order 1 pv C3 \
            info move Q16 visits 3 winrate 0.5 scoreLead -0.5 order 0 pv Q16 D4 ownership 0.1;;",
    );
    let values = weigh(&mut mock.evaluator::<GoGame>(), "A1");
    let found: Vec<_> = values.iter().map(|it| (line(it), it.value(), it.score())).collect();
    assert_eq!(
        found,
        [("Q16 D4".into(), 0.5, Some(-0.5)), ("A1 D4 Q16".into(), 0.25, Some(-12.5))]
    );
    assert!(mock.heard().contains("kata-analyze B 2\nname\nplay B A1\nkata-analyze W 2\n"));
}

#[test]
fn leela_zeros_win_rates_are_in_ten_thousandths_and_it_gives_no_score() {
    let mock =
        Mock::gtp("lz-analyze", "*) echo info move D4 visits 9 winrate 2500 order 0 pv D4;;");
    let values = weigh(&mut mock.evaluator::<GoGame>(), "D4");
    assert_eq!(
        values.iter().map(|it| (it.value(), it.score())).collect::<Vec<_>>(),
        [(0.25, None)]
    );
}

#[test]
fn an_engine_that_cannot_analyse_is_an_error_at_the_start() {
    let absent = "uci:./absent".parse::<Engine>().unwrap().evaluator::<ChessGame>(None);
    assert!(absent.unwrap_err().to_string().starts_with("uci:./absent could not be started: "));
    let error = Mock::gtp("genmove", "").engine.evaluator::<GoGame>(None).unwrap_err();
    assert_eq!(error.forfeit().detail(), "it knows neither kata-analyze nor lz-analyze");
}

#[test]
fn after_a_failure_every_clone_knows_it_and_the_engine_is_asked_no_more() {
    fn check<G: Game>(mut mock: Mock, played: &str, cause: ForfeitCause) {
        if cause == ForfeitCause::Late {
            mock.engine = mock.engine.with_timeout(Duration::from_secs(2));
        }
        let mut evaluator = mock.evaluator::<G>();
        assert!(weigh(&mut evaluator.clone(), played).is_empty());
        assert_eq!(evaluator.check().unwrap_err().forfeit().cause(), cause);
        let heard = mock.heard();
        assert!(weigh(&mut evaluator, played).is_empty() && mock.heard() == heard);
    }
    for (uci, gtp, cause) in [
        ("exit", "exit", ForfeitCause::Silent),
        ("echo thinking", "echo thinking", ForfeitCause::Late),
        ("yes | tr -d '\\n'", "yes | tr -d '\\n'", ForfeitCause::Flooded),
        ("echo bestmove e2e5", "echo info move Z99 visits 9 winrate 1", ForfeitCause::Illegal),
        ("echo bestmove e2e4", "echo info move D4 visits 9 winrate NaN", ForfeitCause::Illegal),
    ] {
        check::<ChessGame>(Mock::uci(&format!("*) {uci};;")), "e4", cause);
        check::<GoGame>(Mock::gtp("kata-analyze", &format!("*) {gtp};;")), "D4", cause);
    }
}

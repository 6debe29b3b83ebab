//! Problems from EPD, PGN and SGF.

use board_core::{
    chess::{self, ChessGame, Config, Position, Variant, pgn},
    go::{self, GoGame, sgf},
};
use common::{Attempt, Game, GameTree, Problem, ProblemError, Seed};

const BACK_RANK: &str = "6k1/5ppp/8/8/8/8/8/RR2K3 w - -";
const CAPTURE: &str = "(;SZ[5]AB[ab][ba][bc]AW[bb]";

fn epd(operations: &str) -> Result<Problem<ChessGame>, ProblemError> {
    let line = format!("{BACK_RANK} {operations}");
    let start = Position::from_fen(&line, Variant::Standard).unwrap().0;
    let tree = GameTree::new(Config::default().with_start(start), Seed::default());
    chess::problems(&tree.with_tags([("EPD".to_owned(), line)])).remove(0)
}

fn from_pgn(text: &str) -> Result<Problem<ChessGame>, ProblemError> {
    let game = pgn::read(text.as_bytes()).next().unwrap().into_game().unwrap();
    chess::problems(&game.into()).remove(0)
}

fn from_sgf(text: &str) -> Vec<Result<Problem<GoGame>, ProblemError>> {
    go::problems(&sgf::read(text.as_bytes()).next().unwrap().unwrap().try_into().unwrap())
}

fn actions<G: Game>(line: &str) -> Vec<G::Action> {
    line.split_whitespace().map(|action| action.parse().unwrap()).collect()
}

fn judged<G: Game>(problem: &Problem<G>, line: &str) -> String {
    match problem.judge(&actions::<G>(line)) {
        Attempt::Solved => "solved".into(),
        Attempt::Wrong => "wrong".into(),
        Attempt::Continues(reply) => reply.to_string(),
    }
}

#[test]
fn epd_gives_best_moves_or_moves_to_avoid_and_any_mate_counts() {
    let best = epd("id \"bm Kd1; x\"; bm Ra8# Ke2;").unwrap();
    let verdicts = ["a1a8", "e1e2", "b1b8", "e1d1"].map(|line| judged(&best, line));
    assert_eq!(verdicts, ["solved", "solved", "solved", "wrong"]);
    let avoid = epd("am Ra7;").unwrap();
    assert_eq!(["a1a7", "a1a6"].map(|line| judged(&avoid, line)), ["wrong", "solved"]);
    assert_eq!(epd("bm Qh5;"), Err(ProblemError::BadMove("Qh5".into())));
    assert_eq!(epd("id \"none\";"), Err(ProblemError::NoAnswer));
}

#[test]
fn pgn_has_its_main_line_and_the_variations_marked_good() {
    let fen = format!("[FEN \"{BACK_RANK} 0 1\"]");
    let text = format!(
        "{fen} {{Go on.}} 1. Ra7 (1. Rb7!) (1. Kd1 h6 {{Too slow.}} 2. Kc1!) h6 2. Rbb7 Kh7 *"
    );
    let problem = from_pgn(&text).unwrap();
    let verdicts = ["a1a7", "a1a7 h7h6 b1b7", "b1b7", "e1d1"].map(|line| judged(&problem, line));
    assert_eq!(verdicts, ["h7h6", "solved", "solved", "wrong"]);
    assert_eq!(problem.task(), "Go on.");
    assert_eq!(problem.comment(&actions::<ChessGame>("e1d1")), "Too slow.");

    let corrected = from_pgn(&format!("{fen} 1. Kd1? (1. Ra7!) *")).unwrap();
    assert_eq!(corrected.solution(&[]), actions::<ChessGame>("a1a7"));
    assert_eq!(from_pgn("1. e4 e5 *"), Err(ProblemError::NoPosition));
    assert_eq!(from_pgn(&format!("{fen} *")), Err(ProblemError::NoAnswer));
    let long = format!("{fen} {} *", "Kd1 Kh8 Ke1 Kg8 ".repeat(51));
    assert!(from_pgn(&long).is_err());
}

#[test]
fn sgf_has_the_branches_marked_right_or_else_the_first_not_marked_wrong() {
    for branches in [
        "(;B[dd];W[cb]C[Wrong])(;B[cb]C[Correct]))",
        "C[Find the correct move](;B[dd]C[The correct move is at the right.])(;B[cb]C[Good RIGHT]))",
        "(;B[dd];W[cb]TE[1]C[Not correct.])(;B[cb]TE[1]))",
        "(;B[dd]N[失败图])(;B[cb];C[正解]))",
        "(;B[dd]BM[1])(;B[cb])(;B[ee]))",
        "(;B[cb])(;B[dd])(;W[cb]))",
    ] {
        let problem = from_sgf(&format!("{CAPTURE}{branches}")).remove(0).unwrap();
        let verdicts = ["C4", "D2", "E1"].map(|line| judged(&problem, line));
        assert_eq!(verdicts, ["solved", "wrong", "wrong"], "{branches}");
    }
}

#[test]
fn sgf_may_have_white_to_play_several_setups_or_a_fault() {
    let two = from_sgf("(;SZ[5](;AB[aa];W[ab];B[ba];W[bb])(;AW[cc];B[cc]))");
    assert_eq!(judged(two[0].as_ref().unwrap(), "A4"), "B5");
    assert!(two[1].is_err());
    assert_eq!(from_sgf("(;SZ[5];B[aa];W[bb])"), [Err(ProblemError::NoPosition)]);
}

#[test]
fn a_problem_survives_json() {
    let problem = from_sgf(&format!("{CAPTURE}C[Capture.];B[cb])")).remove(0).unwrap();
    let json = serde_json::to_string(&problem).unwrap();
    assert_eq!(serde_json::from_str::<Problem<GoGame>>(&json).unwrap(), problem);
}

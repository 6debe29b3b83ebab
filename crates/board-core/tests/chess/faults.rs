//! Reasons, from lines that are given, so that no search decides what is tested.

use board_core::chess::{
    Action, ChessGame,
    Evaluation::{self, Centipawns, Mate},
    Fault, Gain, Material, Position, Role,
};
use common::{ActionValue, Game, Grade, Judge};

use crate::history;

struct Verdict {
    fault: Option<Fault>,
    grade: Grade,
    /// The lengths of the better line and of the refutation.
    shown: [usize; 2],
}

impl Verdict {
    fn name(&self) -> String {
        self.fault.as_ref().map(Fault::name).unwrap_or_default()
    }

    fn material(&self) -> &Material {
        match &self.fault {
            Some(Fault::Allows(Gain::Material(it)) | Fault::Misses(Gain::Material(it))) => it,
            other => panic!("no material in {other:?}"),
        }
    }
}

type Line<'a> = (&'a str, Evaluation);

/// Judges the line `played` against the line `best`, after the moves `before`.
fn judge_after(fen: &str, before: &str, played: Line<'_>, best: Line<'_>) -> Verdict {
    let start = history(fen, before);
    let [played, best] = [played, best].map(|(moves, evaluation)| -> ActionValue<Action> {
        let mut line = start.clone();
        let mut actions = moves.split(' ').map(|san| Action::Move(line.play_san(san).expect(san)));
        evaluation.to_value(actions.next().unwrap()).with_line(actions)
    });
    let game = ChessGame::from(start);
    let view = game.view(game.position().turn().seat());
    Verdict {
        fault: ChessGame::fault(view, &played, &best),
        grade: ChessGame::grade(view, &played, &best),
        shown: ChessGame::lines(view, &played, &best).map(|line| line.len()),
    }
}

fn judge(fen: &str, played: Line<'_>, best: Line<'_>) -> Verdict {
    judge_after(fen, "", played, best)
}

fn opening(before: &str, played: Line<'_>, best: Line<'_>) -> Verdict {
    judge_after(&Position::default().to_string(), before, played, best)
}

/// White's waiting move allows each tactic, and Black's misses it.
const TACTICS: [(&str, &str, &str, Role); 6] = [
    ("hanging_piece", "4k3/7p/8/2b5/3N4/8/7P/7K", "Bxd4", Role::Knight),
    ("fork", "4k3/7p/8/8/1n6/8/7P/R3K3", "Nc2+ Kd2 Nxa1", Role::Rook),
    ("pin", "4k3/7p/8/3p4/1b6/2N5/1P5P/4K3", "d4 Kd1 dxc3 bxc3 Bxc3", Role::Knight),
    ("skewer", "r3k3/7p/8/8/8/8/7P/3K2R1", "Ra1+ Ke2 Rxg1", Role::Rook),
    ("discovered_attack", "3rk3/7p/3b4/8/8/8/3R3P/6K1", "Bc5+ Kf1 Rxd2", Role::Rook),
    ("trapped_piece", "2k5/Bpp4p/8/8/8/8/7P/6K1", "b6 Kf2 Kb7 Bxb6 cxb6", Role::Bishop),
];

#[test]
fn each_tactic_is_named_with_the_piece_that_it_wins() {
    for (name, board, line, role) in &TACTICS {
        let played = format!("h3 {line}");
        let allowed = judge(
            &format!("{board} w - - 0 1"),
            (&played, Centipawns(-400)),
            ("h4 h5", Centipawns(0)),
        );
        assert_eq!((&*allowed.name(), allowed.material().taken[0]), (*name, *role));
        assert!(allowed.shown[1] >= line.split(' ').count(), "{name} is shown to its end");

        let escape = if *name == "hanging_piece" { "Nf3" } else { "h3" };
        let missed = judge(
            &format!("{board} b - - 0 1"),
            (&format!("h6 {escape}"), Centipawns(0)),
            (line, Centipawns(400)),
        );
        assert_eq!(missed.name(), format!("misses_{name}"));
    }
}

#[test]
fn a_defender_can_be_taken_or_a_trade_be_bad() {
    let fen = "3r4/6kp/8/3B4/1b6/2N5/1P5P/6K1 w - - 0 1";
    let removed = judge(fen, ("h3 Bxc3 bxc3 Rxd5", Centipawns(-500)), ("Bf3", Centipawns(-150)));
    assert_eq!(removed.name(), "removed_defender");
    // The knight was traded for a bishop. It is the bishop that is lost.
    assert_eq!(removed.material().taken, [Role::Bishop]);
    assert_eq!(removed.material().capture.as_deref(), Some("Rxd5"));

    let fen = "4k3/8/2p5/3n4/8/8/7P/3RK3 w - - 0 1";
    let trade = judge(fen, ("Rxd5 cxd5", Centipawns(0)), ("h4", Centipawns(200)));
    assert_eq!(trade.name(), "bad_trade");
    assert_eq!(
        [&trade.material().taken, &trade.material().given],
        [&[Role::Rook], &[Role::Knight]]
    );
}

#[test]
fn what_both_lines_lose_is_no_reason() {
    let fen = "4k3/7p/8/8/8/8/P5qP/3K3R w - - 0 1";
    let both = judge(fen, ("a3 Qxh1+", Centipawns(-900)), ("a4 Qxh1+", Centipawns(-600)));
    assert_eq!(both.fault, None);
}

#[test]
fn material_that_comes_back_or_does_not_fit_the_evaluation_is_no_reason() {
    let regained = ("Nxe4 Nxe4 d5 Bd3 dxe4 Bxe4", Centipawns(-150));
    assert_eq!(opening("e4 e5 Nf3 Nc6 Nc3 Nf6 Bc4", regained, ("Bc5", Centipawns(0))).fault, None);
    let sacrifice = opening("e4 e5", ("Ba6 Nxa6", Centipawns(-30)), ("Nf3", Centipawns(30)));
    assert_eq!(sacrifice.fault, None);
}

#[test]
fn a_line_that_stops_before_the_capture_is_played_out() {
    let hung = opening("e4 e5", ("Ba6", Centipawns(-350)), ("Nf3", Centipawns(30)));
    assert_eq!((&*hung.name(), hung.shown[1]), ("hanging_piece", 1));
}

#[test]
fn a_recapture_is_not_called_a_win() {
    let missed =
        opening("e4 e5 Nf3 Nc6 Bb5 a6 Bxc6", ("h6 Ba4", Centipawns(-400)), ("dxc6", Centipawns(0)));
    assert_eq!(missed.name(), "misses_recapture");
}

#[test]
fn a_short_mate_or_a_piece_given_away_is_an_error_in_a_won_game_too() {
    let fen = "6k1/5ppp/8/8/8/8/5PPP/1Q1R2K1 w - - 0 1";
    for played in [Centipawns(2000), Mate(4)] {
        let missed = judge(fen, ("h3 h6", played), ("Rd8#", Mate(1)));
        assert_eq!((&*missed.name(), missed.grade), ("misses_mate", Grade::Inaccuracy));
    }
    assert_eq!(judge(fen, ("Qb8#", Mate(1)), ("Rd8#", Mate(1))).grade, Grade::Good);

    let fen = "4k3/ppp5/8/8/8/8/PPP2PPP/R2QK2R w KQ - 0 1";
    let queen = judge(fen, ("Qd7+ Kxd7", Centipawns(1500)), ("Qd5", Centipawns(2500)));
    assert_eq!((&*queen.name(), queen.grade), ("hanging_piece", Grade::Inaccuracy));

    let mated = opening("e4 e5 Bc4 Nc6 Qh5", ("Nf6 Qxf7#", Mate(-1)), ("g6", Centipawns(0)));
    assert_eq!((&*mated.name(), mated.grade), ("allows_mate", Grade::Blunder));
}

#[test]
fn a_win_can_be_let_go_by_stalemate_repetition_or_fifty_moves() {
    let draw = Centipawns(0);
    let stalemate = judge("7k/8/6K1/8/8/8/8/5Q2 w - - 0 1", ("Qf7", draw), ("Qf8#", Mate(1)));
    assert_eq!(stalemate.name(), "stalemate");
    let before = "d4 e6 Nf3 Qg5 Bxg5 Nc6 Bf4 Nb8 Bg5 Nc6 Bf4 Nb8";
    assert_eq!(opening(before, ("Bg5", draw), ("Bxc7", Centipawns(1200))).name(), "repetition");
    let fen = "4k3/p7/8/8/8/8/8/R3K3 w - - 98 90";
    assert_eq!(judge(fen, ("Ra2 Kd7", draw), ("Rxa7", Centipawns(900))).name(), "fifty_moves");
}

#[test]
fn a_promotion_is_named_if_the_new_piece_survives() {
    let fen = "4k3/7K/8/8/8/p7/8/7R w - - 0 1";
    let stopped = ("Ra1 Kd7 Rxa3", Centipawns(900));
    assert_eq!(judge(fen, ("Rh4 a2 Rh5 a1=Q", Centipawns(-600)), stopped).name(), "promotion");
    assert_ne!(judge(fen, ("Rg1 a2 Kh6 a1=Q Rxa1", Centipawns(700)), stopped).name(), "promotion");
}

#[test]
fn a_weakness_is_named_only_if_it_is_in_one_line_and_can_account_for_the_fall() {
    let before = "e4 e5 Nf3 Nc6 d4 exd4 Nxd4 Bc5 Be3";
    let (played, best) = ("d6 Nxc6 bxc6 Bxc5 dxc5 Qxd8+ Kxd8 Nd2", "Bxd4 Bxd4 Nf6 Nc3 O-O Be2");
    let verdict = |fall: i32| opening(before, (played, Centipawns(-fall)), (best, Centipawns(0)));
    assert_eq!((&*verdict(150).name(), verdict(150).shown[1]), ("lost_castling", 6));
    assert_eq!(verdict(900).fault, None);
}

#[test]
fn a_threat_of_mate_is_named_where_nothing_is_lost_yet() {
    let threat =
        opening("e4 e5 Bc4", ("a6 Qh5 Qe7 Nf3", Centipawns(-90)), ("Nf6 d3", Centipawns(0)));
    assert_eq!(threat.name(), "mate_threat");
}

//! Chess through its public API.

mod dead_positions;
mod endings;
mod evaluator;
mod faults;
mod fen;
mod game;
mod laws;
mod openings;
mod pgn;
mod pgn_edit;
mod pgn_files;
mod rating;
mod san;
mod search;
mod svg;
mod uci;
mod words;

use board_core::chess::{History, Position};
use common::Seed;
use proptest::test_runner::{Config, RngSeed};

/// Busy with castling, pins and en passant: "Kiwipete", from the Chess Programming Wiki.
const BUSY: &str = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";

fn position(fen: &str) -> Position {
    fen.parse().unwrap()
}

fn history(fen: &str, moves: &str) -> History {
    let mut history = History::new(position(fen));
    for san in moves.split_whitespace() {
        history.play_san(san).unwrap();
    }
    history
}

/// Random moves from a start that the seed picks, taking every chance to castle or capture en passant.
fn random_game(seed: u64, plies: usize) -> History {
    let mut rng = Seed::new(seed).chance();
    let mut history = History::new(match rng.below(4) {
        0 => Position::default(),
        1 => position(BUSY),
        2 => position("2rkr3/pp4pp/8/8/8/8/PP4PP/RR1K2RR w BGce - 0 1"),
        _ => Position::chess960(rng.below(960) as u16).unwrap(),
    });
    for _ in 0..plies {
        let now = *history.position();
        let (rare, usual): (Vec<_>, Vec<_>) = (now.legal_moves().into_iter())
            .partition(|&mv| now.castles(mv).is_some() || now.en_passant() == Some(mv.to()));
        let Some(&mv) = rng.pick(&rare).or(rng.pick(&usual)) else { break };
        history.play(mv).unwrap();
    }
    history
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(64), failure_persistence: None, ..Config::default() }
}

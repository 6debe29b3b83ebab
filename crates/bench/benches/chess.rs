//! Perft against gigachess and cozy-chess, and PGN replay against pgn-reader with shakmaty.
//!
//! `cargo bench --bench chess -- FILE.pgn` replays that file. With no file, games of random moves
//! stand in for it.

use std::{env, fs, ops::ControlFlow};

use board_core::chess::{History, Position, pgn};
use common::Seed;
use parlor_bench::{Timing, race};
use pgn_reader::{RawTag, SanPlus, Visitor};
use shakmaty::{CastlingMode, Chess, Position as _, fen::Fen};

/// The six standard positions of the Chess Programming Wiki, each with a depth.
const POSITIONS: [(&str, u8); 6] = [
    ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", 5),
    ("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 4),
    ("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 6),
    ("r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1", 5),
    ("rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", 4),
    ("r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10", 4),
];

fn main() {
    perft("gigachess", |fen| {
        let board = gigachess::fen::parse_fen(fen).unwrap();
        move |depth| board.perft(depth.into())
    });
    perft("cozy-chess", |fen| {
        let board = fen.parse().unwrap();
        move |depth| cozy_perft(&board, depth)
    });
    match env::args().skip(1).find(|argument| argument.ends_with(".pgn")) {
        Some(path) => replay("PGN replay, a move", &fs::read(path).expect("the PGN file")),
        None => replay("PGN replay of random games, a move", random_games().as_bytes()),
    }
}

/// `peer_at` sets the peer up at a FEN, to count to any depth.
fn perft<P: Fn(u8) -> u64>(peer: &str, peer_at: impl Fn(&str) -> P) {
    let peer = &if cfg!(feature = "pext") { format!("{peer} with PEXT") } else { peer.into() };
    let mut mean = Timing { ours: 1.0, theirs: 1.0 };
    for (number, (fen, depth)) in (1..).zip(POSITIONS) {
        let (ours, theirs): (Position, _) = (fen.parse().unwrap(), peer_at(fen));
        assert_eq!(ours.perft(depth), theirs(depth));
        let timing = race(|| ours.perft(depth), || theirs(depth));
        timing.print_speedup(&format!("Perft of position {number}, a leaf"), peer);
        mean.ours *= timing.ours.powf(1.0 / POSITIONS.len() as f64);
        mean.theirs *= timing.theirs.powf(1.0 / POSITIONS.len() as f64);
    }
    mean.print_speedup("Perft, geometric mean", peer);
}

/// Counts the leaves in bulk, and plays moves without checking them.
fn cozy_perft(board: &cozy_chess::Board, depth: u8) -> u64 {
    let mut leaves = 0;
    if depth == 1 {
        board.generate_moves(|moves| {
            leaves += moves.len() as u64;
            false
        });
    } else {
        board.generate_moves(|moves| {
            for mv in moves {
                let mut next = board.clone();
                next.play_unchecked(mv);
                leaves += cozy_perft(&next, depth - 1);
            }
            false
        });
    }
    leaves
}

/// Parlor also keeps each game's tags and tree, which the peer is spared.
fn replay(what: &str, file: &[u8]) {
    let ours = || pgn::Reader::new(file).map(|entry| entry.unwrap().plies() as u64).sum::<u64>();
    let theirs = || {
        let mut reader = pgn_reader::Reader::new(file);
        reader.read_games(&mut Validator).map(Result::unwrap).sum::<u64>()
    };
    assert_eq!(ours(), theirs());
    race(ours, theirs).print_speedup(what, "pgn-reader with shakmaty");
}

/// Plays the main line, and counts its legal moves.
struct Validator;

impl Visitor for Validator {
    type Tags = Option<Chess>;
    type Movetext = (Chess, u64);
    type Output = u64;

    fn begin_tags(&mut self) -> ControlFlow<u64, Self::Tags> {
        ControlFlow::Continue(None)
    }

    fn tag(&mut self, start: &mut Self::Tags, name: &[u8], value: RawTag) -> ControlFlow<u64> {
        if name == b"FEN" {
            let fen = Fen::from_ascii(value.as_bytes()).ok();
            *start = fen.and_then(|fen| fen.into_position(CastlingMode::Chess960).ok());
        }
        ControlFlow::Continue(())
    }

    fn begin_movetext(&mut self, start: Self::Tags) -> ControlFlow<u64, Self::Movetext> {
        ControlFlow::Continue((start.unwrap_or_default(), 0))
    }

    fn san(&mut self, (position, plies): &mut Self::Movetext, san: SanPlus) -> ControlFlow<u64> {
        let Ok(mv) = san.san.to_move(position) else { return ControlFlow::Break(*plies) };
        position.play_unchecked(mv);
        *plies += 1;
        ControlFlow::Continue(())
    }

    fn end_game(&mut self, (_, plies): Self::Movetext) -> u64 {
        plies
    }
}

/// A thousand games of 90 plies, about as long as real ones.
fn random_games() -> String {
    let mut rng = Seed::new(1).chance();
    let game = |_| {
        let mut history = History::default();
        for _ in 0..90 {
            let moves = history.position().legal_moves();
            let Some(mv) = moves.get(rng.below(moves.len() as u32) as usize) else { break };
            history.play(mv).unwrap();
        }
        format!("{}\n", pgn::Game::from(&history))
    };
    (0..1000).map(game).collect()
}

//! Chess by the FIDE laws, Chess960 included: rules, notations and an opponent.
//!
//! ```
//! use board_core::chess::{Color, Ending, Engine, History, Limits, MoveError, Position, Role, pgn};
//!
//! // A position is small and `Copy`, and always sound.
//! let position: Position = "4r1k1/8/8/8/8/8/4N3/1N2K3 w - - 0 1".parse()?;
//! for mv in position.legal_moves() {
//!     println!("{mv} is written {}", position.san(mv)?);
//! }
//! assert_eq!(position.parse_san("Nec3"), Err(MoveError::Pinned(Role::Knight)));
//!
//! // A history adds undo and repetitions.
//! let mut history = History::default();
//! for san in ["f3", "e5", "g4"] {
//!     history.play_san(san)?;
//! }
//!
//! // The engine finds the mate, and the game can be written as PGN.
//! let best = Engine::default().search(&history, &Limits::default().with_nodes(10_000)).unwrap();
//! history.play(best.best_move())?;
//! assert_eq!(history.ending(), Some(Ending::Checkmate(Color::Black)));
//! assert!(pgn::Game::from(&history).to_string().ends_with("1. f3 e5 2. g4 Qh4# 0-1\n"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | For | Use |
//! |---|---|
//! | The laws, FEN, SAN, perft, keys | [`Position`], set up with [`PositionBuilder`] |
//! | Undo, repetitions, claims | [`History`] |
//! | Game files | [`pgn`] |
//! | Opening names and ECO codes | [`OpeningTable`] |
//! | Pictures | [`Svg`], [`Board::diagram`] |
//! | Analysis; an opponent | [`Engine`]; [`SearchBot`], at a [`Rating`] |
//! | What a move is worth, and what was wrong with it | [`Analyst`], [`Fault`] |
//! | Seats, resigning, draw offers, simulation | [`ChessGame`] |
//! | Talking to a GUI | [`uci`] |
//! | An engine of your own | [`Position::successors`], [`Board`], [`Bitboard`], [`attacks`] |

pub mod attacks;
mod bitboard;
mod blockade;
mod board;
mod builder;
mod castling;
mod chess960;
mod cpu;
mod culprit;
mod eco;
mod ending;
mod fen;
mod game;
mod history;
mod legal_moves;
mod legality;
mod movegen;
mod moves;
mod opening;
mod perft;
pub mod pgn;
mod piece;
mod position;
mod review;
mod san;
mod search;
mod selection;
mod square;
mod svg;
mod tablebase;
pub mod uci;
pub(crate) mod words;
mod zobrist;

/// The insides of the evaluation, for `examples/tune_chess.rs`. They may change in any release.
#[doc(hidden)]
pub mod tuning {
    pub use super::search::{
        analysis::REPORTED_PERCENT,
        evaluation::{FULL_PHASE, FULL_SCALE, phase, scale},
        features::{Tally, count_features},
        term::Term,
    };
}

pub use bitboard::{Bitboard, Squares};
pub use board::Board;
pub use builder::{PositionBuilder, PositionError};
pub use castling::Wing;
pub use eco::{Opening, OpeningLanguage, OpeningTable};
pub use ending::Ending;
pub use fen::{FenError, FenRepair};
pub use game::{Action, ActionError, ChessGame, Config, ConfigError, Event, Moved, View};
pub use history::History;
pub use legal_moves::{LegalMoves, LegalMovesIntoIter, LegalMovesIter};
pub use legality::MoveError;
pub use moves::{Move, ParseMoveError};
pub use opening::seeded_opening;
pub use pgn::problems::problems;
pub use piece::{Color, Piece, Role};
pub use position::{Position, Variant};
pub use review::{Analyst, Fault, Gain, Material, Tactic, Weakness};
pub use search::{
    Analysis, Engine, Evaluation, Limits, ParseRatingError, Rating, RatingEstimate, SearchBot,
};
pub use selection::LineSelection;
pub use square::{ParseSquareError, Square};
pub use svg::{Mark, Svg};

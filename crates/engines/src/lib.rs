//! Other people's chess and Go engines, as players and as evaluators.
//!
//! An [`Engine`] is a command line and a protocol: UCI for chess, or GTP for Go. It gives an
//! [entrant](Engine::entrant) for a match, or an [evaluator](Engine::evaluator) for a review.
//! Whatever the program does, no call waits for ever, and dropping a player or an evaluator ends
//! its program.
//!
//! ```no_run
//! use board_core::chess::{ChessGame, Config};
//! use board_core::common::{Game, Seat, Seed};
//! use parlor_engines::Engine;
//!
//! let engine: Engine = "uci:stockfish option.Hash=64".parse()?;
//! let evaluator = engine.evaluator::<ChessGame>(None)?;
//! let game = ChessGame::new(&Config::default(), Seed::new(7))?;
//! if let Some(best) = evaluator.best(game.view(Seat::FIRST))? {
//!     println!("{} scores {:.0}%", best.action(), 100.0 * best.value());
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod engine;
mod error;
mod evaluator;
mod gtp;
mod program;
mod uci;

pub use engine::Engine;
pub use error::{EngineError, ParseEngineError};
pub use evaluator::EngineEvaluator;
pub use program::{Program, kill_all};

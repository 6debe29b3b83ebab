//! A bare chess or Go board, for teaching and house rules.
//!
//! It checks ownership, bounds and occupancy, and nothing else. Each action uses the turn, nothing
//! is captured by itself, and the game goes on until a player ends it.
//!
//! ```
//! use board_core::common::{Game, Seat, Seed};
//! use board_core::free::{Board, ChessBoard, Config, FreeGame};
//!
//! let mut game = FreeGame::new(&Config::<ChessBoard>::default(), Seed::new(0))?;
//! let (white, black) = (Seat::new(0), Seat::new(1));
//!
//! // A rook may take anything, and what is taken may come back.
//! game.apply(white, "capture a1 d8".parse()?)?;
//! assert_eq!(game.board().count(), [16, 15]);
//! game.apply(black, game.read(black, "put queen 4 4")?)?;
//! assert_eq!(game.board().rows()[4], "...q....");
//!
//! // But nobody may move the other player's pieces.
//! assert!(game.apply(white, "move d4 d5".parse()?).is_err());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod board;
mod chess_board;
mod config;
mod error;
mod event;
mod game;
mod go_board;

pub use action::Action;
pub use board::Board;
pub use chess_board::{ChessBoard, ChessMove};
pub use config::Config;
pub use error::{ActionError, ConfigError};
pub use event::Event;
pub use game::{FreeGame, View};
pub use go_board::{GoBoard, GoMove};

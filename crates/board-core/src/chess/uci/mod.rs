//! The Universal Chess Interface from the engine's side: what a GUI sends, and what it is told.
//!
//! The caller reads and prints the lines, runs the [`Engine`](super::Engine) and keeps the time.
//!
//! ```
//! use board_core::chess::uci::{Command, Options};
//! use board_core::chess::Engine;
//! use board_core::common::Seed;
//!
//! let options = Options::default();
//! let (Some(Command::Position(setup)), Some(Command::Go(go))) =
//!     (Command::parse("position startpos moves f2f3 e7e5 g2g4"), Command::parse("go depth 3"))
//! else {
//!     unreachable!()
//! };
//! let history = setup.history(options.variant)?;
//! let found = Engine::default().search(&history, &go.limits(&options, Seed::new(7))).unwrap();
//! assert!(options.info(&found, Default::default()).contains("score mate 1"));
//! # Ok::<(), board_core::chess::uci::SetupError>(())
//! ```

mod command;
mod go;
mod options;
mod setup;

pub use command::Command;
pub use go::{Allowance, Go};
pub use options::{OptionError, Options};
pub use setup::{Setup, SetupError};

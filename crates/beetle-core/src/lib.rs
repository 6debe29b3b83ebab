//! The dice game Beetle: its rules, and exact odds from any position.
//!
//! Each face of the die is a part of a beetle. A roll that adds a part earns another roll, any
//! other passes the die, and the first whole beetle wins.
//!
//! ```
//! use beetle_core::{Action, Beetle, BeetleGame, Config, Odds, Part};
//! use beetle_core::common::{Game, Seed, Turn};
//!
//! // A beetle on its own.
//! let mut beetle = Beetle::new();
//! assert!(!beetle.add(Part::Head), "a head needs a body");
//! assert!(beetle.add(Part::Body) && beetle.add(Part::Legs));
//! assert_eq!(beetle.count(Part::Legs), 2);
//!
//! // A seeded game. Starting is a small edge.
//! let mut game = BeetleGame::new(&Config::default().with_players(2), Seed::new(7))?;
//! assert!((game.odds().win_chances()[0] - 0.514_562_872).abs() < 1e-9);
//! while let Turn::Seat(seat) = game.turn() {
//!     game.apply(seat, Action::Roll)?;
//! }
//! assert!(game.beetles().iter().any(|beetle| beetle.is_whole()));
//!
//! // The odds of a position that is made up.
//! let odds = Odds::new(&[Beetle::new(), beetle], Default::default());
//! assert!(odds.win_chances()[1] > 0.5);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The crate is `no_std` with `alloc`.

#![no_std]

extern crate alloc;

mod action;
mod config;
mod game;
mod luck;
mod odds;
mod rules;
mod view;

pub use action::{Action, ActionError, Event};
pub use common;
pub use config::{Config, ConfigError, Dice};
pub use game::BeetleGame;
pub use luck::Roll;
pub use odds::Odds;
pub use rules::{Beetle, Part};
pub use view::View;

//! The card game Sevens, as played in Taiwan (排七, 接龍) and as Fan Tan: rules and bots.
//!
//! ```
//! use sevens_core::common::{Bot, Game, Seed, Turn};
//! use sevens_core::{Config, GreedyBot, SevensGame};
//!
//! let seed = Seed::new(7);
//! let mut game = SevensGame::new(&Config::default().with_deals(2), seed)?;
//!
//! // The holder of the seven of spades opens. Cards are read as people type them.
//! let Turn::Seat(opener) = game.turn() else { unreachable!() };
//! game.apply(opener, game.read(opener, "♠7")?)?;
//! assert_eq!(game.view(opener).table().open().to_string(), "S6 S8 H7 D7 C7");
//!
//! // A bot sees only its own seat's view.
//! let mut ply = 1;
//! while let Turn::Seat(seat) = game.turn() {
//!     let action = GreedyBot.choose(game.view(seat), &mut seed.bot(seat, ply)).unwrap();
//!     game.apply(seat, action)?;
//!     ply += 1;
//! }
//! assert_eq!(game.view(opener).sheet().len(), 2);
//! println!("{:?} won", game.outcome().unwrap().winners());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Deal`] is the rules alone, with every card face up. To look ahead from a view, take a
//! [`Sample`](common::Sample) of the game. The crate is `no_std` with `alloc`.

#![no_std]

extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

mod action;
mod config;
mod deal;
mod diagram;
mod encode;
mod error;
mod event;
mod fault;
mod game;
mod greedy;
mod hands;
mod judge;
mod notation;
mod playouts;
mod progress;
mod rules;
mod sample;
mod search;
mod table;
mod view;

pub use action::Action;
pub use common;
pub use config::Config;
pub use deal::Deal;
pub use error::{ActionError, ConfigError};
pub use event::{Event, Events};
pub use fault::Fault;
pub use game::SevensGame;
pub use greedy::GreedyBot;
pub use hands::{Hands, HandsError};
pub use rules::Rules;
pub use search::{Hint, Reason, SearchBot};
pub use table::Table;
pub use view::View;

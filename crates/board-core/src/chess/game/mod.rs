//! Chess as a [`Game`](common::Game).

mod action;
mod config;
mod encode;
mod event;
mod play;
mod typed;
mod view;

pub use action::{Action, ActionError};
pub use config::{Config, ConfigError};
pub use event::{Event, Moved};
pub use play::ChessGame;
pub use view::View;

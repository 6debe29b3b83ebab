//! The race: rounds, players and points.

mod action;
mod config;
mod deal;
mod event;
mod rules;
mod steps;
mod summary;
mod view;

pub use action::{Action, ActionError};
pub use config::{Config, ConfigError, Deals};
pub use event::Event;
pub use rules::Point24Game;
pub use summary::Summary;
pub use view::View;

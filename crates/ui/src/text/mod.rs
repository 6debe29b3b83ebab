//! Messages, command words, colours, columns and charts.

pub mod chart;
pub mod messages;
mod prefs;
pub mod style;
mod words;

pub use messages::{Catalogue, Language};
pub use prefs::{Mode, Prefs};
pub use words::Command;

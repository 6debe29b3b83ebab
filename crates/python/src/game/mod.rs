//! The class `Game`.

mod any;
mod bots;
mod class;
mod encoded;

pub use class::{Action, Game};
pub use encoded::AnyEncoded;

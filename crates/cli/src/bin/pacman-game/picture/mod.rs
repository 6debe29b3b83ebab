//! The game as characters on a screen, for real time and for line mode alike.

mod canvas;
mod field;
mod layout;
mod sprite;
mod status;
mod theme;
mod walls;

pub use canvas::{Canvas, Pair};
pub use field::{Field, Motion};
pub use layout::Align;
pub use sprite::Sprite;
pub use status::status;
pub use theme::{Ink, Theme};

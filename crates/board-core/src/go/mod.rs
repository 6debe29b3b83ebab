//! Go.

mod color;
mod point;
mod size;

pub use color::Color;
pub use point::{Move, ParsePointError, Point};
pub use size::{Size, SizeError};

//! The Go Text Protocol, version 2, from the side of the controller.

mod analyst;
mod link;
mod player;

pub(crate) use analyst::{Analyst, VISITS};
pub(crate) use player::Player;

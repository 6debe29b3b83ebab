//! The Universal Chess Interface, from the side of the GUI.

mod analyst;
mod link;
mod player;

pub(crate) use analyst::{Analyst, NODES};
pub(crate) use player::Player;

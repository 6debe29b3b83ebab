//! Pac-Man with a health bar: rules, mazes and bots.

#![no_std]

pub use common;

//! The card game Sevens, as played in Taiwan and as Fan Tan: rules and bots.

#![no_std]

pub use common;

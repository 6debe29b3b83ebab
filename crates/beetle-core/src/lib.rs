//! The dice game Beetle: rules and exact odds.

#![no_std]

pub use common;

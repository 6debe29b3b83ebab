//! 24 points: a judge, a solver, difficulty and the race.

#![no_std]

pub use common;

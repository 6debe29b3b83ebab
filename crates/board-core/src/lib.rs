//! Chess and Go: rules, PGN and SGF, counting and opponents.

#![no_std]

extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

pub mod chess;
pub mod free;
pub mod go;
mod numbers;
pub mod text;

pub use common;

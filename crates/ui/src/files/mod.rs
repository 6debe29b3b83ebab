//! Loads files of games: turns a record, PGN, SGF or EPD into game trees and warnings.

pub mod choosing;
pub mod compressed;
pub mod io_error;
pub mod loader;
pub mod records;

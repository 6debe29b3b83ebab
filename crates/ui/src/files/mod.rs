//! Loads files of games: turns a record, PGN, SGF or EPD into game trees and warnings.

pub mod choosing;
pub mod compressed;
pub mod io_error;
pub mod loader;
pub mod records;

pub use loader::{
    Entry, FileError, FileName, Format, Found, Games, OpenFile, ReadOptions, RecordedGame,
};

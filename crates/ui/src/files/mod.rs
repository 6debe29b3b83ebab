//! The one loader: a record, PGN, SGF or EPD goes in, and game trees and warnings come out.

pub mod choosing;
pub mod compressed;
pub mod io_error;
pub mod loader;
pub mod records;

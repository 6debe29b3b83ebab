//! Reading recorded games.

pub mod records;

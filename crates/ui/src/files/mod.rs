//! Reading recorded games.

pub mod compressed;
pub mod records;

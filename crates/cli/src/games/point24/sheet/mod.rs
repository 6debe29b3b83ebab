//! Files of hands and of answers, as editors, scripts and spreadsheets save them.
//!
//! They are read a row at a time, in bounded memory, and a bad row costs only itself.

pub mod answers;
pub mod cells;
mod encoding;
mod entry;
pub mod hands;
mod lines;
pub mod row;

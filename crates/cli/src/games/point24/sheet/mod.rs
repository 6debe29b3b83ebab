//! Files of hands and of answers, as editors, scripts and spreadsheets save them.
//!
//! They are read a row at a time, in bounded memory, and a bad row costs only itself.

mod fields;
mod lines;
mod list;
pub mod marked;
pub mod reader;
pub mod row;
mod table;

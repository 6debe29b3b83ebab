//! Files of hands and of answers, as editors, scripts and spreadsheets save them.
//!
//! These modules turn bytes into cells and back; [`point24_core::sheet`] says what the cells mean.
//! Text is read a row at a time, and a bad row does not affect the others.

mod json;
mod lines;
pub mod reader;
mod table;
mod workbook;
pub mod writer;

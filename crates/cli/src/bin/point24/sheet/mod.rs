//! Files of hands and of answers, as editors, scripts and spreadsheets save them.
//!
//! They are read a row at a time, in bounded memory, and a bad row costs only itself.

mod answers;
mod cells;
mod encoding;
mod entry;
mod hands;
mod lines;
mod row;

pub use answers::Answers;
pub use hands::Hands;
pub use row::report;

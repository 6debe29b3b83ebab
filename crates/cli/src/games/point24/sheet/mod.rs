//! Files of hands and of answers, as editors, scripts and spreadsheets save them.

pub mod reader;
pub mod writer;

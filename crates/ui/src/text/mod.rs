//! Messages, command words, colours, columns and charts.

pub mod chart;
pub mod messages;
pub mod prefs;
pub mod style;
pub mod words;

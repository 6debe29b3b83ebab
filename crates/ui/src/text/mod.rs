//! Messages, colours, columns and charts.

pub mod chart;
pub mod messages;
pub mod prefs;
pub mod style;

//! The review of a game: a [`Subject`] is judged and made into a
//! [`Report`], which is then set as text, as a page or as JSON.

mod frames;
pub mod game_report;
pub mod judged;
mod model;
pub mod notes;
pub mod page;
mod steps;
mod subject;
pub mod text;

pub use game_report::{GameReport, MakeReport, Marked};
pub use model::{Chart, Moment, Report};
pub use subject::Subject;

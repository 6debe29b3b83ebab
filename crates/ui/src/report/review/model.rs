//! What a review says, in plain words, before it is laid out.

use arena::review::Grade;
use serde_json::Value;

pub use super::frames::Frames;

/// The review of one game.
#[derive(Default)]
pub struct Report {
    /// Who played.
    pub title: String,
    pub result: String,
    pub chart: Option<Chart>,
    /// A row of headings, and a row for each seat.
    pub table: Vec<Vec<String>>,
    /// What else the reader should know, such as that nothing went wrong.
    pub remarks: Vec<String>,
    pub moments: Vec<Moment>,
    /// The start and then each move, if the game is to be stepped through.
    pub steps: Vec<Step>,
    /// The picture of each step.
    pub frames: Frames,
    /// The fields of `--json`.
    pub fields: Vec<(&'static str, Value)>,
}

/// The course of a game.
pub struct Chart {
    /// Whose chance it is.
    pub caption: String,
    /// The chance at the start and after each move.
    pub chances: Vec<f64>,
}

/// A place where the game turned.
#[derive(Default)]
pub struct Moment {
    /// The move's place in the chart and among the steps.
    pub step: usize,
    pub heading: String,
    pub grade: Option<Grade>,
    pub sentences: Vec<String>,
    /// The position for a terminal.
    pub diagram: String,
    /// The position for a page, as markup.
    pub figure: String,
}

pub struct Step {
    /// The move, with its number.
    pub label: String,
    pub grade: Option<Grade>,
    pub sentences: Vec<String>,
    /// What the file itself says of the move.
    pub comment: Option<String>,
}

impl Report {
    /// The line of `--json` for the game with this number in its file.
    pub fn json(&self, number: u64) -> Value {
        let fields = [("game", number.into())].into_iter().chain(self.fields.iter().cloned());
        fields.collect()
    }
}

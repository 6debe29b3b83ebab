//! The contents of a review, before they are laid out as text, HTML or JSON.

use arena::review::Grade;
use serde_json::Value;

pub use super::frames::Frames;

/// The review of one game.
#[derive(Default)]
pub struct Report {
    /// Who played.
    pub title: String,
    /// The event, the round, the date and who had which side, as far as they are known.
    pub details: Vec<String>,
    pub result: String,
    pub chart: Option<Chart>,
    /// A row of headings, and a row for each seat.
    pub table: Vec<Vec<String>>,
    /// What else the reader should know, such as that nothing went wrong.
    pub remarks: Vec<String>,
    pub moments: Vec<Moment>,
    /// The start, each move and the end, if the game is to be stepped through.
    pub steps: Vec<Step>,
    /// The picture of each step.
    pub frames: Frames,
    /// Whether each picture in `frames` is followed by a view of it from the opponent's side.
    pub flips: bool,
    /// The fields of `--json`.
    pub fields: Vec<(&'static str, Value)>,
}

/// A chart of one player's chance of winning over the game.
pub struct Chart {
    /// The caption, which says whose chance is shown.
    pub caption: String,
    /// The chance at the start and after each move.
    pub chances: Vec<f64>,
}

/// A key moment: a move that changed the course of the game.
#[derive(Default)]
pub struct Moment {
    /// The move's place in the chart and among the steps.
    pub step: usize,
    pub heading: String,
    pub grade: Option<Grade>,
    pub sentences: Vec<String>,
    /// The position for a terminal.
    pub diagram: String,
    /// The picture of the position on the review page, as SVG or HTML.
    pub figure: String,
}

#[derive(Default)]
pub struct Step {
    /// The move, with its number.
    pub label: String,
    /// The number of the step's picture in [`Report::frames`].
    pub picture: usize,
    pub grade: Option<Grade>,
    pub sentences: Vec<String>,
    /// An error's refutation and its better line.
    pub lines: Vec<Line>,
    /// What the file itself says of the move. It may be empty.
    pub comment: String,
}

/// Moves that were not played in the game, to be stepped through.
pub struct Line {
    pub title: String,
    /// Each move's label, and the number of its picture in [`Report::frames`].
    pub moves: Vec<(String, usize)>,
}

impl Report {
    /// The line of `--json` for the game with this number in its file.
    pub fn json(&self, number: u64) -> Value {
        let fields = [("game", number.into())].into_iter().chain(self.fields.iter().cloned());
        fields.collect()
    }
}

use common::Seat;

use super::{Report, Subject, judged};
use crate::{
    study::{GameReview, Verdicts},
    text::Prefs,
};

/// The colour of a bad move in a figure.
pub const PLAYED: &str = "#f4433b";
/// The colour of the better move.
pub const BETTER: &str = "#22b455";

/// Makes the report on a judged game. The `bool` is true if pictures are needed for an HTML page.
pub type MakeReport<G> = fn(&Prefs, &Subject<G>, &Verdicts<G>, bool) -> Report;

/// What a game supplies for the `review` command, beyond how it is judged.
pub trait GameReport: GameReview {
    /// Makes the game's report. `None` if the game cannot be reviewed.
    const REPORT: Option<MakeReport<Self>> = Some(judged::report);

    /// The position as `viewer` may see it, as markup for a page.
    fn figure(&self, prefs: &Prefs, viewer: Seat, marks: Marked<'_, Self>) -> String {
        let _ = (prefs, viewer, marks);
        String::new()
    }
}

/// The actions that a figure points out.
pub struct Marked<'a, G: GameReview> {
    pub played: Option<&'a G::Action>,
    /// The better action. It is given only if the one played was an error.
    pub better: Option<&'a G::Action>,
}

impl<G: GameReview> Marked<'_, G> {
    pub const NOTHING: Self = Self { played: None, better: None };
}

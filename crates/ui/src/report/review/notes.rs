//! What a review writes into a PGN or SGF file.

use arena::review::{Choice, Grade, Judgement, Review};

use super::subject::Subject;
use crate::{
    say,
    study::game_review::{
        GameReview, grade_name, {self},
    },
    text::prefs::Prefs,
};

/// A game's file format, which can be reviewed and can take notes.
pub trait GameFile: GameReview {
    /// One game of a file.
    type Tree: Clone;
    /// A move's place in a tree.
    type Place;

    /// In lower case.
    const EXTENSION: &'static str;

    /// The game in a file that [`export`](crate::play::game_text::GameText::export) wrote.
    fn read_export(bytes: &[u8]) -> Option<Self::Tree>;

    /// The game as other programs read it.
    fn written(tree: &Self::Tree) -> String;

    fn subject<'a>(prefs: &Prefs, tree: &'a Self::Tree) -> Subject<'a, Self>;

    /// Where each of the subject's moves is.
    fn places(tree: &Self::Tree) -> Vec<Self::Place>;

    /// Adds to what the file says of the whole game.
    fn add_summary(tree: &mut Self::Tree, summary: &str);

    /// Adds the value of a move. An error also gets its mark, the `comment` and the better line.
    /// What the file has already is kept, and not said twice.
    fn add_verdict(
        tree: &mut Self::Tree,
        place: Self::Place,
        choice: &Choice<Self>,
        judged: &Judgement<Self::Action>,
        comment: Option<&str>,
    );
}

/// Writes a review into a tree whose main line ends with the subject's moves.
pub fn write_into<G: GameFile>(
    prefs: &Prefs,
    tree: &mut G::Tree,
    subject: &Subject<'_, G>,
    review: &Review<G::Action>,
) {
    let mut places = G::places(tree);
    // A match may have gone on from a position whose moves are in the file, and not in the match.
    let earlier = places.len().saturating_sub(subject.moves().count());
    for (place, choice) in places.drain(earlier..).zip(subject.moves()) {
        let Some(judged) = review.at(choice.index()) else { continue };
        let comment = (judged.grade() > Grade::Good).then(|| {
            let grade = say!(prefs, "review-verdict", grade = grade_name(prefs, judged.grade()));
            prefs.paragraph(
                [grade].into_iter().chain(game_review::sentences(prefs, &choice, judged)),
            )
        });
        G::add_verdict(tree, place, &choice, judged, comment.as_deref());
    }
    let accuracy = |(seat, name)| Some(format!("{name} {:.0}%", review.accuracy(seat)?));
    let accuracies = prefs.list(subject.seats().filter_map(accuracy));
    if !accuracies.is_empty() {
        G::add_summary(tree, &say!(prefs, "review-summary", accuracies = accuracies));
    }
}

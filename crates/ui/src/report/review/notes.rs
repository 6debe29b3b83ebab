//! What a review writes into a PGN or SGF file.

use arena::review::Grade;
use common::{GameTree, Note};

use super::Subject;
use crate::{
    say,
    study::{
        GameReview, Verdicts,
        game_review::{self, grade_name},
    },
    text::Prefs,
};

/// The game as PGN or SGF, with the review in its comments and variations. If the subject is a
/// Parlor match, the review is written into `export`, which is that match as a PGN or SGF tree.
pub fn annotated<G: GameReview>(
    prefs: &Prefs,
    subject: Subject<G>,
    export: Option<GameTree<G>>,
    review: &Verdicts<G>,
) -> Option<String> {
    let judged = subject.moves().map(|choice| {
        let verdict = review.at(choice.index())?;
        let grade = say!(prefs, "review-verdict", grade = grade_name(prefs, verdict.grade()));
        let why = || [grade].into_iter().chain(game_review::sentences(prefs, &choice, verdict));
        Some((verdict, (verdict.grade() > Grade::Good).then(|| prefs.paragraph(why()))))
    });
    let judged: Vec<_> = judged.collect();
    let accuracy = |(seat, name)| Some(format!("{name} {:.0}%", review.accuracy(seat)?));
    let accuracies = prefs.list(subject.seats().filter_map(accuracy));

    let mut tree = export.unwrap_or(subject.tree);
    let nodes: Vec<_> =
        tree.mainline().filter(|it| it.action().is_some()).map(|it| it.id()).collect();
    // If the match continued a file's game, the export begins with moves that were not judged.
    let earlier = nodes.len().saturating_sub(judged.len());
    let notes = nodes[earlier..].iter().zip(judged).filter_map(|(&node, judged)| {
        let (verdict, comment) = judged?;
        let (played, grade, better) = (verdict.played(), verdict.grade(), verdict.better());
        Some(Note { node, played, grade, comment: comment.unwrap_or_default(), better })
    });
    let summary = (!accuracies.is_empty()).then(|| say!(prefs, "review-summary", accuracies));
    tree.write_review(&summary.unwrap_or_default(), notes);
    tree.text()
}

//! What a review writes into a PGN or SGF file.

use arena::review::Grade;
use common::{GameTree, NodeId, Note};

use super::subject::Subject;
use crate::{
    say,
    study::{
        game_review::{self, GameReview, grade_name},
        judge::Verdicts,
    },
    text::prefs::Prefs,
};

/// The game in its own format, with the review among its notes. A subject that came from a match
/// is written into that match's `export`.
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
    // A match may have gone on from a file, whose earlier moves are in the export but not in it.
    let earlier = nodes.len().saturating_sub(judged.len());
    for (&node, judged) in nodes[earlier..].iter().zip(judged) {
        let Some((verdict, comment)) = judged else { continue };
        let (played, grade, comment) =
            (verdict.played(), verdict.grade(), &comment.unwrap_or_default());
        tree.annotate(node, &Note { played, grade, comment, better: verdict.better() });
    }
    if !accuracies.is_empty() {
        tree.add_comment(NodeId::ROOT, &say!(prefs, "review-summary", accuracies = accuracies));
    }
    tree.text()
}

//! What a game supplies for its moves to be judged, and a judgement in words.

use arena::review::{Choice, Grade, Judgement};
use common::{ActionValue, Level};

use super::{SharedJudge, Verdict};
use crate::{play::GameText, say, text::Prefs};

/// How many actions of the expected line a hint shows.
const EXPECTED_ACTIONS: usize = 6;

/// What a game supplies for the review, the coach and practice.
pub trait GameReview: GameText {
    /// The judge of the game's moves, at `level` or at the default effort for a review. `None` if
    /// the game has no choices to judge.
    fn judge(level: Option<Level>) -> Option<SharedJudge<Self>> {
        let _ = level;
        None
    }

    /// Whether the hand that the mover held at `choice` is still a secret in this later position.
    fn keeps_secret(&self, choice: &Choice<Self>) -> bool {
        let _ = choice;
        false
    }

    /// The move's number as players of the game write it, such as `12...`.
    fn number(choice: &Choice<Self>) -> String {
        format!("{}.", choice.index() + 1)
    }

    /// An action at `choice`, as a review names it.
    fn action_name(prefs: &Prefs, choice: &Choice<Self>, action: &Self::Action) -> String {
        choice.game().notate(prefs, action).unwrap_or_else(|| action.to_string())
    }

    /// A line of play from the position of `choice`, as text. `actions` is never empty.
    fn line(prefs: &Prefs, choice: &Choice<Self>, actions: &[Self::Action]) -> String {
        Self::action_name(prefs, choice, &actions[0])
    }

    /// The position before the move as its player saw it, with nothing beside it. If a `better`
    /// move is given, both moves are marked.
    fn diagram(prefs: &Prefs, choice: &Choice<Self>, better: Option<&Self::Action>) -> String {
        let _ = (prefs, choice, better);
        String::new()
    }

    /// A sentence that points towards the move of `choice`, without naming it.
    fn clue(prefs: &Prefs, choice: &Choice<Self>) -> Option<String> {
        let _ = (prefs, choice);
        None
    }
}

/// The move with its number: `12... Nf6`.
pub fn label<G: GameReview>(prefs: &Prefs, choice: &Choice<G>) -> String {
    format!("{} {}", G::number(choice), G::action_name(prefs, choice, choice.action()))
}

/// An action at `choice` as text, with the first moves that the search expects after it.
pub fn expected_line<G: GameReview>(
    prefs: &Prefs,
    choice: &Choice<G>,
    value: &ActionValue<G::Action>,
) -> String {
    let actions = [value.action()].into_iter().chain(value.line()).take(EXPECTED_ACTIONS);
    G::line(prefs, choice, &actions.cloned().collect::<Vec<_>>())
}

/// Sentences on a bad move: its cost, the reason if known, its refutation, and the better move.
pub fn sentences<G: GameReview>(
    prefs: &Prefs,
    choice: &Choice<G>,
    error: &Verdict<G>,
) -> Vec<String> {
    let lines = lines(choice, error)
        .map(|(id, line)| say!(prefs, id, line = G::line(prefs, choice, &line)));
    cost_and_reason(prefs, error).chain(lines).collect()
}

/// Like [`sentences`], but without the better move, for a player who has still to find it.
pub fn without_the_answer<G: GameReview>(
    prefs: &Prefs,
    choice: &Choice<G>,
    error: &Verdict<G>,
) -> Vec<String> {
    let answer = G::action_name(prefs, choice, error.best().action());
    let is_missed = error.fault_name().is_some_and(|name| name.starts_with("misses"));
    let names_answer = error.fault().is_some_and(|reason| is_missed || reason.contains(&answer));
    let reason =
        if names_answer { Some(say!(prefs, "review-misses-more")) } else { error.fault().cloned() };
    let mut sentences = sentences(prefs, choice, &error.clone().with_fault(reason));
    sentences.pop();
    sentences
}

pub fn cost_and_reason<A>(
    prefs: &Prefs,
    error: &Judgement<A, String>,
) -> impl Iterator<Item = String> + use<A> {
    let (before, after) = (percent(error.before()), percent(error.after()));
    // In a game that is as good as decided, an error may leave the chance as it was.
    let falls = error.loss() > 0.0 && before != after;
    let cost = falls.then(|| say!(prefs, "review-cost", before, after));
    let points = error.points_lost().map(f64::round).filter(|&points| points >= 1.0);
    let points = points.map(|points| say!(prefs, "review-points", points));
    let why = error.fault().map(|why| say!(prefs, "review-why", reason = why));
    [cost, points, why].into_iter().flatten()
}

/// The lines to show for a bad move: the move with its refutation, if it has one, and then the
/// better line. Each comes with the name of the message that introduces it.
pub fn lines<G: GameReview>(
    choice: &Choice<G>,
    error: &Verdict<G>,
) -> impl Iterator<Item = (&'static str, Vec<G::Action>)> + use<G> {
    let played: Vec<_> = [choice.action()].into_iter().chain(error.refutation()).cloned().collect();
    let better = (!error.better().is_empty()).then(|| ("review-better", error.better().to_vec()));
    (played.len() > 1).then_some(("review-follows", played)).into_iter().chain(better)
}

pub fn grade_name(prefs: &Prefs, grade: Grade) -> String {
    say!(prefs, format!("review-{grade}"))
}

/// The mark that annotators put after a move.
pub fn grade_mark(grade: Grade) -> &'static str {
    match grade {
        Grade::Good => "",
        Grade::Inaccuracy => "?!",
        Grade::Mistake => "?",
        Grade::Blunder => "??",
    }
}

pub fn percent(chance: f64) -> String {
    format!("{:.0}%", 100.0 * chance)
}

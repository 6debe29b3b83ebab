//! What a game supplies for its moves to be judged, and a judgement in words.

use arena::review::{Choice, Grade};
use common::{ActionValue, Level};

use super::judge::{SharedJudge, Verdict};
use crate::{play::game_text::GameText, say, text::prefs::Prefs};

/// What a game supplies for the review, the coach and practice.
pub trait GameReview: GameText {
    /// What judges its moves, at a level or at the usual effort for a review. There is none if the
    /// game has no choices to judge.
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

    /// An action at `choice`, with as much of what should follow as is worth reading.
    fn line(prefs: &Prefs, choice: &Choice<Self>, value: &ActionValue<Self::Action>) -> String {
        Self::action_name(prefs, choice, value.action())
    }

    /// The position before the move as its player saw it, with nothing beside it.
    fn diagram(prefs: &Prefs, choice: &Choice<Self>) -> String {
        let _ = (prefs, choice);
        String::new()
    }
}

/// The move with its number: `12... Nf6`.
pub fn label<G: GameReview>(prefs: &Prefs, choice: &Choice<G>) -> String {
    format!("{} {}", G::number(choice), G::action_name(prefs, choice, choice.action()))
}

/// What a bad move cost, why if that is known, and last what was better.
pub fn sentences<G: GameReview>(
    prefs: &Prefs,
    choice: &Choice<G>,
    verdict: &Verdict<G>,
) -> Vec<String> {
    let (before, after) = (percent(verdict.before()), percent(verdict.after()));
    let cost = say!(prefs, "review-cost", before = before, after = after);
    let points = verdict.points_lost().map(f64::round).filter(|&points| points >= 1.0);
    let points = points.map(|points| say!(prefs, "review-points", points = points));
    let why = verdict.fault().map(|why| say!(prefs, "review-why", reason = why));
    let better = say!(prefs, "review-better", line = G::line(prefs, choice, verdict.best()));
    [Some(cost), points, why, Some(better)].into_iter().flatten().collect()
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

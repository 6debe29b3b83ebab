//! How a game's moves are judged, and a judgement in words.

use arena::review::{Choice, Grade, Judgement};
use common::{ActionValue, Evaluator, Level};

use crate::{play::game_text::GameText, say, text::prefs::Prefs};

/// What a game supplies for the review, the coach and practice.
pub trait GameReview: GameText {
    /// The longest game that is reviewed, in actions.
    const MOST_ACTIONS: usize = 200_000;

    /// The search that judges moves, at a level or at the game's usual one for a review. There is
    /// none if the game has nothing to judge.
    fn evaluator(level: Option<Level>) -> Option<Box<dyn Evaluator<Self> + Send>> {
        let _ = level;
        None
    }

    /// Whether an action is a move, and not a resignation, an offer or a part of the count.
    fn is_play(choice: &Choice<Self>) -> bool {
        let _ = choice;
        true
    }

    /// Whether the mover's view at `choice` is still a secret, now that the game has come this far.
    fn keeps_secret(&self, choice: &Choice<Self>) -> bool {
        let _ = choice;
        false
    }

    /// Why the move played is worse than the best, as a clause, if that can be worked out.
    fn reason(
        prefs: &Prefs,
        choice: &Choice<Self>,
        judged: &Judgement<Self::Action>,
    ) -> Option<String> {
        let _ = (prefs, choice, judged);
        None
    }

    /// How many points the move played lost against the best, in a game that is won on points.
    fn points_lost(judged: &Judgement<Self::Action>) -> Option<f64> {
        let _ = judged;
        None
    }

    /// The move's number as players of the game write it, such as `12...`.
    fn number(choice: &Choice<Self>) -> String {
        format!("{}.", choice.index() + 1)
    }

    /// An action at `choice`, as a review names it.
    fn action_name(prefs: &Prefs, choice: &Choice<Self>, action: &Self::Action) -> String {
        choice.game().notate(prefs, action).unwrap_or_else(|| action.to_string())
    }

    /// The move with its number: `12... Nf6`.
    fn label(prefs: &Prefs, choice: &Choice<Self>) -> String {
        format!("{} {}", Self::number(choice), Self::action_name(prefs, choice, choice.action()))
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

/// A search at the level asked for, or else the `usual` one.
pub fn evaluator_at<G: GameText, E: Evaluator<G> + Send + 'static>(
    level: Option<Level>,
    at_level: fn(Level) -> E,
    usual: E,
) -> Option<Box<dyn Evaluator<G> + Send>> {
    Some(Box::new(level.map_or(usual, at_level)))
}

/// What a bad move cost, why if that is known, and what was better.
pub fn sentences<G: GameReview>(
    prefs: &Prefs,
    choice: &Choice<G>,
    judged: &Judgement<G::Action>,
) -> Vec<String> {
    let (before, after) = (percent(judged.before()), percent(judged.after()));
    let cost = say!(prefs, "review-cost", before = before, after = after);
    let points = G::points_lost(judged).map(f64::round).filter(|&points| points >= 1.0);
    let points = points.map(|points| say!(prefs, "review-points", points = points));
    let why = G::reason(prefs, choice, judged).map(|why| say!(prefs, "review-why", reason = why));
    let better = say!(prefs, "review-better", line = G::line(prefs, choice, judged.best()));
    [Some(cost), points, why, Some(better)].into_iter().flatten().collect()
}

pub fn grade_name(prefs: &Prefs, grade: Grade) -> String {
    say!(prefs, format!("review-{}", grade.name()))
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

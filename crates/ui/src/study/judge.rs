//! Judges moves with a game's core crate, and puts each fault into the user's language.
//!
//! Not every game is a [`Judge`], so the rest of `ui` sees a [`MoveJudge`] that a game may lack.

use std::{error::Error, ops::ControlFlow, sync::Arc};

use arena::{
    Forfeit,
    review::{Choice, Judgement, Review, ReviewError, Reviewer},
};
use common::{ActionValue, Evaluator, Game, Judge, Level, Seat, Seed};

use crate::{
    play::wording,
    say,
    text::{Prefs, style},
};

/// A judgement whose fault is a clause such as "loses the knight to Qa4+".
pub type Verdict<G> = Judgement<<G as Game>::Action, String>;
pub type Verdicts<G> = Review<<G as Game>::Action, String>;
pub type Choices<'a, G> = Box<dyn Iterator<Item = Choice<G>> + Send + 'a>;
pub type SharedJudge<G> = Arc<dyn MoveJudge<G>>;
/// A callback that is told the share of a review that is done, from 0 to 1, and can stop it.
pub type OnProgress<'a> = &'a (dyn Fn(f64) -> ControlFlow<()> + Sync);
/// Makes an evaluator for each thread that needs one.
pub type MakeEvaluator<G> = Box<dyn Fn() -> Box<dyn Evaluator<G>> + Send + Sync>;

/// Puts the fault of a move into words.
type Reason<G> = fn(&Prefs, &Choice<G>, &<G as Judge>::Fault) -> Option<String>;

pub trait MoveJudge<G: Game>: Send + Sync {
    /// Whether the action is a move, and not a resignation, an offer or a part of the count.
    fn is_move(&self, choice: &Choice<G>) -> bool;

    /// A copy of this judge that uses another evaluator, such as an outside engine.
    fn with_evaluator(&self, make: MakeEvaluator<G>) -> SharedJudge<G>;

    /// The best action for `seat`, by a deep search.
    fn best(&self, game: &G, seat: Seat) -> Result<Option<ActionValue<G::Action>>, ReviewError>;

    /// Judges one action. `None` if the action is not a move.
    fn judge(&self, prefs: &Prefs, choice: &Choice<G>) -> Result<Option<Verdict<G>>, ReviewError>;

    /// Judges the moves among `choices`. `choices` is called for each pass over the game.
    fn review<'a>(
        &self,
        prefs: &Prefs,
        choices: &dyn Fn() -> Choices<'a, G>,
        on_progress: OnProgress<'_>,
    ) -> Result<Verdicts<G>, ReviewError>;

    /// The best `count` actions for `seat`, with their lines.
    fn best_lines(
        &self,
        game: &G,
        seat: Seat,
        count: usize,
    ) -> Result<Vec<ActionValue<G::Action>>, ReviewError>;
}

/// A judge that uses the game's own search, at `level` or at the default effort for a review.
pub fn own<G: Judge>(level: Option<Level>, reason: Reason<G>) -> Option<SharedJudge<G>> {
    Some(Arc::new(Worded { reviewer: Reviewer::new(level), reason }))
}

/// Why an outside engine gave no judgement.
pub fn failure(prefs: &Prefs, error: &dyn Error) -> String {
    let Some(forfeit) = error.source().and_then(|it| it.downcast_ref::<Forfeit>()) else {
        return style::excerpt(&error.to_string(), 200);
    };
    let (cause, detail) =
        (wording::forfeit_cause(prefs, forfeit), style::excerpt(forfeit.detail(), 200));
    let id = if detail.is_empty() { "engine-failed" } else { "engine-failed-with-detail" };
    say!(prefs, id, cause, detail)
}

struct Worded<G: Judge> {
    reviewer: Reviewer<G>,
    reason: Reason<G>,
}

impl<G: Judge> Worded<G> {
    fn word(
        &self,
        prefs: &Prefs,
        choice: &Choice<G>,
        judged: Judgement<G::Action, G::Fault>,
    ) -> Verdict<G> {
        let reason = judged.fault().and_then(|fault| (self.reason)(prefs, choice, fault));
        judged.with_fault(reason)
    }
}

impl<G: Judge> MoveJudge<G> for Worded<G> {
    fn is_move(&self, choice: &Choice<G>) -> bool {
        G::is_move(choice.view(), choice.action())
    }

    fn with_evaluator(&self, make: MakeEvaluator<G>) -> SharedJudge<G> {
        Arc::new(Self { reviewer: Reviewer::with_evaluator(make), reason: self.reason })
    }

    fn best(&self, game: &G, seat: Seat) -> Result<Option<ActionValue<G::Action>>, ReviewError> {
        self.reviewer.best(game.view(seat), &mut Seed::default().chance())
    }

    fn judge(&self, prefs: &Prefs, choice: &Choice<G>) -> Result<Option<Verdict<G>>, ReviewError> {
        Ok(self.reviewer.judge(choice)?.map(|judged| self.word(prefs, choice, judged)))
    }

    fn review<'a>(
        &self,
        prefs: &Prefs,
        choices: &dyn Fn() -> Choices<'a, G>,
        on_progress: OnProgress<'_>,
    ) -> Result<Verdicts<G>, ReviewError> {
        let review = self.reviewer.review_choices(choices, on_progress)?;
        let word = |it: Choice<G>| Some(self.word(prefs, &it, review.at(it.index())?.clone()));
        Ok(choices().filter_map(word).collect())
    }

    fn best_lines(
        &self,
        game: &G,
        seat: Seat,
        count: usize,
    ) -> Result<Vec<ActionValue<G::Action>>, ReviewError> {
        self.reviewer.best_lines(game.view(seat), count, &mut Seed::default().chance())
    }
}

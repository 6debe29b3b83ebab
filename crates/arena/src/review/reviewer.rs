use std::{fmt, ops::ControlFlow};

use common::{Evaluator, GameTree, Grade, Judge, Level};

use super::{choice::Choice, game::Review, judgement::Judgement};

type MakeEvaluator<G> = dyn Fn() -> Box<dyn Evaluator<G>> + Send + Sync;

/// Judges moves by a game's own standards: each gets its grade, and an error its fault.
pub struct Reviewer<G: Judge> {
    make_evaluator: Box<MakeEvaluator<G>>,
}

impl<G: Judge> Reviewer<G> {
    /// Uses the game's own search, at a level or at the usual effort for a review.
    pub fn new(level: Option<Level>) -> Self {
        Self::with_evaluator(move || G::evaluator(level))
    }

    /// Uses any evaluator, such as an outside engine. Each thread makes its own.
    pub fn with_evaluator<E: Evaluator<G> + 'static>(
        make: impl Fn() -> E + Send + Sync + 'static,
    ) -> Self {
        Self { make_evaluator: Box::new(move || Box::new(make())) }
    }

    /// Judges the moves of a game's main line, on all cores and with the same result on any number.
    pub fn review(&self, tree: &GameTree<G>) -> Review<G::Action, G::Fault> {
        let whole = self.review_choices(Choice::all_in(tree), &|| ControlFlow::Continue(()));
        whole.unwrap_or_default()
    }

    /// Judges the moves among some choices. It calls `on_move` after each, and gives up with
    /// `None` if that breaks.
    pub fn review_choices(
        &self,
        choices: impl Iterator<Item = Choice<G>> + Send,
        on_move: &(dyn Fn() -> ControlFlow<()> + Sync),
    ) -> Option<Review<G::Action, G::Fault>> {
        let moves = choices.filter(|choice| G::is_move(choice.view(), choice.action()));
        Review::in_parallel(moves, &self.make_evaluator, judge, on_move)
    }

    /// Judges one move, or gives `None` if the evaluator values nothing there.
    pub fn judge(&self, choice: &Choice<G>) -> Option<Judgement<G::Action, G::Fault>> {
        judge(choice, &mut (self.make_evaluator)())
    }
}

fn judge<G: Judge>(
    choice: &Choice<G>,
    evaluator: &mut impl Evaluator<G>,
) -> Option<Judgement<G::Action, G::Fault>> {
    let judged = choice.judge(evaluator)?;
    let (played, best) = (judged.played(), judged.best());
    let grade = G::grade(choice.view(), played, best);
    let fault = (grade > Grade::Good).then(|| G::fault(choice.view(), played, best)).flatten();
    Some(judged.with_grade(grade).with_fault(fault))
}

impl<G: Judge> fmt::Debug for Reviewer<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reviewer").field("game", &G::NAME).finish_non_exhaustive()
    }
}

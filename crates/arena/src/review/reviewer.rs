use std::{
    error::Error,
    fmt, iter,
    ops::ControlFlow,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
};

use common::{ActionValue, Effort, Evaluator, GameTree, Judge, Level, Rng};
use rayon::iter::{ParallelBridge, ParallelIterator};

use super::{choice::Choice, game::Review, judgement::Judged, positions};

type MakeEvaluator<G> = dyn Fn() -> Box<dyn Evaluator<G>> + Send + Sync;
type OnProgress<'a> = &'a (dyn Fn(f64) -> ControlFlow<()> + Sync);

/// Judges moves by a game's own standards: each gets its grade, and an error its fault.
#[derive(Clone)]
pub struct Reviewer<G: Judge> {
    make_evaluator: Arc<MakeEvaluator<G>>,
}

/// Why a review was not finished.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReviewError {
    /// The caller stopped it.
    #[error("the review was stopped")]
    Stopped,
    /// The evaluator [failed](Evaluator::failure), as an outside engine can.
    #[error(transparent)]
    Evaluator(Box<dyn Error + Send + Sync>),
}

impl<G: Judge> Reviewer<G> {
    /// Uses the game's own search, at `level` or at the default effort for a review.
    pub fn new(level: Option<Level>) -> Self {
        Self::with_evaluator(move || G::evaluator(level))
    }

    /// Uses any evaluator, such as an outside engine. Each thread makes its own.
    pub fn with_evaluator<E: Evaluator<G> + 'static>(
        make: impl Fn() -> E + Send + Sync + 'static,
    ) -> Self {
        Self { make_evaluator: Arc::new(move || Box::new(make())) }
    }

    /// Judges the moves of a game's main line, on all cores and with the same result on any number.
    pub fn review(&self, tree: &GameTree<G>) -> Result<Review<G::Action, G::Fault>, ReviewError> {
        self.review_choices(|| Choice::all_in(tree), &|_| ControlFlow::Continue(()))
    }

    /// Judges the moves among some choices.
    ///
    /// `choices` is called for each pass over the game, as all of a long game's positions at once
    /// could fill the memory. `on_progress` is told roughly what share of the work is done, from 0
    /// to 1, and can stop the review by returning `Break`.
    pub fn review_choices<I: Iterator<Item = Choice<G>> + Send>(
        &self,
        choices: impl Fn() -> I,
        on_progress: OnProgress<'_>,
    ) -> Result<Review<G::Action, G::Fault>, ReviewError> {
        let moves = || choices().filter(|choice| G::is_move(choice.view(), choice.action()));
        let mut work = Work { make_evaluator: &*self.make_evaluator, on_progress, done: 0.0 };
        if G::VALUES_POSITIONS {
            return Ok(positions::judge(moves, &mut work)?.into_iter().collect());
        }
        let judged = work.run(moves(), moves().count(), 1.0, |choice, evaluator| {
            Some(choice.weigh(evaluator)?.by_the_rules_of(&choice))
        })?;
        Ok(judged.into_iter().flatten().collect())
    }

    /// Judges one move. There is no judgement of an action that is not a move.
    pub fn judge(&self, choice: &Choice<G>) -> Result<Option<Judged<G>>, ReviewError> {
        let choices = || iter::once(choice.clone());
        let review = self.review_choices(choices, &|_| ControlFlow::Continue(()))?;
        Ok(review.moves().first().cloned())
    }

    /// The best action by a deep search, or `None` if the seat may not act.
    pub fn best(
        &self,
        view: G::View<'_>,
        rng: &mut Rng,
    ) -> Result<Option<ActionValue<G::Action>>, ReviewError> {
        let mut evaluator = (self.make_evaluator)();
        let best = evaluator.evaluate_best(view, Effort::Deep, rng);
        evaluator.failure().map_or(Ok(best), |error| Err(ReviewError::Evaluator(error)))
    }

    /// The best `count` actions with their lines, the best first.
    pub fn best_lines(
        &self,
        view: G::View<'_>,
        count: usize,
        rng: &mut Rng,
    ) -> Result<Vec<ActionValue<G::Action>>, ReviewError> {
        let mut evaluator = (self.make_evaluator)();
        let lines = evaluator.evaluate(view, rng).iter().take(count).cloned().collect();
        evaluator.failure().map_or(Ok(lines), |error| Err(ReviewError::Evaluator(error)))
    }
}

/// Shares searches among the cores, and reports on their progress.
pub(super) struct Work<'a, G: Judge> {
    make_evaluator: &'a MakeEvaluator<G>,
    on_progress: OnProgress<'a>,
    /// The share of the whole review that is done.
    done: f64,
}

impl<G: Judge> Work<'_, G> {
    /// Does `count` jobs, which are about this `share` of the work that is left. The results come
    /// in any order.
    pub fn run<J: Send, T: Send>(
        &mut self,
        jobs: impl Iterator<Item = J> + Send,
        count: usize,
        share: f64,
        search: impl Fn(J, &mut dyn Evaluator<G>) -> T + Sync,
    ) -> Result<Vec<T>, ReviewError> {
        let (start, span, finished) = (self.done, share * (1.0 - self.done), AtomicUsize::new(0));
        self.done += span;
        let results = jobs.par_bridge().map_init(self.make_evaluator, |evaluator, job| {
            let result = search(job, &mut **evaluator);
            if let Some(error) = evaluator.failure() {
                return Err(ReviewError::Evaluator(error));
            }
            let finished = finished.fetch_add(1, Ordering::Relaxed) + 1;
            match (self.on_progress)(start + span * finished as f64 / count as f64) {
                ControlFlow::Continue(()) => Ok(result),
                ControlFlow::Break(()) => Err(ReviewError::Stopped),
            }
        });
        results.collect()
    }
}

impl<G: Judge> fmt::Debug for Reviewer<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reviewer").field("game", &G::NAME).finish_non_exhaustive()
    }
}

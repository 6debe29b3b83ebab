use std::{
    error::Error,
    fmt,
    sync::{Arc, OnceLock},
};

use arena::Forfeit;
use common::{ActionValue, ActionValues, Effort, Evaluator, Game, Rng, View};

use crate::{engine::Engine, error::EngineError};

/// When all actions are evaluated, each one but the best gets the budget divided by this number.
const SHARE_OF_OTHERS: u64 = 8;
/// A deep search gets this many times the budget.
const DEEP_FACTOR: u64 = 4;

/// The part of an evaluator that is specific to a game and a protocol. Budgets are nodes or visits.
pub(crate) trait Analyse<G: Game>: Send + Sync {
    /// Starts a program, so that a wrong command is reported before any work is done.
    fn start(&self) -> Result<(), Forfeit>;

    /// The best action, or `None` if the seat may not act.
    fn best(&self, view: &G::View<'_>, budget: u64) -> Found<G>;

    /// The value of a legal action, from a search of the position after it.
    fn value_of(&self, view: &G::View<'_>, action: &G::Action, budget: u64) -> Found<G>;
}

pub(crate) type Found<G> = Result<Option<ActionValue<<G as Game>::Action>>, Forfeit>;

/// An engine as an [`Evaluator`], from [`Engine::evaluator`].
///
/// Values, scores and lines mean what they do for the game's own `SearchBot`, but `lz-analyze`
/// gives no scores. A UCI engine with one thread gives the same values every time.
///
/// An `Evaluator` cannot return an error. So once the engine has failed, every call returns at
/// once with no values, and [`check`](Self::check) tells why. Call it before you use the results.
///
/// Clones share their programs and their failure, so give a clone to each thread. Chess starts a
/// program for each busy thread. Go has one program, since Go engines use many threads themselves.
#[derive(Clone)]
pub struct EngineEvaluator<G: Game> {
    name: String,
    analyst: Arc<dyn Analyse<G>>,
    budget: u64,
    failure: Arc<OnceLock<Forfeit>>,
}

impl<G: Game> EngineEvaluator<G> {
    pub(crate) fn new(engine: &Engine, analyst: impl Analyse<G> + 'static, budget: u64) -> Self {
        let (name, analyst) = (engine.to_string(), Arc::new(analyst));
        Self { name, analyst, budget, failure: Arc::default() }
    }

    pub(crate) fn start(self) -> Result<Self, EngineError> {
        self.attempt(|analyst| analyst.start()).map(|()| self)
    }

    /// Searches this many nodes (UCI) or visits (GTP) in each position, in place of the level's.
    #[must_use]
    pub fn with_nodes(self, nodes: u64) -> Self {
        Self { budget: nodes.clamp(1, u32::MAX.into()), ..self }
    }

    /// Returns the engine's first failure as an error, if it has had one.
    pub fn check(&self) -> Result<(), EngineError> {
        self.failure.get().map_or(Ok(()), |forfeit| Err(self.error(forfeit)))
    }

    /// The best action, or `None` if the seat may not act. This takes a single search, where
    /// [`evaluate`](Evaluator::evaluate) takes one for each legal action.
    pub fn best(&self, view: G::View<'_>) -> Result<Option<ActionValue<G::Action>>, EngineError> {
        self.attempt(|analyst| analyst.best(&view, self.budget))
    }

    /// The values of the best action and of the legal actions that are `wanted`.
    fn weigh(
        &self,
        view: G::View<'_>,
        wanted: impl Fn(&G::Action) -> bool,
        budget: u64,
    ) -> ActionValues<G::Action> {
        let values = self.attempt(|analyst| {
            let Some(best) = analyst.best(&view, self.budget)? else { return Ok(Vec::new()) };
            let mut others = Vec::new();
            for action in view.legal_actions().unwrap_or_default() {
                if wanted(&action) && action != *best.action() {
                    others.extend(analyst.value_of(&view, &action, budget)?);
                }
            }
            Ok([best].into_iter().chain(ActionValues::from_iter(others)).collect())
        });
        ActionValues::ranked(values.unwrap_or_default())
    }

    /// Does the work unless the engine has failed before, and keeps the first failure.
    fn attempt<T>(
        &self,
        work: impl FnOnce(&dyn Analyse<G>) -> Result<T, Forfeit>,
    ) -> Result<T, EngineError> {
        self.check()?;
        work(&*self.analyst).map_err(|forfeit| self.error(self.failure.get_or_init(|| forfeit)))
    }

    fn error(&self, forfeit: &Forfeit) -> EngineError {
        EngineError { engine: self.name.clone(), forfeit: forfeit.clone() }
    }
}

/// The engine's own choice comes first, even if another action's search gives a higher value.
impl<G: Game> Evaluator<G> for EngineEvaluator<G> {
    fn evaluate(&mut self, view: G::View<'_>, _: &mut Rng) -> ActionValues<G::Action> {
        self.weigh(view, |_| true, self.budget.div_ceil(SHARE_OF_OTHERS))
    }

    fn evaluate_played(
        &mut self,
        view: G::View<'_>,
        played: &G::Action,
        _: &mut Rng,
    ) -> ActionValues<G::Action> {
        self.weigh(view, |action| action == played, self.budget)
    }

    fn evaluate_best(
        &mut self,
        view: G::View<'_>,
        effort: Effort,
        _: &mut Rng,
    ) -> Option<ActionValue<G::Action>> {
        let budget = self.budget * if effort == Effort::Deep { DEEP_FACTOR } else { 1 };
        self.attempt(|analyst| analyst.best(&view, budget)).ok()?
    }

    fn failure(&self) -> Option<Box<dyn Error + Send + Sync>> {
        Some(self.check().err()?.into())
    }
}

impl<G: Game> fmt::Debug for EngineEvaluator<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("EngineEvaluator").field(&self.name).finish()
    }
}

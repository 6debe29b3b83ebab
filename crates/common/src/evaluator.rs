//! The values that a search gives to actions.

use alloc::{boxed::Box, string::ToString, vec::Vec};
use core::{error::Error, fmt::Display};

use serde::{Serialize, Serializer, ser::SerializeStruct};

use crate::{game::Game, rng::Rng};

/// Gives values to the actions of the seat to act. As with a [`Bot`](crate::Bot), the result
/// depends only on the view and the random numbers: `&mut self` is there for scratch space.
pub trait Evaluator<G: Game> {
    /// The value of every listed action, and none if the seat may not act.
    fn evaluate(&mut self, view: G::View<'_>, rng: &mut Rng) -> ActionValues<G::Action>;

    /// The values of the best action and of `played`, which is all that judging a move needs.
    ///
    /// A search overrides this to spend its budget on those two, and may leave out the rest.
    fn evaluate_played(
        &mut self,
        view: G::View<'_>,
        played: &G::Action,
        rng: &mut Rng,
    ) -> ActionValues<G::Action> {
        let _ = played;
        self.evaluate(view, rng)
    }

    /// The best action, whose value is that of the position. `None` if the seat may not act.
    ///
    /// A search overrides this to spend its whole budget on finding that action, and several times
    /// as much at [`Effort::Deep`].
    fn evaluate_best(
        &mut self,
        view: G::View<'_>,
        effort: Effort,
        rng: &mut Rng,
    ) -> Option<ActionValue<G::Action>> {
        let _ = effort;
        self.evaluate(view, rng).into_iter().next()
    }

    /// Why the evaluator has stopped giving values, if it has, as when an outside engine has died.
    fn failure(&self) -> Option<Box<dyn Error + Send + Sync>> {
        None
    }
}

/// How hard an [`Evaluator`] searches a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Effort {
    /// A search that is deep enough to see whether a move may be an error.
    Usual,
    /// A search that is deep enough to confirm an error, and to name a better move.
    Deep,
}

impl<G: Game, E: Evaluator<G> + ?Sized> Evaluator<G> for Box<E> {
    fn evaluate(&mut self, view: G::View<'_>, rng: &mut Rng) -> ActionValues<G::Action> {
        (**self).evaluate(view, rng)
    }

    fn evaluate_played(
        &mut self,
        view: G::View<'_>,
        played: &G::Action,
        rng: &mut Rng,
    ) -> ActionValues<G::Action> {
        (**self).evaluate_played(view, played, rng)
    }

    fn evaluate_best(
        &mut self,
        view: G::View<'_>,
        effort: Effort,
        rng: &mut Rng,
    ) -> Option<ActionValue<G::Action>> {
        (**self).evaluate_best(view, effort, rng)
    }

    fn failure(&self) -> Option<Box<dyn Error + Send + Sync>> {
        (**self).failure()
    }
}

/// What one action is worth to the seat that takes it.
#[derive(Clone, Debug, PartialEq)]
pub struct ActionValue<A> {
    action: A,
    value: f64,
    error: f64,
    score: Option<f64>,
    line: Vec<A>,
}

impl<A> ActionValue<A> {
    /// An action with its [`value`](Self::value), which is kept within 0 to 1, and no error.
    pub fn new(action: A, value: f64) -> Self {
        Self { action, value: value.clamp(0.0, 1.0), error: 0.0, score: None, line: Vec::new() }
    }

    /// Sets the sampling [`error`](Self::error).
    #[must_use]
    pub fn with_error(self, error: f64) -> Self {
        Self { error, ..self }
    }

    /// Sets the expected [`score`](Self::score).
    #[must_use]
    pub fn with_score(self, score: f64) -> Self {
        Self { score: Some(score), ..self }
    }

    /// Sets the [`line`](Self::line) that is expected to follow.
    #[must_use]
    pub fn with_line(self, line: impl IntoIterator<Item = A>) -> Self {
        Self { line: line.into_iter().collect(), ..self }
    }

    /// The action.
    pub const fn action(&self) -> &A {
        &self.action
    }

    /// The seat's expected share of the win after the action, from 0 to 1. A draw between two is ½.
    pub const fn value(&self) -> f64 {
        self.value
    }

    /// The standard error of the value. It is 0 for a search that samples nothing.
    pub const fn error(&self) -> f64 {
        self.error
    }

    /// The seat's expected score in the game's own unit, such as centipawns or points of lead, if
    /// the search has one.
    pub const fn score(&self) -> Option<f64> {
        self.score
    }

    /// The actions that are expected to follow, from the reply on. There may be none.
    pub fn line(&self) -> &[A] {
        &self.line
    }
}

/// Actions are written as their text.
impl<A: Display> Serialize for ActionValue<A> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("ActionValue", 5)?;
        fields.serialize_field("action", &self.action.to_string())?;
        fields.serialize_field("value", &self.value)?;
        fields.serialize_field("error", &self.error)?;
        fields.serialize_field("score", &self.score)?;
        fields.serialize_field("line", &self.line.iter().map(A::to_string).collect::<Vec<_>>())?;
        fields.end()
    }
}

/// The values of a seat's actions, from the best to the worst.
///
/// ```
/// use parlor_common::{ActionValue, ActionValues};
///
/// let values: ActionValues<_> =
///     [ActionValue::new("pass", 0.2), ActionValue::new("play", 0.6)].into_iter().collect();
/// assert_eq!(values.best().map(ActionValue::action), Some(&"play"));
/// assert_eq!(values.of(&"pass").map(ActionValue::value), Some(0.2));
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct ActionValues<A>(Vec<ActionValue<A>>);

impl<A> ActionValues<A> {
    /// Values that are already in the search's own order of preference.
    ///
    /// A tree search prefers the action that it tried most to one that was lucky in a few tries. By
    /// contrast, `collect` sorts by value, and keeps the order of equal values.
    pub fn ranked(values: impl IntoIterator<Item = ActionValue<A>>) -> Self {
        Self(values.into_iter().collect())
    }

    /// The action that the search would take.
    pub fn best(&self) -> Option<&ActionValue<A>> {
        self.0.first()
    }

    /// The value of `action`, if it was evaluated.
    pub fn of(&self, action: &A) -> Option<&ActionValue<A>>
    where
        A: PartialEq,
    {
        self.0.iter().find(|value| value.action == *action)
    }

    /// The values, the best first.
    pub fn iter(&self) -> core::slice::Iter<'_, ActionValue<A>> {
        self.0.iter()
    }

    /// How many actions were evaluated.
    pub const fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether no action was evaluated.
    pub const fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl<A> Default for ActionValues<A> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<A> FromIterator<ActionValue<A>> for ActionValues<A> {
    fn from_iter<I: IntoIterator<Item = ActionValue<A>>>(values: I) -> Self {
        let mut values = Self::ranked(values);
        values.0.sort_by(|one, other| other.value.total_cmp(&one.value));
        values
    }
}

impl<A> IntoIterator for ActionValues<A> {
    type Item = ActionValue<A>;
    type IntoIter = alloc::vec::IntoIter<ActionValue<A>>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

impl<'a, A> IntoIterator for &'a ActionValues<A> {
    type Item = &'a ActionValue<A>;
    type IntoIter = core::slice::Iter<'a, ActionValue<A>>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

use std::{fmt, ops::ControlFlow};

use common::{Evaluator, Game, Grade, Seat};
use rayon::iter::{ParallelBridge, ParallelIterator};
use serde::Serialize;

use super::{
    accuracy,
    choice::Choice,
    judgement::{Judgement, NoFault},
};

/// Two misses of the same move count as one error if at most this many actions lie between them.
const ONE_INCIDENT: usize = 8;

/// The judgements of a game's moves, in order. `F` is the game's [`Fault`](common::Judge::Fault).
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(bound = "A: fmt::Display, F: Serialize")]
pub struct Review<A, F = NoFault> {
    moves: Vec<Judgement<A, F>>,
}

impl<A: Send> Review<A> {
    /// [Judges](Choice::judge) each choice by the chance of winning that it lost, on all cores and
    /// with the same result on any number. Each thread makes its own evaluator.
    ///
    /// This works for any game. For a [`Judge`](common::Judge), a [`Reviewer`](super::Reviewer)
    /// also says why a move was bad.
    pub fn new<G: Game<Action = A>, E: Evaluator<G>>(
        choices: impl Iterator<Item = Choice<G>> + Send,
        evaluator: impl Fn() -> E + Send + Sync,
    ) -> Self {
        let whole = Self::with_progress(choices, evaluator, || ControlFlow::Continue(()));
        whole.unwrap_or_default()
    }

    /// Like [`new`](Self::new), but calls `on_move` after each move is judged. If that returns
    /// `Break`, the review stops and the result is `None`.
    pub fn with_progress<G: Game<Action = A>, E: Evaluator<G>>(
        choices: impl Iterator<Item = Choice<G>> + Send,
        evaluator: impl Fn() -> E + Send + Sync,
        on_move: impl Fn() -> ControlFlow<()> + Send + Sync,
    ) -> Option<Self> {
        let judged = choices.par_bridge().map_init(evaluator, |evaluator, choice| {
            let judgement = choice.judge(evaluator);
            on_move().is_continue().then_some(judgement)
        });
        Some(judged.collect::<Option<Vec<_>>>()?.into_iter().flatten().collect())
    }
}

impl<A, F> Review<A, F> {
    /// Every move that was judged.
    pub fn moves(&self) -> &[Judgement<A, F>] {
        &self.moves
    }

    /// The judgement of the action with this [index](Judgement::index), if it was judged.
    pub fn at(&self, index: usize) -> Option<&Judgement<A, F>> {
        self.moves.binary_search_by_key(&index, Judgement::index).ok().map(|at| &self.moves[at])
    }

    /// The moves of one seat.
    pub fn moves_of(&self, seat: Seat) -> impl Iterator<Item = &Judgement<A, F>> + Clone {
        self.moves.iter().filter(move |judged| judged.seat() == seat)
    }

    /// A seat's accuracy from 0 to 100, by Lichess's method, once it has made three moves.
    ///
    /// Only a game that [values positions](common::Judge::VALUES_POSITIONS) has one. Where luck
    /// decides much, most moves hardly change the chance, and random play would score highly.
    pub fn accuracy(&self, seat: Seat) -> Option<f64> {
        let has_accuracy = self.moves.first()?.has_accuracy;
        has_accuracy.then(|| accuracy::of_player(&self.moves, seat))?
    }

    /// The mean of the [points](Judgement::points_lost) that a seat's moves lost, if it has any.
    pub fn mean_points_lost(&self, seat: Seat) -> Option<f64> {
        let losses = self.moves_of(seat).filter_map(Judgement::points_lost);
        let count = losses.clone().count();
        (count > 0).then(|| losses.sum::<f64>() / count as f64)
    }

    /// How many of a seat's moves have this grade.
    pub fn count(&self, seat: Seat, grade: Grade) -> usize {
        self.moves_of(seat).filter(|judged| judged.grade() == grade).count()
    }

    /// Up to `most` of the costliest errors, in the order in which they were made.
    ///
    /// Missing the same best move on turn after turn counts as one error: the costliest.
    pub fn key_moments(&self, most: usize) -> Vec<&Judgement<A, F>>
    where
        A: PartialEq,
    {
        let mut errors: Vec<_> = self.moves.iter().filter(|m| m.grade() > Grade::Good).collect();
        let cost = |error: &Judgement<A, F>| error.points_lost().unwrap_or(error.loss());
        errors.sort_by(|one, other| {
            other.grade().cmp(&one.grade()).then(cost(other).total_cmp(&cost(one)))
        });
        let mut key: Vec<&Judgement<A, F>> = Vec::new();
        for error in errors {
            let is_same = |other: &&Judgement<A, F>| {
                other.seat() == error.seat()
                    && other.best().action() == error.best().action()
                    && other.index().abs_diff(error.index()) <= ONE_INCIDENT
            };
            if key.len() < most && !key.iter().any(is_same) {
                key.push(error);
            }
        }
        key.sort_by_key(|judged| judged.index());
        key
    }
}

impl<A, F> Default for Review<A, F> {
    fn default() -> Self {
        Self { moves: Vec::new() }
    }
}

impl<A, F> FromIterator<Judgement<A, F>> for Review<A, F> {
    fn from_iter<I: IntoIterator<Item = Judgement<A, F>>>(moves: I) -> Self {
        let mut moves = Vec::from_iter(moves);
        moves.sort_by_key(Judgement::index);
        Self { moves }
    }
}

/// A line for each error, with the number of its action from 1.
impl<A: fmt::Display, F: fmt::Display> fmt::Display for Review<A, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut errors = self.moves.iter().filter(|judged| judged.grade() > Grade::Good);
        errors.try_for_each(|error| writeln!(f, "{}. {error}", error.index() + 1))
    }
}

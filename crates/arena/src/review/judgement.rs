use std::fmt;

use common::{ActionValue, ActionValues, Grade, Seat};
use serde::Serialize;

/// The fault of a game that is no [`Judge`](common::Judge). There is never one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum NoFault {}

/// A move, weighed against the best one that its player could have found. `F` is the game's
/// [`Fault`](common::Judge::Fault).
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(bound = "A: fmt::Display, F: Serialize")]
pub struct Judgement<A, F = NoFault> {
    index: usize,
    seat: Seat,
    played: ActionValue<A>,
    best: ActionValue<A>,
    is_forced: bool,
    grade: Grade,
    fault: Option<F>,
}

impl<A: Clone + PartialEq> Judgement<A> {
    pub(super) fn new(
        index: usize,
        seat: Seat,
        action: &A,
        values: &ActionValues<A>,
        is_forced: bool,
    ) -> Option<Self> {
        let best = values.best()?;
        let unvalued = || ActionValue::new(action.clone(), best.value());
        let played = values.of(action).cloned().unwrap_or_else(unvalued);
        let best = if played.value() > best.value() { &played } else { best }.clone();
        let grade = Grade::by_chance_lost(&played, &best);
        Some(Self { index, seat, played, best, is_forced, grade, fault: None })
    }
}

impl<A, F> Judgement<A, F> {
    pub(super) fn with_grade(self, grade: Grade) -> Self {
        Self { grade, ..self }
    }

    /// The same judgement with another account of its fault, such as one in the user's language.
    pub fn with_fault<T>(self, fault: Option<T>) -> Judgement<A, T> {
        let Self { index, seat, played, best, is_forced, grade, .. } = self;
        Judgement { index, seat, played, best, is_forced, grade, fault }
    }

    /// How many actions came before, as in its [`Choice`](super::Choice).
    pub const fn index(&self) -> usize {
        self.index
    }

    /// Who moved.
    pub const fn seat(&self) -> Seat {
        self.seat
    }

    /// The move played, with its value and the line expected after it.
    pub const fn played(&self) -> &ActionValue<A> {
        &self.played
    }

    /// The best move, which may be the one played.
    pub const fn best(&self) -> &ActionValue<A> {
        &self.best
    }

    /// Whether there was only one legal action.
    pub const fn is_forced(&self) -> bool {
        self.is_forced
    }

    /// The mover's chance with the best move.
    pub const fn before(&self) -> f64 {
        self.best.value()
    }

    /// The mover's chance with the move played.
    pub const fn after(&self) -> f64 {
        self.played.value()
    }

    /// The chance that the move gave away. It is never negative.
    pub const fn loss(&self) -> f64 {
        self.before() - self.after()
    }

    /// How bad the move was.
    pub const fn grade(&self) -> Grade {
        self.grade
    }

    /// Why an error is one, if that could be worked out.
    pub const fn fault(&self) -> Option<&F> {
        self.fault.as_ref()
    }

    /// The move's accuracy from 0 to 100, by Lichess's formula.
    pub fn accuracy(&self) -> f64 {
        (103.1668 * libm::exp(-0.04354 * 100.0 * self.loss()) - 3.1669).clamp(0.0, 100.0)
    }
}

/// One line, such as `g2g4: blunder, allows mate in 1, starting with d8h4; e2e4 was better`.
impl<A: fmt::Display, F: fmt::Display> fmt::Display for Judgement<A, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.played.action(), self.grade)?;
        if let Some(fault) = &self.fault {
            write!(f, ", {fault}")?;
        }
        if self.grade > Grade::Good {
            write!(f, "; {} was better", self.best.action())?;
        }
        Ok(())
    }
}

impl fmt::Display for NoFault {
    fn fmt(&self, _: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {}
    }
}

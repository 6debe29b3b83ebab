use common::{ActionValue, ActionValues, Seat};
use serde::{Deserialize, Serialize};

/// A loss of no more standard errors than this may be the sampling's own doing.
const STANDARD_ERRORS: f64 = 2.0;

/// How bad a move was, by the share of the win that it gave away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Grade {
    /// Less than 0.05, or within the sampling error.
    Good,
    /// From 0.05.
    Inaccuracy,
    /// From 0.10.
    Mistake,
    /// From 0.15.
    Blunder,
}

impl Grade {
    /// The grade of a loss that is beyond the sampling error.
    fn of_loss(loss: f64) -> Self {
        match loss {
            0.15.. => Self::Blunder,
            0.10.. => Self::Mistake,
            0.05.. => Self::Inaccuracy,
            _ => Self::Good,
        }
    }

    /// Its stable word, as in JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Good => "good",
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        }
    }
}

/// A move, weighed against the best one that its player could have found.
#[derive(Clone, Debug, PartialEq)]
pub struct Judgement<A> {
    index: usize,
    seat: Seat,
    played: ActionValue<A>,
    best: ActionValue<A>,
    is_forced: bool,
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
        Some(Self { index, seat, played, best, is_forced })
    }
}

impl<A> Judgement<A> {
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

    /// The grade of the loss, or [`Grade::Good`] if that is within two standard errors.
    pub fn grade(&self) -> Grade {
        let error = libm::hypot(self.best.error(), self.played.error());
        if self.loss() > STANDARD_ERRORS * error {
            Grade::of_loss(self.loss())
        } else {
            Grade::Good
        }
    }

    /// The move's accuracy from 0 to 100, by Lichess's formula.
    pub fn accuracy(&self) -> f64 {
        (103.1668 * libm::exp(-0.04354 * 100.0 * self.loss()) - 3.1669).clamp(0.0, 100.0)
    }
}

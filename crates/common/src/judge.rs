//! How a game tells a bad move from a good one, and says why.

use core::fmt::{self, Debug, Display};

use serde::{Deserialize, Serialize};

use crate::{ActionValue, Evaluator, Game, Level};

/// A loss within this many standard errors may be sampling noise.
const STANDARD_ERRORS: f64 = 2.0;

/// A game whose moves can be reviewed.
///
/// A fault and a grade are worked out from an [`Evaluator`]'s values and lines, so they read the
/// same whether the game's own search or an outside engine supplied them.
pub trait Judge: Game {
    /// What was wrong with a move.
    type Fault: Clone + Debug + PartialEq + Display + Serialize + Send + Sync;

    /// The game's own search, at a level or at the usual effort for a review.
    fn evaluator(level: Option<Level>) -> impl Evaluator<Self> + Send + 'static;

    /// Whether an action is a move to be judged, and not a resignation, an offer or the like.
    fn is_move(view: Self::View<'_>, action: &Self::Action) -> bool {
        let _ = (view, action);
        true
    }

    /// Why `played` is worse than `best`, if the position and their lines show a reason.
    fn fault(
        view: Self::View<'_>,
        played: &ActionValue<Self::Action>,
        best: &ActionValue<Self::Action>,
    ) -> Option<Self::Fault>;

    /// How much worse `played` is than `best`.
    fn grade(
        view: Self::View<'_>,
        played: &ActionValue<Self::Action>,
        best: &ActionValue<Self::Action>,
    ) -> Grade {
        let _ = view;
        Grade::by_chance_lost(played, best)
    }
}

/// How bad a move was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Grade {
    /// No error.
    Good,
    /// A small error, marked `?!`.
    Inaccuracy,
    /// An error, marked `?`.
    Mistake,
    /// A large error, marked `??`.
    Blunder,
}

impl Grade {
    /// An inaccuracy loses 0.05 of the chance of winning, a mistake 0.10 and a blunder 0.15. A
    /// loss within two standard errors of the sampling is no error.
    pub fn by_chance_lost<A>(played: &ActionValue<A>, best: &ActionValue<A>) -> Self {
        let loss = best.value() - played.value();
        let variance = best.error() * best.error() + played.error() * played.error();
        match loss {
            _ if loss * loss <= STANDARD_ERRORS * STANDARD_ERRORS * variance => Self::Good,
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

impl Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

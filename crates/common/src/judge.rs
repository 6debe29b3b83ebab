//! How a game tells a bad move from a good one, and says why.

use alloc::{vec, vec::Vec};
use core::fmt::{self, Debug, Display};

use serde::{Deserialize, Serialize};

use crate::{ActionValue, Evaluator, Game, Level};

/// A loss within this many standard errors may be sampling noise.
const STANDARD_ERRORS: f64 = 2.0;

/// A move that seems to lose this much of the chance of winning gets a deep search.
const SUSPECT_LOSS: f64 = 0.03;

/// A game whose moves can be reviewed.
///
/// A fault and a grade are worked out from an [`Evaluator`]'s values and lines, so they read the
/// same whether the game's own search or an outside engine supplied them.
pub trait Judge: Game {
    /// What was wrong with a move.
    type Fault: Clone + Debug + PartialEq + Display + Serialize + Send + Sync;

    /// Whether two players take turns with nothing hidden and nothing left to chance, so that each
    /// position has one value. A move's value is then that of the position after it, which
    /// [`evaluate_best`](Evaluator::evaluate_best) finds.
    const VALUES_POSITIONS: bool = false;

    /// The game's own search, at `level` or at the default effort for a review.
    fn evaluator(level: Option<Level>) -> impl Evaluator<Self> + Send + 'static;

    /// Whether an action is a move to be judged, and not a resignation, an offer or the like.
    fn is_move(view: Self::View<'_>, action: &Self::Action) -> bool {
        let _ = (view, action);
        true
    }

    /// The phase that a position belongs to, in a game that has phases.
    fn phase(view: Self::View<'_>) -> Option<Phase> {
        let _ = view;
        None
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

    /// Whether the move is a plain oversight, such as a piece given away. Whatever its grade, the
    /// coach warns of an oversight and practice makes a puzzle of it.
    fn is_oversight(
        view: Self::View<'_>,
        played: &ActionValue<Self::Action>,
        best: &ActionValue<Self::Action>,
    ) -> bool {
        let _ = (view, played, best);
        false
    }

    /// The two lines that show an error, cut to the length needed: the better line, which starts
    /// with `best`, and the refutation, which starts with the reply to `played`.
    fn lines(
        view: Self::View<'_>,
        played: &ActionValue<Self::Action>,
        best: &ActionValue<Self::Action>,
    ) -> [Vec<Self::Action>; 2] {
        let _ = (view, played);
        [vec![best.action().clone()], Vec::new()]
    }

    /// How many points `played` loses against `best`, in a game that is won on points.
    fn points_lost(
        played: &ActionValue<Self::Action>,
        best: &ActionValue<Self::Action>,
    ) -> Option<f64> {
        let _ = (played, best);
        None
    }

    /// Whether a move may be an error, so that a deep search is called for. It is asked only of a
    /// game that [values positions](Self::VALUES_POSITIONS).
    fn is_suspect(
        view: Self::View<'_>,
        played: &ActionValue<Self::Action>,
        best: &ActionValue<Self::Action>,
    ) -> bool {
        best.value() - played.value() >= SUSPECT_LOSS
            || Self::grade(view, played, best) > Grade::Good
    }

    /// Converts the [`score`](ActionValue::score) of the opponent's best reply to the mover's.
    fn score_before(reply: f64) -> f64 {
        -reply
    }
}

/// A part of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// The first moves.
    Opening,
    /// The part between the opening and the endgame.
    Middlegame,
    /// The last part, when few pieces or few open points are left.
    Endgame,
}

impl Phase {
    /// The phases in order.
    pub const ALL: [Self; 3] = [Self::Opening, Self::Middlegame, Self::Endgame];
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

    /// The grade's name as in JSON, which no release will change.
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

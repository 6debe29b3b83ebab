//! What a position is worth.

use super::network::Guess;
use crate::go::{Board, Color, Position, point_set::PointSet};

/// What a point of lead and a sure win add to a position's [utility](Value::utility). In an even
/// opening the two together make a point of lead worth about 1.
const LEAD_WEIGHT: f32 = 0.6;
const WIN_WEIGHT: f32 = 14.0;

/// A position as one of the players sees it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Value {
    /// In points, after the komi.
    pub lead: f32,
    /// Of winning, from 0 to 1.
    pub chance: f32,
}

/// What the players play for.
#[derive(Clone, Copy, Debug)]
pub(super) enum Goal {
    Game,
    /// Most of these points, whatever it costs elsewhere.
    Points(PointSet),
}

impl Value {
    /// The value for the `mover` on `board`, which play has reached from `start`.
    pub fn of(guess: &Guess, goal: Goal, start: &Position, board: &Board, mover: Color) -> Self {
        let sign = mover.sign() as f32;
        let (lead, spread) = match goal {
            Goal::Game => (guess.lead - sign * area_komi(start, board, mover), guess.spread),
            Goal::Points(points) => {
                let owned: f32 = points.iter().map(|point| guess.ownership(point)).sum();
                (sign * owned, 0.25 * points.len() as f32)
            }
        };
        Self { lead, chance: 1.0 / (1.0 + libm::expf(-lead / spread)) }
    }

    /// The same position as the opponent sees it.
    pub fn reversed(self) -> Self {
        Self { lead: -self.lead, chance: 1.0 - self.chance }
    }

    /// What the search tries to raise. The lead counts too, so that a decided game is played well.
    pub fn utility(self) -> f32 {
        LEAD_WEIGHT * self.lead + WIN_WEIGHT * self.chance
    }
}

/// What Black's area must exceed White's by. The network counts area. Territory differs from it by
/// the stones that each side has played, and the player to move may get one more of those.
fn area_komi(start: &Position, board: &Board, mover: Color) -> f32 {
    let rules = start.rules();
    let played = |color: Color| {
        (board.grid().stones(color).len() + board.prisoners(color.opponent())) as f32
    };
    let extra = if rules.set().counts_prisoners() {
        played(Color::Black) - played(Color::White) + 0.25 * mover.sign() as f32
    } else {
        rules.set().compensation(start.handicap()) as f32
    };
    rules.komi().score().points() as f32 + extra
}

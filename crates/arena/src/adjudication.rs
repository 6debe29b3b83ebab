//! Ending a game between engines before its rules do, as cutechess and fastchess can.

use common::{Outcome, Score, Seat};
use serde::{Deserialize, Serialize};

/// The rules by which a run ends a game of two seats early. By default there are none.
///
/// A move is one action by each player, counted from the game's start. The scores are those that
/// the players [report](crate::Player::score), such as centipawns, and both must agree.
///
/// ```
/// let rules = parlor_arena::Adjudication::default()
///     .with_resignation(600, 3)
///     .with_draw(10, 8, 40)
///     .with_max_moves(200);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[must_use]
pub struct Adjudication {
    resignation: Option<Agreement>,
    draw: Option<Agreement>,
    max_moves: Option<u32>,
}

/// A score that both players must report for `moves` moves in a row, after the move `after`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Agreement {
    score: u32,
    moves: u32,
    after: u32,
}

/// How an [`Adjudication`] ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Ruling {
    /// Both players' scores said that this seat wins.
    Win(Seat),
    /// Both players' scores said that the game is level.
    Draw,
    /// The game reached the limit of moves, which is a draw.
    MoveLimit,
}

impl Adjudication {
    /// Gives the win to a player whom both players have scored as ahead by at least `score` for
    /// `moves` moves in a row.
    pub fn with_resignation(self, score: u32, moves: u32) -> Self {
        Self { resignation: Some(Agreement { score: score.max(1), moves, after: 0 }), ..self }
    }

    /// Draws a game in which both scores have been within `score` of zero for `moves` moves in a
    /// row, once `after` moves have been played.
    pub fn with_draw(self, score: u32, moves: u32, after: u32) -> Self {
        Self { draw: Some(Agreement { score, moves, after }), ..self }
    }

    /// Draws a game that is not over after this many moves.
    pub fn with_max_moves(self, moves: u32) -> Self {
        Self { max_moves: Some(moves), ..self }
    }

    /// The ruling after `plies` actions. `leads` has the first seat's lead as the mover saw it at
    /// each of the latest actions.
    pub(crate) fn rule(&self, plies: usize, leads: &[Option<f64>]) -> Option<Ruling> {
        let has_played = |moves: u32| plies / 2 >= moves as usize;
        let is_agreed = |rule: Option<Agreement>, holds: fn(f64, f64) -> bool| {
            rule.is_some_and(|Agreement { score, moves, after }| {
                let agrees = |lead: &&Option<f64>| lead.is_some_and(|it| holds(it, score.into()));
                let wanted = (moves.max(1) as usize).saturating_mul(2);
                has_played(after) && leads.iter().rev().take_while(agrees).nth(wanted - 1).is_some()
            })
        };
        if is_agreed(self.resignation, |lead, score| lead >= score) {
            Some(Ruling::Win(Seat::FIRST))
        } else if is_agreed(self.resignation, |lead, score| lead <= -score) {
            Some(Ruling::Win(Seat::new(1)))
        } else if is_agreed(self.draw, |lead, score| lead.abs() <= score) {
            Some(Ruling::Draw)
        } else {
            self.max_moves.is_some_and(has_played).then_some(Ruling::MoveLimit)
        }
    }
}

impl Ruling {
    /// Who won, if anyone did.
    pub fn winner(self) -> Option<Seat> {
        if let Self::Win(winner) = self { Some(winner) } else { None }
    }

    /// The outcome of the ruling. A win scores 1 and a draw ½, as in chess.
    pub(crate) fn outcome(self) -> Outcome {
        let halves = |seat| self.winner().map_or(1, |winner| 2 * i64::from(winner == seat));
        let reason = match self {
            Self::Win(_) => "adjudicated_win",
            Self::Draw => "adjudicated_draw",
            Self::MoveLimit => "move_limit",
        };
        Outcome::new(self.winner(), Seat::all(2).map(halves).map(Score::from_halves), reason)
    }
}

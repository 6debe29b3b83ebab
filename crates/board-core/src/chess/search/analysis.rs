//! The limits of a search, and its results.

use alloc::vec::Vec;
use core::{fmt, ops::Neg};

use common::{ActionValue, Seed};
use serde::Serialize;

use super::{handicap::Handicap, rating::Rating};
use crate::chess::{game::Action, moves::Move};

/// How many plies a search may look ahead, extensions included.
pub(super) const MAX_PLY: usize = 120;
/// The score for giving mate now. A mate that is further off scores one less for each ply.
pub(super) const MATE: i32 = 30_000;
/// Scores beyond this are mates.
pub(super) const DECISIVE: i32 = MATE - 2 * MAX_PLY as i32;

/// A reported score as a percentage of the evaluation's own. It makes a lead of a given size mean
/// about the same chances as it does in Stockfish.
pub const REPORTED_PERCENT: i32 = 130;
/// The reported lead at which the engine wins half of its games against itself.
const EVEN_ODDS_LEAD: f64 = 140.0;
/// The scale of the win curve: this many more centipawns multiply the odds of winning by e.
const ODDS_SCALE: f64 = 90.0;

/// When a search ends, and what it looks at. By default it ends only when it is stopped.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Limits {
    pub(super) depth: u8,
    pub(super) nodes: u64,
    pub(super) lines: usize,
    pub(super) moves: Vec<Move>,
    pub(super) rating: Option<Rating>,
    pub(super) handicap: Handicap,
    /// Whether the positions that the search reaches are looked up in the endgame tables.
    pub(super) probes_leaves: bool,
    pub(super) computes_tables: bool,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            depth: u8::MAX,
            nodes: u64::MAX,
            lines: 1,
            moves: Vec::new(),
            rating: None,
            handicap: Handicap::NONE,
            probes_leaves: true,
            computes_tables: true,
        }
    }
}

impl Limits {
    /// Ends after this many plies.
    pub fn with_depth(self, depth: u8) -> Self {
        Self { depth, ..self }
    }

    /// Ends after this many positions, or after the first ply if that takes more.
    pub fn with_nodes(self, nodes: u64) -> Self {
        Self { nodes, ..self }
    }

    /// Reports this many lines at each depth, each with another first move.
    pub fn with_lines(self, lines: usize) -> Self {
        Self { lines, ..self }
    }

    /// Chooses among these moves only, if any of them is legal.
    pub fn with_moves(self, moves: impl IntoIterator<Item = Move>) -> Self {
        Self { moves: moves.into_iter().collect(), ..self }
    }

    /// Plays at about this rating, on one thread. It looks at fewer positions, misjudges them, and
    /// overlooks long, quiet and backward moves, but never a recapture or a mate in one. `seed`
    /// decides which errors it makes, so give each move its own.
    pub fn with_rating(self, rating: Rating, seed: Seed) -> Self {
        let handicap = rating.handicap(seed.chance().next_u64());
        // A player who overlooks moves would not give up a rook for a table's mate in 20.
        let probes_leaves = !handicap.has_oversights();
        Self { rating: Some(rating), handicap, probes_leaves, ..self }
    }

    /// Skips the four-man endgame tables that this process has not computed yet, since computing
    /// one could take a second. The result then depends on earlier searches.
    pub fn with_computed_tables_only(self) -> Self {
        Self { computes_tables: false, ..self }
    }

    pub(super) fn most_nodes(&self) -> u64 {
        self.rating.map_or(self.nodes, |rating| rating.nodes().min(self.nodes))
    }
}

/// What a position is worth to the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Evaluation {
    /// In hundredths of a pawn.
    Centipawns(i32),
    /// Mate in so many moves; negative if it is the opponent who mates.
    Mate(i32),
}

impl Evaluation {
    /// The value of an action that leads to this evaluation, as a chess evaluator gives it.
    pub fn to_value(self, action: Action) -> ActionValue<Action> {
        let longest = MAX_PLY as i32;
        let score = match self {
            Self::Centipawns(score) => score.clamp(1 - DECISIVE, DECISIVE - 1),
            Self::Mate(moves @ 1..) => MATE + 1 - 2 * moves.min(longest),
            Self::Mate(moves) => -MATE - 2 * moves.max(-longest),
        };
        ActionValue::new(action, self.chance()).with_score(score.into())
    }

    /// The evaluation behind a chess evaluator's value. It undoes [`to_value`](Self::to_value).
    pub fn of_value(value: &ActionValue<Action>) -> Option<Self> {
        value.score().map(|score| Self::of((score as i32).clamp(-MATE, MATE)))
    }

    /// The side's expected share of the win, by the curve that Lichess fitted to its games.
    pub fn chance(self) -> f64 {
        match self {
            Self::Centipawns(score) => 1.0 / (1.0 + libm::exp(-0.003_682_08 * f64::from(score))),
            Self::Mate(moves) => f64::from(u8::from(moves > 0)),
        }
    }

    pub(super) fn of(score: i32) -> Self {
        if score.abs() < DECISIVE {
            Self::Centipawns(score)
        } else {
            Self::Mate(score.signum() * (MATE - score.abs() + 1) / 2)
        }
    }
}

/// The evaluation of the same position for the other side.
impl Neg for Evaluation {
    type Output = Self;

    fn neg(self) -> Self {
        match self {
            Self::Centipawns(score) => Self::Centipawns(score.saturating_neg()),
            Self::Mate(moves) => Self::Mate(moves.saturating_neg()),
        }
    }
}

/// `+0.35`, `-1.20`, `#3` or `#-2`.
impl fmt::Display for Evaluation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Centipawns(score) => write!(f, "{:+.2}", f64::from(score) / 100.0),
            Self::Mate(moves) => write!(f, "#{moves}"),
        }
    }
}

/// The best line that a search has found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    /// The moves of the line. It is never empty.
    pub(super) line: Vec<Move>,
    pub(super) score: i32,
    pub(super) depth: u8,
    pub(super) nodes: u64,
    pub(super) rank: usize,
    pub(super) is_exact: bool,
}

impl Analysis {
    pub(super) fn new(line: Vec<Move>, score: i32, depth: u8) -> Self {
        Self { line, score, depth, nodes: 0, rank: 1, is_exact: false }
    }

    /// The move to play.
    pub fn best_move(&self) -> Move {
        self.line[0]
    }

    /// The best move and the play that the search expects after it. A mate's line ends in the mate.
    pub fn line(&self) -> &[Move] {
        &self.line
    }

    /// What the line is worth to the side to move.
    pub fn evaluation(&self) -> Evaluation {
        Evaluation::of(self.reported_score())
    }

    /// Whether the position is in the endgame tables, so that the evaluation is the truth: a mate,
    /// a draw at 0, or a win of about 100 pawns when the fifty-move count may delay the mate.
    pub fn is_exact(&self) -> bool {
        self.is_exact
    }

    /// The thousandths of games that the side to move wins, draws and loses, as they are in the
    /// engine's games against itself.
    pub fn wdl(&self) -> [u16; 3] {
        let wins = |lead: i32| match self.is_exact {
            true => 1000 * u16::from(lead > 0),
            false => {
                let odds_against = libm::exp((EVEN_ODDS_LEAD - f64::from(lead)) / ODDS_SCALE);
                libm::round(1000.0 / (1.0 + odds_against)) as u16
            }
        };
        let (won, lost) = (wins(self.reported_score()), wins(-self.reported_score()));
        [won, 1000 - won - lost, lost]
    }

    pub(super) fn reported_score(&self) -> i32 {
        match self.score {
            mate if mate.abs() >= DECISIVE => mate,
            lead => (lead * REPORTED_PERCENT / 100).clamp(1 - DECISIVE, DECISIVE - 1),
        }
    }

    /// How many plies deep the search went.
    pub fn depth(&self) -> u8 {
        self.depth
    }

    /// How many positions the search had looked at.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The line's place, from 1, among those that [`Limits::with_lines`] asked for.
    pub fn rank(&self) -> usize {
        self.rank
    }
}

//! The errors of a player of limited strength.
//!
//! Such a player misjudges positions, and overlooks moves of both sides: long, quiet and backward
//! ones most of all, and more of them the further ahead they are. It never overlooks a recapture
//! or a mate in one.

use alloc::vec::Vec;

use super::{exchange::gains, ordering::is_quiet};
use crate::chess::{
    history::History, moves::Move, piece::Role, position::Position, square::Square,
    tablebase::MOST_MEN,
};

/// No move is overlooked more often than this, in thousandths.
const MOST_OFTEN_OVERLOOKED: u32 = 750;
/// What a recapture must win, in centipawns, to be made without looking further.
const OBVIOUS_GAIN: i32 = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Handicap {
    /// Decides which errors are made. They stay the same throughout one search.
    pub seed: u64,
    /// The largest error in a position's evaluation, in centipawns.
    pub noise: u32,
    /// The chance of overlooking a move, in thousandths for each point of its [`difficulty`].
    pub oversight: u32,
    /// Whether the player takes a piece back without looking for anything better.
    pub recaptures_at_once: bool,
    /// The player plays perfectly with up to this many men on the board.
    pub perfect_men: usize,
}

impl Handicap {
    pub const NONE: Self =
        Self { seed: 0, noise: 0, oversight: 0, recaptures_at_once: false, perfect_men: MOST_MEN };

    pub fn knows_endings_of(self, men: usize) -> bool {
        men <= self.perfect_men
    }

    #[inline]
    pub fn has_oversights(self) -> bool {
        self.oversight > 0
    }

    /// The error in the evaluation of the position with this key.
    #[inline]
    pub fn misjudgement(self, key: u64) -> i32 {
        self.draw(key, 2 * self.noise + 1) as i32 - self.noise as i32
    }

    /// Whether the player misses `mv`, `ply` plies ahead, after a move to `last_moved_to`.
    pub fn overlooks(
        self,
        position: &Position,
        mv: Move,
        last_moved_to: Option<Square>,
        ply: usize,
    ) -> bool {
        let chance = self.oversight * difficulty(position, mv) * (2 + ply.min(6) as u32) / 3;
        // The random number depends on the move alone, so a missed move is missed in every line.
        let mover = position.board().role_on(mv.from()) as u64 * 2 + position.turn() as u64;
        self.draw(mover << 16 | u64::from(mv.bits()), 1000) < chance.min(MOST_OFTEN_OVERLOOKED)
            && !(last_moved_to == Some(mv.to()) && position.halfmove_clock() == 0)
            && !(ply <= 1 && is_mate(position, mv))
    }

    /// The `moves` that the player considers, or all of them if that would be fewer than `wanted`.
    pub fn candidates(self, history: &History, moves: Vec<Move>, wanted: usize) -> Vec<Move> {
        let position = history.position();
        if !self.has_oversights() {
            return moves;
        }
        // In a position that was set up, any capture may be a recapture.
        let last_move = history.plies().next_back().map(|(_, mv)| mv);
        let last_moved_to = |mv: Move| match last_move {
            Some(last) => Some(last.to()),
            None => position.captures(mv).map(|_| mv.to()),
        };
        let is_obvious = |mv: Move| {
            self.recaptures_at_once
                && last_moved_to(mv) == Some(mv.to())
                && gains(position, mv, OBVIOUS_GAIN)
                && !allows_mate(position, mv)
        };
        let has_obvious = position.halfmove_clock() == 0 && moves.iter().any(|&mv| is_obvious(mv));
        let is_seen = |&mv: &Move| match has_obvious {
            true => is_obvious(mv) || is_mate(position, mv),
            false => position.is_check() || !self.overlooks(position, mv, last_moved_to(mv), 0),
        };
        let seen: Vec<Move> = moves.iter().copied().filter(is_seen).collect();
        // A player who sees only moves that get mated looks again.
        let has_defence = seen.iter().any(|&mv| !allows_mate(position, mv));
        if has_defence && seen.len() >= wanted { seen } else { moves }
    }

    /// A number below `bound` that looks random, and depends only on the seed and `key`.
    #[inline]
    fn draw(self, key: u64, bound: u32) -> u32 {
        const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
        let mixed = (key ^ self.seed).wrapping_mul(ODD);
        let mixed = (mixed ^ mixed >> 32).wrapping_mul(ODD);
        (((mixed >> 32) * u64::from(bound)) >> 32) as u32
    }
}

/// How hard a move is to see, from 2 for a short capture forwards to 16.
fn difficulty(position: &Position, mv: Move) -> u32 {
    let (from, to, us) = (mv.from(), mv.to(), position.turn());
    let length = match position.board().role_on(from) {
        Role::Knight => 2,
        _ => u32::from(from.distance(to)).saturating_sub(1),
    };
    let is_backward = to.rank_for(us) < from.rank_for(us);
    2 + length + 4 * u32::from(is_quiet(position, mv)) + 4 * u32::from(is_backward)
}

fn is_mate(position: &Position, mv: Move) -> bool {
    let mut after = *position;
    after.make(mv);
    after.is_check() && after.legal_moves().is_empty()
}

fn allows_mate(position: &Position, mv: Move) -> bool {
    let mut after = *position;
    after.make(mv);
    after.legal_moves().iter().any(|reply| is_mate(&after, reply))
}

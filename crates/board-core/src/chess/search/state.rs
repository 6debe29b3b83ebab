//! What one search keeps as it goes.

use alloc::{vec, vec::Vec};

use arrayvec::ArrayVec;

use super::{
    analysis::MAX_PLY,
    evaluation::evaluate,
    ordering::{Gesture, Merits},
    table::{Entry, Table},
};
use crate::chess::{cpu::with_bit_instructions, history::History, moves::Move, position::Position};

/// How many nodes pass between two questions to the caller's `stop`.
const POLL_NODES: u64 = 512;

/// Seeded errors of judgement, the same each time a position is met.
#[derive(Clone, Copy, Default)]
pub(super) struct Noise {
    pub salt: u64,
    /// The largest error, in centipawns.
    pub size: u32,
}

impl Noise {
    fn at(self, key: u64) -> i32 {
        let draw = (key ^ self.salt).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
        ((draw * u64::from(2 * self.size + 1)) >> 32) as i32 - self.size as i32
    }
}

/// What the search keeps for one ply of the line that it is on.
#[derive(Clone, Default)]
pub(super) struct Frame {
    /// `None` in check.
    pub static_score: Option<i32>,
    /// The move being tried, or `None` for a null move.
    pub tried: Option<Gesture>,
    /// A quiet move that refuted a sibling of this position.
    pub killer: Option<Move>,
    /// A move to leave out, to see whether it is the only good one.
    pub excluded: Option<Move>,
    pub line: ArrayVec<Move, MAX_PLY>,
}

pub(super) struct Search<'a> {
    pub table: &'a mut Table,
    pub merits: &'a mut Merits,
    pub noise: Noise,
    pub stop: &'a mut dyn FnMut() -> bool,
    pub max_nodes: u64,
    pub nodes: u64,
    pub is_stopped: bool,
    /// The moves to choose among.
    pub root_moves: Vec<Move>,
    /// The one to try first.
    pub root_favourite: Option<Move>,
    /// The score of the line at the root, which is good even when the search was stopped.
    pub root_score: i32,
    /// The keys of the positions before this one.
    pub keys: Vec<u64>,
    /// How many of them are from before the search.
    root: usize,
    pub frames: Vec<Frame>,
}

impl<'a> Search<'a> {
    pub fn new(
        table: &'a mut Table,
        merits: &'a mut Merits,
        history: &History,
        stop: &'a mut dyn FnMut() -> bool,
    ) -> Self {
        Self {
            table,
            merits,
            noise: Noise::default(),
            stop,
            max_nodes: u64::MAX,
            nodes: 0,
            is_stopped: false,
            root_moves: Vec::new(),
            root_favourite: None,
            root_score: 0,
            keys: history.reversible_keys().to_vec(),
            root: history.reversible_keys().len(),
            frames: vec![Frame::default(); MAX_PLY + 1],
        }
    }

    /// The best line of the last search from the root: empty if no move beat its `alpha`.
    pub fn line(&self) -> &[Move] {
        &self.frames[0].line
    }

    /// Counts a node, and tells whether the search must stop.
    pub fn enter(&mut self, ply: usize) -> bool {
        self.frames[ply].line.clear();
        self.is_stopped = self.is_stopped
            || self.nodes >= self.max_nodes
            || self.nodes % POLL_NODES == POLL_NODES - 1 && (self.stop)();
        self.nodes += u64::from(!self.is_stopped);
        self.is_stopped
    }

    /// A position that comes round again within the search is a draw: whoever chose that once can
    /// choose it again. One from before the search was left for a reason, and must occur three times.
    fn is_repetition(&self, key: u64, clock: usize) -> bool {
        let same_turn = self.keys.iter().enumerate().rev().take(clock).skip(1).step_by(2);
        let mut earlier = same_turn.filter(|&(_, &earlier)| earlier == key);
        earlier.next().is_some_and(|(at, _)| at >= self.root || earlier.next().is_some())
    }

    pub fn is_draw(&self, position: &Position, key: u64) -> bool {
        let clock = position.halfmove_clock() as usize;
        self.is_repetition(key, clock)
            || position.is_insufficient_material()
            || clock >= 100 && !(position.is_check() && position.legal_moves().is_empty())
    }

    pub fn static_score(&self, position: &Position, key: u64, entry: Option<Entry>) -> i32 {
        if let Some(entry) = entry {
            return entry.static_score.into();
        }
        let score = with_bit_instructions(
            #[inline(always)]
            || evaluate(position),
        );
        // An advantage fades as the fifty moves run out, which pushes its owner to make progress.
        score * (200 - position.halfmove_clock().min(100) as i32) / 200 + self.noise.at(key)
    }

    /// The last two moves, the latest first.
    pub fn recent(&self, ply: usize) -> [Gesture; 2] {
        [1, 2].map(|back| {
            ply.checked_sub(back).and_then(|ply| self.frames[ply].tried).unwrap_or_default()
        })
    }

    pub fn extend_line(&mut self, ply: usize, mv: Move, score: i32) {
        if let [frame, next, ..] = &mut self.frames[ply..] {
            frame.line.clear();
            frame.line.extend([mv].iter().chain(&next.line).copied().take(MAX_PLY));
        }
        if ply == 0 {
            (self.root_favourite, self.root_score) = (Some(mv), score);
        }
    }
}

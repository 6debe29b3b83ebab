//! What one thread's search keeps as it goes.

use alloc::{boxed::Box, vec, vec::Vec};

use arrayvec::ArrayVec;

use super::{
    analysis::{Limits, MAX_PLY},
    evaluation::evaluate,
    exact::score_of,
    handicap::Handicap,
    ordering::{HistoryScores, PieceTo},
    transposition::{Entry, TranspositionTable},
};
use crate::chess::{
    cpu::with_bit_instructions,
    history::History,
    moves::Move,
    position::Position,
    tablebase::{self, Interrupted, MOST_MEN, Prober, Solver},
};

/// How many nodes pass between two calls of the caller's `stop`.
pub(super) const POLL_NODES: u64 = 512;
/// A search that is stopped while it computes an endgame table may have found nothing yet. It goes
/// on without the table for this many nodes.
const NODES_AFTER_INTERRUPTION: u64 = 2_000;

/// What a thread keeps from one search to the next.
#[derive(Clone)]
pub(super) struct Memory {
    history_scores: HistoryScores,
    /// The endgame table that it was computing when it was stopped.
    pub unfinished: Option<Box<Solver>>,
}

impl Memory {
    pub fn new() -> Self {
        Self { history_scores: HistoryScores::new(), unfinished: None }
    }

    /// Forgets what earlier searches have found. An unfinished table changes no result, so it stays.
    pub fn clear(&mut self) {
        self.history_scores.clear();
    }
}

/// What the search keeps for one ply of the line that it is on.
#[derive(Clone, Default)]
pub(super) struct Frame {
    /// `None` in check.
    pub static_score: Option<i32>,
    /// `None` for a null move.
    pub current_move: Option<PieceTo>,
    /// A quiet move that caused a cutoff in a sibling of this position.
    pub killer: Option<Move>,
    /// A move to leave out, to see whether it is the only good one.
    pub excluded: Option<Move>,
    pub line: ArrayVec<Move, MAX_PLY>,
}

pub(super) struct Search<'a> {
    pub transpositions: &'a TranspositionTable,
    pub history_scores: &'a mut HistoryScores,
    unfinished: &'a mut Option<Box<Solver>>,
    handicap: Handicap,
    /// Positions with this many men or fewer are looked up in the endgame tables.
    tablebase_men: usize,
    computes_tables: bool,
    stop: &'a mut dyn FnMut() -> bool,
    /// The node count at which to stop, in place of asking `stop` again.
    pub last_node: Option<u64>,
    pub max_nodes: u64,
    pub nodes: u64,
    pub is_stopped: bool,
    /// The moves to choose among.
    pub root_moves: Vec<Move>,
    /// The root move to try first.
    pub root_best: Option<Move>,
    /// The score of the line at the root, which holds even when the search was stopped.
    pub root_score: i32,
    /// The keys of the positions before this one.
    pub keys: Vec<u64>,
    /// How many of `keys` are of positions from before the search.
    keys_before_root: usize,
    pub frames: Vec<Frame>,
}

impl<'a> Search<'a> {
    pub fn new(
        transpositions: &'a TranspositionTable,
        memory: &'a mut Memory,
        history: &History,
        limits: &Limits,
        stop: &'a mut dyn FnMut() -> bool,
    ) -> Self {
        // Use four-man tables only if the root has at most five men, or too many would be needed.
        let is_near = history.position().board().occupied().len() <= MOST_MEN + 1;
        let tablebase_men = if is_near { MOST_MEN } else { MOST_MEN - 1 };
        Self {
            transpositions,
            history_scores: &mut memory.history_scores,
            unfinished: &mut memory.unfinished,
            handicap: limits.handicap,
            tablebase_men: if limits.probes_leaves { tablebase_men } else { 0 },
            computes_tables: limits.computes_tables,
            stop,
            last_node: None,
            max_nodes: u64::MAX,
            nodes: 0,
            is_stopped: false,
            root_moves: Vec::new(),
            root_best: None,
            root_score: 0,
            keys: history.reversible_keys().to_vec(),
            keys_before_root: history.reversible_keys().len(),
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
            || self.nodes % POLL_NODES == POLL_NODES - 1
                && self.last_node.map_or_else(&mut self.stop, |last| self.nodes >= last);
        self.nodes += u64::from(!self.is_stopped);
        self.is_stopped
    }

    /// A position that occurs twice within the search is a draw, since the side that repeated it
    /// once can do so again. One from before the search must occur three times.
    fn is_repetition(&self, key: u64, clock: usize) -> bool {
        let same_turn = self.keys.iter().enumerate().rev().take(clock).skip(1).step_by(2);
        let mut earlier = same_turn.filter(|&(_, &earlier)| earlier == key);
        let is_in_search = |at| at >= self.keys_before_root;
        earlier.next().is_some_and(|(at, _)| is_in_search(at) || earlier.next().is_some())
    }

    pub fn is_draw(&self, position: &Position, key: u64) -> bool {
        let clock = position.halfmove_clock() as usize;
        self.is_repetition(key, clock)
            || position.is_insufficient_material()
            || position.is_blocked_for_good()
            || clock >= 100 && !(position.is_check() && position.legal_moves().is_empty())
    }

    /// The exact score, if the endgame tables have it. `None` at the root, which needs a move too.
    #[inline]
    pub fn tablebase_score(&mut self, position: &Position, ply: usize) -> Option<i32> {
        if ply == 0 || !self.may_probe(position) {
            return None;
        }
        let solution = self.with_prober(|prober| prober.probe(position))?;
        Some(score_of(solution, position.turn(), ply))
    }

    #[inline]
    pub fn may_probe(&self, position: &Position) -> bool {
        position.board().occupied().len() <= self.tablebase_men && tablebase::covers(position)
    }

    /// Runs `probe`, unless it needs a table that may not be computed now.
    pub fn with_prober<T>(
        &mut self,
        probe: impl FnOnce(&mut Prober) -> Result<T, Interrupted>,
    ) -> Option<T> {
        let stop = &mut || !self.computes_tables || (self.stop)();
        let found = probe(&mut Prober { unfinished: self.unfinished, stop }).ok();
        if found.is_none() && self.computes_tables {
            self.computes_tables = false;
            self.last_node = Some(self.nodes + NODES_AFTER_INTERRUPTION);
        }
        found
    }

    /// Whether a player of limited strength misses this move. Root moves are filtered elsewhere.
    #[inline]
    pub fn overlooks(&self, position: &Position, mv: Move, ply: usize) -> bool {
        ply > 0 && self.handicap.has_oversights() && {
            let last_moved_to = self.frames[ply - 1].current_move.map(PieceTo::to);
            self.handicap.overlooks(position, mv, last_moved_to, ply)
        }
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
        let faded = score * (200 - position.halfmove_clock().min(100) as i32) / 200;
        faded + self.handicap.misjudgement(key)
    }

    /// The last two moves, the latest first.
    pub fn recent(&self, ply: usize) -> [PieceTo; 2] {
        [1, 2].map(|back| {
            ply.checked_sub(back).and_then(|ply| self.frames[ply].current_move).unwrap_or_default()
        })
    }

    /// Makes `mv`, and the best line after it, the best line at `ply`.
    pub fn extend_line(&mut self, ply: usize, mv: Move, score: i32) {
        if let [frame, next, ..] = &mut self.frames[ply..] {
            frame.line.clear();
            frame.line.extend([mv].iter().chain(&next.line).copied().take(MAX_PLY));
        }
        if ply == 0 {
            (self.root_best, self.root_score) = (Some(mv), score);
        }
    }
}

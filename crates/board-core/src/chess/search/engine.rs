use alloc::{vec, vec::Vec};
use core::{cmp::Reverse, fmt, ops::ControlFlow};

use super::{
    analysis::{Analysis, DECISIVE, Limits, MATE, MAX_PLY},
    ordering::Merits,
    state::{Noise, Search},
    table::Table,
};
use crate::chess::{history::History, moves::Move, position::Position};

/// The first ply may run this far past a node budget, so that a tiny one still gives a sane move.
const FIRST_PLY_NODES: u64 = 20_000;

/// A chess engine that keeps what it learns from one search to the next.
///
/// It reads no clock: time enters through the `stop` callback of
/// [`search_with`](Self::search_with). For a player with no memory, see
/// [`SearchBot`](super::SearchBot).
///
/// ```
/// use board_core::chess::{Engine, Evaluation, History, Limits};
///
/// let history = History::new("k7/8/1K6/8/8/8/8/7R w - - 0 1".parse()?);
/// let analysis = Engine::default().search(&history, &Limits::default().with_depth(4)).unwrap();
/// assert_eq!(analysis.best_move().to_string(), "h1h8");
/// assert_eq!(analysis.evaluation(), Evaluation::Mate(1));
/// # Ok::<(), board_core::chess::FenError>(())
/// ```
#[derive(Clone)]
pub struct Engine {
    table: Table,
    merits: Merits,
    pub(super) noise: Noise,
}

impl Default for Engine {
    /// An engine with a table of 16 MiB.
    fn default() -> Self {
        Self::with_table_bytes(16 << 20)
    }
}

impl Engine {
    /// An engine whose transposition table takes this much memory, up to 1 GiB.
    pub fn with_table_bytes(bytes: usize) -> Self {
        Self {
            table: Table::new(bytes.min(1 << 30)),
            merits: Merits::new(),
            noise: Noise::default(),
        }
    }

    /// Forgets every earlier search.
    pub fn clear(&mut self) {
        self.table.clear();
        self.merits.clear();
    }

    /// The best line within `limits`, or `None` if there is no legal move.
    pub fn search(&mut self, history: &History, limits: &Limits) -> Option<Analysis> {
        self.search_with(history, limits, || false, |_| ControlFlow::Continue(()))
    }

    /// The same, asking `stop` every few hundred positions and giving `report` the lines of each
    /// depth, the best first, once it is finished. Either can end the search.
    pub fn search_with(
        &mut self,
        history: &History,
        limits: &Limits,
        mut stop: impl FnMut() -> bool,
        mut report: impl FnMut(&Analysis) -> ControlFlow<()>,
    ) -> Option<Analysis> {
        self.deepen(history, limits, &mut stop, &mut report)
    }

    fn deepen(
        &mut self,
        history: &History,
        limits: &Limits,
        stop: &mut dyn FnMut() -> bool,
        report: &mut dyn FnMut(&Analysis) -> ControlFlow<()>,
    ) -> Option<Analysis> {
        let position = history.position();
        let moves = root_moves(position, limits);
        let first = *moves.first()?;
        let wanted = limits.lines.clamp(1, moves.len());
        self.table.begin_search();
        let mut search = Search::new(&mut self.table, &mut self.merits, history, stop);
        search.noise = self.noise;

        let mut lines = vec![Analysis { line: vec![first], score: 0, depth: 0, nodes: 0, rank: 1 }];
        for depth in 1..=limits.depth.clamp(1, MAX_PLY as u8 - 20) {
            search.max_nodes = limits.nodes.max(if depth == 1 { FIRST_PLY_NODES } else { 0 });
            search.root_moves.clone_from(&moves);
            let deeper = best_lines(&mut search, position, depth, wanted, &lines);
            // The lines of one depth stand or fall together, or a move could be in two of them.
            if deeper.len() < lines.len() {
                break;
            }
            lines = deeper;
            let breaks = lines.iter().filter(|line| report(line).is_break()).count();
            // Well past the length of a mate, going deeper finds no shorter one.
            let is_solved = i32::from(depth) > 2 * (MATE - lines[0].score.abs()) + 8;
            if breaks > 0 || search.is_stopped || is_solved {
                break;
            }
        }
        Some(Analysis { nodes: search.nodes, ..lines.swap_remove(0) })
    }
}

/// The `wanted` best lines at `depth`, in order, or fewer if the search is stopped.
fn best_lines(
    search: &mut Search,
    position: &Position,
    depth: u8,
    wanted: usize,
    shallower: &[Analysis],
) -> Vec<Analysis> {
    let mut lines = Vec::new();
    while lines.len() < wanted && !search.is_stopped {
        let is_left = |line: &&Analysis| search.root_moves.contains(&line.best_move());
        let expected = shallower.iter().find(is_left).filter(|line| line.depth > 0);
        search.root_favourite = expected.map(Analysis::best_move);
        let guess = expected.filter(|_| depth > 3).map(|line| line.score);
        let Some((line, score)) = aspire(search, position, depth, guess) else { break };
        search.root_moves.retain(|&mv| mv != line[0]);
        lines.push(Analysis { line, score, depth, nodes: 0, rank: 0 });
    }
    lines.sort_by_key(|line| Reverse(line.score));
    for (line, rank) in lines.iter_mut().zip(1..) {
        (line.rank, line.nodes) = (rank, search.nodes);
    }
    lines
}

fn root_moves(position: &Position, limits: &Limits) -> Vec<Move> {
    let legal = position.legal_moves();
    let chosen: Vec<Move> = legal.iter().filter(|mv| limits.moves.contains(mv)).collect();
    if chosen.is_empty() { legal.iter().collect() } else { chosen }
}

/// Searches in a narrow window around `guess`, and widens it until the score falls inside.
/// A search that is stopped still gives the best line that it has proved, if any.
fn aspire(
    search: &mut Search,
    position: &Position,
    depth: u8,
    guess: Option<i32>,
) -> Option<(Vec<Move>, i32)> {
    let (mut margin, mut found) = (18, None);
    let (mut alpha, mut beta) = match guess.filter(|guess| guess.abs() < DECISIVE) {
        Some(guess) => (guess - margin, guess + margin),
        None => (-MATE, MATE),
    };
    loop {
        let score = search.search(position, alpha, beta, depth.into(), 0);
        if !search.line().is_empty() {
            found = Some((search.line().to_vec(), search.root_score));
        }
        margin *= 2;
        if search.is_stopped || (alpha < score && score < beta) || (alpha, beta) == (-MATE, MATE) {
            return found;
        } else if margin > 1000 {
            (alpha, beta) = (-MATE, MATE);
        } else if score <= alpha {
            alpha = (score - margin).max(-MATE);
        } else {
            beta = (score + margin).min(MATE);
        }
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").finish_non_exhaustive()
    }
}

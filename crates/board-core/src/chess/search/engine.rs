use alloc::vec::Vec;
use core::{fmt, ops::ControlFlow};

use super::{
    analysis::{Analysis, Limits},
    deepening::Report,
    exact,
    state::{Memory, Search},
    transposition::TranspositionTable,
};
use crate::chess::{
    history::History,
    moves::Move,
    tablebase::{self, Interrupted, Prober},
};

const MOST_THREADS: usize = 256;
/// The most nodes that choosing among the moves that keep a draw may take.
const DRAWN_NODES: u64 = 5_000;

/// A chess engine that keeps what it learns from one search to the next.
///
/// It reads no clock: time enters through the `stop` callback of
/// [`search_with`](Self::search_with). For a player with no memory, see
/// [`SearchBot`](super::SearchBot).
///
/// With up to four men it plays perfectly. It computes each endgame table when it first needs it,
/// and all the engines of a process share them.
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
    transpositions: TranspositionTable,
    main: Memory,
    /// The memory of each thread beyond the first.
    helpers: Vec<Memory>,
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
        let transpositions = TranspositionTable::new(bytes.min(1 << 30));
        Self { transpositions, main: Memory::new(), helpers: Vec::new() }
    }

    /// Searches on this many threads from now on, from 1 to 256. With more than one, a search does
    /// not repeat exactly. Without the feature `std` there is always one.
    pub fn set_threads(&mut self, threads: usize) {
        self.helpers.resize_with(threads.clamp(1, MOST_THREADS) - 1, Memory::new);
    }

    /// Forgets every earlier search.
    pub fn clear(&mut self) {
        self.transpositions.clear();
        self.main.clear();
        self.helpers.iter_mut().for_each(Memory::clear);
    }

    /// The best line within `limits`, or `None` if there is no legal move.
    pub fn search(&mut self, history: &History, limits: &Limits) -> Option<Analysis> {
        self.search_with(history, limits, || false, |_| ControlFlow::Continue(()))
    }

    /// Like [`search`](Self::search), but calls `stop` every few hundred positions, and `report`
    /// with the lines of each finished depth, the best first. Either can end the search.
    pub fn search_with(
        &mut self,
        history: &History,
        limits: &Limits,
        mut stop: impl FnMut() -> bool,
        mut report: impl FnMut(&Analysis) -> ControlFlow<()>,
    ) -> Option<Analysis> {
        self.analyse(history, limits, &mut stop, &mut report)
    }

    fn analyse(
        &mut self,
        history: &History,
        limits: &Limits,
        stop: &mut dyn FnMut() -> bool,
        report: &mut Report,
    ) -> Option<Analysis> {
        let position = history.position();
        let legal = position.legal_moves();
        let chosen: Vec<Move> = legal.iter().filter(|mv| limits.moves.contains(mv)).collect();
        let moves = if chosen.is_empty() { legal.iter().collect() } else { chosen };
        if moves.is_empty() {
            return None;
        }
        if tablebase::covers(position)
            && limits.handicap.knows_endings_of(position.board().occupied().len())
            && let Ok(lines) = self.solve(history, &moves, limits, stop)
        {
            // The tables have solved the position, so it does not matter if `report` asks to stop.
            lines.iter().for_each(|line| _ = report(line));
            return lines.into_iter().next();
        }
        let moves = limits.handicap.candidates(history, moves, limits.lines);
        Some(self.deepen(history, &moves, limits, stop, report))
    }

    fn deepen(
        &mut self,
        history: &History,
        moves: &[Move],
        limits: &Limits,
        stop: &mut dyn FnMut() -> bool,
        report: &mut Report,
    ) -> Analysis {
        let forgets = limits.rating.is_some_and(|rating| !rating.remembers());
        if forgets {
            self.main.clear();
        }
        let salt = if forgets { limits.handicap.seed } else { limits.handicap.noise.into() };
        self.transpositions.begin_search(salt);
        let mut search = Search::new(&self.transpositions, &mut self.main, history, limits, stop);
        #[cfg(feature = "std")]
        if !self.helpers.is_empty() && limits.rating.is_none() {
            let helpers = &mut self.helpers;
            return super::parallel::deepen(&mut search, helpers, history, moves, limits, report);
        }
        search.deepen(history.position(), moves, limits, report)
    }

    /// The best lines in a position that the endgame tables cover.
    fn solve(
        &mut self,
        history: &History,
        moves: &[Move],
        limits: &Limits,
        stop: &mut dyn FnMut() -> bool,
    ) -> Result<Vec<Analysis>, Interrupted> {
        let mut stop_computing = || !limits.computes_tables || stop();
        let mut prober =
            Prober { unfinished: &mut self.main.unfinished, stop: &mut stop_computing };
        let mut lines = exact::solve_moves(&mut prober, history, moves)?;

        // To the tables all draws are alike. An ordinary search picks one that keeps its pieces
        // and gives the opponent a chance to go wrong.
        let drawing: Vec<Move> =
            lines.iter().take_while(|line| line.score == 0).map(Analysis::best_move).collect();
        let (mut natural, mut nodes) = (Vec::new(), moves.len() as u64);
        if !drawing.is_empty() {
            let short = limits.clone().with_nodes(limits.nodes.min(DRAWN_NODES)).with_lines(1);
            let short = Limits { probes_leaves: false, ..short };
            let go_on = &mut |_: &Analysis| ControlFlow::Continue(());
            let found = self.deepen(history, &drawing, &short, &mut || false, go_on);
            lines[..drawing.len()].sort_by_key(|line| line.best_move() != found.best_move());
            (natural, nodes) = (found.line, found.nodes);
        }

        lines.truncate(limits.lines.max(1));
        let mut prober =
            Prober { unfinished: &mut self.main.unfinished, stop: &mut stop_computing };
        for (line, rank) in lines.iter_mut().zip(1..) {
            exact::complete_line(&mut prober, history, line, &natural)?;
            (line.rank, line.nodes) = (rank, nodes);
        }
        Ok(lines)
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").finish_non_exhaustive()
    }
}

//! Iterative deepening: the search from the root, one ply deeper each time.

use alloc::{vec, vec::Vec};
use core::{cmp::Reverse, mem, ops::ControlFlow};

use super::{
    analysis::{Analysis, DECISIVE, Limits, MATE, MAX_PLY},
    exact::perfect_line,
    state::Search,
};
use crate::chess::{moves::Move, position::Position};

/// The first ply may run this far past a node budget, so that a tiny one still gives a sane move.
const FIRST_PLY_NODES: u64 = 20_000;
/// The most nodes for completing a mate's line. They are not added to the search's count.
const MATE_LINE_NODES: u64 = 20_000;

/// A callback that gets the lines of each finished depth, and may end the search.
pub(super) type Report<'a> = dyn FnMut(&Analysis) -> ControlFlow<()> + 'a;

impl Search<'_> {
    /// The best line that starts with one of `moves`, of which there is at least one.
    pub fn deepen(
        &mut self,
        position: &Position,
        moves: &[Move],
        limits: &Limits,
        report: &mut Report,
    ) -> Analysis {
        let wanted = limits.lines.clamp(1, moves.len());
        let mut lines = vec![Analysis::new(vec![moves[0]], 0, 0)];
        for depth in 1..=limits.depth.clamp(1, MAX_PLY as u8 - 20) {
            self.max_nodes = limits.most_nodes().max(if depth == 1 { FIRST_PLY_NODES } else { 0 });
            self.root_moves = moves.to_vec();
            let deeper = self.best_lines(position, depth, wanted, &lines);
            // Lines of different depths are never mixed, or one move could start two of them.
            if deeper.len() < lines.len() {
                break;
            }
            lines = deeper;
            lines.iter_mut().for_each(|line| self.extend_to_mate(position, line));
            let breaks = lines.iter().filter(|line| report(line).is_break()).count();
            // Well past the length of a mate, going deeper finds no shorter one.
            let is_solved = i32::from(depth) > 2 * (MATE - lines[0].score.abs()) + 8;
            if breaks > 0 || self.is_stopped || is_solved {
                break;
            }
        }
        Analysis { nodes: self.nodes, ..lines.swap_remove(0) }
    }

    /// The `wanted` best lines at `depth`, in order, or fewer if the search is stopped.
    fn best_lines(
        &mut self,
        position: &Position,
        depth: u8,
        wanted: usize,
        shallower: &[Analysis],
    ) -> Vec<Analysis> {
        let mut lines = Vec::new();
        while lines.len() < wanted && !self.is_stopped {
            let is_left = |line: &&Analysis| self.root_moves.contains(&line.best_move());
            let expected = shallower.iter().find(is_left).filter(|line| line.depth > 0);
            self.root_best = expected.map(Analysis::best_move);
            let guess = expected.filter(|_| depth > 3).map(|line| line.score);
            let Some(mut line) = self.aspiration_search(position, depth, guess) else { break };
            // A stopped search may have only the start of the previous depth's line, so keep that.
            if let Some(expected) = expected.filter(|it| it.line.starts_with(&line.line))
                && self.is_stopped
                && line.score.abs() < DECISIVE
            {
                line.line.clone_from(&expected.line);
            }
            self.root_moves.retain(|&mv| mv != line.best_move());
            lines.push(line);
        }
        lines.sort_by_key(|line| Reverse(line.score));
        for (line, rank) in lines.iter_mut().zip(1..) {
            (line.rank, line.nodes) = (rank, self.nodes);
        }
        lines
    }

    /// Searches in a narrow window around `guess`, and widens it until the score falls inside.
    /// A search that is stopped still gives the best line that it has proved, if any.
    fn aspiration_search(
        &mut self,
        position: &Position,
        depth: u8,
        guess: Option<i32>,
    ) -> Option<Analysis> {
        let (mut margin, mut found) = (18, None);
        let (mut alpha, mut beta) = match guess.filter(|guess| guess.abs() < DECISIVE) {
            Some(guess) => (guess - margin, guess + margin),
            None => (-MATE, MATE),
        };
        loop {
            let score = self.search(position, alpha, beta, depth.into(), 0);
            if !self.line().is_empty() {
                found = Some(Analysis::new(self.line().to_vec(), self.root_score, depth));
            }
            margin *= 2;
            let is_inside = alpha < score && score < beta || (alpha, beta) == (-MATE, MATE);
            if self.is_stopped || is_inside {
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

    /// Carries the line of a mate on to the mate itself. A line ends early where its score came
    /// from a table or from the quiescence search.
    fn extend_to_mate(&mut self, root: &Position, analysis: &mut Analysis) {
        if analysis.score.abs() < DECISIVE {
            return;
        }
        let (nodes, last_node, keys) = (self.nodes, self.last_node, self.keys.len());
        let was_stopped = mem::take(&mut self.is_stopped);
        self.max_nodes = nodes + MATE_LINE_NODES;
        self.last_node = Some(self.max_nodes);

        let (mut position, mut played) = (*root, 0);
        while played < analysis.line.len() {
            for &mv in &analysis.line[played..] {
                self.keys.push(position.key());
                position.make(mv);
            }
            played = analysis.line.len();
            let plies_left = MATE - analysis.score.abs() - played as i32;
            analysis.line.extend(self.line_to_mate(&position, plies_left).unwrap_or_default());
        }

        self.keys.truncate(keys);
        (self.nodes, self.last_node, self.is_stopped) = (nodes, last_node, was_stopped);
    }

    /// The start of a line that mates within `plies`, if one is found.
    fn line_to_mate(&mut self, position: &Position, plies: i32) -> Option<Vec<Move>> {
        self.root_moves = position.legal_moves().iter().collect();
        if self.root_moves.is_empty() || plies <= 0 {
            return None;
        }
        if self.may_probe(position) {
            return self.with_prober(|prober| perfect_line(prober, position));
        }
        self.root_best = None;
        for depth in 1..MAX_PLY as i32 {
            let score = self.search(position, -MATE, MATE, depth, 0);
            if self.is_stopped {
                break;
            } else if score.abs() >= MATE - plies {
                return Some(self.line().to_vec());
            }
        }
        None
    }
}

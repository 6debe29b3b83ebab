//! Principal variation search, with null moves, reductions and extensions.

use arrayvec::ArrayVec;

use super::{
    analysis::{DECISIVE, MATE, MAX_PLY},
    ordering::{Picker, PieceTo, Quiets, is_quiet},
    pruning::{Node, best_estimate, has_pieces, is_prunable, reduction},
    state::{Frame, Search},
    transposition::{Bound, Entry},
};
use crate::chess::{moves::Move, position::Position};

/// The penalty used in place of a mate score when a move that might avoid the mate was overlooked.
const UNPROVED_MATE: i32 = 1_000;

impl Search<'_> {
    /// The score of `position` if it lies between `alpha` and `beta`, or else a bound beyond them.
    pub fn search(
        &mut self,
        position: &Position,
        alpha: i32,
        beta: i32,
        depth: i32,
        ply: usize,
    ) -> i32 {
        let in_check = position.is_check();
        let depth = if in_check { depth.max(0) + 1 } else { depth }.min(MAX_PLY as i32);
        if depth <= 0 || ply >= MAX_PLY {
            return self.quiesce(position, alpha, beta, ply, Quiets::Checks);
        }
        let (key, is_pv) = (position.key(), beta - alpha > 1);
        if self.enter(ply) || ply > 0 && self.is_draw(position, key) {
            return 0;
        }
        if let Some(score) = self.tablebase_score(position, ply) {
            return score;
        }
        // No line from here can beat a mate that is nearer the root.
        let (alpha, beta) = (alpha.max(ply as i32 - MATE), beta.min(MATE - ply as i32));
        if alpha >= beta {
            return alpha;
        }

        let has_all_moves = self.frames[ply].excluded.is_none();
        let entry = self.transpositions.get(key).filter(|_| has_all_moves);
        if let Some(entry) = entry
            && !is_pv
            && i32::from(entry.depth) >= depth
            && entry.cuts_off(beta, ply)
            && position.halfmove_clock() < 90
        {
            return entry.score(ply);
        }

        let static_score = (!in_check).then(|| self.static_score(position, key, entry));
        let earlier = ply.checked_sub(2).and_then(|ply| self.frames[ply].static_score);
        self.frames[ply].static_score = static_score;
        self.frames[ply + 1].killer = None;
        // Without a hash move, a shallower search finds one cheaply for the next iteration.
        let is_new = ply > 0 && has_all_moves && entry.is_none_or(|it| it.best.is_none());
        let depth = depth - i32::from(depth >= 4 && is_new);
        let is_improving = static_score > earlier;
        let node = Node { position, depth, ply, is_pv, static_score, is_improving, entry };
        if !is_pv
            && has_all_moves
            && let Some(score) = self.prune(&node, beta)
        {
            return score;
        }

        let (score, best) = self.try_moves(&node, alpha, beta);
        // Some moves may have been left out at the root, so its score is not the position's.
        if has_all_moves && !self.is_stopped && ply > 0 {
            let entry =
                Entry::new(best, bound(score, alpha, beta), depth, static_score.unwrap_or(0));
            self.transpositions.put(key, entry, score, ply);
        }
        score
    }

    /// Reverse futility and null move pruning: a score, if the position is so good that its moves
    /// need not be tried.
    fn prune(&mut self, node: &Node, beta: i32) -> Option<i32> {
        let &Node { position, depth, ply, .. } = node;
        let static_score = node.static_score.filter(|_| beta.abs() < DECISIVE)?;
        let guess = best_estimate(static_score, node.entry, ply);
        if depth <= 4 && guess - 100 * (depth - i32::from(node.is_improving)) - 15 >= beta {
            return Some((guess + beta) / 2);
        }

        // If even a pass keeps the lead, a move will too, except in zugzwang. That is common when a
        // side has only pawns.
        if depth < 3
            || guess < beta
            || !has_pieces(position)
            || self.frames[ply - 1].current_move.is_none()
        {
            return None;
        }
        // Reset the halfmove clock, so that positions before the pass are not repetitions.
        let passed = Position { halfmove_clock: 0, ..position.after_pass()? };
        let reduction = 3 + depth / 4 + ((guess - beta) / 200).min(3);
        self.frames[ply].current_move = None;
        let score = -self.search(&passed, -beta, 1 - beta, depth - reduction, ply + 1);
        (score >= beta).then_some(if score >= DECISIVE { beta } else { score })
    }

    /// The best score among the moves, and the move if it beat `alpha`.
    fn try_moves(&mut self, node: &Node, mut alpha: i32, beta: i32) -> (i32, Option<Move>) {
        let &Node { position, depth, ply, .. } = node;
        let legal = position.legal_moves();
        if legal.is_empty() {
            return (if node.static_score.is_none() { ply as i32 - MATE } else { 0 }, None);
        }
        let (recent, Frame { killer, excluded, .. }) = (self.recent(ply), &self.frames[ply]);
        let root_best = self.root_best.filter(|_| ply == 0);
        let (excluded, hash_move) = (*excluded, root_best.or(node.entry.and_then(|it| it.best)));
        let mut picker = Picker::new(position, &legal, hash_move, *killer, recent);
        let (mut best_score, mut best, mut count) = (-MATE, None, 0);
        let (mut failed_quiets, mut has_overlooked) = (ArrayVec::<Move, 32>::new(), false);

        while let Some(mv) = picker.next(self.history_scores) {
            if Some(mv) == excluded || ply == 0 && !self.root_moves.contains(&mv) {
                continue;
            }
            if node.static_score.is_some() && self.overlooks(position, mv, ply) {
                has_overlooked = true;
                continue;
            }
            count += 1;
            let history_score =
                is_quiet(position, mv).then(|| self.history_scores.of(position, mv, recent));
            let mut next = *position;
            next.make(mv);
            let gives_check = next.is_check();
            let reduction = reduction(node, count, history_score, gives_check);
            if ply > 0 && best_score > -DECISIVE && has_pieces(position) {
                if count > (3 + depth * depth) / (2 - i32::from(node.is_improving)) + 1 {
                    picker.narrow(Quiets::Checks);
                }
                if !gives_check && is_prunable(node, mv, history_score, depth - reduction, alpha) {
                    continue;
                }
            }
            let mut next_depth = depth - 1;
            if Some(mv) == hash_move
                && let Some((others, threshold)) = self.singular_search(node, mv)
            {
                if others >= threshold && threshold >= beta {
                    return (threshold, None);
                }
                next_depth += i32::from(others < threshold);
            }

            self.frames[ply].current_move = Some(PieceTo::of(position, mv));
            self.keys.push(position.key());
            let score = self.search_move(
                node,
                &next,
                [alpha, beta],
                next_depth,
                (count > 1).then_some(reduction),
            );
            self.keys.pop();
            if self.is_stopped {
                break;
            }
            best_score = best_score.max(score);
            if score > alpha {
                (alpha, best) = (score, Some(mv));
                if node.is_pv {
                    self.extend_line(ply, mv, score);
                }
                if score >= beta {
                    self.record_cutoff(node, history_score.map(|_| mv), &failed_quiets);
                    break;
                }
            }
            if history_score.is_some() && !failed_quiets.is_full() {
                failed_quiets.push(mv);
            }
        }
        if has_overlooked && best_score <= -DECISIVE {
            // An overlooked move may be a defence, so no mate is proved.
            best_score = node.static_score.unwrap_or(0) - UNPROVED_MATE;
        }
        (best_score, best)
    }

    /// A move after the first is expected to fail low, so it is searched with a `reduction` and a
    /// null window. It is searched again in full only if it beats `alpha`.
    fn search_move(
        &mut self,
        node: &Node,
        next: &Position,
        [alpha, beta]: [i32; 2],
        depth: i32,
        reduction: Option<i32>,
    ) -> i32 {
        let ply = node.ply + 1;
        if let Some(reduction) = reduction {
            let reduced = (depth - reduction).max(1).min(depth);
            let mut score = -self.search(next, -alpha - 1, -alpha, reduced, ply);
            if score > alpha && reduced < depth {
                score = -self.search(next, -alpha - 1, -alpha, depth, ply);
            }
            if score <= alpha || !node.is_pv {
                return score;
            }
        }
        -self.search(next, -beta, -alpha, depth, ply)
    }

    /// Searches the moves other than the hash move `mv` against a threshold just below its score,
    /// and returns their score and the threshold. If none reaches it, `mv` is singular, and is
    /// searched a ply deeper.
    fn singular_search(&mut self, node: &Node, mv: Move) -> Option<(i32, i32)> {
        let &Node { position, depth, ply, .. } = node;
        let entry = node.entry.filter(|entry| entry.bound != Bound::AtMost)?;
        let score = entry.score(ply);
        if ply == 0 || depth < 7 || i32::from(entry.depth) < depth - 3 || score.abs() >= DECISIVE {
            return None;
        }
        let threshold = score - 2 * depth;
        self.frames[ply].excluded = Some(mv);
        let others = self.search(position, threshold - 1, threshold, (depth - 1) / 2, ply);
        self.frames[ply].excluded = None;
        Some((others, threshold))
    }

    /// Raises the history score of the `quiet` move that caused a cutoff, and lowers the scores of
    /// the quiet moves that were tried before it.
    fn record_cutoff(&mut self, node: &Node, quiet: Option<Move>, failed: &[Move]) {
        let Some(mv) = quiet else { return };
        let (recent, bonus) = (self.recent(node.ply), (200 * node.depth - 100).min(1800));
        self.frames[node.ply].killer = Some(mv);
        self.history_scores.reward(node.position, mv, recent, bonus);
        failed.iter().for_each(|&mv| self.history_scores.reward(node.position, mv, recent, -bonus));
    }
}

fn bound(score: i32, alpha: i32, beta: i32) -> Bound {
    match score {
        _ if score >= beta => Bound::AtLeast,
        _ if score > alpha => Bound::Exact,
        _ => Bound::AtMost,
    }
}

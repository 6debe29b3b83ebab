//! Principal variation search, with null moves, reductions and extensions.

use arrayvec::ArrayVec;

use super::{
    analysis::{DECISIVE, MATE, MAX_PLY},
    ordering::{Gesture, Picker, Quiets, is_quiet},
    pruning::{Node, is_hopeless, reduction, refine},
    state::{Frame, Search},
    table::{Bound, Entry},
};
use crate::chess::{moves::Move, piece::Role, position::Position};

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
        let (key, is_principal) = (position.key(), beta - alpha > 1);
        if self.enter(ply) || ply > 0 && self.is_draw(position, key) {
            return 0;
        }
        // No line from here can beat a mate that is nearer the root.
        let (alpha, beta) = (alpha.max(ply as i32 - MATE), beta.min(MATE - ply as i32));
        if alpha >= beta {
            return alpha;
        }

        let is_whole = self.frames[ply].excluded.is_none();
        let entry = self.table.get(key).filter(|_| is_whole);
        if let Some(entry) = entry
            && !is_principal
            && i32::from(entry.depth) >= depth
            && entry.settles(beta, ply)
            && position.halfmove_clock() < 90
        {
            return entry.score(ply);
        }

        let static_score = (!in_check).then(|| self.static_score(position, key, entry));
        let earlier = ply.checked_sub(2).and_then(|ply| self.frames[ply].static_score);
        self.frames[ply].static_score = static_score;
        self.frames[ply + 1].killer = None;
        // With no move remembered, a shallower search finds one for the next iteration cheaply.
        let is_new = ply > 0 && is_whole && entry.is_none_or(|it| it.best.is_none());
        let depth = depth - i32::from(depth >= 4 && is_new);
        let is_improving = static_score > earlier;
        let node = Node { position, depth, ply, is_principal, static_score, is_improving, entry };
        if !is_principal
            && is_whole
            && let Some(score) = self.prune(&node, beta)
        {
            return score;
        }

        let (score, best) = self.try_moves(&node, alpha, beta);
        // Some moves may have been left out at the root, so its score is not the position's.
        if is_whole && !self.is_stopped && ply > 0 {
            let entry =
                Entry::new(best, bound(score, alpha, beta), depth, static_score.unwrap_or(0));
            self.table.put(key, entry, score, ply);
        }
        score
    }

    /// A score, if the position is so good that its moves need not be tried.
    fn prune(&mut self, node: &Node, beta: i32) -> Option<i32> {
        let &Node { position, depth, ply, .. } = node;
        let static_score = node.static_score.filter(|_| beta.abs() < DECISIVE)?;
        let guess = refine(static_score, node.entry, ply);
        if depth <= 4 && guess - 100 * (depth - i32::from(node.is_improving)) - 15 >= beta {
            return Some((guess + beta) / 2);
        }

        // If even a pass keeps the lead, a move will. With pawns alone that is often false.
        let board = position.board();
        let pieces = board.by_color(position.turn()) & !board.by_role(Role::Pawn);
        if depth < 3
            || guess < beta
            || !pieces.has_several()
            || self.frames[ply - 1].tried.is_none()
        {
            return None;
        }
        // A repetition that needs the pass is none, so the clock starts again.
        let passed = Position { halfmove_clock: 0, ..position.after_pass()? };
        let reduction = 3 + depth / 4 + ((guess - beta) / 200).min(3);
        self.frames[ply].tried = None;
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
        let favourite = self.root_favourite.filter(|_| ply == 0);
        let (excluded, remembered) = (*excluded, favourite.or(node.entry.and_then(|it| it.best)));
        let mut picker = Picker::new(position, &legal, remembered, *killer, recent);
        let (mut best_score, mut best, mut count) = (-MATE, None, 0);
        let mut failed_quiets = ArrayVec::<Move, 32>::new();

        while let Some(mv) = picker.next(self.merits) {
            if Some(mv) == excluded || ply == 0 && !self.root_moves.contains(&mv) {
                continue;
            }
            count += 1;
            let merit = is_quiet(position, mv).then(|| self.merits.of(position, mv, recent));
            let mut next = *position;
            next.make(mv);
            let gives_check = next.is_check();
            let reduction = reduction(node, count, merit, gives_check);
            if ply > 0 && best_score > -DECISIVE {
                if count > (3 + depth * depth) / (2 - i32::from(node.is_improving)) + 1 {
                    picker.narrow(Quiets::Checks);
                }
                if !gives_check && is_hopeless(node, mv, merit, depth - reduction, alpha) {
                    continue;
                }
            }
            let mut next_depth = depth - 1;
            if Some(mv) == remembered
                && let Some((rivals, margin)) = self.best_rival(node, mv)
            {
                if rivals >= margin && margin >= beta {
                    return (margin, None);
                }
                next_depth += i32::from(rivals < margin);
            }

            self.frames[ply].tried = Some(Gesture::of(position, mv));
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
                if node.is_principal {
                    self.extend_line(ply, mv, score);
                }
                if score >= beta {
                    self.learn(node, merit.map(|_| mv), &failed_quiets);
                    break;
                }
            }
            if merit.is_some() && !failed_quiets.is_full() {
                failed_quiets.push(mv);
            }
        }
        (best_score, best)
    }

    /// A move after the first is expected to fail, so it is tried with a `reduction` and no window,
    /// and in full only if it surprises.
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
            if score <= alpha || !node.is_principal {
                return score;
            }
        }
        -self.search(next, -beta, -alpha, depth, ply)
    }

    /// Tests the other moves against a margin just below the remembered move's score, and returns
    /// their score and the margin. A move that stands alone deserves a deeper look.
    fn best_rival(&mut self, node: &Node, mv: Move) -> Option<(i32, i32)> {
        let &Node { position, depth, ply, .. } = node;
        let entry = node.entry.filter(|entry| entry.bound != Bound::AtMost)?;
        let score = entry.score(ply);
        if ply == 0 || depth < 7 || i32::from(entry.depth) < depth - 3 || score.abs() >= DECISIVE {
            return None;
        }
        let margin = score - 2 * depth;
        self.frames[ply].excluded = Some(mv);
        let rivals = self.search(position, margin - 1, margin, (depth - 1) / 2, ply);
        self.frames[ply].excluded = None;
        Some((rivals, margin))
    }

    /// Remembers that `quiet`, or a capture, refuted the position where these others did not.
    fn learn(&mut self, node: &Node, quiet: Option<Move>, failed: &[Move]) {
        let Some(mv) = quiet else { return };
        let (recent, bonus) = (self.recent(node.ply), (200 * node.depth - 100).min(1800));
        self.frames[node.ply].killer = Some(mv);
        self.merits.reward(node.position, mv, recent, bonus);
        failed.iter().for_each(|&mv| self.merits.reward(node.position, mv, recent, -bonus));
    }
}

fn bound(score: i32, alpha: i32, beta: i32) -> Bound {
    match score {
        _ if score >= beta => Bound::AtLeast,
        _ if score > alpha => Bound::Exact,
        _ => Bound::AtMost,
    }
}

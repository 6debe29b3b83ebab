//! The quiescence search, at the leaves of the main one.

use super::{
    analysis::{DECISIVE, MATE, MAX_PLY},
    evaluation::may_be_textbook,
    exchange::{gains, price},
    ordering::{Picker, PieceTo, Quiets, is_quiet},
    pruning::{best_estimate, has_pieces},
    state::Search,
    transposition::{Bound, Entry},
};
use crate::chess::position::Position;

impl Search<'_> {
    /// Plays out the captures, so that no position is judged in the middle of an exchange. Safe
    /// `quiets` are tried too, at this ply alone.
    pub fn quiesce(
        &mut self,
        position: &Position,
        mut alpha: i32,
        beta: i32,
        ply: usize,
        quiets: Quiets,
    ) -> i32 {
        let key = position.key();
        if self.enter(ply) || self.is_draw(position, key) {
            return 0;
        }
        if let Some(score) = self.tablebase_score(position, ply) {
            return score;
        }
        let entry = self.transpositions.get(key);
        if let Some(entry) = entry.filter(|entry| beta - alpha == 1 && entry.cuts_off(beta, ply)) {
            return entry.score(ply);
        }
        let static_score = (!position.is_check()).then(|| self.static_score(position, key, entry));
        if ply >= MAX_PLY {
            return static_score.unwrap_or(0);
        }
        let mut best_score =
            static_score.map_or(ply as i32 - MATE, |score| best_estimate(score, entry, ply));
        let mut best = None;
        if best_score < beta {
            alpha = alpha.max(best_score);
            let legal = position.legal_moves();
            if legal.is_empty() && static_score.is_some() {
                return 0;
            }
            let hash_move = entry.and_then(|entry| entry.best);
            let mut picker = Picker::new(position, &legal, hash_move, None, self.recent(ply));
            if static_score.is_some() {
                picker.keep_to_good_captures(quiets);
            }
            while let Some(mv) = picker.next(self.history_scores) {
                let is_unsafe = || is_quiet(position, mv) && !gains(position, mv, 0);
                if static_score.is_some() && (is_unsafe() || self.overlooks(position, mv, ply)) {
                    continue;
                }
                let mut next = *position;
                next.make(mv);
                // Delta pruning: even with a margin, what the move takes cannot reach `alpha`.
                // A capture that leads to a textbook draw is worth more than what it takes.
                let gain = position.captures(mv).map_or(0, price);
                if let Some(at_most) = static_score.map(|score| score + gain + 200)
                    && at_most <= alpha
                    && mv.promotion().is_none()
                    && !next.is_check()
                    && !may_be_textbook(&next, position.turn())
                {
                    best_score = best_score.max(at_most);
                    continue;
                }
                self.frames[ply].current_move = Some(PieceTo::of(position, mv));
                self.keys.push(key);
                best_score =
                    best_score.max(-self.quiesce(&next, -beta, -alpha, ply + 1, Quiets::None));
                self.keys.pop();
                if best_score > alpha {
                    (alpha, best) = (best_score, Some(mv));
                }
                if best_score >= beta || self.is_stopped {
                    break;
                }
                // In check, once a move has avoided mate, only captures are tried.
                if static_score.is_none() && best_score > -DECISIVE && has_pieces(position) {
                    picker.narrow(Quiets::None);
                }
            }
        }
        if !self.is_stopped {
            let bound = if best_score >= beta { Bound::AtLeast } else { Bound::AtMost };
            self.transpositions.put(
                key,
                Entry::new(best, bound, 0, static_score.unwrap_or(0)),
                best_score,
                ply,
            );
        }
        best_score
    }
}

//! Principal variation search with quiescence, and the pruning that makes it deep.

use alloc::{vec, vec::Vec};

use arrayvec::ArrayVec;

use super::{
    analysis::{DECISIVE, MATE, MAX_PLY},
    evaluation::{evaluate, phase},
    exchange::{gains, price},
    ordering::{Gesture, Merits, Picker, is_quiet},
    table::{Bound, Entry, Table},
};
use crate::chess::{
    cpu::with_bit_instructions, history::History, moves::Move, piece::Role, position::Position,
};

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
struct Frame {
    /// `None` in check.
    static_score: Option<i32>,
    /// The move being tried, or `None` for a null move.
    tried: Option<Gesture>,
    /// A quiet move that refuted a sibling of this position.
    killer: Option<Move>,
    /// A move to leave out, to see whether it is the only good one.
    excluded: Option<Move>,
    line: ArrayVec<Move, MAX_PLY>,
}

/// What is known of a position before its moves are tried.
struct Node<'a> {
    position: &'a Position,
    depth: i32,
    ply: usize,
    /// Whether its exact score matters, rather than one bound.
    is_principal: bool,
    static_score: Option<i32>,
    /// Whether it looks better than it did a move ago.
    is_improving: bool,
    entry: Option<Entry>,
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
    /// The score of the line at the root, which is good even when the search was stopped.
    pub root_score: i32,
    /// The keys of the positions before this one.
    keys: Vec<u64>,
    frames: Vec<Frame>,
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
            root_score: 0,
            keys: history.reversible_keys().to_vec(),
            frames: vec![Frame::default(); MAX_PLY + 1],
        }
    }

    /// The best line of the last search from the root: empty if no move beat its `alpha`.
    pub fn line(&self) -> &[Move] {
        &self.frames[0].line
    }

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
            return self.quiesce(position, alpha, beta, ply);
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
        let depth =
            depth - i32::from(depth >= 4 && is_whole && entry.is_none_or(|it| it.best.is_none()));
        let is_improving = static_score > earlier;
        let node = Node { position, depth, ply, is_principal, static_score, is_improving, entry };
        if !is_principal
            && is_whole
            && let Some(score) = self.prune(&node, beta)
        {
            return score;
        }

        let (score, best) = self.try_moves(&node, alpha, beta);
        if is_whole && !self.is_stopped {
            let entry =
                Entry::new(best, bound(score, alpha, beta), depth, static_score.unwrap_or(0));
            self.table.put(key, entry, score, ply);
        }
        score
    }

    /// A score, if the position is so good or so bad that its moves need not be tried.
    fn prune(&mut self, node: &Node, beta: i32) -> Option<i32> {
        let &Node { position, depth, ply, .. } = node;
        let static_score = node.static_score.filter(|_| beta.abs() < DECISIVE)?;
        let guess = refine(static_score, node.entry, ply);
        if depth <= 7 && guess - 75 * (depth - i32::from(node.is_improving)) - 15 >= beta {
            return Some((guess + beta) / 2);
        }
        if depth <= 2 && guess + 300 * depth < beta {
            return Some(self.quiesce(position, beta - 1, beta, ply)).filter(|&score| score < beta);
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
        let reduction =
            3 + depth / 4 + ((guess - beta) / 200).min(3) + i32::from(phase(position) > 6);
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
        let (excluded, remembered) = (*excluded, node.entry.and_then(|entry| entry.best));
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
                    picker.skip_quiets();
                }
                if is_hopeless(node, mv, merit.filter(|_| !gives_check), depth - reduction, alpha) {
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

    /// Plays out the captures, so that no position is judged in the middle of an exchange.
    fn quiesce(&mut self, position: &Position, mut alpha: i32, beta: i32, ply: usize) -> i32 {
        let key = position.key();
        if self.enter(ply) || self.is_draw(position, key) {
            return 0;
        }
        let entry = self.table.get(key);
        if let Some(entry) = entry.filter(|entry| beta - alpha == 1 && entry.settles(beta, ply)) {
            return entry.score(ply);
        }
        let static_score = (!position.is_check()).then(|| self.static_score(position, key, entry));
        if ply >= MAX_PLY {
            return static_score.unwrap_or(0);
        }
        let mut best_score =
            static_score.map_or(ply as i32 - MATE, |score| refine(score, entry, ply));
        let mut best = None;
        if best_score < beta {
            alpha = alpha.max(best_score);
            let legal = position.legal_moves();
            if legal.is_empty() && static_score.is_some() {
                return 0;
            }
            let remembered = entry.and_then(|entry| entry.best);
            let mut picker = Picker::new(position, &legal, remembered, None, self.recent(ply));
            if static_score.is_some() {
                picker.keep_to_good_captures();
            }
            while let Some(mv) = picker.next(self.merits) {
                let hope =
                    static_score.map(|score| score + 200 + position.captures(mv).map_or(0, price));
                if let Some(hope) = hope.filter(|&hope| hope <= alpha && mv.promotion().is_none()) {
                    best_score = best_score.max(hope);
                    continue;
                }
                let mut next = *position;
                next.make(mv);
                self.frames[ply].tried = Some(Gesture::of(position, mv));
                self.keys.push(key);
                best_score = best_score.max(-self.quiesce(&next, -beta, -alpha, ply + 1));
                self.keys.pop();
                if best_score > alpha {
                    (alpha, best) = (best_score, Some(mv));
                }
                if best_score >= beta || self.is_stopped {
                    break;
                }
                if best_score > -DECISIVE {
                    picker.skip_quiets();
                }
            }
        }
        if !self.is_stopped {
            let bound = if best_score >= beta { Bound::AtLeast } else { Bound::AtMost };
            self.table.put(
                key,
                Entry::new(best, bound, 0, static_score.unwrap_or(0)),
                best_score,
                ply,
            );
        }
        best_score
    }

    /// Counts a node, and tells whether the search must stop.
    fn enter(&mut self, ply: usize) -> bool {
        self.frames[ply].line.clear();
        self.is_stopped = self.is_stopped
            || self.nodes >= self.max_nodes
            || self.nodes % POLL_NODES == POLL_NODES - 1 && (self.stop)();
        self.nodes += u64::from(!self.is_stopped);
        self.is_stopped
    }

    /// One repetition counts as a draw: whoever chose it once can choose it again.
    fn is_draw(&self, position: &Position, key: u64) -> bool {
        let clock = position.halfmove_clock() as usize;
        self.keys.iter().rev().take(clock).skip(1).step_by(2).any(|&earlier| earlier == key)
            || position.is_insufficient_material()
            || clock >= 100 && !(position.is_check() && position.legal_moves().is_empty())
    }

    fn static_score(&self, position: &Position, key: u64, entry: Option<Entry>) -> i32 {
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
    fn recent(&self, ply: usize) -> [Gesture; 2] {
        [1, 2].map(|back| {
            ply.checked_sub(back).and_then(|ply| self.frames[ply].tried).unwrap_or_default()
        })
    }

    fn extend_line(&mut self, ply: usize, mv: Move, score: i32) {
        if let [frame, next, ..] = &mut self.frames[ply..] {
            frame.line.clear();
            frame.line.extend([mv].iter().chain(&next.line).copied().take(MAX_PLY));
        }
        if ply == 0 {
            self.root_score = score;
        }
    }
}

fn bound(score: i32, alpha: i32, beta: i32) -> Bound {
    match score {
        _ if score >= beta => Bound::AtLeast,
        _ if score > alpha => Bound::Exact,
        _ => Bound::AtMost,
    }
}

/// The static score, or the remembered one where that is known to be nearer the truth.
fn refine(static_score: i32, entry: Option<Entry>, ply: usize) -> i32 {
    let better = entry.filter(|entry| entry.settles(static_score, ply));
    better
        .map(|entry| entry.score(ply))
        .filter(|score| score.abs() < DECISIVE)
        .unwrap_or(static_score)
}

/// How many plies less the move in place `count` gets. Only a quiet move has a `merit`.
fn reduction(node: &Node, count: i32, merit: Option<i32>, gives_check: bool) -> i32 {
    // Sixteen times the binary logarithm, straight between the powers of two.
    let log = |number: i32| {
        let whole = number.ilog2();
        16 * whole as i32 + (16 * number >> whole) - 16
    };
    if node.depth < 3 || count <= 1 + i32::from(node.is_principal) {
        return 0;
    }
    let usual = (900 + log(node.depth) * log(count)) / 1200;
    let adjusted = match merit {
        Some(merit) => usual + i32::from(!node.is_improving) - merit / 8000,
        None => usual - 1,
    };
    (adjusted - i32::from(node.is_principal) - i32::from(gives_check)).clamp(0, node.depth - 1)
}

/// Whether a move near the leaves cannot be expected to reach `alpha`. Only a quiet move that gives
/// no check has a `merit`.
fn is_hopeless(node: &Node, mv: Move, merit: Option<i32>, depth: i32, alpha: i32) -> bool {
    let Some(merit) = merit else {
        return node.depth <= 7 && !gains(node.position, mv, -110 * node.depth);
    };
    let is_futile = node.static_score.is_some_and(|score| score + 60 + 90 * depth <= alpha);
    depth <= 7
        && (is_futile
            || merit < -4000 * node.depth
            || !gains(node.position, mv, -22 * depth * depth))
}

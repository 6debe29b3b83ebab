//! Lines and scores that come from the endgame tables.

use alloc::{vec, vec::Vec};
use core::cmp::Reverse;

use super::{
    analysis::{Analysis, MATE, MAX_PLY},
    evaluation::evaluate,
};
use crate::chess::{
    history::History,
    moves::Move,
    piece::Color,
    position::Position,
    tablebase::{Interrupted, Prober, Solution},
};

/// The score of a win whose mate is not known. Each ply to the next capture or pawn move takes one
/// off. It is above any evaluation and below any mate.
const WIN: i32 = 8_000;
/// How many plies of a drawn line are given.
const DRAWN_PLIES: usize = 8;

/// The score for the side whose `turn` it is, in a position that is `ply` plies from the root.
pub(super) fn score_of(solution: Solution, turn: Color, ply: usize) -> i32 {
    let (winner, score) = match solution {
        Solution::Draw => return 0,
        Solution::Mate { winner, plies } => (winner, MATE - i32::from(plies)),
        Solution::Win { winner, plies } => (winner, WIN - i32::from(plies)),
    };
    (score - ply as i32) * if winner == turn { 1 } else { -1 }
}

/// An exact analysis of each of `moves`, the best first. Each line has its first move only.
pub(super) fn solve_moves(
    prober: &mut Prober,
    history: &History,
    moves: &[Move],
) -> Result<Vec<Analysis>, Interrupted> {
    let mut lines = Vec::new();
    for &mv in moves {
        let mut after = *history.position();
        after.make(mv);
        let mut score = -score_of(prober.probe(&after)?, after.turn(), 1);
        // The tables know nothing of earlier positions. A loser may claim a repetition that this
        // move makes, or that the reply would make.
        let may_repeat = || after.successors().any(|(_, next)| is_third_occurrence(history, &next));
        if is_third_occurrence(history, &after) || score > 0 && may_repeat() {
            score = 0;
        }
        lines.push(Analysis { is_exact: true, ..Analysis::new(vec![mv], score, 1) });
    }
    lines.sort_by_key(|line| Reverse(line.score));
    Ok(lines)
}

fn is_third_occurrence(history: &History, position: &Position) -> bool {
    let earlier = history.reversible_keys().iter().copied().chain([history.position().key()]);
    earlier.filter(|&key| key == position.key()).count() >= 2
}

/// Adds perfect play to a line of [`solve_moves`]. A drawn line follows `natural`, the line of an
/// ordinary search, for as long as that keeps the draw.
pub(super) fn complete_line(
    prober: &mut Prober,
    history: &History,
    analysis: &mut Analysis,
    natural: &[Move],
) -> Result<(), Interrupted> {
    let mut position = *history.position();
    position.make(analysis.best_move());
    if analysis.score != 0 {
        analysis.line.extend(perfect_line(prober, &position)?);
    } else if prober.probe(&position)? != Solution::Draw {
        // The draw is by repetition, now or after the reply.
        let repeating = position.successors().find(|(_, next)| is_third_occurrence(history, next));
        let is_over = is_third_occurrence(history, &position);
        analysis.line.extend(repeating.filter(|_| !is_over).map(|(mv, _)| mv));
    } else {
        while analysis.line.len() < DRAWN_PLIES && position.ending().is_none() {
            let preferred = natural.strip_prefix(&analysis.line[..]).and_then(<[Move]>::first);
            let Some(mv) = best_move(prober, &position, preferred.copied())? else { break };
            position.make(mv);
            analysis.line.push(mv);
        }
    }
    analysis.depth = analysis.line.len() as u8;
    Ok(())
}

/// The quickest win against the longest defence, from a position that one side wins.
pub(super) fn perfect_line(
    prober: &mut Prober,
    position: &Position,
) -> Result<Vec<Move>, Interrupted> {
    let (mut position, mut line) = (*position, Vec::new());
    while line.len() < MAX_PLY
        && let Some(mv) = best_move(prober, &position, None)?
    {
        position.make(mv);
        line.push(mv);
    }
    Ok(line)
}

/// The best move by the tables. Among equals it is `preferred`, or else the one that looks best.
fn best_move(
    prober: &mut Prober,
    position: &Position,
    preferred: Option<Move>,
) -> Result<Option<Move>, Interrupted> {
    let mut best = None;
    for (mv, after) in position.successors() {
        let score = -score_of(prober.probe(&after)?, after.turn(), 1);
        let gives_nothing_away = after.legal_moves().iter().all(|it| after.captures(it).is_none());
        let looks = (position.captures(mv).is_some(), gives_nothing_away, -evaluate(&after));
        best = best.max(Some((score, Some(mv) == preferred, looks, mv)));
    }
    Ok(best.map(|(.., mv)| mv))
}

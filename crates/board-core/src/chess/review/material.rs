//! What is captured in a line, once even trades are set aside.

use alloc::vec::Vec;
use core::cmp::Reverse;

use crate::chess::{
    moves::Move,
    piece::{Color, Role},
    position::Position,
    square::Square,
};

/// A role's worth in pawns, as players count it. A king is never captured.
pub(super) const fn worth(role: Role) -> i32 {
    [1, 3, 3, 5, 9, 0][role as usize]
}

/// One capture of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Capture {
    pub ply: usize,
    pub mv: Move,
    pub by: Color,
    /// What is taken.
    pub role: Role,
}

impl Capture {
    fn is_worth_as_much_as(self, other: Self) -> bool {
        worth(self.role) == worth(other.role)
    }
}

/// The captures that are left when each even trade is struck out.
///
/// A recapture on the same square is paired first, so that the piece which is left over is the one
/// that was really given away.
pub(super) fn without_trades(mut captures: Vec<Capture>) -> Vec<Capture> {
    loop {
        let pairs = captures.iter().flat_map(|&one| captures.iter().map(move |&two| (one, two)));
        let trade = pairs
            .filter(|&(one, two)| one.ply < two.ply && one.by != two.by)
            .filter(|&(one, two)| one.is_worth_as_much_as(two))
            .min_by_key(|&(one, two)| (one.mv.to() != two.mv.to(), two.ply - one.ply));
        let Some((one, two)) = trade else { return captures };
        captures.retain(|&capture| capture != one && capture != two);
    }
}

/// The `captures` that have no counterpart in the `other` line. A capture that happens in both
/// lines cannot explain why one is worse.
pub(super) fn only_in(mut captures: Vec<Capture>, other: &[Capture]) -> Vec<Capture> {
    for &theirs in other {
        let counterpart = (captures.iter().copied())
            .filter(|ours| ours.by == theirs.by && ours.is_worth_as_much_as(theirs))
            .min_by_key(|ours| (ours.mv != theirs.mv, ours.role != theirs.role));
        captures.retain(|&capture| Some(capture) != counterpart);
    }
    captures
}

/// What `color` takes, the most valuable first.
pub(super) fn taken_by(color: Color, captures: &[Capture]) -> Vec<Capture> {
    let mut taken: Vec<_> = captures.iter().copied().filter(|it| it.by == color).collect();
    taken.sort_by_key(|capture| Reverse(capture.role as u8));
    taken
}

pub(super) fn total(captures: &[Capture]) -> i32 {
    captures.iter().map(|capture| worth(capture.role)).sum()
}

/// What `mv` gains once both sides have made the captures on its square that pay.
pub(super) fn exchange(position: &Position, mv: Move) -> i32 {
    let mut next = *position;
    next.make(mv);
    position.captures(mv).map_or(0, worth) - threat_on(&next, mv.to())
}

/// What the side to move can gain by capturing on `square`, with its cheapest piece first.
pub(super) fn threat_on(position: &Position, square: Square) -> i32 {
    let captures = position.legal_moves().into_iter().filter(|mv| mv.to() == square);
    let cheapest = captures.min_by_key(|mv| position.board().role_on(mv.from()) as u8);
    cheapest.map_or(0, |mv| exchange(position, mv).max(0))
}

/// The capture that gains most, if any gains.
pub(super) fn best_capture(position: &Position) -> Option<Move> {
    let captures = position.legal_moves().into_iter().filter(|&mv| position.captures(mv).is_some());
    let gains = captures.map(|mv| (exchange(position, mv), mv));
    gains.filter(|&(gain, _)| gain > 0).max_by_key(|&(gain, _)| gain).map(|(_, mv)| mv)
}

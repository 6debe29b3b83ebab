//! The bot's side of the talk over dead stones.

use alloc::boxed::Box;

use super::life::dead_stones;
use crate::go::{Action, Color, Count, Point, View};

/// It marks what it takes to be dead, and lets the opponent correct that unless the game hangs on
/// it. Then it puts its own marks back once, and if the opponent insists, play must decide.
pub(super) fn answer(view: View<'_>, color: Color, marked: &Count) -> Action {
    let judged = view.position().count(&dead_stones(view.position().board()));
    let margin = |count: &Count| i64::from(color.sign()) * count.black_margin().halves();
    let is_harmless = margin(marked).signum() >= margin(&judged).signum();
    if is_harmless && !view.awaits_marks() {
        return Action::Accept;
    }
    if view.is_disputed() {
        return Action::Resume;
    }
    let to_kill = dead_only_in(&judged, marked).map(Action::Dead);
    to_kill.or_else(|| dead_only_in(marked, &judged).map(Action::Alive)).unwrap_or(Action::Accept)
}

fn dead_only_in(one: &Count, other: &Count) -> Option<Box<[Point]>> {
    let (mut stones, others) = (one.dead(), other.dead());
    stones.retain(|stone| !others.contains(stone));
    (!stones.is_empty()).then(|| stones.into())
}

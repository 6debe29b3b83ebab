//! The `estimate` command, which shows who is likely to own each point.

use board_core::go::{Color, Estimate, GoGame};

use super::{
    panel,
    picture::{self, Sign},
    screen,
};
use crate::{play::MatchContext, prompt::Reply, say};

/// The board with each point's likely owner, and who leads.
pub(super) fn reply(context: MatchContext<'_, GoGame>) -> Reply {
    let (prefs, position) = (context.prefs, context.game().position());
    let (board, estimate) = (position.board(), Estimate::of(position));
    let sign_at = |point| match (board.stone_at(point), estimate.owner(point)) {
        (Some(color), Some(owner)) if color != owner => Some(Sign::Dead(color)),
        (Some(color), _) => Some(Sign::Stone(color)),
        (None, owner) => owner.map(Sign::Territory),
    };
    let key = |sign: fn(Color) -> Sign, id: &str| {
        let samples = Color::ALL.map(|color| sign(color).sample(prefs));
        format!("{} {}", samples.join(" "), say!(prefs, id))
    };
    let mut notes = panel::players(prefs, position, screen::names(context), true);
    notes.extend([
        String::new(),
        key(Sign::Territory, "go-estimate-territory"),
        key(Sign::Dead, "go-estimate-dead"),
    ]);
    let lines = picture::lines(prefs, board.size(), sign_at, position.last_stone());
    let text = format!("{}\n{}", picture::with_notes(lines, notes), lead(context, &estimate));
    Reply::new(text).with("estimate", estimate)
}

/// Who leads, to the nearest point.
pub(super) fn lead(context: MatchContext<'_, GoGame>, estimate: &Estimate) -> String {
    let (name, points) = (context.name(estimate.leader().seat()), estimate.black_lead().abs());
    say!(context.prefs, "go-estimate-lead", name, points = points.round())
}

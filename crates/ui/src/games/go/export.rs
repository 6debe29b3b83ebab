//! A match as SGF.

use arena::{ForfeitCause, Match};
use board_core::go::{
    Color, GameResult, GoGame, Step,
    sgf::{self, NodeId},
};
use common::{Overtime, TimeControl};

use crate::{
    files::records,
    play::{MatchContext, game_clock, wording::exported_name},
};

/// The match as valid FF\[4\]. If it continued an SGF game, all of that game's data is kept.
pub fn record(context: MatchContext<'_, GoGame>) -> sgf::Game {
    let position = context.game().position();
    let origin = context
        .played
        .note(records::SOURCE)
        .and_then(|text| sgf::read(text.as_bytes()).next()?.ok());
    let continued = origin.and_then(|origin| origin.continued_to(position));
    let mut record = continued.unwrap_or_else(|| position.into());
    for color in Color::ALL {
        if record.player(color).is_none_or(|name| name.is_empty()) {
            record = record.with_player(color, &exported_name(context, color.seat()));
        }
    }
    if let Some(control) = context.played.time_control() {
        // These edits cannot fail, since the root always exists and the property names are valid.
        if record.get("TM").is_none() && record.get("OT").is_none() {
            _ = record.set_property(NodeId::ROOT, "TM", &control.main().as_secs_f64().to_string());
            _ = record.set_values(NodeId::ROOT, "OT", overtime(control).as_slice());
        }
        add_clocks(&mut record, context.played);
    }
    if let Some(result) = result(context) {
        record = record.with_result(&result.to_string());
    }
    record.mend();
    record
}

/// Gives each timed move its time left (`BL`, `WL`), and in overtime the periods or the moves left
/// (`OB`, `OW`).
fn add_clocks(record: &mut sgf::Game, played: &Match<GoGame>) {
    let clocks = game_clock::after_each(played, |game| game.position().steps().len());
    let moves = played.game().position().steps().iter().zip(clocks).filter_map(|(step, clock)| {
        if let Step::Move(color, _) = step { Some((color.letter(), clock)) } else { None }
    });
    let is_move = |node: &sgf::Node<'_>| node.get("B").or_else(|| node.get("W")).is_some();
    let nodes: Vec<_> = record.mainline().filter(is_move).map(sgf::Node::id).collect();
    for (node, (color, clock)) in nodes.into_iter().rev().zip(moves.rev()) {
        let Some(clock) = clock else { continue };
        let left = clock.period().map_or(clock.main(), |(time, _)| time);
        _ = record.set_property(node, &format!("{color}L"), &left.as_secs_f64().to_string());
        if let Some((_, count)) = clock.period() {
            _ = record.set_property(node, &format!("O{color}"), &count.to_string());
        }
    }
}

fn result(context: MatchContext<'_, GoGame>) -> Option<GameResult> {
    let is_late = context.played.forfeited().is_some_and(|it| it.1.cause() == ForfeitCause::Late);
    Some(match GameResult::from(&context.played.outcome()?) {
        GameResult::Forfeit(winner) if is_late => GameResult::Time(winner),
        other => other,
    })
}

/// The value of the `OT` property, in the form that Go servers write.
fn overtime(control: TimeControl) -> Option<String> {
    Some(match control.overtime() {
        Overtime::Increment(time) => format!("{} fischer", time.as_secs_f64()),
        Overtime::ByoYomi { periods, length } => {
            format!("{periods}x{} byo-yomi", length.as_secs_f64())
        }
        Overtime::Canadian { moves, length } => {
            format!("{moves}/{} Canadian", length.as_secs_f64())
        }
        _ => return None,
    })
}

//! A match as SGF.

use arena::ForfeitCause;
use board_core::go::{Color, GameResult, GoGame, sgf};

use crate::{
    files::records,
    play::{MatchContext, wording::exported_name},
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
        record.add_time_control(control);
        let clocks = context.played.clocks_along(|game| game.position().steps().len());
        record.add_clocks(position.steps(), &clocks);
    }
    if let Some(result) = result(context) {
        record = record.with_result(&result.to_string());
    }
    record.mend();
    record
}

fn result(context: MatchContext<'_, GoGame>) -> Option<GameResult> {
    let is_late = context.played.forfeited().is_some_and(|it| it.1.cause() == ForfeitCause::Late);
    Some(match GameResult::from(&context.played.outcome()?) {
        GameResult::Forfeit(winner) if is_late => GameResult::Time(winner),
        other => other,
    })
}

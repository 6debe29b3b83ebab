//! Exports a match of chess as PGN.

use arena::ForfeitCause;
use board_core::chess::{
    ChessGame, Color,
    pgn::{self, Game, GameResult, TagError},
};
use common::{Overtime, TimeControl};

use crate::{
    play::{context::MatchContext, level},
    setup::players::PlayerSpec,
};

/// The match as PGN. If it continued a game from a file, that game's tags and notes are kept.
pub fn pgn(context: MatchContext<'_, ChessGame>) -> Result<Game, TagError> {
    let mut game = continued(context).unwrap_or_else(|| Game::from(context.game()));
    let mut tags = vec![("Event", "Parlor game".to_owned())];
    tags.extend(context.prefs.today.clone().map(|date| ("Date", date)));
    tags.extend([
        ("White", player(context, Color::White)),
        ("Black", player(context, Color::Black)),
    ]);
    tags.extend(context.played.time_control().and_then(time_control).map(|it| ("TimeControl", it)));
    for (name, value) in tags {
        if game.tag(name).is_none_or(|known| known.trim_matches(['?', '.']).is_empty()) {
            game.set_tag(name, &value)?;
        }
    }
    if let Some(((_, forfeit), outcome)) = context.played.forfeited().zip(context.played.outcome())
    {
        let winner = outcome.winners().first().copied().and_then(Color::of_seat);
        game.set_result(winner.map_or(GameResult::Draw, GameResult::Win));
        let is_late = forfeit.cause() == ForfeitCause::Late;
        game.set_tag("Termination", if is_late { "time forfeit" } else { "rules infraction" })?;
    }
    Ok(game)
}

fn continued(context: MatchContext<'_, ChessGame>) -> Option<Game> {
    let mut game = pgn::read(context.origin?.as_bytes()).next()?.into_game().ok()?;
    game.follow(context.game()).ok().map(|()| game)
}

/// A player's name for the PGN. A bot's name is in English, so that other programs can group by it.
fn player(context: MatchContext<'_, ChessGame>, color: Color) -> String {
    match context.seating.players().get(color.seat().index()) {
        Some(bot) if let Some(level) = level::of::<ChessGame>(bot) => {
            format!("Parlor level {level}")
        }
        Some(PlayerSpec::Bot(kind)) => format!("Parlor {kind}"),
        _ => context.name(color.seat()).to_owned(),
    }
}

/// The value of the `TimeControl` tag. `None` for byo-yomi and the like, which PGN cannot express.
fn time_control(control: TimeControl) -> Option<String> {
    let main = control.main().as_secs_f64();
    match control.overtime() {
        Overtime::None => Some(main.to_string()),
        Overtime::Increment(increment) => Some(format!("{main}+{}", increment.as_secs_f64())),
        _ => None,
    }
}

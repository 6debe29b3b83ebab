//! Exports a match of chess as PGN.

use arena::{ForfeitCause, Match, Ruling};
use board_core::chess::{
    ChessGame, Color,
    pgn::{self, Game, GameResult, TagError},
};

use crate::{
    files::records,
    play::{MatchContext, wording::exported_name},
};

/// The match as PGN. If it continued a game from a file, that game's tags and notes are kept.
pub fn pgn(context: MatchContext<'_, ChessGame>) -> Result<Game, TagError> {
    let mut game = continued(context).unwrap_or_else(|| Game::from(context.game()));
    let mut tags = vec![("Event", "Parlor game".to_owned())];
    tags.extend(context.prefs.today.clone().map(|date| ("Date", date)));
    tags.extend([
        ("White", exported_name(context, Color::White.seat())),
        ("Black", exported_name(context, Color::Black.seat())),
    ]);
    let control = context.played.time_control().and_then(pgn::time_control_tag);
    tags.extend(control.map(|it| ("TimeControl", it)));
    for (name, value) in tags {
        if game.tag(name).is_none_or(|known| known.trim_matches(['?', '.']).is_empty()) {
            game.set_tag(name, &value)?;
        }
    }
    game.add_clocks(&context.played.clocks_along(|game| game.history().plies().len()));
    if let Some((termination, comment)) = termination(context.played) {
        let winner = context.played.outcome().and_then(|it| Color::of_seat(*it.winners().first()?));
        game.set_result(winner.map_or(GameResult::Draw, GameResult::Win));
        game.set_tag("Termination", termination)?;
        let last = game.mainline().last().unwrap_or(game.root()).id();
        comment.into_iter().for_each(|comment| game.add_comment(last, comment));
    }
    Ok(game)
}

/// The `Termination` tag for a forfeit or a ruling, and a comment if the tag needs one.
fn termination(played: &Match<ChessGame>) -> Option<(&'static str, Option<&'static str>)> {
    let comment = match (played.forfeited(), played.ruling()) {
        (Some((_, why)), _) if why.cause() == ForfeitCause::Late => {
            return Some(("time forfeit", None));
        }
        (Some(_), _) => return Some(("rules infraction", None)),
        (_, ruling) => match ruling? {
            Ruling::Win(_) => "Win by adjudication: both engines saw a decisive lead",
            Ruling::Draw => "Draw by adjudication: both engines saw a level game",
            _ => "Draw by adjudication: the limit of moves was reached",
        },
    };
    Some(("adjudication", Some(comment)))
}

fn continued(context: MatchContext<'_, ChessGame>) -> Option<Game> {
    let mut game =
        pgn::read(context.played.note(records::SOURCE)?.as_bytes()).next()?.into_game().ok()?;
    game.follow(context.game()).ok().map(|()| game)
}

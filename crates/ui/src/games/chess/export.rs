//! Exports a match of chess as PGN.

use std::time::Duration;

use arena::{ForfeitCause, Match, Ruling};
use board_core::chess::{
    ChessGame, Color,
    pgn::{self, Game, GameResult, TagError},
};
use common::{Overtime, TimeControl};

use crate::{
    files::records,
    play::{MatchContext, game_clock, wording::exported_name},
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
    tags.extend(context.played.time_control().and_then(time_control).map(|it| ("TimeControl", it)));
    for (name, value) in tags {
        if game.tag(name).is_none_or(|known| known.trim_matches(['?', '.']).is_empty()) {
            game.set_tag(name, &value)?;
        }
    }
    add_clocks(&mut game, context.played);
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

/// Gives each timed move a `[%clk]`, unless the move already has one from the source file.
fn add_clocks(game: &mut Game, played: &Match<ChessGame>) {
    let clocks = game_clock::after_each(played, |game| game.history().plies().len());
    let is_bare = |node: pgn::Node<'_>| !node.comments().any(|it| it.contains("[%clk "));
    let moves: Vec<_> = game.mainline().map(|node| is_bare(node).then(|| node.id())).collect();
    for (node, clock) in moves.into_iter().rev().zip(clocks.into_iter().rev()) {
        if let Some((node, left)) = node.zip(clock.map(|clock| clock.time_left().as_secs())) {
            let (hours, minutes, seconds) = (left / 3600, left / 60 % 60, left % 60);
            game.add_comment(node, &format!("[%clk {hours}:{minutes:02}:{seconds:02}]"));
        }
    }
}

fn continued(context: MatchContext<'_, ChessGame>) -> Option<Game> {
    let mut game =
        pgn::read(context.played.note(records::SOURCE)?.as_bytes()).next()?.into_game().ok()?;
    game.follow(context.game()).ok().map(|()| game)
}

/// The value of the `TimeControl` tag, which has only whole seconds. `None` for byo-yomi and the
/// like, which PGN cannot express.
fn time_control(control: TimeControl) -> Option<String> {
    let seconds = |time: Duration| time.as_millis().div_ceil(1000);
    let main = seconds(control.main());
    match control.overtime() {
        Overtime::None => Some(main.to_string()),
        Overtime::Increment(increment) => Some(format!("{main}+{}", seconds(increment))),
        _ => None,
    }
}

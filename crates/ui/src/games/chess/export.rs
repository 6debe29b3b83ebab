//! A game at the table as PGN.

use board_core::chess::{
    ChessGame, Color,
    pgn::{Game, GameResult, TagError},
};

use crate::session::context::MatchContext;

pub fn pgn(context: MatchContext<'_, ChessGame>) -> Result<Game, TagError> {
    let mut game = Game::from(context.game().history());
    game.set_tag("Event", "Parlor game")?;
    game.set_tag("White", context.name(Color::White.seat()))?;
    game.set_tag("Black", context.name(Color::Black.seat()))?;
    if let Some(ending) = context.game().ending() {
        game.set_result(ending.into());
    }
    if let Some(loser) = context.played.forfeited().and_then(|(seat, _)| Color::of_seat(seat)) {
        game.set_result(GameResult::Win(!loser));
        game.set_tag("Termination", "rules infraction")?;
    }
    Ok(game)
}

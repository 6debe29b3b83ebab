//! A game at the table as PGN.

use board_core::chess::{
    ChessGame, Color,
    pgn::{Game, GameResult, TagError},
};
use cli::Scene;

pub fn pgn(scene: Scene<'_, ChessGame>) -> Result<Game, TagError> {
    let mut game = Game::from(scene.game().history());
    game.set_tag("Event", "Parlor game")?;
    game.set_tag("White", scene.name(Color::White.seat()))?;
    game.set_tag("Black", scene.name(Color::Black.seat()))?;
    if let Some(ending) = scene.game().ending() {
        game.set_result(ending.into());
    }
    if let Some(loser) = scene.played.forfeited().and_then(|(seat, _)| Color::of_seat(seat)) {
        game.set_result(GameResult::Win(!loser));
        game.set_tag("Termination", "rules infraction")?;
    }
    Ok(game)
}

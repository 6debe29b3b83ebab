//! `moves c6`: where one piece can go.

use board_core::chess::{Bitboard, ChessGame, Color, Position, Role, Square};

use super::{
    picture::{self, Marks},
    wording,
};
use crate::{
    play::MatchContext,
    prompt::{InputError, Reply},
    say,
    text::{Prefs, style},
};

/// Lists the moves of the piece on a square, or of the mover's pieces of a kind such as `knight`.
pub fn answer(context: MatchContext<'_, ChessGame>, typed: &str) -> Result<Reply, InputError> {
    let (prefs, position) = (context.prefs, context.game().position());
    let board = position.board();
    let pieces = match (Square::read(typed), Role::read(typed)) {
        (Some(square), _) => Bitboard::of(square) & board.occupied(),
        (_, Some(role)) => board.by_piece(role.of(position.turn())),
        _ => {
            return Err(InputError::unreadable(
                "no_such_point",
                say!(prefs, "chess-moves-of-what"),
            ));
        }
    };
    // An opposing piece is shown with the moves that it would have on its own turn.
    let is_theirs = pieces.intersects(board.by_color(!position.turn()));
    let Some(position) = (if is_theirs { position.after_pass() } else { Some(*position) }) else {
        return Err(InputError::illegal("opponents_piece", say!(prefs, "chess-moves-in-check")));
    };
    if pieces.is_empty() {
        return Err(InputError::illegal("empty_square", say!(prefs, "chess-moves-no-piece")));
    }
    let legal = position.legal_moves();
    let moves: Vec<_> = legal.iter().filter(|mv| pieces.contains(mv.from())).collect();
    let side = Color::of_seat(context.viewer()).unwrap_or(Color::White);
    let bottom = if prefs.is_flipped { !side } else { side };
    let marks = Marks { bottom, changed: moves.iter().map(|mv| mv.to()).collect(), check: None };
    let picture =
        (!prefs.is_json()).then(|| picture::draw(prefs, board, marks, Default::default()));
    let sentences = pieces.into_iter().map(|from| sentence(prefs, &position, from));
    let text: Vec<_> = picture.into_iter().chain(sentences).collect();
    Ok(Reply::new(text.join("\n")).with("moves", moves))
}

fn sentence(prefs: &Prefs, position: &Position, from: Square) -> String {
    let role = position.board().piece_at(from).map(|it| wording::role(prefs, it.role()));
    let (role, squares) = (role.unwrap_or_default(), position.legal_moves().targets(from));
    style::wrap(&match squares.is_empty() {
        true => say!(prefs, "chess-moves-none", role, square = from),
        false => {
            say!(prefs, "chess-moves-of", role, square = from, squares = prefs.either(squares))
        }
    })
}

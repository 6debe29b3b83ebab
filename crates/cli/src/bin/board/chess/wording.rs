//! The library's pieces, moves and errors in the user's language.

use std::path::Path;

use board_core::chess::{
    Color, FenError, FenRepair, Move, MoveError, Piece, Position, PositionError, Role,
    pgn::{Error, ErrorKind, MAX_DEPTH, MAX_GAME_BYTES, Warning, WarningKind},
};
use cli::{say, style};

pub fn side(color: Color) -> String {
    if color == Color::White { say!("chess-white") } else { say!("chess-black") }
}

pub fn role(role: Role) -> String {
    say!(format!("chess-{role}"))
}

/// "a white pawn".
pub fn piece(piece: Piece) -> String {
    match piece.color() {
        Color::White => say!("chess-white-piece", role = role(piece.role())),
        Color::Black => say!("chess-black-piece", role = role(piece.role())),
    }
}

/// Legal moves from `start` as a score sheet has them: `12... Nf6 13. e5`.
pub fn line(start: &Position, moves: &[Move]) -> String {
    let (mut position, mut words) = (*start, Vec::new());
    for &mv in moves {
        let (Ok(san), Ok(next)) = (position.san(mv), position.after(mv)) else { break };
        words.push(match (position.turn(), position.fullmove_number()) {
            (Color::White, number) => format!("{number}. {san}"),
            (Color::Black, number) if words.is_empty() => format!("{number}... {san}"),
            (Color::Black, _) => san,
        });
        position = next;
    }
    words.join(" ")
}

/// Why a move is illegal, as a clause.
pub fn move_error(error: MoveError) -> String {
    let id = format!("chess-illegal-{}", error.reason());
    match error {
        MoveError::EmptySquare(square)
        | MoveError::OpponentsPiece(square)
        | MoveError::OwnPiece(square)
        | MoveError::IntoCheck(square) => say!(id, square = square),
        MoveError::OutOfReach(mover, square) | MoveError::Blocked(mover, square) => {
            say!(id, role = role(mover), square = square)
        }
        MoveError::Pinned(mover) | MoveError::NoSuchPiece(mover) => say!(id, role = role(mover)),
        MoveError::Ambiguous(one, other) => say!(id, one = one, other = other),
        _ => say!(id),
    }
}

pub fn fen_error(error: FenError) -> String {
    let cause = match error {
        FenError::Board => say!("chess-fen-board"),
        FenError::Turn => say!("chess-fen-turn"),
        FenError::Castling => say!("chess-fen-castling"),
        FenError::EnPassant => say!("chess-fen-en-passant"),
        FenError::Counters => say!("chess-fen-counters"),
        FenError::Position(PositionError::Kings(color)) => {
            say!("chess-fen-kings", side = side(color))
        }
        FenError::Position(PositionError::TooManyPieces(color)) => {
            say!("chess-fen-too-many", side = side(color))
        }
        FenError::Position(PositionError::PawnOnBackRank(square)) => {
            say!("chess-fen-pawn", square = square)
        }
        FenError::Position(PositionError::CheckNotYourTurn(color)) => {
            say!("chess-fen-check", side = side(color))
        }
        _ => error.to_string(),
    };
    say!("chess-bad-fen", cause = cause)
}

pub fn fen_repair(repair: FenRepair) -> String {
    match repair {
        FenRepair::MissingFields => say!("chess-repair-fields"),
        FenRepair::CastlingRights => say!("chess-repair-castling"),
        FenRepair::EnPassant => say!("chess-repair-en-passant"),
        FenRepair::MoveZero => say!("chess-repair-move-zero"),
        FenRepair::Chess960 => say!("chess-repair-chess960"),
        _ => repair.to_string(),
    }
}

pub fn pgn_fault(kind: &ErrorKind) -> String {
    match kind {
        ErrorKind::Move(text, error) => {
            say!("chess-pgn-move", text = style::clean(text), cause = move_error(*error))
        }
        ErrorKind::Fen(error) => fen_error(*error),
        ErrorKind::TooLong => say!("chess-pgn-too-long", most = MAX_GAME_BYTES >> 20),
        ErrorKind::TooDeep => say!("chess-pgn-too-deep", most = style::count(MAX_DEPTH as u64)),
        ErrorKind::NoGame => say!("chess-pgn-no-game"),
        _ => kind.to_string(),
    }
}

pub fn pgn_slip(kind: &WarningKind) -> String {
    let quoted = |text: &str| {
        let visible =
            text.chars().map(|c| if c.is_control() { char::REPLACEMENT_CHARACTER } else { c });
        style::excerpt(&visible.collect::<String>(), 40)
    };
    match kind {
        WarningKind::Stray(text) => say!("chess-pgn-stray", text = quoted(text)),
        WarningKind::BadQuotes(name) => say!("chess-pgn-quotes", name = quoted(name)),
        WarningKind::Encoding => say!("chess-pgn-encoding"),
        WarningKind::UnclosedComment => say!("chess-pgn-open-comment"),
        WarningKind::UnclosedVariation => say!("chess-pgn-open-variation"),
        WarningKind::MisplacedVariation => say!("chess-pgn-misplaced"),
        WarningKind::Fen(repair) => fen_repair(*repair),
        WarningKind::UnknownVariant(name) => say!("chess-pgn-variant", name = quoted(name)),
        _ => say!("chess-pgn-more-warnings"),
    }
}

pub fn pgn_error(path: &Path, error: &Error) -> String {
    say!("at-line", file = path.display(), line = error.line(), cause = pgn_fault(error.kind()))
}

pub fn pgn_warning(path: &Path, warning: &Warning) -> String {
    say!("at-line", file = path.display(), line = warning.line(), cause = pgn_slip(warning.kind()))
}

pub fn no_game(path: &Path) -> String {
    say!("in-file", file = path.display(), cause = say!("chess-pgn-no-game"))
}

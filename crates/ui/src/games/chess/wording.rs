//! The library's pieces, moves and errors in the user's language.

use board_core::chess::{
    Color, FenError, FenRepair, MoveError, Piece, PositionError, Role,
    pgn::{Entry, ErrorKind, MAX_DEPTH, MAX_GAME_BYTES, WarningKind},
};

use crate::{
    say,
    text::{Prefs, style},
};

pub fn side(prefs: &Prefs, color: Color) -> String {
    if color == Color::White { say!(prefs, "chess-white") } else { say!(prefs, "chess-black") }
}

pub fn role(prefs: &Prefs, role: Role) -> String {
    say!(prefs, format!("chess-{role}"))
}

/// A piece in words, such as "a white pawn".
pub fn piece(prefs: &Prefs, piece: Piece) -> String {
    match piece.color() {
        Color::White => say!(prefs, "chess-white-piece", role = role(prefs, piece.role())),
        Color::Black => say!(prefs, "chess-black-piece", role = role(prefs, piece.role())),
    }
}

/// Why a move is illegal, as a clause.
pub fn move_error(prefs: &Prefs, error: MoveError) -> String {
    let id = format!("chess-illegal-{}", error.reason());
    match error {
        MoveError::EmptySquare(square)
        | MoveError::OpponentsPiece(square)
        | MoveError::OwnPiece(square)
        | MoveError::IntoCheck(square) => say!(prefs, id, square),
        MoveError::OutOfReach(mover, square) | MoveError::Blocked(mover, square) => {
            say!(prefs, id, role = role(prefs, mover), square)
        }
        MoveError::Pinned(mover) | MoveError::NoSuchPiece(mover) => {
            say!(prefs, id, role = role(prefs, mover))
        }
        MoveError::Ambiguous(one, other) => say!(prefs, id, one, other),
        _ => say!(prefs, id),
    }
}

pub fn fen_error(prefs: &Prefs, error: FenError) -> String {
    let cause = match error {
        FenError::Board => say!(prefs, "chess-fen-board"),
        FenError::Turn => say!(prefs, "chess-fen-turn"),
        FenError::Castling => say!(prefs, "chess-fen-castling"),
        FenError::EnPassant => say!(prefs, "chess-fen-en-passant"),
        FenError::Counters => say!(prefs, "chess-fen-counters"),
        FenError::Position(PositionError::Kings(color)) => {
            say!(prefs, "chess-fen-kings", side = side(prefs, color))
        }
        FenError::Position(PositionError::TooManyPieces(color)) => {
            say!(prefs, "chess-fen-too-many", side = side(prefs, color))
        }
        FenError::Position(PositionError::PawnOnBackRank(square)) => {
            say!(prefs, "chess-fen-pawn", square)
        }
        FenError::Position(PositionError::CheckNotYourTurn(color)) => {
            say!(prefs, "chess-fen-check", side = side(prefs, color))
        }
        _ => error.to_string(),
    };
    say!(prefs, "chess-bad-fen", cause)
}

pub fn fen_repair(prefs: &Prefs, repair: FenRepair) -> String {
    match repair {
        FenRepair::MissingFields => say!(prefs, "chess-repair-fields"),
        FenRepair::CastlingRights => say!(prefs, "chess-repair-castling"),
        FenRepair::EnPassant => say!(prefs, "chess-repair-en-passant"),
        FenRepair::MoveZero => say!(prefs, "chess-repair-move-zero"),
        FenRepair::Chess960 => say!(prefs, "chess-repair-chess960"),
        FenRepair::Operations => say!(prefs, "chess-repair-operations"),
        _ => repair.to_string(),
    }
}

pub fn pgn_fault(prefs: &Prefs, kind: &ErrorKind) -> String {
    match kind {
        ErrorKind::Move(text, error) => {
            say!(
                prefs,
                "chess-pgn-move",
                text = style::clean(text),
                cause = move_error(prefs, *error)
            )
        }
        ErrorKind::Fen(error) => fen_error(prefs, *error),
        ErrorKind::TooLong => say!(prefs, "chess-pgn-too-long", most = MAX_GAME_BYTES >> 20),
        ErrorKind::TooDeep => {
            say!(prefs, "chess-pgn-too-deep", most = style::count(MAX_DEPTH as u64))
        }
        ErrorKind::NoGame => say!(prefs, "chess-pgn-no-game"),
        ErrorKind::ForeignLetters(text) => say!(prefs, "chess-pgn-letters", text = quoted(text)),
        ErrorKind::OtherRules(name) => say!(prefs, "chess-pgn-other-rules", name = quoted(name)),
        _ => kind.to_string(),
    }
}

fn quoted(text: &str) -> String {
    let visible =
        text.chars().map(|c| if c.is_control() { char::REPLACEMENT_CHARACTER } else { c });
    style::excerpt(&visible.collect::<String>(), 40)
}

pub fn pgn_warning(prefs: &Prefs, kind: &WarningKind) -> String {
    match kind {
        WarningKind::Stray(text) => say!(prefs, "chess-pgn-stray", text = quoted(text)),
        WarningKind::BadQuotes(name) => say!(prefs, "chess-pgn-quotes", name = quoted(name)),
        WarningKind::Encoding => say!(prefs, "chess-pgn-encoding"),
        WarningKind::BadBytes => say!(prefs, "encoding-bad-bytes"),
        WarningKind::UnclosedComment => say!(prefs, "chess-pgn-open-comment"),
        WarningKind::UnclosedVariation => say!(prefs, "chess-pgn-open-variation"),
        WarningKind::MisplacedVariation => say!(prefs, "chess-pgn-misplaced"),
        WarningKind::Fen(repair) => fen_repair(prefs, *repair),
        WarningKind::UnknownVariant(name) => say!(prefs, "chess-pgn-variant", name = quoted(name)),
        WarningKind::TwoResults(tag, last) => {
            say!(prefs, "chess-pgn-two-results", tag, last)
        }
        WarningKind::WrongResult(given, due) => {
            say!(prefs, "chess-pgn-wrong-result", given, due)
        }
        WarningKind::RepeatedTag(name) => say!(prefs, "chess-pgn-repeated", name = quoted(name)),
        WarningKind::PawnOrKnight(text) => say!(prefs, "chess-pgn-pawn", text = quoted(text)),
        _ => say!(prefs, "chess-pgn-more-warnings"),
    }
}

/// The line and the text of each warning, except a guessed encoding, which is told once per file.
pub fn pgn_warnings(prefs: &Prefs, entry: &Entry) -> impl Iterator<Item = (u64, String)> {
    let warnings = entry.warnings().iter().filter(|it| *it.kind() != WarningKind::Encoding);
    warnings.map(|warning| (warning.line(), pgn_warning(prefs, warning.kind())))
}

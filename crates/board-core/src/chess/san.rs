//! Standard algebraic notation, written strictly and read as people and programs write it.

use alloc::{format, string::String, vec::Vec};

use super::{
    Color,
    bitboard::Bitboard,
    castling::Wing,
    legality::{MoveError, validate_promotion},
    moves::Move,
    piece::Role,
    position::Position,
    square::Square,
};

/// What the text of a move says, before a position gives it a meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Notation {
    Castle(Wing),
    /// Both squares and no role: `g1f3`.
    Coordinates(Move),
    Algebraic {
        role: Role,
        origins: Bitboard,
        to: Square,
        promotion: Option<Role>,
    },
}

impl Notation {
    /// Reads a move that has no marks such as `+` or `!` after it.
    #[inline(always)]
    pub fn parse(text: &[u8]) -> Option<Self> {
        let (role, text) = match *text {
            [b'O' | b'0' | b'o', ..] => return parse_castling(text).map(Self::Castle),
            // A small b is always the file.
            [letter @ (b'A'..=b'Z' | b'k'..=b'r'), ref rest @ ..] => {
                (Some(Role::from_letter(letter.into())?), rest)
            }
            _ => (None, text),
        };
        let (promotion, text) = match *text {
            [ref rest @ .., b'=' | b'/', letter] | [ref rest @ .., letter @ b'A'..=b'z'] => {
                (Some(Role::from_letter(letter.into()).filter(|&to| to != Role::Pawn)?), rest)
            }
            _ => (None, text),
        };
        let (text, &[file, rank]) = text.split_last_chunk()?;
        let to = Square::from_ascii(file, rank)?;
        let origins = match *text {
            [] if matches!(role, None | Some(Role::Pawn)) => Bitboard::file_of(to),
            [] | [b'x' | b':' | b'-'] if role.is_some() => Bitboard::FULL,
            [file @ b'a'..=b'h'] | [file @ b'a'..=b'h', b'x' | b':' | b'-'] => {
                Bitboard::file_of(Square::from_ascii(file, b'1')?)
            }
            [rank] | [rank, b'x' | b':' | b'-'] if role.is_some() => {
                Bitboard::rank_of(Square::from_ascii(b'a', rank)?)
            }
            [file, rank] | [file, rank, b'x' | b':' | b'-'] => {
                let from = Square::from_ascii(file, rank)?;
                if role.is_none() {
                    return Some(Self::Coordinates(with_promotion(from, to, promotion)));
                }
                Bitboard::of(from)
            }
            _ => return None,
        };
        Some(Self::Algebraic { role: role.unwrap_or(Role::Pawn), origins, to, promotion })
    }

    /// The one legal move that this describes.
    #[inline(always)]
    pub fn resolve(self, position: &Position) -> Result<Move, MoveError> {
        let (role, origins, to, promotion) = match self {
            Self::Castle(wing) => return position.castling_move(wing),
            Self::Coordinates(mv) => return position.resolve_coordinates(mv),
            Self::Algebraic { role, origins, to, promotion } => (role, origins, to, promotion),
        };
        let (board, us) = (position.board(), position.turn());
        if board.by_color(us).contains(to) {
            return Err(MoveError::OwnPiece(to));
        }
        let named = origins & board.by_piece(role.of(us));
        let (mut found, mut refusal) = (None, None);
        for from in named & position.origins(role, to, board.occupied()) {
            match (position.validate_safety(role, from, to), found) {
                (Ok(()), None) => found = Some(from),
                (Ok(()), Some(other)) => return Err(MoveError::Ambiguous(other, from)),
                (Err(error), _) => refusal = Some(error),
            }
        }
        let Some(from) = found else {
            if board.by_piece(role.of(us)).is_empty() {
                return Err(MoveError::NoSuchPiece(role));
            }
            let blocked = named.intersects(position.origins(role, to, Bitboard::EMPTY));
            let unreached = if blocked { MoveError::Blocked } else { MoveError::OutOfReach };
            return Err(refusal.unwrap_or(unreached(role, to)));
        };
        let mv = with_promotion(from, to, promotion);
        validate_promotion(role, mv).map(|()| mv)
    }
}

fn parse_castling(text: &[u8]) -> Option<Wing> {
    let circles = text.iter().filter(|byte| b"Oo0".contains(byte)).count();
    let dashes = text.iter().filter(|&&byte| byte == b'-').count();
    match (circles, dashes) {
        _ if circles + dashes < text.len() || (dashes == 0 && text[0] == b'0') => None,
        (2, 0 | 1) => Some(Wing::Kingside),
        (3, 0 | 2) => Some(Wing::Queenside),
        _ => None,
    }
}

#[inline(always)]
fn with_promotion(from: Square, to: Square, promotion: Option<Role>) -> Move {
    Move::new(from, to).promoting_to(promotion.unwrap_or(Role::Pawn))
}

/// The plain spelling of a move in print: letters for figurines, ASCII dashes, and no marks.
pub(super) fn respell(text: &str) -> String {
    let plain = |character| match common::text::narrow(character) {
        '♔' | '♚' => Some('K'),
        '♕' | '♛' => Some('Q'),
        '♖' | '♜' => Some('R'),
        '♗' | '♝' => Some('B'),
        '♘' | '♞' => Some('N'),
        '♙' | '♟' | ' ' | '(' | ')' => None,
        '‐'..='―' | '−' => Some('-'),
        '×' | 'X' => Some('x'),
        other => Some(other),
    };
    let spelled: String = text.chars().filter_map(plain).collect();
    let unmarked = spelled.trim_end_matches(['+', '#', '!', '?', '†', '‡']);
    let bare = ["e.p.", "e.p", "ep"].iter().find_map(|suffix| unmarked.strip_suffix(suffix));
    bare.unwrap_or(unmarked).trim_end_matches(['+', '#']).into()
}

impl Position {
    /// Reads a legal move in SAN or in coordinates.
    ///
    /// It takes `0-0`, `e8Q`, `cd5`, `Ng1-f3`, `♘f3` and needless disambiguation. The marks for a
    /// capture, a check and a judgement are not checked.
    ///
    /// ```
    /// use board_core::chess::{MoveError, Position, Role, Square};
    ///
    /// let start = Position::default();
    /// assert_eq!(start.parse_san("Nf3")?.to_string(), "g1f3");
    /// assert_eq!(start.parse_san("Bc4"), Err(MoveError::Blocked(Role::Bishop, Square::C4)));
    /// # Ok::<(), MoveError>(())
    /// ```
    pub fn parse_san(&self, text: &str) -> Result<Move, MoveError> {
        Notation::parse(text.trim_end_matches(['+', '#']).as_bytes())
            .or_else(|| Notation::parse(respell(text).as_bytes()))
            .ok_or(MoveError::Unreadable)?
            .resolve(self)
    }

    /// Moves from here as a score sheet has them, as far as they are legal.
    ///
    /// ```
    /// use board_core::chess::Position;
    ///
    /// let start = Position::default();
    /// let moves = ["e2e4", "e7e5", "g1f3"].map(|it| it.parse().unwrap());
    /// assert_eq!(start.san_line(&moves), "1. e4 e5 2. Nf3");
    /// assert_eq!(start.after(moves[0]).unwrap().san_line(&moves[1..]), "1... e5 2. Nf3");
    /// ```
    pub fn san_line(&self, moves: &[Move]) -> String {
        let (mut position, mut words) = (*self, Vec::new());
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

    /// Writes a legal move in SAN, or says why it is illegal.
    pub fn san(&self, mv: Move) -> Result<String, MoveError> {
        let next = self.after(mv)?;
        let mut san = match self.castles(mv) {
            Some(Wing::Kingside) => "O-O".into(),
            Some(Wing::Queenside) => "O-O-O".into(),
            None => self.san_without_marks(mv),
        };
        if next.is_check() {
            san.push(if next.legal_moves().is_empty() { '#' } else { '+' });
        }
        Ok(san)
    }

    fn san_without_marks(&self, mv: Move) -> String {
        let (from, to, role) = (mv.from(), mv.to(), self.board.role_on(mv.from()));
        let captures = self.captures(mv).is_some();
        let (needs_file, needs_rank) = match role {
            Role::Pawn => (captures, false),
            _ => self.disambiguation(role, from, to),
        };
        let parts = [
            (role != Role::Pawn).then(|| role.letter()),
            needs_file.then(|| from.file_letter()),
            needs_rank.then(|| from.rank_digit()),
            captures.then_some('x'),
            Some(to.file_letter()),
            Some(to.rank_digit()),
            mv.promotion().map(|_| '='),
            mv.promotion().map(Role::letter),
        ];
        parts.into_iter().flatten().collect()
    }

    /// Whether the file and the rank of `from` are needed to tell it from other pieces that could
    /// legally go to `to`.
    fn disambiguation(&self, role: Role, from: Square, to: Square) -> (bool, bool) {
        let twins = self.board.by_piece(role.of(self.turn)) ^ Bitboard::of(from);
        let rivals: Bitboard = (twins & self.origins(role, to, self.board.occupied()))
            .into_iter()
            .filter(|&rival| self.validate_safety(role, rival, to).is_ok())
            .collect();
        let on_file = rivals.intersects(Bitboard::file_of(from));
        let on_rank = rivals.intersects(Bitboard::rank_of(from));
        (!rivals.is_empty() && (!on_file || on_rank), on_file)
    }

    /// Takes either spelling of castling, `e1g1` or `e1h1`, where it can mean nothing else.
    fn resolve_coordinates(&self, mv: Move) -> Result<Move, MoveError> {
        let Err(error) = self.validate(mv) else { return Ok(mv) };
        let (from, to) = (mv.from(), mv.to());
        let castles = from == self.king(self.turn)
            && mv.promotion().is_none()
            && (from.rank_for(self.turn), to.rank_for(self.turn)) == (0, 0)
            && (self.castling_rooks.contains(to)
                || from.distance(to) > 1
                    && matches!((to > from, to.file()), (true, 6) | (false, 2)));
        if castles { self.castling_move(Wing::of(to, from)) } else { Err(error) }
    }
}

//! FEN, X-FEN and Shredder-FEN.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};
use core::{fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{
    bitboard::Bitboard,
    board::Board,
    builder::{PositionBuilder, PositionError},
    castling::Wing,
    piece::{Color, Piece, Role},
    position::{Position, Variant},
    square::Square,
};

/// Why a text is not a FEN.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FenError {
    /// The first field is not eight ranks of eight squares.
    #[error("the board must be 8 ranks of 8 squares, in the letters PNBRQK and digits")]
    Board,
    /// The second field is not `w` or `b`.
    #[error("the side to move must be w or b")]
    Turn,
    /// The third field is not castling rights.
    #[error("the castling rights must be -, or letters from KQkq, or the rooks' files")]
    Castling,
    /// The fourth field is not a square.
    #[error("the en passant field must be - or a square")]
    EnPassant,
    /// What follows the fourth field is not two counters.
    #[error("a FEN must end with two whole numbers")]
    Counters,
    /// The fields are well formed, but chess cannot be played from them.
    #[error(transparent)]
    Position(#[from] PositionError),
}

/// A harmless fault of a FEN that was put right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FenRepair {
    /// The last fields were missing, and were taken from `w - - 0 1`.
    MissingFields,
    /// Castling rights that no king and rook could use were dropped.
    CastlingRights,
    /// An en passant square that no pawn has just passed was dropped.
    EnPassant,
    /// Move 0 was read as move 1.
    MoveZero,
    /// Castling rights that only Chess960 allows made the position a Chess960 one.
    Chess960,
    /// The operations of an EPD line, such as `bm Nf3;`, were left out.
    Operations,
}

impl fmt::Display for FenRepair {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::MissingFields => "the missing fields were taken from w - - 0 1",
            Self::CastlingRights => "castling rights that no king and rook could use were dropped",
            Self::EnPassant => "an en passant square that no pawn has just passed was dropped",
            Self::MoveZero => "move 0 was read as move 1",
            Self::Chess960 => "the castling rights fit only Chess960, so that is played",
            Self::Operations => "the EPD operations were left out",
        })
    }
}

impl Position {
    /// Reads FEN, X-FEN, Shredder-FEN or EPD, and returns what had to be repaired. `FromStr` makes
    /// the same repairs without reporting them.
    ///
    /// The position is Chess960 if `variant` says so, if the rights name files, or if every right
    /// has its rook and some could not be used in standard chess.
    ///
    /// ```
    /// use board_core::chess::{FenRepair, Position, Variant};
    ///
    /// let (position, repairs) = Position::from_fen("4k3/8/8/8/8/8/8/4K3 w KQ - 0 1", Variant::Standard)?;
    /// assert_eq!(position.to_string(), "4k3/8/8/8/8/8/8/4K3 w - - 0 1");
    /// assert_eq!(repairs, [FenRepair::CastlingRights]);
    /// # Ok::<(), board_core::chess::FenError>(())
    /// ```
    pub fn from_fen(fen: &str, variant: Variant) -> Result<(Self, Vec<FenRepair>), FenError> {
        Self::read_fen(fen, Some(variant).filter(|&variant| variant == Variant::Chess960))
    }

    /// Like [`from_fen`](Self::from_fen), but a `variant` that is given is certain, and castling
    /// rights that it does not allow are dropped. With `None` the rights decide the variant.
    pub(super) fn read_fen(
        fen: &str,
        variant: Option<Variant>,
    ) -> Result<(Self, Vec<FenRepair>), FenError> {
        // A FEN taken from a web address has underscores for its spaces.
        let fen = common::text::tidy(&fen.replace('_', " "));
        let (mut fields, mut repairs) = (["", "w", "-", "-", "0", "1"], Vec::new());
        let (fen, operations) = split_epd(&fen);
        let mut given = fen.split(' ');
        let count = fields.iter_mut().zip(&mut given).map(|(field, text)| *field = text).count();
        if !operations.is_empty() {
            repairs.push(FenRepair::Operations);
        } else if count < 6 {
            repairs.push(FenRepair::MissingFields);
        }
        for operation in operations.split(';') {
            match operation.trim().split_once(' ') {
                Some(("hmvc", clock)) => fields[4] = clock,
                Some(("fmvn", number)) => fields[5] = number,
                _ => {}
            }
        }
        let [board, turn, castling, en_passant, clock, number] = fields;

        let board = read_board(board).ok_or(FenError::Board)?;
        let turn = match turn {
            "w" | "W" => Color::White,
            "b" | "B" => Color::Black,
            _ => return Err(FenError::Turn),
        };
        let mut builder = read_castling(castling, &board, variant, &mut repairs)?.with_turn(turn);
        if en_passant != "-" {
            match en_passant.parse().map_err(|_| FenError::EnPassant)? {
                at if builder.was_just_passed(at) => builder = builder.with_en_passant(Some(at)),
                _ => repairs.push(FenRepair::EnPassant),
            }
        }
        let (Ok(clock), Ok(number), None) = (clock.parse(), number.parse(), given.next()) else {
            return Err(FenError::Counters);
        };
        if number == 0 {
            repairs.push(FenRepair::MoveZero);
        }
        Ok((builder.with_counters(clock, number).build()?, repairs))
    }

    /// The position in Shredder-FEN, which names each castling rook by its file.
    pub fn shredder_fen(&self) -> String {
        fmt::from_fn(|f| self.write_fen(f, |_, rook| rook.file_letter())).to_string()
    }

    fn write_fen(
        &self,
        f: &mut fmt::Formatter<'_>,
        right: impl Fn(Color, Square) -> char,
    ) -> fmt::Result {
        write!(f, "{} {} ", self.board, if self.turn == Color::White { 'w' } else { 'b' })?;
        for color in Color::ALL {
            let rooks = self.castling_rooks & Bitboard::rank_for(color, 0);
            for rook in rooks.last().into_iter().chain(rooks.first()).take(rooks.len()) {
                let letter = right(color, rook);
                write!(f, "{}", [letter.to_ascii_uppercase(), letter][color as usize])?;
            }
        }
        f.write_str(if self.castling_rooks.is_empty() { "- " } else { " " })?;
        match self.en_passant {
            Some(square) => write!(f, "{square}")?,
            None => f.write_str("-")?,
        }
        write!(f, " {} {}", self.halfmove_clock, self.fullmove_number)
    }
}

/// The first field of a FEN. Any arrangement is read, even one with no kings.
impl FromStr for Board {
    type Err = FenError;

    fn from_str(field: &str) -> Result<Self, FenError> {
        read_board(field).ok_or(FenError::Board)
    }
}

/// The fields, and the operations that EPD puts after the fourth or the sixth.
fn split_epd(line: &str) -> (&str, &str) {
    let Some(semicolon) = line.find(';') else { return (line, "") };
    let after_fields = line.match_indices(' ').skip(3).map(|(at, _)| at);
    let opcode = after_fields
        .take_while(|&at| at < semicolon)
        .find(|&at| line[at + 1..].starts_with(char::is_alphabetic));
    let (fields, operations) = line.split_at(opcode.unwrap_or(semicolon));
    (fields.trim_end(), operations)
}

fn read_board(field: &str) -> Option<Board> {
    let (mut board, mut ranks) = (Board::EMPTY, field.trim_end_matches('/').split('/'));
    for rank in (0..8).rev() {
        let mut file = 0;
        for letter in ranks.next()?.chars() {
            let square = Square::new(file, rank)?;
            if let '1'..='8' = letter {
                file += letter as u8 - b'0';
            } else {
                board.put(square, Piece::from_letter(letter)?);
                file += 1;
            }
        }
        (file == 8).then_some(())?;
    }
    ranks.next().is_none().then_some(board)
}

fn read_castling(
    field: &str,
    board: &Board,
    certain: Option<Variant>,
    repairs: &mut Vec<FenRepair>,
) -> Result<PositionBuilder, FenError> {
    let (mut rooks, mut variant) = (Vec::new(), Variant::Standard);
    for letter in field.chars().filter(|&letter| letter != '-') {
        let color = if letter.is_ascii_uppercase() { Color::White } else { Color::Black };
        rooks.push(match letter.to_ascii_lowercase() {
            'k' => outermost_rook(board, color, Wing::Kingside),
            'q' => outermost_rook(board, color, Wing::Queenside),
            file @ 'a'..='h' => {
                variant = Variant::Chess960;
                Square::new(file as u8 - b'a', color.back_rank())
            }
            _ => return Err(FenError::Castling),
        });
    }
    let grant = |variant| {
        let mut builder = PositionBuilder::new(*board).with_variant(variant);
        let (mut granted, mut all) = (Bitboard::EMPTY, true);
        for rook in &rooks {
            match rook.filter(|&rook| builder.can_castle(rook)) {
                Some(rook) => granted |= Bitboard::of(rook),
                None => all = false,
            }
            builder = builder.with_castling_rooks(granted);
        }
        (builder, all)
    };
    Ok(match (grant(certain.unwrap_or(variant)), grant(Variant::Chess960)) {
        ((builder, true), _) => builder,
        (_, (builder, true)) if certain.is_none() => {
            repairs.push(FenRepair::Chess960);
            builder
        }
        ((builder, false), _) => {
            repairs.push(FenRepair::CastlingRights);
            builder
        }
    })
}

/// The rook that `K` or `Q` means in X-FEN.
fn outermost_rook(board: &Board, color: Color, wing: Wing) -> Option<Square> {
    let king = board.by_piece(Role::King.of(color)).first()?;
    let rooks = board.by_piece(Role::Rook.of(color)) & wing.beside(king);
    let rook = if wing == Wing::Kingside { rooks.last() } else { rooks.first() };
    rook.filter(|rook| rook.rank_for(color) == 0)
}

/// X-FEN, with an en passant square only if the capture is legal.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_fen(f, |color, rook| match Wing::of(rook, self.king(color)) {
            wing if outermost_rook(&self.board, color, wing) != Some(rook) => rook.file_letter(),
            Wing::Kingside => 'k',
            Wing::Queenside => 'q',
        })
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self}, {:?})", self.variant)
    }
}

impl FromStr for Position {
    type Err = FenError;

    fn from_str(fen: &str) -> Result<Self, FenError> {
        Self::from_fen(fen, Variant::Standard).map(|(position, _)| position)
    }
}

/// FEN; for Chess960 Shredder-FEN, which tells the variant even when the pieces do not.
impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.variant {
            Variant::Standard => serializer.collect_str(self),
            Variant::Chess960 => serializer.serialize_str(&self.shredder_fen()),
        }
    }
}

impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}

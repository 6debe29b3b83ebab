use core::{fmt, ops::Not};

use common::Seat;
use serde::{Deserialize, Serialize};

/// White or Black. `!color` is the other one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Color {
    /// The side that moves first, in seat 0.
    White,
    /// The side that moves second, in seat 1.
    Black,
}

impl Color {
    /// White, then Black.
    pub const ALL: [Self; 2] = [Self::White, Self::Black];

    /// The seat that plays this colour.
    #[inline]
    pub const fn seat(self) -> Seat {
        Seat::new(self as u8)
    }

    /// The colour that `seat` plays, if it is at the table.
    #[inline]
    pub const fn of_seat(seat: Seat) -> Option<Self> {
        match seat.index() {
            0 => Some(Self::White),
            1 => Some(Self::Black),
            _ => None,
        }
    }

    /// The rank that this side's king starts on.
    #[inline]
    pub(super) const fn back_rank(self) -> u8 {
        self as u8 * 7
    }
}

impl Not for Color {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        match self {
            Self::White => Self::Black,
            Self::Black => Self::White,
        }
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["White", "Black"][*self as usize])
    }
}

/// A kind of piece, of either colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    /// P.
    Pawn,
    /// N.
    Knight,
    /// B.
    Bishop,
    /// R.
    Rook,
    /// Q.
    Queen,
    /// K.
    King,
}

impl Role {
    /// Every role, from the pawn to the king.
    pub const ALL: [Self; 6] =
        [Self::Pawn, Self::Knight, Self::Bishop, Self::Rook, Self::Queen, Self::King];

    /// The capital letter that notation gives this role.
    #[inline]
    pub const fn letter(self) -> char {
        b"PNBRQK"[self as usize] as char
    }

    /// The role with this letter, in either case.
    #[inline]
    pub const fn from_letter(letter: char) -> Option<Self> {
        // A `match` becomes a jump that a PGN reader mispredicts at nearly every move.
        const BY_LETTER: [Option<Role>; 128] = {
            let (mut table, mut index) = ([None; 128], 0);
            while index < Role::ALL.len() {
                let role = Role::ALL[index];
                table[role.letter() as usize] = Some(role);
                table[role.letter().to_ascii_lowercase() as usize] = Some(role);
                index += 1;
            }
            table
        };
        if letter.is_ascii() { BY_LETTER[letter as usize] } else { None }
    }

    /// The role's English name in lower case, as in JSON.
    pub const fn name(self) -> &'static str {
        ["pawn", "knight", "bishop", "rook", "queen", "king"][self as usize]
    }

    /// The piece of this role and `color`.
    #[inline]
    pub const fn of(self, color: Color) -> Piece {
        Piece { color, role: self }
    }
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A piece: a role and a colour.
///
/// ```
/// use board_core::chess::{Color, Piece, Role};
///
/// assert_eq!(Piece::from_letter('n'), Some(Role::Knight.of(Color::Black)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Piece {
    color: Color,
    role: Role,
}

impl Piece {
    /// Whose piece it is.
    #[inline]
    pub const fn color(self) -> Color {
        self.color
    }

    /// What kind of piece it is.
    #[inline]
    pub const fn role(self) -> Role {
        self.role
    }

    /// The piece's letter in FEN: a capital for White.
    pub const fn letter(self) -> char {
        match self.color {
            Color::White => self.role.letter(),
            Color::Black => self.role.letter().to_ascii_lowercase(),
        }
    }

    /// The piece with this letter in FEN.
    pub fn from_letter(letter: char) -> Option<Self> {
        let color = if letter.is_ascii_uppercase() { Color::White } else { Color::Black };
        Role::from_letter(letter).map(|role| role.of(color))
    }
}

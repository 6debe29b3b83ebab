use core::{fmt, str::FromStr};

use super::{piece::Role, square::Square};

/// A move as coordinates: `e2e4`, `e7e8q`.
///
/// Castling is the king's move, `e1g1`, except in Chess960, where the king takes its own rook.
/// Moves are ordered by origin, then by destination, then by promotion from the knight to the queen.
///
/// ```
/// use board_core::chess::{Move, Role, Square};
///
/// let queening = Move::new(Square::E7, Square::E8).promoting_to(Role::Queen);
/// assert_eq!("e7e8q".parse(), Ok(queening));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move(u16);

/// What a pawn may become, in the order of moves.
pub(super) const PROMOTIONS: [Role; 4] = [Role::Knight, Role::Bishop, Role::Rook, Role::Queen];

impl Move {
    /// The move from one square to another.
    #[inline(always)]
    pub const fn new(from: Square, to: Square) -> Self {
        Self((from.index() << 9 | to.index() << 3) as u16)
    }

    /// This move with a promotion to `role`. [`Role::Pawn`] means no promotion.
    #[inline(always)]
    #[must_use]
    pub const fn promoting_to(self, role: Role) -> Self {
        Self(self.0 & !7 | role as u16)
    }

    /// The move in 16 bits, which are never all zero for a legal move.
    #[inline(always)]
    pub(super) const fn bits(self) -> u16 {
        self.0
    }

    #[inline(always)]
    pub(super) const fn from_bits(bits: u16) -> Self {
        Self(bits)
    }

    /// The square that the piece leaves.
    #[inline(always)]
    pub const fn from(self) -> Square {
        Square::wrapping(self.0 as u32 >> 9)
    }

    /// The square that the piece goes to.
    #[inline(always)]
    pub const fn to(self) -> Square {
        Square::wrapping(self.0 as u32 >> 3)
    }

    /// What the pawn becomes, if this is a promotion.
    #[inline(always)]
    pub const fn promotion(self) -> Option<Role> {
        match self.0 & 7 {
            0 => None,
            1 => Some(Role::Knight),
            2 => Some(Role::Bishop),
            3 => Some(Role::Rook),
            4 => Some(Role::Queen),
            _ => Some(Role::King),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.from(), self.to())?;
        self.promotion().map_or(Ok(()), |role| role.letter().to_ascii_lowercase().fmt(f))
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The text is not a move in coordinates.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a move in coordinates looks like e2e4 or e7e8q")]
#[non_exhaustive]
pub struct ParseMoveError;

impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let read = || {
            let (&[a, b, c, d], rest) = text.as_bytes().split_first_chunk()?;
            let plain = Self::new(Square::from_ascii(a, b)?, Square::from_ascii(c, d)?);
            match *rest {
                [] => Some(plain),
                [letter] => Role::from_letter(letter.into())
                    .filter(|&role| role != Role::Pawn)
                    .map(|role| plain.promoting_to(role)),
                _ => None,
            }
        };
        read().ok_or(ParseMoveError)
    }
}

common::serde_as_text!(Move);

//! What stands on a point, and on the eight points round it.

use super::{Color, Point};

/// Two bits, one for each colour. The edge has both, so it counts as a friend to either.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Content {
    Empty = 0,
    Black = 1,
    White = 2,
    Edge = 3,
}

impl From<Color> for Content {
    #[inline]
    fn from(color: Color) -> Self {
        match color {
            Color::Black => Self::Black,
            Color::White => Self::White,
        }
    }
}

/// The [`Content`] of a point's ring, in the ring's order from the lowest bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Around(pub u16);

/// The low bit of each side's content, and of each corner's.
const SIDES: u16 = 0x0055;
const CORNERS: u16 = 0x5500;

impl Around {
    /// The ring of `column` and `row` on an empty board of this size.
    pub fn on_empty_board(column: usize, row: usize, width: usize, height: usize) -> Self {
        const BEYOND: [u16; 4] = [0xc303, 0x0f0c, 0x3c30, 0xf0c0];
        let at_edge = [row + 1 == height, column + 1 == width, row == 0, column == 0];
        Self((0..4).fold(0, |ring, side| ring | (BEYOND[side] * u16::from(at_edge[side]))))
    }

    /// Notes a stone's coming or going at the point that sees this one in `direction`.
    #[inline]
    pub fn toggle(&mut self, direction: usize, stone: Content) {
        self.0 ^= (stone as u16) << (2 * (direction ^ 2));
    }

    #[inline]
    pub fn empty_sides(self) -> Sides {
        Sides(!(self.0 | self.0 >> 1) & SIDES)
    }

    #[inline]
    pub fn sides_of(self, color: Color) -> Sides {
        Sides(self.stones(color) & SIDES)
    }

    /// Whether nothing but `color` and the edge is on the four sides.
    #[inline]
    pub fn is_enclosed_by(self, color: Color) -> bool {
        self.0 >> color as u16 & SIDES == SIDES
    }

    /// Whether the opponent holds enough corners to make an eye of `color` false: two, or one at
    /// the edge.
    #[inline]
    pub fn is_falsified(self, color: Color) -> bool {
        let theirs = self.stones(color.opponent()) & CORNERS;
        let faults = theirs | u16::from(self.0 & self.0 >> 1 & CORNERS != 0);
        faults & faults.wrapping_sub(1) != 0
    }

    #[inline]
    pub fn is_eye(self, color: Color) -> bool {
        self.is_enclosed_by(color) && !self.is_falsified(color)
    }

    #[inline]
    fn stones(self, color: Color) -> u16 {
        (self.0 ^ self.0 >> 1) & self.0 >> color as u16
    }
}

/// Some of the four sides of a point. It yields their directions.
#[derive(Clone, Copy)]
pub(super) struct Sides(u16);

impl Sides {
    /// Those sides that pass `test`, found with no branch.
    #[inline]
    pub fn such_that(self, test: impl Fn(usize) -> bool) -> Self {
        Self(self.0 & (0..4).fold(0, |sides, side| sides | u16::from(test(side)) << (2 * side)))
    }

    /// The neighbour of `point` on the first of these sides, or `point` itself if there is none.
    #[inline]
    pub fn first_from(self, point: Point) -> Point {
        let [north, east, south, west] = point.neighbours();
        [north, east, south, west, point][(self.0 | 1 << 8).trailing_zeros() as usize / 2]
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn are_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }
}

impl Iterator for Sides {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        let side = core::num::NonZero::new(self.0)?.trailing_zeros() as usize / 2;
        self.0 &= self.0 - 1;
        Some(side)
    }
}

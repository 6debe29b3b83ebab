use core::ops::{AddAssign, SubAssign};

use super::{Point, point::ByPoint};

/// A chain's liberties, each counted once for every stone that touches it.
///
/// Their count, the sum of their points and the sum of the squares are packed into one word, so
/// that an update is one addition. That is enough to tell no liberty and one liberty from more:
/// the numbers are all the same exactly when count × squares = sum².
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Liberties(u64);

/// A board has 1,200 lines between neighbours and points are under 2¹⁰, so no field overflows.
const SUM: u32 = 11;
const SQUARES: u32 = 32;

static SINGLE: ByPoint<Liberties> = {
    let mut table = [Liberties::NONE; _];
    let mut index = 0;
    while index < table.len() {
        let number = index as u64;
        table[index] = Liberties(1 | number << SUM | (number * number) << SQUARES);
        index += 1;
    }
    ByPoint::new(table)
};

impl Liberties {
    pub const NONE: Self = Self(0);

    #[inline]
    pub fn single(point: Point) -> Self {
        SINGLE[point]
    }

    /// How many times stones touch empty points: at least the number of liberties, and at most
    /// four times that.
    #[inline]
    pub fn contacts(self) -> u64 {
        self.0 % (1 << SUM)
    }

    #[inline]
    pub fn at_most_one(self) -> bool {
        self.contacts() * (self.0 >> SQUARES) == self.sum() * self.sum()
    }

    /// The liberty of a chain in atari.
    #[inline]
    pub fn only(self) -> Option<Point> {
        (self.at_most_one() && self.contacts() > 0)
            .then(|| Point::from_index((self.sum() as u32 / self.contacts() as u32) as usize))
    }

    #[inline]
    fn sum(self) -> u64 {
        u64::from(self.0 as u32 >> SUM)
    }
}

impl AddAssign for Liberties {
    #[inline]
    fn add_assign(&mut self, more: Self) {
        self.0 = self.0.wrapping_add(more.0);
    }
}

impl SubAssign for Liberties {
    #[inline]
    fn sub_assign(&mut self, fewer: Self) {
        self.0 = self.0.wrapping_sub(fewer.0);
    }
}

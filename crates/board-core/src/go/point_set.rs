use core::{
    array, iter,
    ops::{BitAnd, BitOr, BitOrAssign, Sub},
};

use super::{Point, Size, point::STRIDE};

/// A set of points, with a word for each row, so that areas grow a whole row at a time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct PointSet([u32; STRIDE]);

impl PointSet {
    /// The rows from the bottom, each from the lowest bit, with the border's row and bit first.
    pub fn from_rows(rows: [u32; STRIDE]) -> Self {
        Self(rows)
    }

    /// Every point of a board.
    pub fn whole(size: Size) -> Self {
        let row = ((1 << size.width()) - 1) << 1;
        Self(array::from_fn(|index| if (1..=size.height()).contains(&index) { row } else { 0 }))
    }

    #[inline]
    pub fn contains(&self, point: Point) -> bool {
        self.0[point.index() / STRIDE] >> (point.index() % STRIDE) & 1 == 1
    }

    /// Tells whether the point is new to the set.
    #[inline]
    pub fn insert(&mut self, point: Point) -> bool {
        let is_new = !self.contains(point);
        self.0[point.index() / STRIDE] |= 1 << (point.index() % STRIDE);
        is_new
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|row| row.count_ones() as usize).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, row| any | row) == 0
    }

    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// The points in order.
    pub fn iter(self) -> impl Iterator<Item = Point> {
        self.0.into_iter().enumerate().flat_map(|(row, mut bits)| {
            iter::from_fn(move || {
                let column = core::num::NonZero::new(bits)?.trailing_zeros() as usize;
                bits &= bits - 1;
                Some(Point::from_index(row * STRIDE + column))
            })
        })
    }

    /// These points and their neighbours, which may be off the board.
    pub fn grown(self) -> Self {
        let mut grown = Self(self.0.map(|row| row | row << 1 | row >> 1));
        for row in 1..STRIDE {
            grown.0[row] |= self.0[row - 1];
            grown.0[row - 1] |= self.0[row];
        }
        grown
    }

    /// The neighbours that are not in the set. They may be off the board.
    pub fn border(self) -> Self {
        self.grown() - self
    }

    /// These points, and all that can be reached from them by steps inside `open`.
    pub fn flood(mut self, open: Self) -> Self {
        loop {
            let further = self | self.grown() & open;
            if further == self {
                return self;
            }
            self = further;
        }
    }

    /// The connected parts of the set.
    pub fn parts(mut self) -> impl Iterator<Item = Self> {
        iter::from_fn(move || {
            let part = Self::from(self.iter().next()?).flood(self);
            self = self - part;
            Some(part)
        })
    }

    fn zip(self, other: Self, combine: impl Fn(u32, u32) -> u32) -> Self {
        Self(array::from_fn(|row| combine(self.0[row], other.0[row])))
    }
}

impl From<Point> for PointSet {
    fn from(point: Point) -> Self {
        iter::once(point).collect()
    }
}

impl FromIterator<Point> for PointSet {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        let mut set = Self::default();
        points.into_iter().for_each(|point| _ = set.insert(point));
        set
    }
}

/// The union.
impl iter::Sum for PointSet {
    fn sum<I: Iterator<Item = Self>>(sets: I) -> Self {
        sets.fold(Self::default(), BitOr::bitor)
    }
}

impl BitOr for PointSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.zip(other, |one, other| one | other)
    }
}

impl BitOrAssign for PointSet {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl BitAnd for PointSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.zip(other, |one, other| one & other)
    }
}

impl Sub for PointSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.zip(other, |one, other| one & !other)
    }
}

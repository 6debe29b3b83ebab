use core::{
    fmt,
    ops::{Index, IndexMut},
    str::FromStr,
};

/// The letters of the columns. Go skips I, which looks too much like J.
const LETTERS: &[u8; 25] = b"ABCDEFGHJKLMNOPQRSTUVWXYZ";

/// Points are numbered on a square grid of this side, which leaves a border round any board.
pub(super) const STRIDE: usize = 32;
const CELLS: usize = STRIDE * STRIDE;

/// An intersection, such as `D4`. Points sort row by row from the bottom left.
///
/// ```
/// use board_core::go::Point;
///
/// let point: Point = "j3".parse()?;
/// assert_eq!((point.column(), point.row()), (8, 2));
/// assert_eq!(point.to_string(), "J3");
/// # Ok::<(), board_core::go::ParsePointError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point(u16);

impl Point {
    /// A corner of the border. Like every point of the border, it never leaves this module tree.
    pub(super) const NOWHERE: Self = Self(0);

    /// The point in this column and row, counted from 0 at the bottom left, if both are under 25.
    #[inline]
    pub const fn new(column: usize, row: usize) -> Option<Self> {
        if column < LETTERS.len() && row < LETTERS.len() {
            Some(Self::at(column, row))
        } else {
            None
        }
    }

    /// The column, from 0 at the left.
    #[inline]
    pub const fn column(self) -> usize {
        self.0 as usize % STRIDE - 1
    }

    /// The row, from 0 at the bottom.
    #[inline]
    pub const fn row(self) -> usize {
        self.0 as usize / STRIDE - 1
    }

    /// The letter of the column.
    pub const fn letter(self) -> char {
        LETTERS[self.column()] as char
    }

    #[inline]
    pub(super) const fn at(column: usize, row: usize) -> Self {
        Self::from_index((row + 1) * STRIDE + column + 1)
    }

    #[inline]
    pub(super) const fn from_index(index: usize) -> Self {
        Self(index as u16)
    }

    /// Always in range, so that tables need no bounds check.
    #[inline]
    pub(super) const fn index(self) -> usize {
        self.0 as usize % CELLS
    }

    /// North, east, south and west.
    #[inline]
    pub(super) fn neighbours(self) -> [Self; 4] {
        [0, 1, 2, 3].map(|direction| self.toward(direction))
    }

    /// The [neighbours](Self::neighbours), then north-east, south-east, south-west and north-west.
    #[inline]
    pub(super) fn ring(self) -> [Self; 8] {
        [0, 1, 2, 3, 4, 5, 6, 7].map(|direction| self.toward(direction))
    }

    /// One point of the [ring](Self::ring).
    #[inline]
    pub(super) fn toward(self, direction: usize) -> Self {
        const UP: i16 = STRIDE as i16;
        const STEPS: [i16; 8] = [UP, 1, -UP, -1, UP + 1, 1 - UP, -UP - 1, UP - 1];
        Self(self.0.wrapping_add_signed(STEPS[direction % 8]))
    }

    /// The number of steps along the lines to `other`.
    #[inline]
    pub(super) const fn distance(self, other: Self) -> usize {
        self.column().abs_diff(other.column()) + self.row().abs_diff(other.row())
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.letter(), self.row() + 1)
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The text is not a point.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a point is a letter other than I and a number from 1 to 25, such as D4")]
#[non_exhaustive]
pub struct ParsePointError;

impl FromStr for Point {
    type Err = ParsePointError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let read = || {
            let (letter, digits) = text.as_bytes().split_first()?;
            let column = LETTERS.iter().position(|known| known.eq_ignore_ascii_case(letter))?;
            digits.first().filter(|digit| digit.is_ascii_digit())?;
            Self::new(column, text[1..].parse::<usize>().ok()?.checked_sub(1)?)
        };
        read().ok_or(ParsePointError)
    }
}

common::serde_as_text!(Point);

/// A value for every point, those of the border included.
#[derive(Clone)]
pub(super) struct ByPoint<T>([T; CELLS]);

impl<T: Copy> ByPoint<T> {
    pub const fn new(values: [T; CELLS]) -> Self {
        Self(values)
    }

    #[inline]
    pub const fn filled(value: T) -> Self {
        Self([value; CELLS])
    }

    /// The values of a row from column 0, and of whatever comes after its end.
    #[inline]
    pub fn row(&self, row: usize) -> &[T] {
        &self.0[Point::at(0, row).index().min(CELLS - STRIDE)..][..STRIDE]
    }

    /// Copies only what a board of this height uses, which for 9×9 is a third of the table.
    #[inline]
    pub fn copy_rows(&mut self, source: &Self, height: usize) {
        let used = (height + 2) * STRIDE;
        self.0[..used].copy_from_slice(&source.0[..used]);
    }
}

impl<T> Index<Point> for ByPoint<T> {
    type Output = T;

    #[inline]
    fn index(&self, point: Point) -> &T {
        &self.0[point.index()]
    }
}

impl<T> IndexMut<Point> for ByPoint<T> {
    #[inline]
    fn index_mut(&mut self, point: Point) -> &mut T {
        &mut self.0[point.index()]
    }
}

use alloc::{string::String, vec::Vec};
use core::{fmt, str::FromStr};

use super::{Color, Point};

/// The columns and rows of a board, from 1×1 to 25×25. The default is 19×19.
///
/// ```
/// use board_core::go::Size;
///
/// let size: Size = "9x13".parse()?;
/// assert_eq!((size.width(), size.height()), (9, 13));
/// assert_eq!("9".parse(), Size::square(9));
/// # Ok::<(), board_core::go::SizeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    width: u8,
    height: u8,
}

/// No board has that size.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a board has 1 to 25 lines each way, written as 9 or 9x13")]
#[non_exhaustive]
pub struct SizeError;

impl Size {
    /// The most lines that a board has each way.
    pub const MAX_LINES: usize = 25;

    /// A board of `width` columns and `height` rows.
    pub const fn new(width: usize, height: usize) -> Result<Self, SizeError> {
        match (width, height) {
            (1..=Self::MAX_LINES, 1..=Self::MAX_LINES) => {
                Ok(Self { width: width as u8, height: height as u8 })
            }
            _ => Err(SizeError),
        }
    }

    /// A board of `lines` by `lines`.
    pub const fn square(lines: usize) -> Result<Self, SizeError> {
        Self::new(lines, lines)
    }

    /// The number of columns.
    #[inline]
    pub const fn width(self) -> usize {
        self.width as usize
    }

    /// The number of rows.
    #[inline]
    pub const fn height(self) -> usize {
        self.height as usize
    }

    /// The number of points.
    #[inline]
    pub const fn area(self) -> usize {
        self.width() * self.height()
    }

    /// Whether `point` is on the board.
    #[inline]
    pub const fn contains(self, point: Point) -> bool {
        point.column() < self.width() && point.row() < self.height()
    }

    /// Every point, row by row from the bottom left.
    pub fn points(self) -> impl Iterator<Item = Point> + Clone {
        (0..self.height()).flat_map(move |row| self.row(row))
    }

    /// The rows as they are drawn: the top one first, each from the left.
    pub fn rows(self) -> impl Iterator<Item = impl Iterator<Item = Point> + Clone> {
        (0..self.height()).rev().map(move |row| self.row(row))
    }

    /// The [rows](Self::rows) as text: `X` for Black, `O` for White and `.` for an empty point.
    pub(crate) fn diagram(self, stone_at: impl Fn(Point) -> Option<Color>) -> Vec<String> {
        let symbol = |point| stone_at(point).map_or('.', Color::symbol);
        self.rows().map(|row| row.map(symbol).collect()).collect()
    }

    /// The points that are marked with a dot.
    pub fn star_points(self) -> Vec<Point> {
        let dots = match self.max_handicap() {
            9 if self.width.min(self.height) < 15 => 5,
            most => most,
        };
        self.handicap_points(dots).unwrap_or_default()
    }

    /// The largest handicap that has fixed places: 9, or 4 if there is no room or no middle line,
    /// or 0 under 7×7.
    pub const fn max_handicap(self) -> usize {
        match (self.width, self.height) {
            (9.., 9..) if self.area() % 2 == 1 => 9,
            (7.., 7..) => 4,
            _ => 0,
        }
    }

    /// Where a handicap of two stones or more goes, as GTP places it.
    pub fn handicap_points(self, stones: usize) -> Option<Vec<Point>> {
        /// Corners, then sides, as places among three star lines.
        const ORDER: [(usize, usize); 8] =
            [(0, 0), (2, 2), (0, 2), (2, 0), (0, 1), (2, 1), (1, 0), (1, 2)];
        if !(2..=self.max_handicap()).contains(&stones) {
            return None;
        }
        let star_lines = |lines: usize| {
            let inset = if lines < 12 { 2 } else { 3 };
            [inset, lines / 2, lines - 1 - inset]
        };
        let (columns, rows) = (star_lines(self.width()), star_lines(self.height()));
        let centre = (stones > 4 && stones % 2 == 1).then_some((1, 1));
        let places = ORDER.into_iter().take(stones - centre.iter().len()).chain(centre);
        Some(places.map(|(column, row)| Point::at(columns[column], rows[row])).collect())
    }

    /// Places for a handicap of two stones or more that leaves a point empty: the fixed ones, and
    /// then each where there is most room. Those further places may change between releases.
    pub fn free_handicap_points(self, stones: usize) -> Option<Vec<Point>> {
        if !(2..self.area()).contains(&stones) {
            return None;
        }
        let mut taken = self.handicap_points(stones.min(self.max_handicap())).unwrap_or_default();
        while taken.len() < stones {
            let room = |&point: &Point| {
                let nearest = taken.iter().map(|stone| stone.distance(point)).min();
                (nearest.unwrap_or(usize::MAX).min(self.line(point)), nearest)
            };
            taken.push(self.points().max_by_key(room)?);
        }
        Some(taken)
    }

    /// The line that `point` is on, from 1 at the nearest edge.
    pub(super) fn line(self, point: Point) -> usize {
        let (column, row) = (point.column(), point.row());
        (column + 1).min(row + 1).min(self.width() - column).min(self.height() - row)
    }

    fn row(self, row: usize) -> impl Iterator<Item = Point> + Clone {
        (0..self.width()).map(move |column| Point::at(column, row))
    }
}

impl Default for Size {
    fn default() -> Self {
        Self { width: 19, height: 19 }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (width, height) = text.split_once(['x', 'X', '×', '*', ':']).unwrap_or((text, text));
        let lines = |text: &str| text.trim().parse().map_err(|_| SizeError);
        Self::new(lines(width)?, lines(height)?)
    }
}

common::serde_as_text!(Size);

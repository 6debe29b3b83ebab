use core::ops::Range;

use crate::go::{Point, Size};

/// Convolutions work on this many cells at a time.
pub const TILE: usize = 8;

/// A board as one run of cells, in which a point's neighbours are always the same distances away.
/// A blank cell parts each row from the next, and blank margins stand before and after.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    size: Size,
    symmetry: u32,
}

impl Layout {
    /// The layout of a board of this size.
    pub fn new(size: Size) -> Self {
        Self { size, symmetry: 0 }
    }

    /// The same, with the board under one of its eight symmetries. A rectangle's four repeat.
    pub fn turned(self, symmetry: u32) -> Self {
        Self { symmetry, ..self }
    }

    /// How many points the board has.
    pub fn area(self) -> usize {
        self.size.area()
    }

    /// From a cell to the one above it.
    pub fn stride(self) -> usize {
        self.size.width() + 1
    }

    /// From the first cell of a 3×3 window to its middle.
    pub fn margin(self) -> usize {
        self.stride() + 1
    }

    /// Where a point is.
    #[inline]
    pub fn cell(self, point: Point) -> usize {
        let (width, height) = (self.size.width(), self.size.height());
        let has = |bit: u32| self.symmetry >> bit & 1 == 1;
        let column = if has(0) { width - 1 - point.column() } else { point.column() };
        let row = if has(1) { height - 1 - point.row() } else { point.row() };
        let (column, row) = if has(2) && width == height { (row, column) } else { (column, row) };
        self.margin() + row * self.stride() + column
    }

    /// The cells to compute: those of all the points, rounded up to a multiple of [`TILE`].
    pub fn span(self) -> Range<usize> {
        let cells = (self.size.height() * self.stride() - 1).next_multiple_of(TILE);
        self.margin()..self.margin() + cells
    }

    /// The cells of the span that are no points, and must be blanked after each convolution.
    pub fn gaps(self) -> impl Iterator<Item = usize> {
        let end = self.margin() + self.size.height() * self.stride() - 1;
        (self.margin() + self.size.width()..end).step_by(self.stride()).chain(end..self.span().end)
    }

    /// How many cells there are, with the margins.
    pub fn cells(self) -> usize {
        self.span().end + self.margin()
    }
}

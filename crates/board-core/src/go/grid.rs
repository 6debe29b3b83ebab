//! Stones and their chains, kept up to date as stones come and go. No rule is applied here.

use common::Seed;

use super::{
    Color, Point, Size,
    around::{Around, Content},
    liberties::Liberties,
    point::{ByPoint, STRIDE},
    point_set::PointSet,
};

/// A random word for each stone. A position's key is the exclusive or of its stones' words.
static KEYS: ByPoint<[u64; 2]> = {
    let mut table = [[0; 2]; _];
    let mut index = 0;
    while index < 2 * table.len() {
        table[index / 2][index % 2] = Seed::new(19).derive(index as u64).get();
        index += 1;
    }
    ByPoint::new(table)
};

#[inline]
pub(super) fn key_of(color: Color, point: Point) -> u64 {
    KEYS[point][color as usize]
}

#[derive(Clone)]
pub(super) struct Grid {
    size: Size,
    key: u64,
    content: ByPoint<Content>,
    around: ByPoint<Around>,
    /// The stone that stands for a stone's chain. An empty point is its own head and the border
    /// shares one, so liberties are updated on all four sides without asking what is there.
    head: ByPoint<Point>,
    /// The stones of a chain form a ring.
    next: ByPoint<Point>,
    /// By head. An empty point has those that a lone stone there would have.
    liberties: ByPoint<Liberties>,
    /// By head.
    length: ByPoint<u16>,
    /// The empty points in no order, and where each is among them.
    empties: ByPoint<Point>,
    place: ByPoint<u16>,
    empty_count: usize,
}

impl Grid {
    pub fn new(size: Size) -> Self {
        let mut grid = Self {
            size,
            key: 0,
            content: ByPoint::filled(Content::Edge),
            around: ByPoint::filled(Around(0)),
            head: ByPoint::filled(Point::NOWHERE),
            next: ByPoint::filled(Point::NOWHERE),
            liberties: ByPoint::filled(Liberties::NONE),
            length: ByPoint::filled(0),
            empties: ByPoint::filled(Point::NOWHERE),
            place: ByPoint::filled(0),
            empty_count: 0,
        };
        size.points().for_each(|point| {
            grid.around[point] =
                Around::on_empty_board(point.column(), point.row(), size.width(), size.height());
            grid.mark_empty(point);
        });
        grid
    }

    pub fn copy_from(&mut self, source: &Self) {
        (self.size, self.key, self.empty_count) = (source.size, source.key, source.empty_count);
        let height = self.size.height();
        self.content.copy_rows(&source.content, height);
        self.around.copy_rows(&source.around, height);
        self.head.copy_rows(&source.head, height);
        self.next.copy_rows(&source.next, height);
        self.liberties.copy_rows(&source.liberties, height);
        self.length.copy_rows(&source.length, height);
        self.empties.copy_rows(&source.empties, height);
        self.place.copy_rows(&source.place, height);
    }

    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    #[inline]
    pub fn key(&self) -> u64 {
        self.key
    }

    #[inline]
    pub fn is_empty(&self, point: Point) -> bool {
        self.content[point] == Content::Empty
    }

    /// The stone on a point of the board or of its border.
    #[inline]
    pub fn stone(&self, point: Point) -> Option<Color> {
        match self.content[point] {
            Content::Black => Some(Color::Black),
            Content::White => Some(Color::White),
            Content::Empty | Content::Edge => None,
        }
    }

    /// Writes 1 for each stone of `color` in a row, from column 0, and 0 elsewhere. What it writes
    /// past the board's width means nothing.
    #[inline]
    pub fn write_row(&self, color: Color, row: usize, stones: &mut [u8]) {
        for (stone, &content) in stones.iter_mut().zip(self.content.row(row)) {
            *stone = u8::from(content == color.into());
        }
    }

    pub fn stones(&self, color: Color) -> PointSet {
        let mut rows = [0; STRIDE];
        for row in 0..self.size.height() {
            for column in 0..self.size.width() {
                let is_there = self.content[Point::at(column, row)] == color.into();
                rows[row + 1] |= u32::from(is_there) << (column + 1);
            }
        }
        PointSet::from_rows(rows)
    }

    #[inline]
    pub fn around(&self, point: Point) -> Around {
        self.around[point]
    }

    #[inline]
    pub fn head(&self, stone: Point) -> Point {
        self.head[stone]
    }

    #[inline]
    pub fn liberties(&self, stone: Point) -> Liberties {
        self.liberties[self.head[stone]]
    }

    #[inline]
    pub fn chain_length(&self, stone: Point) -> usize {
        self.length[self.head[stone]].into()
    }

    /// The stones of a chain, starting with `stone`.
    #[inline]
    pub fn chain(&self, stone: Point) -> impl Iterator<Item = Point> + Clone {
        core::iter::successors(Some(stone), move |&at| {
            Some(self.next[at]).filter(|&to| to != stone)
        })
    }

    #[inline]
    pub fn empty_count(&self) -> usize {
        self.empty_count
    }

    /// One of the first [`empty_count`](Self::empty_count) empty points.
    #[inline]
    pub fn empty_point(&self, place: usize) -> Point {
        self.empties[Point::from_index(place)]
    }

    #[inline]
    pub fn empty_points(&self) -> impl DoubleEndedIterator<Item = Point> {
        (0..self.empty_count).map(|place| self.empty_point(place))
    }

    /// The points of the last so many stones lifted, if the board has not been touched since.
    #[inline]
    pub fn last_lifted(&self, stones: usize) -> impl Iterator<Item = Point> {
        self.empty_points().rev().take(stones)
    }

    /// Reorders the empty points.
    #[inline]
    pub fn swap_empties(&mut self, one: usize, other: usize) {
        let points = (self.empty_point(one), self.empty_point(other));
        self.list_empty(points.0, other);
        self.list_empty(points.1, one);
    }

    /// Puts a stone on an empty point and joins it to its friends. Nothing is captured.
    #[inline(always)]
    pub fn put(&mut self, color: Color, point: Point) {
        let friends = self.around[point].sides_of(color);
        let mut head = self.head[friends.first_from(point)];

        self.empty_count -= 1;
        self.list_empty(self.empty_point(self.empty_count), self.place[point].into());
        self.content[point] = color.into();
        self.toggle(color, point);

        for side in point.neighbours() {
            self.liberties[self.head[side]] -= Liberties::single(point);
        }
        // The new stone goes straight into its first friend's chain. With no friend, the same
        // steps make it a chain of its own, which saves a branch that cannot be predicted.
        let own = core::mem::replace(&mut self.liberties[point], Liberties::NONE);
        (self.next[point], self.length[point]) = (point, 0);
        (self.next[point], self.head[point]) = (self.next[head], head);
        self.next[head] = point;
        self.liberties[head] += own;
        self.length[head] += 1;

        for side in friends.such_that(|side| self.head[point.toward(side)] != head) {
            head = self.join(head, self.head[point.toward(side)]);
        }
    }

    /// Takes a whole chain off the board, and tells how many stones it had.
    pub fn lift_chain(&mut self, color: Color, stone: Point) -> usize {
        let (head, length) = (self.head[stone], self.chain_length(stone));
        let mut point = head;
        for _ in 0..length {
            self.mark_empty(point);
            point = self.next[point];
        }
        for _ in 0..length {
            self.toggle(color, point);
            for side in point.neighbours() {
                self.liberties[self.head[side]] += Liberties::single(point);
            }
            point = self.next[point];
        }
        length
    }

    #[inline]
    fn join(&mut self, one: Point, other: Point) -> Point {
        if one == other {
            return one;
        }
        let (head, joined) =
            if self.length[one] >= self.length[other] { (one, other) } else { (other, one) };
        let mut stone = joined;
        for _ in 0..self.length[joined] {
            self.head[stone] = head;
            stone = self.next[stone];
        }
        let (liberties, length) = (self.liberties[joined], self.length[joined]);
        self.liberties[head] += liberties;
        self.length[head] += length;
        (self.next[head], self.next[joined]) = (self.next[joined], self.next[head]);
        head
    }

    #[inline]
    fn toggle(&mut self, color: Color, point: Point) {
        self.key ^= key_of(color, point);
        for direction in 0..8 {
            self.around[point.toward(direction)].toggle(direction, color.into());
        }
    }

    #[inline]
    fn mark_empty(&mut self, point: Point) {
        (self.content[point], self.head[point]) = (Content::Empty, point);
        self.liberties[point] = Liberties::NONE;
        for side in self.around[point].empty_sides() {
            self.liberties[point] += Liberties::single(point.toward(side));
        }
        self.list_empty(point, self.empty_count);
        self.empty_count += 1;
    }

    #[inline]
    fn list_empty(&mut self, point: Point, place: usize) {
        (self.empties[Point::from_index(place)], self.place[point]) = (point, place as u16);
    }
}

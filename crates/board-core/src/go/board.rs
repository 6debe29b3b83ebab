use alloc::{string::String, vec::Vec};
use core::{
    fmt,
    hash::{Hash, Hasher},
};

use common::Rng;

use super::{
    Captures, Color, MoveError, Point, Size,
    around::Sides,
    grid::{Grid, key_of},
    liberties::Liberties,
    point_set::PointSet,
};

/// Stones on a board, with captures, simple ko and no suicide. It never allocates.
///
/// A board has no memory and no turns; [`Position`](super::Position) adds those and the rule sets.
/// To run many playouts, reuse one board through `clone_from`, which copies only the rows in use.
///
/// ```
/// use board_core::go::{Board, Color, MoveError, Size};
///
/// let mut board = Board::new(Size::square(3)?);
/// board.play(Color::White, "A1".parse()?)?;
/// board.play(Color::Black, "A2".parse()?)?;
/// assert_eq!(board.play(Color::Black, "B1".parse()?)?.taken(), 1);
/// assert_eq!(board.rows(), ["...", "X..", ".X."]);
/// assert_eq!(board.play(Color::White, "A1".parse()?), Err(MoveError::Suicide));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Board {
    grid: Grid,
    ko: Ko,
    prisoners: [usize; 2],
}

/// The point that is barred to each colour, or nowhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Ko([Point; 2]);

impl Ko {
    pub const NONE: Self = Self([Point::NOWHERE; 2]);

    pub fn barring(color: Color, point: Point) -> Self {
        let mut ko = Self::NONE;
        ko.0[color as usize] = point;
        ko
    }
}

impl Board {
    /// An empty board.
    pub fn new(size: Size) -> Self {
        Self { grid: Grid::new(size), ko: Ko::NONE, prisoners: [0; 2] }
    }

    /// The board's columns and rows.
    #[inline]
    pub fn size(&self) -> Size {
        self.grid.size()
    }

    /// The stone on `point`, if there is one.
    #[inline]
    pub fn stone_at(&self, point: Point) -> Option<Color> {
        if self.size().contains(point) { self.grid.stone(point) } else { None }
    }

    /// The points that hold stones of `color`, in order.
    pub fn stones(&self, color: Color) -> impl Iterator<Item = Point> {
        self.grid.stones(color).iter()
    }

    /// How many of the opponent's stones `color` has captured.
    pub fn prisoners(&self, color: Color) -> usize {
        self.prisoners[color as usize]
    }

    /// The point where `color` may not retake a ko just now.
    pub fn ko(&self, color: Color) -> Option<Point> {
        Some(self.ko.0[color as usize]).filter(|&point| point != Point::NOWHERE)
    }

    /// A 64-bit hash of the stones alone, kept up to date as they come and go. It is the same on
    /// every platform, but may change between releases.
    #[inline]
    pub fn key(&self) -> u64 {
        self.grid.key()
    }

    /// The stones that are joined along the lines to the one on `point`, in order.
    pub fn chain(&self, point: Point) -> Vec<Point> {
        self.chain_set(point).iter().collect()
    }

    /// The empty points next to the chain on `point`, in order.
    pub fn liberties(&self, point: Point) -> Vec<Point> {
        let on_board = self.chain_set(point).border() & PointSet::whole(self.size());
        on_board.iter().filter(|&point| self.grid.is_empty(point)).collect()
    }

    /// Whether there is a chain on `point` with one liberty left.
    pub fn is_in_atari(&self, point: Point) -> bool {
        self.stone_at(point).is_some() && self.grid.liberties(point).only().is_some()
    }

    /// The rows from the top: `X` for Black, `O` for White and `.` for an empty point.
    pub fn rows(&self) -> Vec<String> {
        self.size().diagram(|point| self.stone_at(point))
    }

    /// Whether `color` may play on `point`.
    #[inline]
    pub fn check(&self, color: Color, point: Point) -> Result<(), MoveError> {
        self.check_empty(point)?;
        if point == self.ko.0[color as usize] {
            Err(MoveError::Ko)
        } else if self.is_suicide(color, point) {
            Err(MoveError::Suicide)
        } else {
            Ok(())
        }
    }

    /// Plays a stone and captures what it smothers, or refuses and changes nothing.
    #[inline]
    pub fn play(&mut self, color: Color, point: Point) -> Result<Captures, MoveError> {
        self.check(color, point)?;
        Ok(self.place(color, point))
    }

    /// Lets a turn go by, which lifts the ban on retaking a ko.
    #[inline]
    pub fn pass(&mut self) {
        self.ko = Ko::NONE;
    }

    /// Sets up a point with a stone or with none. Nothing is captured.
    pub fn set(&mut self, point: Point, stone: Option<Color>) -> Result<(), MoveError> {
        if !self.size().contains(point) {
            return Err(MoveError::OffBoard);
        }
        if let Some(color) = self.grid.stone(point) {
            // The chain may fall apart, so it is laid again without this stone.
            let chain = self.chain_set(point);
            self.grid.lift_chain(color, point);
            chain.iter().filter(|&kept| kept != point).for_each(|kept| self.grid.put(color, kept));
        }
        if let Some(color) = stone {
            self.grid.put(color, point);
        }
        self.ko = Ko::NONE;
        Ok(())
    }

    /// Plays uniformly random moves that fill no eye of the mover's own, until both sides pass.
    /// Returns the number of moves, passes included.
    ///
    /// The moves that a given stream picks may change between releases.
    pub fn play_out(&mut self, first: Color, rng: &mut Rng) -> usize {
        self.play_out_by(first, |board, color| {
            let point = board.random_point(rng, |board, point| board.is_sensible(color, point));
            match point {
                Some(point) => _ = board.place(color, point),
                None => board.pass(),
            }
            point.is_some()
        })
    }

    /// Lets `turn` move for each colour, and tell whether it played a stone, until two passes.
    #[inline]
    pub(super) fn play_out_by(
        &mut self,
        mut color: Color,
        mut turn: impl FnMut(&mut Self, Color) -> bool,
    ) -> usize {
        // Simple ko lets a triple ko go round for ever.
        let limit = 3 * self.size().area() + 20;
        let (mut moves, mut passes) = (0, 0);
        while passes < 2 && moves < limit {
            passes = if turn(self, color) { 0 } else { passes + 1 };
            (moves, color) = (moves + 1, color.opponent());
        }
        moves
    }

    /// One of the empty points that are `wanted`, each as likely as another.
    #[inline]
    pub(super) fn random_point(
        &mut self,
        rng: &mut Rng,
        wanted: impl Fn(&Self, Point) -> bool,
    ) -> Option<Point> {
        for last in (0..self.grid.empty_count()).rev() {
            let place = rng.below(last as u32 + 1) as usize;
            let point = self.grid.empty_point(place);
            if wanted(self, point) {
                return Some(point);
            }
            self.grid.swap_empties(place, last);
        }
        None
    }

    /// Whether playing on an empty point is legal and fills no eye of one's own.
    #[inline]
    pub(super) fn is_sensible(&self, color: Color, point: Point) -> bool {
        let around = self.grid.around(point);
        !around.empty_sides().is_empty()
            || !(around.is_eye(color)
                | (point == self.ko.0[color as usize])
                | self.is_smothered(color, point))
    }

    #[inline]
    pub(super) fn grid(&self) -> &Grid {
        &self.grid
    }

    pub(super) fn bans(&self) -> Ko {
        self.ko
    }

    pub(super) fn set_bans(&mut self, ko: Ko) {
        self.ko = ko;
    }

    /// Puts a captured stone back on its point, which is empty.
    pub(super) fn return_prisoner(&mut self, color: Color, point: Point) {
        self.grid.put(color, point);
        self.prisoners[color.opponent() as usize] -= 1;
    }

    #[inline]
    pub(super) fn check_empty(&self, point: Point) -> Result<(), MoveError> {
        if !self.size().contains(point) {
            Err(MoveError::OffBoard)
        } else if !self.grid.is_empty(point) {
            Err(MoveError::Occupied)
        } else {
            Ok(())
        }
    }

    /// Plays on an empty point, whatever the rules say of ko and suicide.
    #[inline(always)]
    pub(super) fn place(&mut self, color: Color, point: Point) -> Captures {
        let opponent = color.opponent();
        self.grid.put(color, point);
        self.ko = Ko::NONE;

        let (around, grid) = (self.grid.around(point), &mut self.grid);
        let smothered = |side| grid.liberties(point.toward(side)) == Liberties::NONE;
        let (mut taken, mut lost, mut emptied) = (0, 0, Point::NOWHERE);
        for side in around.sides_of(opponent).such_that(smothered) {
            if !grid.is_empty(point.toward(side)) {
                emptied = point.toward(side);
                taken += grid.lift_chain(opponent, emptied);
            }
        }
        if taken > 0 {
            self.prisoners[color as usize] += taken;
            let is_ko = (taken == 1) & around.is_enclosed_by(opponent);
            self.ko.0[opponent as usize] = if is_ko { emptied } else { Point::NOWHERE };
        } else if grid.liberties(point) == Liberties::NONE {
            lost = grid.lift_chain(color, point);
            self.prisoners[opponent as usize] += lost;
        }
        Captures { taken: taken as u16, lost: lost as u16 }
    }

    /// The key that the stones would have after [`place`](Self::place).
    #[inline]
    pub(super) fn key_after(&self, color: Color, point: Point, is_suicide: bool) -> u64 {
        let (loser, mut key) = match is_suicide {
            true => (color, self.grid.key()),
            false => (color.opponent(), self.grid.key() ^ key_of(color, point)),
        };
        let mut lifted = [Point::NOWHERE; 4];
        for side in self.sides_in_atari(loser, point) {
            let head = self.grid.head(point.toward(side));
            if !lifted.contains(&head) {
                lifted[side] = head;
                key = self.grid.chain(head).fold(key, |key, stone| key ^ key_of(loser, stone));
            }
        }
        key
    }

    /// The sides of an empty point on which it is the last liberty of a chain of `color`.
    #[inline]
    pub(super) fn sides_in_atari(&self, color: Color, point: Point) -> Sides {
        let in_atari = |side| self.grid.liberties(point.toward(side)).at_most_one();
        self.grid.around(point).sides_of(color).such_that(in_atari)
    }

    pub(super) fn chain_set(&self, point: Point) -> PointSet {
        self.stone_at(point).map(|_| self.grid.chain(point).collect()).unwrap_or_default()
    }

    #[inline]
    fn is_suicide(&self, color: Color, point: Point) -> bool {
        self.grid.around(point).empty_sides().is_empty() && self.is_smothered(color, point)
    }

    /// Whether a stone with no empty neighbour would neither capture nor reach a liberty.
    #[inline]
    fn is_smothered(&self, color: Color, point: Point) -> bool {
        let friends = self.grid.around(point).sides_of(color);
        let breathing = |side| !self.grid.liberties(point.toward(side)).at_most_one();
        friends.such_that(breathing).is_empty()
            & self.sides_in_atari(color.opponent(), point).is_empty()
    }
}

impl Clone for Board {
    fn clone(&self) -> Self {
        Self { grid: self.grid.clone(), ..*self }
    }

    #[inline]
    fn clone_from(&mut self, source: &Self) {
        self.grid.copy_from(&source.grid);
        (self.ko, self.prisoners) = (source.ko, source.prisoners);
    }
}

/// Boards are equal if their sizes, stones, ko and prisoners are.
impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        (self.size(), self.key(), self.ko, self.prisoners)
            == (other.size(), other.key(), other.ko, other.prisoners)
            && self.size().points().all(|point| self.grid.stone(point) == other.grid.stone(point))
    }
}

impl Eq for Board {}

impl Hash for Board {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key().hash(state);
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Board").field(&self.rows()).finish()
    }
}

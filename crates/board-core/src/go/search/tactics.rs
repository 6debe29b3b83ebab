//! What a glance at the liberties tells: ataris, escapes, self-ataris and ladders.

use arrayvec::ArrayVec;

use crate::go::{Board, Color, Point, liberties::Liberties, point_set::PointSet, seki};

/// A few points, each listed once. Any more than fit are dropped.
#[derive(Clone, Debug, Default)]
pub(super) struct Few<const N: usize>(ArrayVec<Point, N>);

impl<const N: usize> Few<N> {
    #[inline]
    pub fn add(&mut self, point: Point) {
        if !self.0.contains(&point) && !self.0.is_full() {
            self.0.push(point);
        }
    }
}

impl<const N: usize> core::ops::Deref for Few<N> {
    type Target = [Point];

    #[inline]
    fn deref(&self) -> &[Point] {
        &self.0
    }
}

/// The neighbours of `point` that hold a stone of `color`.
#[inline]
pub(super) fn touching(
    board: &Board,
    color: Color,
    point: Point,
) -> impl Iterator<Item = Point> + Clone {
    board.grid().around(point).sides_of(color).map(move |side| point.toward(side))
}

/// Adds the liberties of a chain other than `filled`, until the list is full.
#[inline]
fn gather<const N: usize>(board: &Board, stone: Point, filled: Point, found: &mut Few<N>) {
    for stone in board.grid().chain(stone) {
        for side in board.grid().around(stone).empty_sides() {
            if stone.toward(side) != filled {
                found.add(stone.toward(side));
            }
        }
        if found.len() == N {
            return;
        }
    }
}

/// The liberties of a chain that has exactly two.
#[inline]
pub(super) fn two_liberties(board: &Board, stone: Point) -> Option<[Point; 2]> {
    // Two liberties are seldom touched more than five times, and large chains are slow to walk.
    if board.grid().liberties(stone).contacts() > 5 {
        return None;
    }
    let mut found = Few::<3>::default();
    gather(board, stone, Point::NOWHERE, &mut found);
    found[..].try_into().ok()
}

/// How many liberties a stone on `point` would have, up to four. Of the stones that it captures
/// only those next to it are counted.
pub(super) fn liberties_after(board: &Board, color: Color, point: Point) -> usize {
    let mut found = Few::<4>::default();
    let freed = board.sides_in_atari(color.opponent(), point);
    let sides = board.grid().around(point).empty_sides().chain(freed);
    sides.for_each(|side| found.add(point.toward(side)));
    touching(board, color, point).for_each(|friend| gather(board, friend, point, &mut found));
    found.len()
}

/// A move that captures nothing and leaves its own chain with one liberty.
#[derive(Clone, Copy)]
pub(super) struct SelfAtari {
    pub stones: usize,
    liberty: Point,
}

#[inline]
pub(super) fn self_atari(board: &Board, color: Color, point: Point) -> Option<SelfAtari> {
    let grid = board.grid();
    let empty_sides = grid.around(point).empty_sides();
    if empty_sides.are_several() {
        return None;
    }
    let (mut liberties, mut stones) = (Liberties::NONE, 1);
    let mut heads = [Point::NOWHERE; 4];
    for side in grid.around(point).sides_of(color) {
        let head = grid.head(point.toward(side));
        if !heads.contains(&head) {
            heads[side] = head;
            liberties += grid.liberties(head);
            stones += grid.chain_length(head);
        }
        liberties -= Liberties::single(point);
    }
    empty_sides.for_each(|side| liberties += Liberties::single(point.toward(side)));
    let liberty = liberties.only()?;
    board
        .sides_in_atari(color.opponent(), point)
        .is_empty()
        .then_some(SelfAtari { stones, liberty })
}

/// Whether a move is legal, fills no eye, and leaves its chain two liberties or captures.
#[inline]
pub(super) fn is_safe(board: &Board, color: Color, point: Point) -> bool {
    board.is_sensible(color, point) && self_atari(board, color, point).is_none()
}

/// Whether a move throws stones away for nothing. A sacrifice has a point only as a throw-in or
/// as a shape that leaves its captor one eye. Playouts that refuse the rest keep a seki standing.
#[inline]
pub(super) fn is_wasteful(board: &Board, color: Color, point: Point) -> bool {
    self_atari(board, color, point).is_some_and(|atari| match atari.stones {
        1 => false,
        _ if board.grid().around(atari.liberty).is_enclosed_by(color) => true,
        2 => false,
        3..=6 => !is_killing_sacrifice(board, color, point, atari.liberty),
        _ => true,
    })
}

/// The shape must leave one eye, and every chain round it must depend on that eye. Otherwise the
/// capture joins those chains to one that has liberties elsewhere.
fn is_killing_sacrifice(board: &Board, color: Color, point: Point, liberty: Point) -> bool {
    let friends = touching(board, color, point).flat_map(|friend| board.grid().chain(friend));
    let stones = friends.chain([point]);
    let is_hemmed_in = |captor| {
        let mut others = Few::<2>::default();
        gather(board, captor, point, &mut others);
        others.iter().all(|&other| other == liberty)
    };
    stones.clone().all(|stone| touching(board, color.opponent(), stone).all(is_hemmed_in)) && {
        let shape: PointSet = stones.collect();
        shape.iter().any(|stone| seki::is_vital(shape, stone))
    }
}

/// Adds the captures that would get a chain of `color` out of atari.
#[inline]
pub(super) fn counter_captures<const N: usize>(
    board: &Board,
    color: Color,
    stone: Point,
    found: &mut Few<N>,
) {
    for stone in board.grid().chain(stone) {
        for attacker in touching(board, color.opponent(), stone) {
            match board.grid().liberties(attacker).only() {
                Some(liberty) if board.ko(color) != Some(liberty) => found.add(liberty),
                _ => {}
            }
        }
    }
}

/// Reads ladders on a board of its own.
pub(in crate::go) struct Ladders(Board);

impl Ladders {
    pub fn new(board: &Board) -> Self {
        Self(board.clone())
    }

    /// Whether a chain of `color` that runs to `point`, its last liberty, is caught all the same.
    pub fn catches_runner(&mut self, board: &Board, color: Color, point: Point) -> bool {
        match liberties_after(board, color, point) {
            0 | 1 => true,
            2 => {
                self.0.clone_from(board);
                self.chase(color, point)
            }
            _ => false,
        }
    }

    /// Whether an atari on `point` catches the chain on `prey`, which has two liberties.
    pub fn catches_by(&mut self, board: &Board, color: Color, point: Point, prey: Point) -> bool {
        self.0.clone_from(board);
        self.0.place(color, point);
        self.way_out(color.opponent(), prey).is_some_and(|way| self.chase(color.opponent(), way))
    }

    /// The hunter follows one line only: always the atari that leaves the fewest liberties.
    fn chase(&mut self, prey: Color, mut way: Point) -> bool {
        for _ in 0..self.0.size().area() {
            if self.0.play(prey, way).is_err() || self.0.grid().liberties(way).at_most_one() {
                return true;
            }
            let Some([one, other]) = two_liberties(&self.0, way) else { return false };
            let ataris = [(one, other), (other, one)].into_iter();
            let best = ataris
                .filter(|&(atari, _)| is_safe(&self.0, prey.opponent(), atari))
                .max_by_key(|&(atari, _)| liberties_after(&self.0, prey, atari));
            let Some((atari, _)) = best else { return false };
            self.0.place(prey.opponent(), atari);
            let Some(next) = self.way_out(prey, way) else { return false };
            way = next;
        }
        false
    }

    /// Where a chain in atari must run, unless it can capture instead.
    fn way_out(&self, color: Color, stone: Point) -> Option<Point> {
        let mut captures = Few::<1>::default();
        counter_captures(&self.0, color, stone, &mut captures);
        self.0.grid().liberties(stone).only().filter(|_| captures.is_empty())
    }
}

//! What the network is told of a position: 32 facts about each point, as the mover sees them.
//!
//! **Stability:** the weights were trained on these bits, in this order.

use crate::go::{
    Board, Color, Point, Position,
    point::ByPoint,
    point_set::PointSet,
    search::tactics::{self, Ladders, touching},
};

const ON_BOARD: u32 = 0;
/// A stone, and then a bit each for one to four liberties.
const OWN_STONE: u32 = 1;
const OPPOSING_STONE: u32 = 6;
const LOST_IN_LADDER: u32 = 11;
/// The last move, and then the three before it.
const LAST_MOVE: u32 = 12;
const ILLEGAL: u32 = 16;
/// A bit each for the one, two or three liberties that a stone here would have.
const OWN_ROOM: u32 = 17;
const OPPOSING_ROOM: u32 = 20;
const CAPTURES: u32 = 23;
const ESCAPES: u32 = 24;
const RUNS_IN_VAIN: u32 = 25;
const STARTS_OWN_LADDER: u32 = 26;
const STARTS_OPPOSING_LADDER: u32 = 27;
const LONG_CHAIN: u32 = 28;
const THIRD_LINE: u32 = 29;
const FOURTH_LINE: u32 = 30;
const KO_IS_OPEN: u32 = 31;

/// The bits that tell of the last moves.
pub const HISTORY_BITS: u32 = 0b1111 << LAST_MOVE;

/// The last four moves, the latest first.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::go::search) struct History([Option<Point>; 4]);

impl History {
    pub fn of(position: &Position) -> Self {
        let mut moves = position.moves().rev();
        Self(core::array::from_fn(|_| moves.next().and_then(|(_, played)| played.point())))
    }

    pub fn then(self, point: Option<Point>) -> Self {
        Self([point, self.0[0], self.0[1], self.0[2]])
    }
}

fn bit(plane: u32, is_set: bool) -> u32 {
    u32::from(is_set) << plane
}

pub(in crate::go::search) fn planes(
    board: &Board,
    mover: Color,
    history: History,
    ladders: &mut Ladders,
) -> ByPoint<u32> {
    let (size, mut planes) = (board.size(), ByPoint::filled(0));
    let empty: PointSet = board.grid().empty_points().collect();
    let everywhere = bit(ON_BOARD, true) | bit(KO_IS_OPEN, board.ko(mover).is_some());
    for point in size.points() {
        let line = size.line(point);
        planes[point] |= everywhere | bit(THIRD_LINE, line == 3) | bit(FOURTH_LINE, line == 4);
        match board.grid().stone(point) {
            None => planes[point] |= empty_point(board, mover, point),
            Some(color) if board.grid().head(point) == point => {
                let stones = board.chain_set(point);
                let chain = Chain { color, head: point, stones, liberties: stones.grown() & empty };
                chain.describe(board, mover, ladders, &mut planes);
            }
            Some(_) => {}
        }
    }
    for (age, point) in (0..).zip(history.0) {
        planes[point.unwrap_or(Point::NOWHERE)] |= bit(LAST_MOVE + age, true);
    }
    planes
}

fn empty_point(board: &Board, mover: Color, point: Point) -> u32 {
    let room = |first: u32, color| match tactics::liberties_after(board, color, point) {
        few @ ..=3 => bit(first + (few as u32).saturating_sub(1), true),
        _ => 0,
    };
    let captures = !board.sides_in_atari(mover.opponent(), point).is_empty();
    room(OPPOSING_ROOM, mover.opponent())
        | match board.check(mover, point) {
            Ok(()) => room(OWN_ROOM, mover) | bit(CAPTURES, captures),
            Err(_) => bit(ILLEGAL, true),
        }
}

struct Chain {
    color: Color,
    head: Point,
    stones: PointSet,
    liberties: PointSet,
}

impl Chain {
    fn describe(
        &self,
        board: &Board,
        mover: Color,
        ladders: &mut Ladders,
        planes: &mut ByPoint<u32>,
    ) {
        let (is_own, hunter) = (self.color == mover, self.color.opponent());
        let (liberties, mut is_lost) = (self.liberties.len() as u32, false);
        for point in self.liberties.iter().take(if liberties <= 2 { 2 } else { 0 }) {
            if liberties == 1 {
                let is_caught = ladders.catches_runner(board, self.color, point);
                planes[point] |= bit(if is_caught { RUNS_IN_VAIN } else { ESCAPES }, is_own);
                is_lost = is_caught && !self.can_capture(board);
            } else if tactics::is_safe(board, hunter, point)
                && ladders.catches_by(board, hunter, point, self.head)
            {
                planes[point] |=
                    bit(if is_own { STARTS_OPPOSING_LADDER } else { STARTS_OWN_LADDER }, true);
                is_lost = true;
            }
        }
        let first = if is_own { OWN_STONE } else { OPPOSING_STONE };
        let facts = bit(first, true)
            | bit(first + liberties.min(4), liberties <= 4)
            | bit(LOST_IN_LADDER, is_lost)
            | bit(LONG_CHAIN, self.stones.len() >= 4);
        self.stones.iter().for_each(|stone| planes[stone] |= facts);
    }

    fn can_capture(&self, board: &Board) -> bool {
        let mut attackers =
            self.stones.iter().flat_map(|stone| touching(board, self.color.opponent(), stone));
        attackers.any(|attacker| board.grid().liberties(attacker).at_most_one())
    }
}

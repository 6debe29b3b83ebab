//! Life and death of an enclosed group, by trying every line.
//!
//! Playouts misjudge a seki with stones thrown in, and the bent four in the corner. Here either
//! side may pass, and there are no ko threats, as in the Japanese rules' proof of life and death.

use alloc::{boxed::Box, collections::BTreeMap, vec::Vec};

use crate::go::{Board, Color, Point, point_set::PointSet};

/// A fight with more empty points than this is not read.
const MAX_ROOM: usize = 8;
/// A reading gives up after this many positions, or a line after this many moves.
const MAX_POSITIONS: usize = 6_000;
const MAX_MOVES: usize = 60;
/// A chain round the group takes part in the fight if it has no more room of its own than this.
const CRAMPED: usize = 3;

/// What becomes of a group whoever moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fate {
    Lives,
    Dies,
}

/// The hunt for one chain.
#[derive(Clone, Copy)]
struct Hunt {
    prey: Point,
    color: Color,
    /// A stone that the hunter must not lose for it. Otherwise a dead group could "win" by taking
    /// the stones that kill it.
    stake: Option<Point>,
}

pub(super) struct Fight {
    hunt: Hunt,
    /// The points that may be played on when they are empty.
    zone: PointSet,
    hunters: PointSet,
}

impl Fight {
    /// The fight over some `stones` of `color`, if they have little enough room to read it out.
    /// Other stones of that colour that are `doomed` are as good as room to their captors.
    pub fn round(board: &Board, color: Color, stones: PointSet, doomed: PointSet) -> Option<Self> {
        let empty: PointSet = board.grid().empty_points().collect();
        let (own_room, others) =
            (stones.flood(empty) - stones, board.grid().stones(color.opponent()));
        if own_room.len() > MAX_ROOM {
            return None;
        }
        let room = |chain: PointSet| chain.flood(empty | (doomed - stones)) - chain - own_room;
        let hunters = ((stones | own_room).border() & others).flood(others);
        let is_cramped =
            |&chain: &PointSet| room(chain).len() <= CRAMPED && !room(chain).meets(doomed);
        let cramped = || hunters.parts().filter(is_cramped);
        let open = own_room | cramped().map(room).sum();
        if open.len() > MAX_ROOM {
            return None;
        }

        let prey = stones.parts().max_by_key(PointSet::len)?;
        let stake = cramped().filter(|chain| chain.len() > prey.len()).max_by_key(PointSet::len);
        let hunt =
            Hunt { prey: prey.iter().next()?, color, stake: stake.and_then(|it| it.iter().next()) };
        let thrown_in = |chain: &PointSet| room(*chain).is_empty() && chain.len() < prey.len();
        let hunters = hunters.parts().filter(|chain| !thrown_in(chain)).sum();
        Some(Self { hunt, zone: open | (PointSet::whole(board.size()) - empty), hunters })
    }

    /// The opposing stones that shut the group in. A verdict of death holds only if they live.
    pub fn hunters(&self) -> PointSet {
        self.hunters
    }

    /// There is none if it hangs on the first move, or takes too long to read.
    pub fn fate(&self, board: &Board) -> Option<Fate> {
        let (mut board, hunt) = (board.clone(), self.hunt);
        board.pass();
        let mut reader = Reader { zone: self.zone, known: BTreeMap::new(), spare: Vec::new() };
        if !reader.is_caught(&board, hunt, hunt.color.opponent(), 0)? {
            return Some(Fate::Lives);
        }
        reader.is_caught(&board, hunt, hunt.color, 0)?.then_some(Fate::Dies)
    }
}

struct Reader {
    zone: PointSet,
    /// By the stones, the prey, the mover and the point that ko bars.
    known: BTreeMap<(u64, Point, bool, Option<Point>), bool>,
    /// Boards to play on. A long line of them would overflow the stack.
    #[allow(clippy::vec_box)]
    spare: Vec<Box<Board>>,
}

impl Reader {
    fn is_caught(&mut self, board: &Board, hunt: Hunt, mover: Color, moves: usize) -> Option<bool> {
        let is_lost = |stone| board.grid().is_empty(stone);
        if hunt.stake.is_some_and(is_lost) {
            return Some(false);
        } else if is_lost(hunt.prey) {
            let Some(prey) = hunt.stake else { return Some(true) };
            let revenge = Hunt { prey, color: hunt.color.opponent(), stake: None };
            return self.is_caught(board, revenge, mover, moves).map(|is_avenged| !is_avenged);
        }

        let hunts = mover != hunt.color;
        let key = (board.grid().key(), hunt.prey, hunts, board.ko(mover));
        if let Some(&is_caught) = self.known.get(&key) {
            return Some(is_caught);
        } else if self.known.len() >= MAX_POSITIONS || moves >= MAX_MOVES {
            return None;
        }
        // A line that comes round to this position again has caught nothing.
        self.known.insert(key, false);

        // The hunter gains by a pass only in a ko. For the prey it is the likeliest move.
        let pass = (!hunts || board.ko(mover).is_some()).then_some(None);
        let zone = self.zone;
        let open = board.grid().empty_points().filter(|&point| zone.contains(point));
        let stones = open.filter(|&point| board.check(mover, point).is_ok()).map(Some);
        let last_liberty = board.grid().liberties(hunt.prey).only();
        let urgent = last_liberty.filter(|&point| board.check(mover, point).is_ok()).map(Some);
        let (mut next, mut is_caught) = (self.spare_board(board), !hunts);
        for point in urgent.into_iter().chain(pass).chain(stones) {
            (*next).clone_from(board);
            match point {
                Some(point) => _ = next.place(mover, point),
                None => next.pass(),
            }
            if self.is_caught(&next, hunt, mover.opponent(), moves + 1)? == hunts {
                is_caught = hunts;
                break;
            }
        }
        self.spare.push(next);
        self.known.insert(key, is_caught);
        Some(is_caught)
    }

    #[inline(never)]
    fn spare_board(&mut self, like: &Board) -> Box<Board> {
        self.spare.pop().unwrap_or_else(|| Box::new(like.clone()))
    }
}

//! The fights that are left on a finished board: which stones are in doubt, and where to play.

use alloc::vec::Vec;
use core::{cmp::Reverse, ops::Range};

use super::owners::Owners;
use crate::go::{Board, Color, Point, point_set::PointSet};

/// A board that is far from finished has many fights, and only the largest are searched.
const MOST_FIGHTS: usize = 4;
const FEWEST_STONES: usize = 4;
/// A chain's survival in playouts that leaves its fate open.
const UNSURE: Range<f32> = 0.15..0.85;
/// A fight spreads so many empty points from the stones in doubt.
const REACH: usize = 3;
/// A chain with no more liberties than this outside a fight can be lost in it.
const CRAMPED: usize = 2;

pub(super) struct Fight {
    /// The stones in doubt.
    pub stones: PointSet,
    /// The stones that can be lost, which are all that the players play for.
    pub stakes: PointSet,
    zones: [PointSet; 2],
    has_corner: bool,
}

impl Fight {
    /// The fights that are worth a search and small enough for one, the largest first.
    pub fn all(board: &Board, owners: &Owners) -> Vec<Self> {
        let stones = Stones::sort(board, owners);
        let open = PointSet::whole(board.size()) - stones.safe;
        let mut reach = stones.doubtful;
        for _ in 0..REACH {
            reach = reach.grown() & open;
            reach = reach.flood(reach | (open - stones.empty));
        }
        let fields = reach.parts().filter(|&it| (it & stones.doubtful).len() >= FEWEST_STONES);
        let mut fights: Vec<_> = fields.map(|it| Self::on(it, board, owners, &stones)).collect();
        fights.retain(|fight| {
            // Playouts that are sure of themselves are overruled only where the search is thorough.
            let most_room = if fight.stones.meets(stones.unsure) { 40 } else { 10 };
            (fight.zones[0] & fight.zones[1] & stones.empty).len() <= most_room
        });
        fights.sort_by_key(|fight| Reverse(fight.stones.len()));
        fights.truncate(MOST_FIGHTS);
        fights
    }

    /// Where `color` may play.
    pub fn zone(&self, color: Color) -> &PointSet {
        &self.zones[color as usize]
    }

    /// Whether the search has the last word on a chain with this `survival` in playouts. A chain that
    /// always survives them may still need a move once the neutral points are filled, which players
    /// take as made. Bent four in the corner is the exception: it is dead as it stands.
    pub fn may_revise(&self, survival: f32) -> bool {
        survival < UNSURE.end || self.has_corner
    }

    /// The fight on a `field` that safe stones shut in.
    fn on(field: PointSet, board: &Board, owners: &Owners, stones: &Stones) -> Self {
        let liberties = |chain: PointSet| chain.grown() & stones.empty;
        let (mut stakes, mut zone) = (field - stones.empty, field);
        let is_wall = |chain: PointSet| chain.meets(stones.safe) && chain.meets(field.border());
        for (color, wall) in chains(board).filter(|&(_, chain)| is_wall(chain)) {
            if (liberties(wall) - field).len() > CRAMPED {
                continue;
            }
            stakes |= wall;
            zone |= wall | liberties(wall);
            // It may save itself by a capture.
            let others = board.grid().stones(color.opponent());
            let prey = (wall.border() & others).flood(others).parts();
            for prey in prey.filter(|&it| !it.meets(stones.safe) && liberties(it).len() <= CRAMPED)
            {
                zone |= prey | liberties(prey);
            }
        }
        // Each side may also connect on its own points next to the zone.
        let ring = zone.border() & stones.empty;
        let own = |color| ring.iter().filter(move |&at| owners.survival(color, at.into()) > 0.5);
        let zones = Color::ALL.map(|color| zone | own(color).collect());
        let (right, top) = (board.size().width() - 1, board.size().height() - 1);
        let is_corner =
            |at: Point| [0, right].contains(&at.column()) && [0, top].contains(&at.row());
        let has_corner = zone.iter().any(is_corner);
        Self { stones: field & stones.doubtful, stakes, zones, has_corner }
    }
}

/// A board's stones by their prospects. Those that are in neither set are plainly dead.
struct Stones {
    safe: PointSet,
    doubtful: PointSet,
    /// The doubtful stones that the playouts themselves doubt, and not only the network.
    unsure: PointSet,
    empty: PointSet,
}

impl Stones {
    fn sort(board: &Board, owners: &Owners) -> Self {
        let [mut safe, mut doubtful, mut unsure] = [PointSet::default(); 3];
        for (color, chain) in chains(board) {
            let (survival, guess) = (owners.survival(color, chain), owners.guess(color, chain));
            if survival > UNSURE.end && guess > 0.6 {
                safe |= chain;
            } else if survival > UNSURE.start || guess > 0.35 {
                doubtful |= chain;
            }
            if UNSURE.contains(&survival) {
                unsure |= chain;
            }
        }
        Self { safe, doubtful, unsure, empty: board.grid().empty_points().collect() }
    }
}

/// Every chain on the board, with its colour.
pub(super) fn chains(board: &Board) -> impl Iterator<Item = (Color, PointSet)> {
    let of = |color| board.grid().stones(color).parts().map(move |chain| (color, chain));
    Color::ALL.into_iter().flat_map(of)
}

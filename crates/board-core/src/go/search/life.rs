//! Life and death at the end of a game.

use alloc::vec::Vec;
use core::cmp::Reverse;

use super::{
    benson,
    owners::Owners,
    reading::{Fate, Fight},
    trial,
};
use crate::go::{Board, Color, Point, areas::Areas, point_set::PointSet, seki};

/// The most groups that are searched. A board that is far from finished has many in doubt.
const MOST_TRIALS: usize = 4;

/// The stones that players would take off this board as dead, in order.
///
/// It reads small fights out and estimates the rest, so it is a judgement and not a proof. The same
/// board always gives the same answer, but the answer may improve between releases.
pub fn dead_stones(board: &Board) -> Vec<Point> {
    let mut owners = Owners::of(board);
    read_out(board, &mut owners);
    try_out(board, &mut owners);
    dead(board, &owners).iter().collect()
}

/// The stones that are alive in seki once the `dead` are gone.
pub fn seki_stones(board: &Board, dead: &[Point]) -> Vec<Point> {
    let areas = Areas::new(board, dead.iter().copied().collect());
    let stones = Color::ALL.map(|color| seki::groups(&areas, color) & areas.living(color));
    (stones[0] | stones[1]).iter().collect()
}

/// Stones of one colour with nothing but empty points between them. Once the borders are closed
/// they live or die together.
struct Camp {
    color: Color,
    stones: PointSet,
    /// By the playouts alone, and with the network's guess.
    survival: f32,
    share: f32,
}

/// Settles the camps that are small enough to read, the largest first, as the fate of stones that
/// were thrown in hangs on that of the group round them.
pub(super) fn read_out(board: &Board, owners: &mut Owners) {
    let mut camps = camps(board, owners);
    camps.sort_by_key(|camp| Reverse(camp.stones.len()));
    for Camp { color, stones, share, .. } in camps.into_iter().filter(|it| it.stones.len() >= 4) {
        let chains = board.grid().stones(color).parts();
        let doomed = chains.filter(|&chain| owners.share(color, chain) < 0.5).sum();
        let Some(fight) = Fight::round(board, color, stones, doomed) else { continue };
        let hunters = fight.hunters().parts();
        let stand = hunters.map(|it| owners.share(color.opponent(), it)).all(|it| it > 0.5);
        // A reading sees nothing of the help that may come from outside the fight, so it only
        // decides a doubt. Bent four is the exception, as it looks alive to everything else.
        let may_die = stand && (share < 0.6 || has_three_in_a_corner(board, color, stones));
        match fight.fate(board) {
            Some(Fate::Lives) if share > 0.12 => owners.settle(color, stones),
            Some(Fate::Dies) if may_die => owners.settle(color.opponent(), stones),
            _ => {}
        }
    }
}

/// Whether three opposing stones in a corner touch these `stones`, as in a bent four.
fn has_three_in_a_corner(board: &Board, color: Color, stones: PointSet) -> bool {
    let (right, top) = (board.size().width() - 1, board.size().height() - 1);
    let corners = [(0, 0), (right, 0), (0, top), (right, top)].map(|(x, y)| Point::at(x, y));
    let held = corners.into_iter().filter(|&at| board.stone_at(at) == Some(color.opponent()));
    held.map(|at| board.chain_set(at)).any(|it| it.len() == 3 && it.border().meets(stones))
}

/// Searches the largest groups that are still in doubt. Where a border is open, one camp holds
/// several groups, so a group is a camp's doubtful chains and those that share their liberties.
fn try_out(board: &Board, owners: &mut Owners) {
    let empty: PointSet = board.grid().empty_points().collect();
    let mut groups = Vec::new();
    for color in Color::ALL {
        let is_doubtful = |&chain: &PointSet| {
            [owners.share(color, chain), owners.survival(color, chain)]
                .iter()
                .any(|it| (0.16..0.8).contains(it))
        };
        let stones: PointSet = board.grid().stones(color).parts().filter(is_doubtful).sum();
        let parts = (stones | stones.grown() & empty).parts().map(|part| part & stones);
        groups.extend(parts.filter(|group| group.len() >= 4).map(|group| (color, group)));
    }
    groups.sort_by_key(|(_, group)| Reverse(group.len()));
    for (color, group) in groups.into_iter().take(MOST_TRIALS) {
        owners.revise(color, group, trial::survival(board, color, group));
    }
}

pub(super) fn dead(board: &Board, owners: &Owners) -> PointSet {
    let mut camps = camps(board, owners);
    camps.sort_by(|one, other| one.survival.total_cmp(&other.survival));
    let mut lost: PointSet =
        camps.iter().filter(|camp| camp.survival < 0.45).map(|camp| camp.stones).sum();
    for camp in
        camps.iter().filter(|camp| camp.survival.max(camp.share) >= 0.2 && camp.survival < 0.75)
    {
        lost = if is_dead(board, camp, lost) { lost | camp.stones } else { lost - camp.stones };
    }

    // Where a border is open, a chain's own fate may be plain and not that of its camp.
    let mut dead = PointSet::default();
    for Camp { color, stones, .. } in camps {
        let needed = if lost.meets(stones) { 0.8 } else { 0.27 };
        dead |= stones.parts().filter(|&chain| owners.share(color, chain) < needed).sum();
    }
    dead - benson::immortal(board, Color::Black) - benson::immortal(board, Color::White)
}

fn camps(board: &Board, owners: &Owners) -> Vec<Camp> {
    let camps_of = |color: Color| {
        let open = PointSet::whole(board.size()) - board.grid().stones(color.opponent());
        let own = board.grid().stones(color);
        let camps = open.parts().map(move |part| part & own).filter(|stones| !stones.is_empty());
        camps.map(move |stones| Camp {
            color,
            stones,
            survival: owners.survival(color, stones),
            share: owners.share(color, stones),
        })
    };
    Color::ALL.into_iter().flat_map(camps_of).collect()
}

/// Playouts fight on where the players saw no need, so for a camp whose fate they leave in doubt
/// the shape of the board tells what the players thought.
fn is_dead(board: &Board, camp: &Camp, lost: PointSet) -> bool {
    let if_dead = Areas::new(board, lost | camp.stones);
    if 5 * if_dead.neutral().len() > board.size().area() {
        // The game is unfinished, so its shape tells nothing.
        return camp.share < 0.4;
    }
    let if_alive = Areas::new(board, lost - camp.stones);
    let group = camp.stones.flood(if_alive.area(camp.color) | if_alive.neutral());
    if seki::has_two_eyes(&if_alive, camp.color, group) {
        camp.share < 0.4
    } else if seki::groups(&if_alive, camp.color.opponent()).meets(group.border()) {
        camp.survival < 0.5
    } else {
        true
    }
}

//! Life and death at the end of a game.

use alloc::vec::Vec;

use super::{
    benson,
    fight::{self, Fight},
    owners::Owners,
    reading,
};
use crate::go::{Board, Color, Point, areas::Areas, point_set::PointSet, seki};

/// So many stones are left on the board as dead only if that is plain to see.
const LARGE_CAMP: usize = 16;

/// The stones that players would take off this board as dead, in order.
///
/// It searches the fights and estimates the rest, so it is a judgement and not a proof. The same
/// board always gives the same answer, but the answer may improve between releases.
pub fn dead_stones(board: &Board) -> Vec<Point> {
    let mut owners = Owners::of(board);
    read_out(board, &mut owners);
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

/// Searches the fights, and revises the chains whose fate does not hang on who moves first.
pub(super) fn read_out(board: &Board, owners: &mut Owners) {
    for fight in Fight::all(board, owners) {
        let outcomes = Color::ALL.map(|first| reading::outcome(&fight, board, first));
        for (color, chain) in fight::chains(board).filter(|(_, chain)| chain.meets(fight.stones)) {
            let [one, other] = outcomes.each_ref().map(|outcome| {
                chain.iter().map(|at| outcome.share(color, at)).sum::<f32>() / chain.len() as f32
            });
            if (one - other).abs() < 0.5 && fight.may_revise(owners.survival(color, chain)) {
                // A search sees nothing of the help that may come from outside its fight.
                let survival = 0.75 * 0.5 * (one + other) + 0.25 * owners.share(color, chain);
                owners.revise(color, chain, survival);
            }
        }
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
    for Camp { color, stones, .. } in camps.iter().filter(|camp| camp.stones.len() >= LARGE_CAMP) {
        if owners.guess(*color, *stones) > 0.5 {
            lost = lost - *stones;
        }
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

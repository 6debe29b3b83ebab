//! Life and death at the end of a game.

use alloc::vec::Vec;

use common::Seed;

use super::{benson, survey::Survey};
use crate::go::{Board, Color, Point, areas::Areas, point_set::PointSet, seki};

/// The stones that players would take off this board as dead, in order.
///
/// It plays the position out many times, so it is a judgement and not a proof. The same board
/// always gives the same answer, but the answer may improve between releases.
pub fn dead_stones(board: &Board) -> Vec<Point> {
    dead(board, &Survey::new(board, 2000, &mut Seed::new(0).chance())).iter().collect()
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
    survival: f32,
}

pub(super) fn dead(board: &Board, survey: &Survey) -> PointSet {
    let mut camps = camps(board, survey);
    camps.sort_by(|one, other| one.survival.total_cmp(&other.survival));
    let mut lost: PointSet =
        camps.iter().filter(|camp| camp.survival < 0.45).map(|camp| camp.stones).sum();
    for camp in camps.iter().filter(|camp| (0.2..0.75).contains(&camp.survival)) {
        let is_dead = camp.survival < survival_needed(board, camp, lost);
        lost = if is_dead { lost | camp.stones } else { lost - camp.stones };
    }

    // Where a border is open, a chain's own fate may be plain and not that of its camp.
    let mut dead = PointSet::default();
    for Camp { color, stones, .. } in camps {
        let needed = if lost.meets(stones) { 0.85 } else { 0.1 };
        dead |= stones.parts().filter(|&chain| survey.survival(color, chain) < needed).sum();
    }
    dead - benson::immortal(board, Color::Black) - benson::immortal(board, Color::White)
}

fn camps(board: &Board, survey: &Survey) -> Vec<Camp> {
    let camps_of = |color: Color| {
        let open = PointSet::whole(board.size()) - board.grid().stones(color.opponent());
        let own = board.grid().stones(color);
        let camps = open.parts().map(move |part| part & own).filter(|stones| !stones.is_empty());
        camps.map(move |stones| Camp { color, stones, survival: survey.survival(color, stones) })
    };
    Color::ALL.into_iter().flat_map(camps_of).collect()
}

/// Playouts fight on where the players saw no need, so for a camp whose fate they leave in doubt
/// the shape of the board tells what the players thought.
fn survival_needed(board: &Board, camp: &Camp, lost: PointSet) -> f32 {
    let if_dead = Areas::new(board, lost | camp.stones);
    if 5 * if_dead.neutral().len() > board.size().area() {
        // The game is unfinished, so its shape tells nothing.
        return 0.3;
    }
    let if_alive = Areas::new(board, lost - camp.stones);
    let group = camp.stones.flood(if_alive.area(camp.color) | if_alive.neutral());
    if seki::has_two_eyes(&if_alive, camp.color, group) {
        0.2
    } else if seki::groups(&if_alive, camp.color.opponent()).meets(group.border()) {
        0.5
    } else {
        0.75
    }
}

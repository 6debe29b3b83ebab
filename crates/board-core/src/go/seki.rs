//! Seki: groups that live without two eyes, because neither side dares fill a shared liberty.
//!
//! **Stability:** Japanese counts depend on this, so recorded games do too.

use super::{Color, Point, areas::Areas, point_set::PointSet};

/// The territory of `color` that Japanese rules do not count.
pub(super) fn uncounted(areas: &Areas, color: Color) -> PointSet {
    groups(areas, color) & areas.territory(color)
}

/// The stones and eyes of those groups of `color` that are in seki.
///
/// Players often leave neutral points unfilled, so touching one proves nothing. A group is taken
/// to own every neutral point that it can reach, and is in seki if even then it lacks two eyes.
pub(super) fn groups(areas: &Areas, color: Color) -> PointSet {
    let neutral = areas.neutral();
    let in_seki = |group: &PointSet| {
        (1..=MOST_SHARED).contains(&(*group & neutral).len()) && !has_two_eyes(areas, color, *group)
    };
    (areas.area(color) | neutral).parts().filter(in_seki).sum::<PointSet>() - neutral
}

/// Whether the territory of `color` among the points of `group` is enough to live on.
pub(super) fn has_two_eyes(areas: &Areas, color: Color, group: PointSet) -> bool {
    let spaces = (group & areas.territory(color)).parts();
    spaces.map(|space| eyes_in(areas, color, space)).sum::<usize>() >= 2
}

/// A group with more room than this is unfinished, not in seki.
const MOST_SHARED: usize = 8;

/// How many eyes one enclosed space is good for, up to two.
fn eyes_in(areas: &Areas, color: Color, space: PointSet) -> usize {
    let intruders = space & areas.dead(color.opponent());
    match space.len() {
        1 => space.iter().filter(|&point| !is_false_eye(areas, color, point)).count(),
        2 => 1,
        3..=6 if intruders.iter().any(|stone| is_vital(space, stone)) => 1,
        _ => 2,
    }
}

/// Whether a stone on `point` keeps `space` from being split into two eyes: it touches all the
/// other points, but for one that closes a square.
pub(super) fn is_vital(space: PointSet, point: Point) -> bool {
    let touched = PointSet::from(point).grown() & space;
    let closes_square = |far: Point| (PointSet::from(far).border() & touched).len() == 2;
    (space - touched).len() <= 1 && (space - touched).iter().all(closes_square)
}

/// An eye is false if the opponent holds its corners, unless every chain round it has another.
fn is_false_eye(areas: &Areas, color: Color, eye: Point) -> bool {
    let corners: PointSet = eye.ring()[4..].iter().copied().collect();
    let at_edge = !(corners - areas.whole()).is_empty();
    let faults = (corners & areas.living(color.opponent())).len() + usize::from(at_edge);

    let (stones, eye) = (areas.living(color), PointSet::from(eye));
    let other_eyes = areas.territory(color) - eye;
    let mut chains = (eye.border() & stones).flood(stones).parts();
    faults >= 2 && chains.any(|chain| !chain.border().meets(other_eyes))
}

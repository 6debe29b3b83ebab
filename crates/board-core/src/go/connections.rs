//! Points that look like territory, but must be filled once the neutral points are.
//!
//! **Stability:** Japanese counts depend on this, so recorded games do too.

use super::{Color, areas::Areas, point_set::PointSet};

/// The empty points of `color`'s territory on which it would have to connect a chain in atari.
///
/// A chain is taken to get every neutral point that it can reach, as one of them may connect it.
/// Connecting can leave a longer chain in atari, so it goes on until none is.
pub(super) fn forced(areas: &Areas, color: Color) -> PointSet {
    let (stones, dead) = (areas.living(color), areas.dead(color.opponent()));
    let mut filled = PointSet::default();
    loop {
        let territory = areas.territory(color) - filled;
        let connection = |chain: PointSet| {
            let liberties = chain.border() & territory;
            let joins = liberties.border().meets(stones - chain);
            (liberties.len() == 1 && joins && !liberties.meets(dead)).then_some(liberties)
        };
        match (stones | filled | areas.neutral()).parts().find_map(connection) {
            Some(point) => filled |= point,
            None => return filled,
        }
    }
}

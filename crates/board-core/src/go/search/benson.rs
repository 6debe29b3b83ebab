//! Benson's test for stones that live even if their owner passes for ever.

use alloc::vec::Vec;

use crate::go::{Board, Color, point_set::PointSet};

/// The chains of `color` that cannot be captured.
pub(super) fn immortal(board: &Board, color: Color) -> PointSet {
    let (whole, stones) = (PointSet::whole(board.size()), board.grid().stones(color));
    let empty = whole - stones - board.grid().stones(color.opponent());
    let mut regions: Vec<_> = (whole - stones).parts().collect();
    let mut living = stones;
    loop {
        // A region is an eye of a chain if all its empty points are liberties of that chain.
        let has_two_eyes = |chain: &PointSet| {
            let next_to = chain.border();
            let is_eye =
                |eye: &&PointSet| eye.meets(next_to) && ((**eye & empty) - next_to).is_empty();
            regions.iter().filter(is_eye).count() >= 2
        };
        let kept: PointSet = living.parts().filter(has_two_eyes).sum();
        if kept == living {
            return living;
        }
        living = kept;
        regions.retain(|region| !region.border().meets(stones - living));
    }
}

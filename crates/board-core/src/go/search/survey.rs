//! Who will own each point, and so which stones are dead.

use alloc::vec::Vec;

use common::{Rng, Seed};

use super::{
    benson,
    playout::{self, Recent},
};
use crate::go::{Board, Color, Point, areas::Areas, point::ByPoint, point_set::PointSet, seki};

/// The stones that players would take off this board as dead, in order.
///
/// It plays the position out many times, so it is a judgement and not a proof. The same board
/// always gives the same answer, but the answer may improve between releases.
pub fn dead_stones(board: &Board) -> Vec<Point> {
    Survey::new(board, 2000, &mut Seed::new(0).chance()).dead().iter().collect()
}

/// The stones that are alive in seki once the `dead` are gone.
pub fn seki_stones(board: &Board, dead: &[Point]) -> Vec<Point> {
    let areas = Areas::new(board, dead.iter().copied().collect());
    let stones = Color::ALL.map(|color| seki::groups(&areas, color) & areas.living(color));
    (stones[0] | stones[1]).iter().collect()
}

pub(super) struct Survey<'a> {
    board: &'a Board,
    games: u32,
    /// Games that ended with the point Black's, less those that ended with it White's.
    balance: ByPoint<i32>,
}

impl<'a> Survey<'a> {
    /// The players take turns to start, as a settled group lives whoever does.
    pub fn new(board: &'a Board, games: u32, rng: &mut Rng) -> Self {
        let (mut balance, mut scratch) = (ByPoint::filled(0), board.clone());
        for first in Color::ALL.into_iter().cycle().take(games as usize) {
            scratch.clone_from(board);
            scratch.pass();
            playout::play_out(&mut scratch, first, Recent::NOTHING, rng, |_| {});
            board
                .size()
                .points()
                .for_each(|point| balance[point] += playout::owner(&scratch, point));
        }
        Self { board, games: games.max(1), balance }
    }

    /// How often `point` ended as `color`'s, from 0 to 1.
    pub fn share(&self, color: Color, point: Point) -> f32 {
        0.5 + 0.5 * (color.sign() * self.balance[point]) as f32 / self.games as f32
    }

    fn survival(&self, color: Color, stones: PointSet) -> f32 {
        stones.iter().map(|stone| self.share(color, stone)).sum::<f32>() / stones.len() as f32
    }

    pub fn dead(&self) -> PointSet {
        let stones = Color::ALL.map(|color| self.board.grid().stones(color));
        let empty = PointSet::whole(self.board.size()) - stones[0] - stones[1];
        let mut dead = PointSet::default();
        for color in Color::ALL {
            let own = stones[color as usize];
            let mortal = own - benson::immortal(self.board, color);
            for camp in (own | empty).parts().map(|part| part & own).filter(|camp| !camp.is_empty())
            {
                let survival = self.survival(color, camp);
                let bar = if survival < 0.45 { 0.8 } else { 0.12 };
                dead |= (camp & mortal)
                    .parts()
                    .filter(|&chain| self.survival(color, chain) < bar)
                    .sum();
            }
        }
        dead
    }
}

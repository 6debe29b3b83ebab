//! Who will own each point, by playing a board out many times.

use common::Rng;

use super::playout::{self, Recent};
use crate::go::{Board, Color, Point, point::ByPoint, point_set::PointSet};

pub(super) struct Survey {
    games: u32,
    /// Games that ended with the point Black's, less those that ended with it White's.
    balance: ByPoint<i32>,
}

impl Survey {
    /// The players take turns to start, as a settled group lives whoever does.
    pub fn new(board: &Board, games: u32, rng: &mut Rng) -> Self {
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
        Self { games: games.max(1), balance }
    }

    /// How often `point` ended as `color`'s, from 0 to 1.
    pub fn share(&self, color: Color, point: Point) -> f32 {
        0.5 + 0.5 * (color.sign() * self.balance[point]) as f32 / self.games as f32
    }

    /// The mean share of some stones of `color`.
    pub fn survival(&self, color: Color, stones: PointSet) -> f32 {
        stones.iter().map(|stone| self.share(color, stone)).sum::<f32>() / stones.len() as f32
    }
}

//! Who will own each point, by playing a board out many times.

use common::Rng;

use super::playout::{self, Recent};
use crate::go::{Board, Color, Point, point::ByPoint};

pub(super) struct Survey {
    games: u32,
    /// Games that ended with the point Black's, less those that ended with it White's.
    balance: ByPoint<i64>,
}

impl Default for Survey {
    fn default() -> Self {
        Self { games: 0, balance: ByPoint::filled(0) }
    }
}

impl Survey {
    /// The players take turns to start, as a settled group lives whoever does.
    pub fn new(board: &Board, games: u32, rng: &mut Rng) -> Self {
        let (mut survey, mut scratch) = (Self::default(), board.clone());
        for first in Color::ALL.into_iter().cycle().take(games as usize) {
            scratch.clone_from(board);
            scratch.pass();
            playout::play_out(&mut scratch, first, Recent::NOTHING, rng);
            survey.add(&scratch);
        }
        survey
    }

    /// Takes in a board that has been played out.
    pub fn add(&mut self, end: &Board) {
        for point in end.size().points() {
            self.balance[point] += i64::from(playout::owner(end, point));
        }
        self.games += 1;
    }

    /// How often `point` ended as `color`'s, from 0 to 1.
    pub fn share(&self, color: Color, point: Point) -> f32 {
        0.5 + 0.5 * (i64::from(color.sign()) * self.balance[point]) as f32
            / self.games.max(1) as f32
    }
}

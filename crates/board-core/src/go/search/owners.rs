//! Whose each point of a finished board is.

use common::Seed;

use super::{
    network::{Network, SYMMETRIES, planes::History},
    survey::Survey,
};
use crate::go::{Board, Color, Point, point::ByPoint, point_set::PointSet};

const PLAYOUTS: u32 = 256;
/// The network's part in the blend.
const NETWORK_SHARE: f32 = 0.6;

/// Playouts and the network go wrong in different places. Playouts let a living group die by a
/// slip that no player would make, and the network cannot count liberties or eyes.
pub(super) struct Owners {
    /// Black's share of each point by the playouts, by the network, and by both together.
    played: ByPoint<f32>,
    guessed: ByPoint<f32>,
    blended: ByPoint<f32>,
}

impl Owners {
    /// The same board always gives the same owners, whoever is to move.
    pub fn of(board: &Board) -> Self {
        let mut board = board.clone();
        board.pass();
        let mut network = Network::new(&board);
        let [one, other] =
            Color::ALL.map(|mover| network.guess(&board, mover, History::default(), SYMMETRIES));
        let survey = Survey::new(&board, PLAYOUTS, &mut Seed::new(0).chance());
        Self::new(&board, &survey, |point| {
            0.5 * (one.black_share(point) + other.black_share(point))
        })
    }

    /// `guess` is Black's share of a point by the network.
    pub fn new(board: &Board, survey: &Survey, guess: impl Fn(Point) -> f32) -> Self {
        let [mut played, mut guessed, mut blended] = [0.5; 3].map(ByPoint::filled);
        for point in board.size().points() {
            guessed[point] = guess(point);
            played[point] = survey.share(Color::Black, point);
            blended[point] = NETWORK_SHARE * guessed[point] + (1.0 - NETWORK_SHARE) * played[point];
        }
        Self { played, guessed, blended }
    }

    /// How likely some `points` are to be `color`'s, from 0 to 1.
    pub fn share(&self, color: Color, points: PointSet) -> f32 {
        mean(&self.blended, color, points)
    }

    /// The same by the playouts alone.
    pub fn survival(&self, color: Color, stones: PointSet) -> f32 {
        mean(&self.played, color, stones)
    }

    /// The same by the network alone.
    pub fn guess(&self, color: Color, points: PointSet) -> f32 {
        mean(&self.guessed, color, points)
    }

    /// Replaces the word on some `stones` of `color` by a better one.
    pub fn revise(&mut self, color: Color, stones: PointSet, survival: f32) {
        let black = 0.5 + color.sign() as f32 * (survival - 0.5);
        for point in stones.iter() {
            self.played[point] = black;
            self.blended[point] = black;
        }
    }
}

/// The network's guess at each point's owner: 1 for Black, and −1 for White.
pub(in crate::go) fn expected_ownership(board: &Board, mover: Color) -> ByPoint<f32> {
    let guess = Network::new(board).guess(board, mover, History::default(), SYMMETRIES);
    let mut ownership = ByPoint::filled(0.0);
    board.size().points().for_each(|point| ownership[point] = guess.ownership(point));
    ownership
}

fn mean(black_shares: &ByPoint<f32>, color: Color, points: PointSet) -> f32 {
    let black = points.iter().map(|point| black_shares[point]).sum::<f32>() / points.len() as f32;
    0.5 + color.sign() as f32 * (black - 0.5)
}

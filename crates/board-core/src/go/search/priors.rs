//! First impressions of a move, as games that it is taken to have won and lost already.

use super::{
    playout::Recent,
    shapes,
    tactics::{self, Few, Ladders, touching},
};
use crate::go::{Board, Color, Point, Size, point_set::PointSet};

#[derive(Clone, Copy, Debug)]
pub(super) struct Prior {
    pub wins: f32,
    pub losses: f32,
}

impl Prior {
    const EVEN: Self = Self { wins: 6.0, losses: 6.0 };
    pub const PASS: Self = Self { wins: 2.0, losses: 18.0 };
}

/// Judges the moves of one position.
pub(super) struct Judge<'a> {
    board: &'a Board,
    color: Color,
    recent: Recent,
    ladders: &'a mut Ladders,
    /// The points within three steps of a stone.
    crowded: PointSet,
    /// The points next to the last stone's chain.
    contact: PointSet,
}

impl<'a> Judge<'a> {
    pub fn new(board: &'a Board, color: Color, recent: Recent, ladders: &'a mut Ladders) -> Self {
        let stones = board.grid().stones(Color::Black) | board.grid().stones(Color::White);
        let crowded = stones.grown().grown().grown();
        let contact = recent.last.map(|last| board.chain_set(last).grown()).unwrap_or_default();
        Self { board, color, recent, ladders, crowded, contact }
    }

    pub fn prior(&mut self, point: Point) -> Prior {
        let mut prior = Prior::EVEN;
        let merits = [
            self.captures(point),
            self.escapes(point),
            self.threatens(point),
            self.shape(point),
            self.nearness(point),
            self.line(point),
        ];
        for merit in merits {
            prior.wins += merit.max(0.0);
            prior.losses -= merit.min(0.0);
        }
        prior
    }

    /// A capture matters if the stones could run, or hem in a chain that is in atari itself.
    fn captures(&self, point: Point) -> f32 {
        let (board, opponent) = (self.board, self.color.opponent());
        let worth = |side| {
            let prey = point.toward(side);
            let mut rescues = Few::<1>::default();
            tactics::counter_captures(board, opponent, prey, &mut rescues);
            if rescues.is_empty() && tactics::liberties_after(board, opponent, point) < 2 {
                4.0
            } else {
                stake(board, prey)
            }
        };
        board.sides_in_atari(opponent, point).map(worth).fold(0.0, f32::max)
    }

    fn escapes(&mut self, point: Point) -> f32 {
        let (board, color) = (self.board, self.color);
        if let Some(atari) = tactics::self_atari(board, color, point) {
            return if atari.stones == 1 { -12.0 } else { -24.0 };
        }
        match board.sides_in_atari(color, point).next() {
            None => 0.0,
            Some(_) if self.ladders.catches_runner(board, color, point) => -16.0,
            Some(side) => stake(board, point.toward(side)),
        }
    }

    /// An atari is worth more if the chain cannot get away, and so is getting out of such a fix.
    fn threatens(&mut self, point: Point) -> f32 {
        let (board, color) = (self.board, self.color);
        let is_short = |stone: &Point| tactics::two_liberties(board, *stone).is_some();
        let prey = touching(board, color.opponent(), point).find(is_short);
        let attack = match prey.filter(|_| tactics::is_safe(board, color, point)) {
            Some(prey) if self.ladders.catches_by(board, color, point, prey) => 14.0,
            Some(_) => 4.0,
            None => 0.0,
        };
        let gains = touching(board, color, point).any(|stone| is_short(&stone))
            && tactics::liberties_after(board, color, point) >= 3;
        attack + if gains { 5.0 } else { 0.0 }
    }

    fn shape(&self, point: Point) -> f32 {
        if shapes::is_urgent(self.board.grid().around(point), self.color) { 9.0 } else { 0.0 }
    }

    /// The larger the board, the more it pays to look near the last move first.
    fn nearness(&self, point: Point) -> f32 {
        let weight = if is_large(self.board.size()) { 1.0 } else { 0.5 };
        let merit = match self.recent.last.map(|last| last.distance(point)) {
            Some(1 | 2) => 20.0,
            _ if self.contact.contains(point) => 14.0,
            Some(3) => 10.0,
            Some(4) => 4.0,
            _ => 0.0,
        };
        weight * merit
    }

    /// In open space the third and fourth lines are good, and the first two are bad. Playouts
    /// cannot see the worth of a large board's corners, so those need a strong word.
    fn line(&self, point: Point) -> f32 {
        let size = self.board.size();
        let is_alone = || point.ring().iter().all(|&near| self.board.grid().stone(near).is_none());
        match (size.line(point), self.crowded.contains(point)) {
            _ if size.width().min(size.height()) < 7 => 0.0,
            (1, false) => -40.0,
            (1, true) if is_alone() => -16.0,
            (2, false) => -20.0,
            (3 | 4, false) if is_large(size) && is_in_corner(size, point) => 90.0,
            (3 | 4, false) if is_large(size) => 30.0,
            (3 | 4, false) => 12.0,
            _ => 0.0,
        }
    }
}

/// From 11×11 up a playout is too long to say much about one move.
pub(super) fn is_large(size: Size) -> bool {
    size.area() > 120
}

fn is_in_corner(size: Size, point: Point) -> bool {
    let is_near_an_end = |at: usize, lines: usize| at < 4 || at + 4 >= lines;
    is_near_an_end(point.column(), size.width()) && is_near_an_end(point.row(), size.height())
}

/// What it is worth to save or to take a chain.
fn stake(board: &Board, stone: Point) -> f32 {
    if board.grid().chain_length(stone) == 1 { 14.0 } else { 32.0 }
}

//! Quick games to the end, in which each move answers the last if an answer suggests itself.

use common::Rng;

use super::{
    shapes,
    tactics::{self, Few, touching},
};
use crate::go::{Board, Color, Point};

/// What has just happened, which is where a playout looks first.
#[derive(Clone, Copy, Debug)]
pub(super) struct Recent {
    /// The opponent's last stone, unless that was a pass.
    pub last: Option<Point>,
    /// The mover's own last stone.
    pub before: Option<Point>,
    /// How many stones the last move captured.
    taken: usize,
}

impl Recent {
    pub const NOTHING: Self = Self { last: None, before: None, taken: 0 };

    /// Makes a legal move, and remembers it.
    #[inline]
    pub fn make(&mut self, board: &mut Board, color: Color, point: Option<Point>) {
        let taken = point.map(|point| board.place(color, point).taken());
        if point.is_none() {
            board.pass();
        }
        *self = Self { last: point, before: self.last, taken: taken.unwrap_or(0) };
    }
}

/// Plays to the end.
#[inline]
pub(super) fn play_out(board: &mut Board, first: Color, recent: Recent, rng: &mut Rng) {
    play_out_within(board, first, recent, rng, |_, _| true);
}

/// The same, with each colour playing only where `allows` lets it.
#[inline]
pub(super) fn play_out_within(
    board: &mut Board,
    first: Color,
    mut recent: Recent,
    rng: &mut Rng,
    allows: impl Fn(Color, Point) -> bool,
) {
    board.play_out_by(first, |board, color| {
        let point =
            reply(board, color, recent, rng).filter(|&at| allows(color, at)).or_else(|| {
                board.random_point(rng, |board, point| {
                    allows(color, point)
                        && board.is_sensible(color, point)
                        && !tactics::is_wasteful(board, color, point)
                })
            });
        recent.make(board, color, point);
        point.is_some()
    });
}

/// Who owns a point of a board that has been played out: +1 for Black, −1 for White.
#[inline]
pub(super) fn owner(board: &Board, point: Point) -> i32 {
    let around = board.grid().around(point);
    let encloses = |color| i32::from(around.is_enclosed_by(color));
    board.grid().stone(point).map_or(encloses(Color::Black) - encloses(Color::White), Color::sign)
}

type Replies = Few<12>;

/// The first kind of answer that there is. Each kind is sometimes overlooked, so that no line of
/// play is closed to the playouts altogether.
#[inline]
fn reply(board: &Board, color: Color, recent: Recent, rng: &mut Rng) -> Option<Point> {
    let last = recent.last?;
    let luck = rng.next_u64().to_le_bytes();
    let heeds = |kind: usize, percent: u32| u32::from(luck[kind]) * 100 < percent * 256;
    let mut replies = Replies::default();

    if heeds(0, 92) {
        answer_atari(board, color, last, &mut replies);
    }
    if replies.is_empty() && recent.taken >= 3 {
        vital_point(board, color, recent.taken, &mut replies);
    }
    if replies.is_empty()
        && heeds(1, 75)
        && let Some(before) = recent.before
    {
        carry_out_threat(board, color, before, &mut replies);
    }
    if replies.is_empty() && heeds(2, 60) {
        fight_for_liberties(board, color, last, &mut replies);
    }
    if replies.is_empty() && heeds(3, 92) {
        make_shape(board, color, last, &mut replies);
    }
    replies.get(usize::from(luck[7]) * replies.len() / 256).copied()
}

/// Captures the last stone, or saves what it put in atari.
#[inline]
fn answer_atari(board: &Board, color: Color, last: Point, replies: &mut Replies) {
    capture(board, color, last, replies);
    for side in board.sides_in_atari(color, last) {
        let stone = last.toward(side);
        tactics::counter_captures(board, color, stone, replies);
        if let Some(way) = board.grid().liberties(stone).only()
            && board.ko(color) != Some(way)
            && tactics::liberties_after(board, color, way) >= 2
        {
            replies.add(way);
        }
    }
}

/// Captures what the mover's own last stone put in atari, as the opponent left it there.
#[inline]
fn carry_out_threat(board: &Board, color: Color, before: Point, replies: &mut Replies) {
    for side in board.sides_in_atari(color.opponent(), before) {
        capture(board, color, before.toward(side), replies);
    }
}

#[inline]
fn capture(board: &Board, color: Color, stone: Point, replies: &mut Replies) {
    match board.grid().liberties(stone).only() {
        Some(liberty) if board.ko(color) != Some(liberty) => replies.add(liberty),
        _ => {}
    }
}

/// Plays in the middle of the space that a capture has just left, so that it makes one eye only.
fn vital_point(board: &Board, color: Color, taken: usize, replies: &mut Replies) {
    let room = |point: &Point| board.grid().around(*point).empty_sides().count();
    if let Some(middle) = board.grid().last_lifted(taken).max_by_key(room)
        && room(&middle) + 2 >= taken
        && board.is_sensible(color, middle)
    {
        replies.add(middle);
    }
}

/// Takes the point on which a chain of two liberties, of either colour, would gain some.
#[inline]
fn fight_for_liberties(board: &Board, color: Color, last: Point, replies: &mut Replies) {
    let mut is_race = false;
    for stone in touching(board, color, last) {
        for point in tactics::two_liberties(board, stone).into_iter().flatten() {
            is_race = true;
            if tactics::liberties_after(board, color, point) >= 3 && board.is_sensible(color, point)
            {
                replies.add(point);
            }
        }
    }
    for point in tactics::two_liberties(board, last).into_iter().flatten() {
        if (is_race || tactics::liberties_after(board, color.opponent(), point) >= 3)
            && tactics::is_safe(board, color, point)
        {
            replies.add(point);
        }
    }
}

#[inline]
fn make_shape(board: &Board, color: Color, last: Point, replies: &mut Replies) {
    let grid = board.grid();
    let mut urgent = 0_u32;
    for (direction, point) in last.ring().into_iter().enumerate() {
        let fits = grid.is_empty(point) & shapes::is_urgent(grid.around(point), color);
        urgent |= u32::from(fits) << direction;
    }
    while urgent != 0 {
        let point = last.toward(urgent.trailing_zeros() as usize);
        if tactics::is_safe(board, color, point) {
            replies.add(point);
        }
        urgent &= urgent - 1;
    }
}

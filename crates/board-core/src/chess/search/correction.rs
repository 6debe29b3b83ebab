//! Correction history: how far the evaluation has been from the search's result in positions like
//! this one. The evaluation errs in the same way for as long as the pawns or the pieces stand still.

use alloc::{vec, vec::Vec};

use crate::chess::{Color, Position, Role};

const KEY_BITS: u32 = 14;
const MOST_TEXTBOOK_MEN: usize = 7;
/// No entry goes beyond this, in either direction.
const MAX_ENTRY: i32 = 1024;

/// An entry for each side to move and each placing of the pawns, of White's pieces, or of Black's.
#[derive(Clone)]
pub(super) struct Corrections(Vec<i16>);

impl Corrections {
    pub fn new() -> Self {
        Self(vec![0; 6 << KEY_BITS])
    }

    pub fn clear(&mut self) {
        self.0.fill(0);
    }

    #[inline]
    fn indices(position: &Position) -> [usize; 3] {
        let (board, pawns) = (position.board(), position.board().by_role(Role::Pawn));
        let (white, black) = (board.by_color(Color::White), board.by_color(Color::Black));
        let placings = [
            (white & pawns).bits() ^ (black & pawns).bits().rotate_left(29),
            (white & !pawns).bits(),
            (black & !pawns).bits(),
        ];
        core::array::from_fn(|table| {
            let folded = placings[table] ^ placings[table] >> 32;
            let key = folded.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - KEY_BITS);
            (2 * table + position.turn() as usize) << KEY_BITS | key as usize
        })
    }

    /// What to add to the evaluation of `position`: at most 128 centipawns either way.
    #[inline]
    pub fn of(&self, position: &Position) -> i32 {
        // With few men, a won and a drawn textbook ending share entries, and would blur each other.
        if position.board().occupied().len() <= MOST_TEXTBOOK_MEN {
            return 0;
        }
        let [pawns, white, black] = Self::indices(position).map(|at| i32::from(self.0[at]));
        (2 * pawns + white + black) / 32
    }

    /// Notes that a search of `depth` found `position` better than its static score by `error`.
    pub fn update(&mut self, position: &Position, error: i32, depth: i32) {
        let bonus = (error * depth / 4).clamp(-MAX_ENTRY / 4, MAX_ENTRY / 4);
        for at in Self::indices(position) {
            self.0[at] += (bonus - i32::from(self.0[at]) * bonus.abs() / MAX_ENTRY) as i16;
        }
    }
}

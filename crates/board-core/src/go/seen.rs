use alloc::vec::Vec;

use super::{Color, Point, point_set::PointSet};

/// The positions in which a move has been made, each with the player who made it.
#[derive(Clone, Debug)]
pub(super) struct Seen {
    /// The stones' keys, with the player in the lowest bit.
    situations: Vec<u64>,
    /// A bit for each key, so that a new position is nearly always known as new without a search.
    sieve: [u64; WORDS],
    /// Where each colour has ever had a stone. A stone anywhere else makes a new position.
    trodden: [PointSet; 2],
}

const WORDS: usize = 256;

impl Seen {
    pub fn with_capacity(moves: usize) -> Self {
        Self {
            situations: Vec::with_capacity(moves),
            sieve: [0; WORDS],
            trodden: Default::default(),
        }
    }

    /// A copy with room for so many more moves.
    pub fn clone_with_room(&self, moves: usize) -> Self {
        let mut situations = Vec::with_capacity(self.situations.len() + moves);
        situations.extend_from_slice(&self.situations);
        Self { situations, ..*self }
    }

    #[inline]
    pub fn tread(&mut self, color: Color, point: Point) {
        self.trodden[color as usize].insert(point);
    }

    #[inline]
    pub fn is_trodden(&self, color: Color, point: Point) -> bool {
        self.trodden[color as usize].contains(point)
    }

    #[inline]
    pub fn insert(&mut self, key: u64, turn: Color) {
        let (word, bit) = hole(key);
        self.sieve[word] |= bit;
        self.situations.push(key & !1 | turn as u64);
    }

    /// The sieve and the trodden points stay, as they only spare searches.
    pub fn forget_last(&mut self) {
        self.situations.pop();
    }

    /// How often these stones have been seen with this player to move, or with either.
    #[inline]
    pub fn times(&self, key: u64, turn: Option<Color>) -> usize {
        let (word, bit) = hole(key);
        if self.sieve[word] & bit == 0 {
            return 0;
        }
        let (wanted, ignored) = turn.map_or((key | 1, 1), |color| (key & !1 | color as u64, 0));
        self.situations.iter().filter(|&&situation| situation | ignored == wanted).count()
    }
}

#[inline]
fn hole(key: u64) -> (usize, u64) {
    ((key >> 32) as usize % WORDS, 1 << (key >> 58))
}

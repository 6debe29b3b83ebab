use alloc::vec::Vec;

use super::Color;

/// The positions in which a move has been made, each with the player who made it.
#[derive(Clone, Debug)]
pub(super) struct Seen {
    /// The stones' keys, with the player in the lowest bit.
    situations: Vec<u64>,
    /// A bit for each key, so that a new position is nearly always known as new without a search.
    sieve: [u64; WORDS],
}

const WORDS: usize = 256;

impl Seen {
    pub fn with_capacity(moves: usize) -> Self {
        Self { situations: Vec::with_capacity(moves), sieve: [0; WORDS] }
    }

    #[inline]
    pub fn insert(&mut self, key: u64, to_move: Color) {
        let (word, bit) = hole(key);
        self.sieve[word] |= bit;
        self.situations.push(key & !1 | to_move as u64);
    }

    /// How often these stones have been seen with this player to move, or with either.
    #[inline]
    pub fn times(&self, key: u64, to_move: Option<Color>) -> usize {
        let (word, bit) = hole(key);
        if self.sieve[word] & bit == 0 {
            return 0;
        }
        let (wanted, ignored) = to_move.map_or((key | 1, 1), |color| (key & !1 | color as u64, 0));
        self.situations.iter().filter(|&&situation| situation | ignored == wanted).count()
    }
}

#[inline]
fn hole(key: u64) -> (usize, u64) {
    ((key >> 32) as usize % WORDS, 1 << (key >> 58))
}

//! The transposition table: what earlier visits to a position found. All threads share it.

use alloc::vec::Vec;
use core::sync::atomic::{AtomicU32, Ordering::Relaxed};

use super::analysis::DECISIVE;
use crate::chess::moves::Move;

/// Searches are numbered from 1 to this, and then from 1 again.
const MAX_AGE: u8 = 63;

/// How a stored score relates to the true one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    AtMost,
    AtLeast,
    Exact,
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub best: Option<Move>,
    score: i16,
    pub static_score: i16,
    pub depth: u8,
    pub bound: Bound,
    /// The search that stored it, or 0 for an empty entry.
    age: u8,
}

impl Entry {
    pub fn new(best: Option<Move>, bound: Bound, depth: i32, static_score: i32) -> Self {
        Self {
            best,
            bound,
            depth: depth as u8,
            static_score: static_score as i16,
            score: 0,
            age: 0,
        }
    }

    /// The score, with a mate counted from the root of a search that is `ply` deep.
    pub fn score(self, ply: usize) -> i32 {
        shift_mate(self.score.into(), -(ply as i32))
    }

    /// Whether the true score is known to lie on the same side of `beta` as the stored one.
    pub fn cuts_off(self, beta: i32, ply: usize) -> bool {
        self.bound != if self.score(ply) >= beta { Bound::AtMost } else { Bound::AtLeast }
    }

    #[inline]
    fn pack(self) -> [u32; 2] {
        let halves = |low: u16, high: u16| u32::from(low) | u32::from(high) << 16;
        let details = u16::from_le_bytes([self.depth, self.bound as u8 | self.age << 2]);
        [
            halves(self.best.map_or(0, Move::bits), self.score as u16),
            halves(details, self.static_score as u16),
        ]
    }

    #[inline]
    fn unpack([first, second]: [u32; 2]) -> Self {
        let [depth, flags, ..] = second.to_le_bytes();
        Self {
            best: (first as u16 != 0).then_some(Move::from_bits(first as u16)),
            score: (first >> 16) as i16,
            static_score: (second >> 16) as i16,
            depth,
            bound: match flags & 3 {
                0 => Bound::AtMost,
                1 => Bound::AtLeast,
                _ => Bound::Exact,
            },
            age: flags >> 2,
        }
    }
}

fn shift_mate(score: i32, plies: i32) -> i32 {
    if score.abs() >= DECISIVE { score + score.signum() * plies } else { score }
}

/// An entry's two words, and their exclusive or with the low half of the position's key. If two
/// threads write at once and the words get mixed, they match no key, so no lock is needed.
#[derive(Default)]
#[repr(align(16))]
struct Slot([AtomicU32; 3]);

impl Slot {
    #[inline]
    fn load(&self) -> (u32, Entry) {
        let [first, second, check] = &self.0;
        let (first, second) = (first.load(Relaxed), second.load(Relaxed));
        (check.load(Relaxed) ^ first ^ second, Entry::unpack([first, second]))
    }

    #[inline]
    fn store(&self, check: u32, entry: Entry) {
        let [first, second] = entry.pack();
        self.0[0].store(first, Relaxed);
        self.0[1].store(second, Relaxed);
        self.0[2].store(check ^ first ^ second, Relaxed);
    }
}

impl Clone for Slot {
    fn clone(&self) -> Self {
        Self(self.0.each_ref().map(|word| word.load(Relaxed).into()))
    }
}

#[derive(Clone)]
pub(super) struct TranspositionTable {
    slots: Vec<Slot>,
    age: u8,
    salt: u64,
}

impl TranspositionTable {
    pub fn new(bytes: usize) -> Self {
        let slots = (0..(bytes / size_of::<Slot>()).max(1)).map(|_| Slot::default()).collect();
        Self { slots, age: 1, salt: 0 }
    }

    pub fn clear(&mut self) {
        self.slots.fill_with(Slot::default);
        self.age = 1;
    }

    /// A search finds only the entries that were stored with the same `salt`.
    pub fn begin_search(&mut self, salt: u64) {
        (self.age, self.salt) = (self.age % MAX_AGE + 1, salt);
    }

    /// The position's slot, and the part of its key that is stored there.
    #[inline]
    fn slot(&self, key: u64) -> (&Slot, u32) {
        let key = key ^ self.salt;
        (&self.slots[((u128::from(key) * self.slots.len() as u128) >> 64) as usize], key as u32)
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<Entry> {
        let (slot, check) = self.slot(key);
        let (stored, entry) = slot.load();
        (stored == check && entry.age != 0).then_some(entry)
    }

    /// Stores an entry, unless its slot holds a much deeper one of this search.
    #[inline]
    pub fn put(&self, key: u64, mut entry: Entry, score: i32, ply: usize) {
        let (slot, check) = self.slot(key);
        let (stored, old) = slot.load();
        if old.age == self.age && old.depth > entry.depth + 3 && entry.bound != Bound::Exact {
            return;
        }
        if stored == check {
            entry.best = entry.best.or(old.best);
        }
        let score = shift_mate(score, ply as i32) as i16;
        slot.store(check, Entry { score, age: self.age, ..entry });
    }
}

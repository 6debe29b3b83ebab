//! The transposition table: what earlier visits to a position found.

use alloc::{vec, vec::Vec};

use super::analysis::DECISIVE;
use crate::chess::moves::Move;

/// How a stored score relates to the true one.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Bound {
    #[default]
    AtMost,
    AtLeast,
    Exact,
}

#[derive(Clone, Copy, Default)]
#[repr(align(16))]
pub(super) struct Entry {
    check: u32,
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
            ..Self::default()
        }
    }

    /// The score, with a mate counted from the root of a search that is `ply` deep.
    pub fn score(self, ply: usize) -> i32 {
        shift_mate(self.score.into(), -(ply as i32))
    }

    /// Whether the true score is known to lie on the same side of `beta` as the stored one.
    pub fn settles(self, beta: i32, ply: usize) -> bool {
        self.bound != if self.score(ply) >= beta { Bound::AtMost } else { Bound::AtLeast }
    }
}

fn shift_mate(score: i32, plies: i32) -> i32 {
    if score.abs() >= DECISIVE { score + score.signum() * plies } else { score }
}

#[derive(Clone)]
pub(super) struct Table {
    entries: Vec<Entry>,
    age: u8,
}

impl Table {
    pub fn new(bytes: usize) -> Self {
        Self { entries: vec![Entry::default(); (bytes / size_of::<Entry>()).max(1)], age: 1 }
    }

    pub fn clear(&mut self) {
        self.entries.fill(Entry::default());
        self.age = 1;
    }

    pub fn begin_search(&mut self) {
        self.age = self.age % u8::MAX + 1;
    }

    fn index(&self, key: u64) -> usize {
        ((u128::from(key) * self.entries.len() as u128) >> 64) as usize
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<Entry> {
        Some(self.entries[self.index(key)])
            .filter(|entry| entry.check == key as u32 && entry.age != 0)
    }

    /// Stores an entry, unless its place holds much deeper work of this search.
    #[inline]
    pub fn put(&mut self, key: u64, mut entry: Entry, score: i32, ply: usize) {
        let index = self.index(key);
        let old = &mut self.entries[index];
        if old.age == self.age && old.depth > entry.depth + 3 && entry.bound != Bound::Exact {
            return;
        }
        if old.check == key as u32 {
            entry.best = entry.best.or(old.best);
        }
        let score = shift_mate(score, ply as i32) as i16;
        *old = Entry { check: key as u32, score, age: self.age, ..entry };
    }
}

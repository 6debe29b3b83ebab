//! The `go` command: how far and how long to search.

use alloc::vec::Vec;
use core::time::Duration;

use common::Seed;

use super::Options;
use crate::chess::{Analysis, Color, Evaluation, Limits, Move};

/// How many more moves a game is expected to last, when the clock does not say.
const MOVES_AHEAD: u32 = 24;

/// The time for one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Allowance {
    /// The search starts no new depth after this time.
    pub usual: Duration,
    /// The search is cut short at this time.
    pub most: Duration,
}

/// The limits of one search.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Go {
    /// Times and increments are White's and then Black's.
    time: [Option<Duration>; 2],
    increment: [Option<Duration>; 2],
    moves_to_go: Option<u32>,
    move_time: Option<Duration>,
    depth: Option<u32>,
    nodes: Option<u64>,
    mate: Option<u32>,
    search_moves: Vec<Move>,
    is_infinite: bool,
    is_pondering: bool,
}

impl Go {
    pub(super) fn parse(words: &[&str]) -> Self {
        let mut go = Self::default();
        for (at, &word) in words.iter().enumerate() {
            let rest = &words[at + 1..];
            // A GUI may send a clock that has run below zero.
            let number = rest.first().and_then(|text| text.parse::<i128>().ok());
            let small = number.map(|number| number.clamp(0, u32::MAX.into()) as u32);
            let time = small.map(|millis| Duration::from_millis(millis.into()));
            match word {
                "wtime" => go.time[0] = time,
                "btime" => go.time[1] = time,
                "winc" => go.increment[0] = time,
                "binc" => go.increment[1] = time,
                "movestogo" => go.moves_to_go = small.filter(|&moves| moves > 0),
                "movetime" => go.move_time = time,
                "depth" => go.depth = small,
                "mate" => go.mate = small,
                "nodes" => go.nodes = number.map(|number| number.clamp(0, u64::MAX.into()) as u64),
                "searchmoves" => {
                    go.search_moves = rest.iter().map_while(|mv| mv.parse().ok()).collect()
                }
                "infinite" => go.is_infinite = true,
                "ponder" => go.is_pondering = true,
                _ => {}
            }
        }
        go
    }

    /// Whether the move must wait for `stop`, even if the search has ended.
    pub fn is_infinite(&self) -> bool {
        self.is_infinite
    }

    /// Whether the move and the clock must wait for `ponderhit`.
    pub fn is_pondering(&self) -> bool {
        self.is_pondering
    }

    /// Whether the search is limited by depth, by nodes or by the length of a mate.
    pub fn has_count(&self) -> bool {
        !self.is_infinite && (self.depth.is_some() || self.nodes.is_some() || self.mate.is_some())
    }

    /// Whether `analysis` has the mate that `go mate` asked for.
    pub fn is_answered_by(&self, analysis: &Analysis) -> bool {
        matches!((analysis.evaluation(), self.mate),
            (Evaluation::Mate(found @ 1..), Some(wanted)) if found.unsigned_abs() <= wanted)
    }

    /// The limits other than time. `seed` decides the errors of an engine whose strength is limited.
    pub fn limits(&self, options: &Options, seed: Seed) -> Limits {
        // `go mate` searches 16 plies deeper than the mate, since reductions may hide it at first.
        let depth =
            self.depth.or(self.mate.map(|moves| moves.saturating_mul(2).saturating_add(16)));
        let limits = Limits::default()
            .with_depth(depth.map_or(u8::MAX, |depth| depth.try_into().unwrap_or(u8::MAX)))
            .with_nodes(self.nodes.unwrap_or(u64::MAX))
            .with_lines(options.lines)
            .with_moves(self.search_moves.iter().copied());
        if options.limits_strength { limits.with_rating(options.rating, seed) } else { limits }
    }

    /// The time that `side` may think, or `None` if there is no limit.
    pub fn allowance(&self, options: &Options, side: Color) -> Option<Allowance> {
        let by_clock = self.time[side as usize].map(|time| {
            let left = time.saturating_sub(options.overhead);
            let moves = self.moves_to_go.map_or(MOVES_AHEAD, |moves| moves.min(MOVES_AHEAD));
            let share = left / moves + self.increment[side as usize].unwrap_or_default() * 3 / 4;
            let most = (share * 3).min(left * 3 / 4);
            // Start no depth late in the share, since it takes about as long as all before it.
            Allowance { usual: (share * 3 / 5).min(most), most }
        });
        let fixed = self.move_time.map(|time| Allowance { usual: time, most: time });
        by_clock.into_iter().chain(fixed).min_by_key(|it| it.most).filter(|_| !self.is_infinite)
    }
}

//! Adds up the shards of a run, in any order.

use std::{collections::BTreeMap, ops::Range};

/// Why summaries are not the shards of one run.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MergeError {
    /// There is no summary.
    #[error("there is nothing to merge")]
    Empty,
    /// The summaries differ in the setting with this name in JSON.
    #[error("the runs differ in `{0}`")]
    Different(&'static str),
    /// These games, or pairs of a comparison, are in two of the summaries.
    #[error("games {} to {} are counted twice", .0.start, .0.end.saturating_sub(1))]
    Overlap(Range<u64>),
    /// These games, or pairs of a comparison, are in none of the summaries.
    #[error("games {} to {} are missing", .0.start, .0.end.saturating_sub(1))]
    Gap(Range<u64>),
    /// These games, or pairs of a comparison, are outside the run that was meant.
    #[error("games {} to {} are not part of the run", .0.start, .0.end.saturating_sub(1))]
    Surplus(Range<u64>),
    /// One summary is of a sequential test, whose result depends on the order of all its pairs.
    #[error("a sequential test cannot be merged")]
    Sequential,
    /// Some summaries are of a simulation and some of a comparison.
    #[error("summaries of a simulation and of a comparison do not go together")]
    Mixed,
}

/// The result of part of a run: a [`Summary`](crate::Summary), a
/// [`ComparisonSummary`](crate::ComparisonSummary) or a [`RunSummary`](crate::RunSummary). No
/// other type can implement it.
pub trait Shard: sealed::Absorb {
    /// The indices of its games, or of its pairs.
    fn indices(&self) -> Range<u64>;
}

pub(crate) mod sealed {
    pub trait Absorb {
        /// Refuses a shard of another run.
        fn require_same_run(&self, other: &Self) -> Result<(), super::MergeError>;

        /// Adds the counts of `other`, and starts at the earlier of the two.
        fn absorb(&mut self, other: &Self);
    }
}

/// Merges shards one at a time. It keeps one summary, and the ends of each unbroken stretch.
///
/// ```
/// use beetle_core::{BeetleGame, Config};
/// use parlor_arena::{Entrant, MergeError, Merger, Simulation, common::Seed};
///
/// let entrants = vec![Entrant::<BeetleGame>::random(); 2];
/// let run = Simulation::new(Config::default(), Seed::new(7), entrants).with_games(10);
/// let mut merger = Merger::new();
/// for first in [10, 0, 20] {
///     merger.add(run.clone().with_first_game(first).run()?)?;
/// }
/// assert_eq!(merger.clone().finish()?, run.with_games(30).run()?);
/// assert_eq!(merger.finish_as(0..40), Err(MergeError::Gap(30..40)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Merger<S> {
    whole: Option<S>,
    /// Where each stretch ends, by its start. No two touch.
    stretches: BTreeMap<u64, u64>,
}

impl<S: Shard> Merger<S> {
    /// No shards yet.
    pub fn new() -> Self {
        Self { whole: None, stretches: BTreeMap::new() }
    }

    /// Adds a shard, or refuses it and changes nothing.
    pub fn add(&mut self, shard: S) -> Result<(), MergeError> {
        self.whole.as_ref().unwrap_or(&shard).require_same_run(&shard)?;
        self.cover(shard.indices())?;
        match &mut self.whole {
            Some(whole) => whole.absorb(&shard),
            None => self.whole = Some(shard),
        }
        Ok(())
    }

    /// Exactly the summary of the whole run, if the shards leave no gap between them.
    pub fn finish(self) -> Result<S, MergeError> {
        let mut stretches = self.stretches.into_iter();
        match (stretches.next(), stretches.next()) {
            (Some((_, end)), Some((start, _))) => Err(MergeError::Gap(end..start)),
            _ => self.whole.ok_or(MergeError::Empty),
        }
    }

    /// Like [`finish`](Self::finish), but the shards must cover exactly `meant`. Unlike `finish`,
    /// it notices a missing first or last shard.
    pub fn finish_as(self, meant: Range<u64>) -> Result<S, MergeError> {
        let whole = self.finish()?;
        let found = whole.indices();
        if found.start < meant.start {
            Err(MergeError::Surplus(found.start..meant.start.min(found.end)))
        } else if found.end > meant.end {
            Err(MergeError::Surplus(meant.end.max(found.start)..found.end))
        } else if found.start > meant.start {
            Err(MergeError::Gap(meant.start..found.start))
        } else if found.end < meant.end {
            Err(MergeError::Gap(found.end..meant.end))
        } else {
            Ok(whole)
        }
    }

    fn cover(&mut self, new: Range<u64>) -> Result<(), MergeError> {
        let touching: Vec<_> = (self.stretches.range(..=new.end).rev())
            .map(|(&start, &end)| start..end)
            .take_while(|stretch| stretch.end >= new.start)
            .collect();
        let shared = |old: &Range<u64>| old.start.max(new.start)..old.end.min(new.end);
        if let Some(twice) = touching.iter().map(shared).rfind(|shared| !shared.is_empty()) {
            return Err(MergeError::Overlap(twice));
        }
        let mut joined = new;
        for old in touching {
            self.stretches.remove(&old.start);
            joined = joined.start.min(old.start)..joined.end.max(old.end);
        }
        self.stretches.insert(joined.start, joined.end);
        Ok(())
    }
}

impl<S: Shard> Default for Merger<S> {
    fn default() -> Self {
        Self::new()
    }
}

pub(crate) fn merge<S: Shard>(shards: impl IntoIterator<Item = S>) -> Result<S, MergeError> {
    let mut merger = Merger::new();
    shards.into_iter().try_for_each(|shard| merger.add(shard))?;
    merger.finish()
}

use std::ops::Range;

use super::totals::Summary;

/// Why summaries are not the shards of one run.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MergeError {
    /// There is no summary.
    #[error("there is nothing to merge")]
    Empty,
    /// They differ in the setting with this name in JSON.
    #[error("the runs differ in `{0}`")]
    Different(&'static str),
    /// These games are in two of them.
    #[error("games {} to {} are counted twice", .0.start, .0.end.saturating_sub(1))]
    Overlap(Range<u64>),
    /// These games are in none of them.
    #[error("games {} to {} are missing", .0.start, .0.end.saturating_sub(1))]
    Gap(Range<u64>),
}

impl Summary {
    /// Adds up adjacent shards, in any order, to exactly the summary of the whole run.
    pub fn merge(shards: impl IntoIterator<Item = Self>) -> Result<Self, MergeError> {
        let mut shards: Vec<_> = shards.into_iter().collect();
        shards.sort_by_key(|shard| (shard.first_game, shard.games()));
        let mut shards = shards.into_iter();
        let mut whole = shards.next().ok_or(MergeError::Empty)?;
        for shard in shards {
            if let Some(setting) = whole.difference(&shard) {
                return Err(MergeError::Different(setting));
            }
            let (end, start) = (whole.end(), shard.first_game);
            if start > end {
                return Err(MergeError::Gap(end..start));
            }
            if start < end && shard.games() > 0 {
                return Err(MergeError::Overlap(start..end.min(shard.end())));
            }
            whole.tally.add(&shard.tally);
        }
        Ok(whole)
    }

    fn end(&self) -> u64 {
        self.first_game + self.games()
    }

    fn difference(&self, other: &Self) -> Option<&'static str> {
        let (ours, theirs) = (&self.settings, &other.settings);
        let settings = [
            ("game", ours.game == theirs.game),
            ("seed", ours.seed == theirs.seed),
            ("players", self.names == other.names),
            ("rotate", ours.rotate == theirs.rotate),
            ("config", ours.config == theirs.config),
            ("opening", ours.opening == theirs.opening),
            // A search bot may play otherwise in another release.
            ("version", ours.version == theirs.version),
        ];
        settings.into_iter().find(|(_, is_same)| !is_same).map(|(name, _)| name)
    }
}

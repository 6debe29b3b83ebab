use std::path::Path;

use arena::{MergeError, Summary};
use common::Game;

use super::report;
use crate::{
    args::MergeArgs,
    failure::{Failure, Result},
    files,
    front::Front,
    say, style,
};

/// Room for some ten thousand summaries.
const FILE_LIMIT: usize = 16 << 20;

pub(crate) fn merge<F: Front>(args: &MergeArgs) -> Result {
    let mut shards = Vec::new();
    for path in &args.files {
        shards.extend(read::<F::Game>(path)?);
    }
    let whole = Summary::merge(shards).map_err(|error| {
        Failure::Bad(match error {
            MergeError::Different(setting) => say!("merge-different", setting = setting),
            MergeError::Overlap(games) => {
                say!("merge-overlap", from = games.start, to = games.end - 1)
            }
            MergeError::Gap(games) => say!("merge-gap", from = games.start, to = games.end - 1),
            error => error.to_string(),
        })
    })?;
    report::print::<F>(&whole)
}

fn read<G: Game>(path: &Path) -> Result<Vec<Summary>> {
    let bad = |cause: String| Failure::Bad(say!("in-file", file = path.display(), cause = cause));
    let bytes = files::read_at_most(files::open_text(path)?, path, FILE_LIMIT + 1)?;
    if bytes.len() > FILE_LIMIT {
        return Err(bad(say!("merge-too-large")));
    }
    let shards: Vec<Summary> = serde_json::Deserializer::from_slice(&bytes)
        .into_iter()
        .collect::<Result<_, _>>()
        .map_err(|error| {
            bad(say!("merge-unreadable", why = style::excerpt(&error.to_string(), 200)))
        })?;
    match shards.iter().find(|shard| shard.game() != G::NAME) {
        Some(other) => Err(bad(say!("other-game", game = style::excerpt(other.game(), 40)))),
        None if shards.is_empty() => Err(bad(say!("record-empty"))),
        None => Ok(shards),
    }
}

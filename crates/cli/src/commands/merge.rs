use std::path::{Path, PathBuf};

use arena::{MergeError, Summary};
use clap::Args;
use common::Game;
use ui::{
    say,
    text::{prefs::Prefs, style},
};

use super::{game_flags::GameFlags, simulate};
use crate::{
    failure::{Failure, Result},
    storage::input,
};

/// Room for some ten thousand summaries.
const FILE_LIMIT: usize = 16 << 20;

#[derive(Args, Debug)]
#[group(skip)]
#[command(after_help = "Example:\n  merge first-half.json second-half.json --json")]
pub struct MergeArgs {
    /// Summaries from `simulate --json`, one or more in each file; - for standard input
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<PathBuf>,
}

pub fn run<G: GameFlags>(prefs: &Prefs, args: &MergeArgs) -> Result {
    let mut shards = Vec::new();
    for path in &args.files {
        shards.extend(read::<G>(prefs, path)?);
    }
    let whole = Summary::merge(shards).map_err(|error| {
        Failure::Bad(match error {
            MergeError::Different(setting) => say!(prefs, "merge-different", setting = setting),
            MergeError::Overlap(games) => {
                say!(prefs, "merge-overlap", from = games.start, to = games.end - 1)
            }
            MergeError::Gap(games) => {
                say!(prefs, "merge-gap", from = games.start, to = games.end - 1)
            }
            error => error.to_string(),
        })
    })?;
    simulate::print::<G>(prefs, &whole)
}

fn read<G: Game>(prefs: &Prefs, path: &Path) -> Result<Vec<Summary>> {
    let bad =
        |cause: String| Failure::Bad(say!(prefs, "in-file", file = path.display(), cause = cause));
    let bytes = input::read_at_most(input::open_json(path)?, path, FILE_LIMIT + 1)?;
    if bytes.len() > FILE_LIMIT {
        return Err(bad(say!(prefs, "merge-too-large")));
    }
    let shards: Vec<Summary> = serde_json::Deserializer::from_slice(&bytes)
        .into_iter()
        .collect::<Result<_, _>>()
        .map_err(|error| {
            bad(say!(prefs, "merge-unreadable", why = style::excerpt(&error.to_string(), 200)))
        })?;
    match shards.iter().find(|shard| shard.game() != G::NAME) {
        Some(other) => Err(bad(say!(prefs, "other-game", game = style::excerpt(other.game(), 40)))),
        None if shards.is_empty() => Err(bad(say!(prefs, "record-empty"))),
        None => Ok(shards),
    }
}

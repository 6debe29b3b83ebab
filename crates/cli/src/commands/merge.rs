use std::{
    io::{BufRead, Read},
    path::{Path, PathBuf},
};

use arena::{ComparisonSummary, MergeError, Merger, Shard, Summary};
use clap::Args;
use common::Game;
use serde::Deserialize;
use serde_json::Value;
use ui::{
    report::{comparison, summary},
    say,
    text::{prefs::Prefs, style},
};

use super::{game_flags::GameFlags, long_run};
use crate::{
    failure::{Failure, Result},
    storage::input,
};

/// The largest summary. A file may hold any number of them.
const SUMMARY_LIMIT: u64 = 16 << 20;

#[derive(Args, Debug)]
#[group(skip)]
#[command(after_help = "Example:\n  merge first-half.json second-half.json --games 1000 --json")]
pub struct MergeArgs {
    /// Summaries from `simulate --json` or `compare --json`, one or more in each file; - for
    /// standard input
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// How many games or pairs the whole has, so that a missing first or last shard is an error
    #[arg(long, visible_alias = "pairs", value_name = "N")]
    games: Option<u64>,
    /// Where the whole starts, with --games [default: 0]
    #[arg(long, visible_alias = "first-pair", value_name = "K", requires = "games")]
    first_game: Option<u64>,
}

/// One value of a file.
enum Either {
    Run(Box<Summary>),
    Comparison(Box<ComparisonSummary>),
}

pub fn run<G: GameFlags>(prefs: &Prefs, args: &MergeArgs) -> Result {
    let (mut runs, mut comparisons) = (None, None);
    for path in &args.files {
        read::<G>(prefs, path, |shard| match shard {
            Either::Run(_) if comparisons.is_some() => Err(say!(prefs, "merge-mixed")),
            Either::Comparison(_) if runs.is_some() => Err(say!(prefs, "merge-mixed")),
            Either::Run(shard) => {
                let added = runs.get_or_insert_with(Merger::new).add(*shard);
                added.map_err(|error| refusal(prefs, error, "games"))
            }
            Either::Comparison(shard) => {
                let added = comparisons.get_or_insert_with(Merger::new).add(*shard);
                added.map_err(|error| refusal(prefs, error, "pairs"))
            }
        })?;
    }
    if let Some(comparisons) = comparisons {
        let whole = args.finish(prefs, comparisons, "pairs")?;
        return long_run::print(prefs, &whole, |prefs| comparison::text::<G>(prefs, &whole));
    }
    let whole = args.finish(prefs, runs.unwrap_or_default(), "games")?;
    long_run::print(prefs, &whole, |prefs| summary::text::<G>(prefs, &whole))
}

impl MergeArgs {
    fn finish<S: Shard>(&self, prefs: &Prefs, merger: Merger<S>, unit: &str) -> Result<S> {
        let first = self.first_game.unwrap_or(0);
        let whole = match self.games {
            Some(games) => merger.finish_as(first..first.saturating_add(games)),
            None => merger.finish(),
        };
        whole.map_err(|error| Failure::Bad(refusal(prefs, error, unit)))
    }
}

/// The last comparison in a file.
pub fn read_comparison<G: Game>(prefs: &Prefs, path: &Path) -> Result<ComparisonSummary> {
    let mut found = None;
    read::<G>(prefs, path, |shard| {
        let Either::Comparison(shard) = shard else { return Err(say!(prefs, "merge-mixed")) };
        found = Some(*shard);
        Ok(())
    })?;
    found.ok_or_else(|| Failure::Bad(say!(prefs, "record-empty")))
}

/// Gives each summary of a file to `take`, holding only one at a time.
fn read<G: Game>(
    prefs: &Prefs,
    path: &Path,
    mut take: impl FnMut(Either) -> Result<(), String>,
) -> Result {
    let bad =
        |cause: String| Failure::Bad(say!(prefs, "in-file", file = path.display(), cause = cause));
    let (mut file, mut is_empty) = (input::open_json(path)?, true);
    loop {
        let ahead = file.fill_buf().map_err(|error| Failure::cannot_read(path, &error))?;
        match ahead.len() - ahead.trim_ascii_start().len() {
            0 if ahead.is_empty() && is_empty => return Err(bad(say!(prefs, "record-empty"))),
            0 if ahead.is_empty() => return Ok(()),
            0 => next::<G>(prefs, &mut file)
                .and_then(&mut take)
                .map_err(bad)
                .map(|()| is_empty = false)?,
            spaces => file.consume(spaces),
        }
    }
}

fn next<G: Game>(prefs: &Prefs, file: impl Read) -> Result<Either, String> {
    let unreadable = |error: serde_json::Error| {
        say!(prefs, "merge-unreadable", why = style::excerpt(&error.to_string(), 200))
    };
    let mut limited = file.take(SUMMARY_LIMIT);
    let value = Value::deserialize(&mut serde_json::Deserializer::from_reader(&mut limited));
    let value = match value {
        Err(_) if limited.limit() == 0 => return Err(say!(prefs, "merge-too-large")),
        value => value.map_err(unreadable)?,
    };
    if let Some(other) = value["game"].as_str().filter(|&game| game != G::NAME) {
        return Err(say!(prefs, "other-game", game = style::excerpt(other, 40)));
    }
    let shard = match value.get("pairs") {
        Some(_) => Deserialize::deserialize(value).map(Either::Comparison),
        None => Deserialize::deserialize(value).map(Either::Run),
    };
    shard.map_err(unreadable)
}

/// `unit` is `games` or `pairs`.
fn refusal(prefs: &Prefs, error: MergeError, unit: &str) -> String {
    let (id, indices) = match error {
        MergeError::Overlap(indices) => ("merge-overlap", indices),
        MergeError::Gap(indices) => ("merge-gap", indices),
        MergeError::Surplus(indices) => ("merge-surplus", indices),
        MergeError::Different(setting) => return say!(prefs, "merge-different", setting = setting),
        MergeError::Sequential => return say!(prefs, "merge-sequential"),
        error => return error.to_string(),
    };
    let span = say!(
        prefs,
        "merge-span",
        unit = unit,
        from = indices.start,
        to = indices.end.saturating_sub(1)
    );
    say!(prefs, id, span = span)
}

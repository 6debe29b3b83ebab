use std::{
    io::{BufRead, Read},
    path::{Path, PathBuf},
};

use arena::{ComparisonSummary, MergeError, Merger, RunSummary};
use clap::Args;
use serde::Deserialize;
use serde_json::Value;
use ui::{
    report::RunReport,
    say,
    text::{Prefs, style},
};

use super::long_run;
use crate::{
    failure::{Failure, Result},
    storage::input,
};

/// The most bytes in one summary. A file may hold any number of summaries.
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

pub fn run(prefs: &Prefs, args: &MergeArgs, report: RunReport) -> Result {
    let (mut merger, mut unit) = (Merger::new(), "games");
    for path in &args.files {
        read(prefs, report.game, path, &mut |shard| {
            unit = if matches!(shard, RunSummary::Comparison(_)) { "pairs" } else { "games" };
            merger.add(shard).map_err(|error| refusal(prefs, error, unit))
        })?;
    }
    let first = args.first_game.unwrap_or(0);
    let whole = match args.games {
        Some(games) => merger.finish_as(first..first.saturating_add(games)),
        None => merger.finish(),
    };
    let whole = whole.map_err(|error| Failure::Bad(refusal(prefs, error, unit)))?;
    long_run::print(prefs, report, &whole)
}

/// The last summary in a file of comparisons.
pub fn last_comparison(prefs: &Prefs, game: &str, path: &Path) -> Result<ComparisonSummary> {
    let mut found = None;
    read(prefs, game, path, &mut |shard| {
        let RunSummary::Comparison(shard) = shard else { return Err(say!(prefs, "merge-mixed")) };
        found = Some(*shard);
        Ok(())
    })?;
    found.ok_or_else(|| Failure::Bad(say!(prefs, "record-empty")))
}

type Take<'a> = &'a mut dyn FnMut(RunSummary) -> Result<(), String>;

/// Gives each summary of a file to `take`, holding only one in memory at a time.
fn read(prefs: &Prefs, game: &str, path: &Path, take: Take<'_>) -> Result {
    let bad = |cause| Failure::in_file(prefs, path, cause);
    let (mut file, mut is_empty) = (input::open_json(prefs, path)?, true);
    loop {
        let ahead = file.fill_buf().map_err(|error| Failure::cannot_read(path, &error))?;
        let spaces = ahead.len() - ahead.trim_ascii_start().len();
        if ahead.is_empty() {
            return if is_empty { Err(bad(say!(prefs, "record-empty"))) } else { Ok(()) };
        } else if spaces > 0 {
            file.consume(spaces);
        } else {
            next(prefs, game, &mut file).and_then(&mut *take).map_err(bad)?;
            is_empty = false;
        }
    }
}

fn next(prefs: &Prefs, game: &str, file: impl Read) -> Result<RunSummary, String> {
    let unreadable = |error: serde_json::Error| {
        say!(prefs, "merge-unreadable", why = style::excerpt(&error.to_string(), 200))
    };
    let mut limited = file.take(SUMMARY_LIMIT);
    let value = match Value::deserialize(&mut serde_json::Deserializer::from_reader(&mut limited)) {
        Err(_) if limited.limit() == 0 => return Err(say!(prefs, "merge-too-large")),
        value => value.map_err(unreadable)?,
    };
    match value["game"].as_str().filter(|&name| name != game) {
        Some(other) => Err(say!(prefs, "other-game", game = style::excerpt(other, 40))),
        None => RunSummary::deserialize(value).map_err(unreadable),
    }
}

/// The message for shards that cannot be merged. `unit` is `games` or `pairs`.
fn refusal(prefs: &Prefs, error: MergeError, unit: &str) -> String {
    let (id, indices) = match error {
        MergeError::Overlap(indices) => ("merge-overlap", indices),
        MergeError::Gap(indices) => ("merge-gap", indices),
        MergeError::Surplus(indices) => ("merge-surplus", indices),
        MergeError::Different(setting) => return say!(prefs, "merge-different", setting),
        MergeError::Sequential => return say!(prefs, "merge-sequential"),
        MergeError::Mixed => return say!(prefs, "merge-mixed"),
        error => return error.to_string(),
    };
    let (from, to) = (indices.start, indices.end.saturating_sub(1));
    say!(prefs, id, span = say!(prefs, "merge-span", unit, from, to))
}

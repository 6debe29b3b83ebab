//! What `simulate` and `compare` show and store while they run, and how they end. Whatever cuts a
//! run short, the user gets its summary so far and the command that plays the rest.

use std::{env, error::Error};

use arena::{Halt, RunSummary, SimulationError};
use indicatif::ProgressBar;
use ui::{play::wording, report::RunReport, say, text::Prefs};

use super::run_args::RunArgs;
use crate::{
    failure::{Failure, FileFault, Result},
    storage::{Existing, run_files},
    terminal::{out, progress, shell},
};

/// How many forfeits get a warning. Later ones are only counted.
const FORFEITS_TOLD: usize = 5;

/// What is kept of a finished game. It is made on the thread that played the game.
#[derive(Default)]
pub struct Entry {
    /// The name of the record's file, and its text.
    pub record: Option<(String, String)>,
    /// The warning that a player forfeited.
    pub forfeit: Option<String>,
    pub row: Option<csv::StringRecord>,
    pub fingerprint: Option<u64>,
}

pub struct LongRun<'a> {
    prefs: &'a Prefs,
    args: &'a RunArgs,
    /// The progress bar. It draws on standard error, and only if that is a terminal.
    pub bar: ProgressBar,
    forfeits_told: usize,
}

impl<'a> LongRun<'a> {
    /// `length` is `None` for a run that is expected to end long before its limit. Its bar's
    /// position is then a percentage, and the bar's prefix is the count.
    pub fn new(prefs: &'a Prefs, args: &'a RunArgs, length: Option<u64>) -> Self {
        let bar = progress::bar(prefs, length.unwrap_or(100));
        let template = match length {
            Some(_) => "{wide_bar} {human_pos}/{human_len} {eta_precise} {msg}",
            None => "{wide_bar} {prefix} {elapsed_precise} {msg}",
        };
        bar.style().template(template).into_iter().for_each(|look| bar.set_style(look));
        Self { prefs, args, bar, forfeits_told: 0 }
    }

    /// Writes the records and calls `also` (if either fails, no new record is kept), and then warns
    /// of forfeits.
    pub fn store(&mut self, entries: &[Entry], also: &mut dyn FnMut() -> Result) -> Result {
        let records = entries.iter().filter_map(|entry| entry.record.as_ref());
        let existing = Existing::by_force(self.args.force);
        match &self.args.records {
            Some(folder) => run_files::add_records(folder, existing, records, also)?,
            None => also()?,
        }
        let forfeits = entries.iter().filter_map(|entry| entry.forfeit.as_ref());
        for forfeit in forfeits.take(FORFEITS_TOLD - self.forfeits_told) {
            self.forfeits_told += 1;
            self.bar.suspend(|| out::warn(self.prefs, forfeit));
        }
        Ok(())
    }

    /// Prints the summary. If the run is not over, `rest` says how to play what is left.
    pub fn end(
        self,
        report: RunReport,
        summary: &RunSummary,
        has_games: bool,
        failure: Option<Failure>,
        rest: Option<&dyn Fn() -> String>,
    ) -> Result {
        let (prefs, elapsed) = (self.prefs, self.bar.elapsed());
        self.bar.finish_and_clear();
        let is_refusal = |it: &Failure| !matches!(it, Failure::File(_, FileFault::Write(_)));
        if let Some(refusal) = failure.clone().filter(|it| !has_games && is_refusal(it)) {
            return Err(refusal);
        }
        let printed = print(prefs, report, summary);
        // A summary that cannot be printed goes to standard error, unless the pipe was closed on
        // a run so short that nothing is lost.
        let is_wanted = rest.is_some() || elapsed.as_secs() > 0;
        if printed.as_ref().is_err_and(|failure| *failure != Failure::Closed || is_wanted) {
            let mut plain = prefs.clone();
            plain.has_colour = false;
            let json = prefs.is_json().then(|| serde_json::json!(summary).to_string());
            out::note(json.unwrap_or_else(|| report.text(&plain, summary)));
        }
        if let Some(rest) = rest {
            out::note(rest());
            return Err(failure.unwrap_or(Failure::Interrupted));
        }
        if !self.bar.is_hidden() {
            out::note(say!(prefs, "took", seconds = format!("{:.2}", elapsed.as_secs_f64())));
        }
        failure.map_or(printed, Err)
    }
}

pub fn print(prefs: &Prefs, report: RunReport, summary: &RunSummary) -> Result {
    if prefs.is_json() { out::json(summary) } else { out::line(report.text(prefs, summary)) }
}

pub fn failure(prefs: &Prefs, halt: Halt<Failure, impl Error>) -> Failure {
    match halt {
        Halt::Store(failure) => failure,
        Halt::Play(SimulationError::Range) => Failure::Usage(say!(prefs, "past-the-last-game")),
        Halt::Play(SimulationError::Unprepared(name, why)) => {
            Failure::Bad(wording::cannot_seat(prefs, &name, &why))
        }
        Halt::Play(error) => Failure::Bad(error.to_string()),
    }
}

/// The command that was typed, quoted for a shell, with each of `flags` set or, if `None`, removed.
/// `--force` is removed too unless `keeps_force`, so that running the command twice does no harm.
pub fn command_with(flags: &[(&str, Option<String>)], keeps_force: bool) -> String {
    let mut typed = env::args_os().map(|word| word.to_string_lossy().into_owned());
    let mut words = Vec::new();
    while let Some(word) = typed.next() {
        let name = word.split('=').next();
        if flags.iter().any(|(flag, _)| name == Some(flag)) {
            if !word.contains('=') {
                typed.next();
            }
        } else if keeps_force || word != "--force" {
            words.push(word);
        }
    }
    let set = flags.iter().filter_map(|(flag, value)| Some([flag.to_string(), value.clone()?]));
    let quoted = |word: String| shell::quoted(&word);
    words.into_iter().chain(set.flatten()).map(quoted).collect::<Vec<_>>().join(" ")
}

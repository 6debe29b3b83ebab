//! What `simulate` and `compare` show while they run, and how they end: whatever cuts a run short,
//! the user gets its summary so far and the command that plays the rest.

use std::{
    env,
    error::Error,
    sync::{Arc, atomic::AtomicBool},
};

use arena::{Halt, SimulationError};
use indicatif::ProgressBar;
use serde::Serialize;
use ui::{play::wording, say, text::prefs::Prefs};

use crate::{
    failure::{Failure, FileFault, Result},
    terminal::{out, progress, signals},
};

/// After this many forfeits the rest are only counted.
const FORFEITS_TOLD: usize = 5;

pub struct LongRun<'a> {
    prefs: &'a Prefs,
    /// It draws on standard error, and only if that is a terminal.
    pub bar: ProgressBar,
    pub stop: Arc<AtomicBool>,
    forfeits: usize,
}

impl<'a> LongRun<'a> {
    /// `length` is `None` for a run that is expected to end long before its limit. Its bar is
    /// then set in percent, and its prefix is the count.
    pub fn new(prefs: &'a Prefs, length: Option<u64>) -> Self {
        let bar = progress::bar(prefs, length.unwrap_or(100));
        let template = match length {
            Some(_) => "{wide_bar} {human_pos}/{human_len} {eta_precise} {msg}",
            None => "{wide_bar} {prefix} {elapsed_precise} {msg}",
        };
        bar.style().template(template).into_iter().for_each(|look| bar.set_style(look));
        Self { prefs, bar, stop: signals::stop_flag(), forfeits: 0 }
    }

    pub fn tell_of_forfeit(&mut self, forfeit: &str) {
        if self.forfeits < FORFEITS_TOLD {
            self.forfeits += 1;
            self.bar.suspend(|| out::warn(self.prefs, forfeit));
        }
    }

    /// Prints the summary. If the run is not over, `rest` says how to play what is left.
    pub fn end<E: Error>(
        self,
        summary: (&impl Serialize, impl Fn(&Prefs) -> String),
        has_games: bool,
        halt: Option<Halt<Failure, E>>,
        rest: Option<impl FnOnce() -> String>,
    ) -> Result {
        let prefs = self.prefs;
        self.bar.finish_and_clear();
        let failure = halt.map(|halt| match halt {
            Halt::Store(failure) => failure,
            Halt::Play(error) => cannot_play(prefs, error),
        });
        let is_refused =
            |failure: &Failure| !matches!(failure, Failure::File(_, FileFault::Write(_)));
        if let Some(failure) = failure.clone().filter(|failure| !has_games && is_refused(failure)) {
            return Err(failure);
        }
        let (json, text) = summary;
        let printed = print(prefs, json, &text);
        // Whoever closed the pipe on a run that was over at once has lost nothing.
        let is_wanted = rest.is_some() || self.bar.elapsed().as_secs() > 0;
        if printed.as_ref().is_err_and(|failure| *failure != Failure::Closed || is_wanted) {
            let mut plain = prefs.clone();
            plain.has_colour = false;
            out::note(if prefs.is_json() {
                serde_json::json!(json).to_string()
            } else {
                text(&plain)
            });
        }
        if let Some(rest) = rest {
            out::note(rest());
            return Err(failure.unwrap_or(Failure::Interrupted));
        }
        if !self.bar.is_hidden() {
            out::note(say!(
                prefs,
                "took",
                seconds = format!("{:.2}", self.bar.elapsed().as_secs_f64())
            ));
        }
        failure.map_or(printed, Err)
    }
}

pub fn print(prefs: &Prefs, json: &impl Serialize, text: impl Fn(&Prefs) -> String) -> Result {
    if prefs.is_json() { out::json(json) } else { out::line(text(prefs)) }
}

pub fn cannot_play(prefs: &Prefs, error: SimulationError<impl Error>) -> Failure {
    match error {
        SimulationError::Range => Failure::Usage(say!(prefs, "past-the-last-game")),
        SimulationError::Unprepared(name, why) => {
            Failure::Bad(wording::cannot_seat(prefs, &name, &why))
        }
        error => Failure::Bad(error.to_string()),
    }
}

/// The command that was typed, for a shell, with these flags set or left out. `--force` is left
/// out too unless it `keeps_force`, so that typing the command twice can do no harm.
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
    words.extend(
        flags.iter().filter_map(|(flag, value)| Some([flag.to_string(), value.clone()?])).flatten(),
    );
    let quoted = |word: &String| shlex::try_quote(word).map_or_else(|_| word.clone(), String::from);
    words.iter().map(quoted).collect::<Vec<_>>().join(" ")
}

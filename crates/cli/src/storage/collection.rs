//! Going through files of games, as `pgn` and `sgf` do, and writing them to `--output`.

use std::{
    fmt::Display,
    io::{self, BufWriter, IsTerminal, Write},
    ops::ControlFlow,
    path::{Path, PathBuf},
};

use ui::{
    say,
    text::{prefs::Prefs, style},
};

use super::{
    files::{self, AtomicFile, Existing},
    input::{self, EncodingArg},
};
use crate::{
    failure::{Failure, Result},
    terminal::out,
};

#[derive(clap::Args)]
#[group(skip)]
pub struct CollectionArgs {
    /// The files, which may be .gz or .zst; - for standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Write the games to FILE, in standard form and UTF-8, with their notes; - prints them
    #[arg(long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Let --output replace a file that exists, if there is no error
    #[arg(long, requires = "output")]
    force: bool,
    #[command(flatten)]
    pub encoding: EncodingArg,
}

/// Takes each game of a file, or the error in it with its line, until it has had enough.
pub type Visit<'a, Tree> = &'a mut dyn FnMut(Result<Tree, String>) -> Result<ControlFlow<()>>;

/// One game of a file, as it was found. The faults have their file and line.
pub struct Checked<'a> {
    /// Its line in the list of games: words or JSON.
    pub listing: Option<String>,
    pub warnings: Vec<String>,
    pub error: Option<String>,
    /// The game, if it can be written without loss.
    pub game: Option<&'a dyn Display>,
}

/// Takes the games of the files in order.
pub struct Collection<'a> {
    prefs: &'a Prefs,
    /// `None` once nobody reads it, which does not stop a file from being written.
    stdout: Option<BufWriter<io::StdoutLock<'static>>>,
    output: Output,
    games: u64,
    bad_games: u64,
    left_out: u64,
    /// What stops the whole run, and not only the reading of one file.
    failure: Option<Failure>,
}

enum Output {
    Nowhere,
    /// Standard output, in place of the list of games.
    Printed,
    File(AtomicFile),
}

/// Lists the files' games and writes them out. `read` gives one file's games to the collection.
pub fn run(
    prefs: &Prefs,
    args: &CollectionArgs,
    read: impl Fn(&Path, &mut Collection<'_>) -> Result,
) -> Result {
    args.files.iter().for_each(|path| files::protect(path));
    let output = match &args.output {
        None => Output::Nowhere,
        Some(path) if input::is_stdin(path) => Output::Printed,
        Some(path) => Output::File(AtomicFile::new(path, Existing::by_force(args.force))?),
    };
    let stdout = Some(BufWriter::new(io::stdout().lock()));
    let mut all =
        Collection { prefs, stdout, output, games: 0, bad_games: 0, left_out: 0, failure: None };
    let mut has_bad_file = false;
    for path in &args.files {
        let Err(failure) = read(path, &mut all) else { continue };
        all.failure.take().map_or(Ok(()), Err)?;
        all.print(Write::flush)?;
        out::error(prefs, failure.message(prefs).unwrap_or_default());
        has_bad_file = true;
    }
    all.print(Write::flush)?;
    all.finish(has_bad_file)
}

impl Collection<'_> {
    pub fn take(&mut self, checked: Checked<'_>) -> Result {
        self.try_take(checked).inspect_err(|failure| self.failure = Some(failure.clone()))
    }

    fn try_take(&mut self, Checked { listing, warnings, error, game }: Checked<'_>) -> Result {
        self.games += 1;
        self.bad_games += u64::from(error.is_some());
        self.left_out += u64::from(game.is_none());
        if let Some(line) = listing.filter(|_| !matches!(self.output, Output::Printed)) {
            self.print(|stdout| writeln!(stdout, "{line}"))?;
        }
        if error.is_some() || !warnings.is_empty() {
            // What is said of a game comes after its line.
            self.print(Write::flush)?;
            warnings.iter().for_each(|warning| out::warn(self.prefs, warning));
            error.iter().for_each(|error| out::error(self.prefs, error));
        }
        match (&mut self.output, game) {
            (Output::Nowhere, _) | (_, None) => Ok(()),
            (Output::Printed, Some(game)) => {
                let mut text = game.to_string();
                if io::stdout().is_terminal() {
                    text = text.lines().map(|line| style::clean(line) + "\n").collect();
                }
                self.print(|stdout| writeln!(stdout, "{text}"))
            }
            (Output::File(file), Some(game)) => {
                writeln!(file, "{game}").map_err(|error| Failure::cannot_write(file.path(), &error))
            }
        }
    }

    fn print(
        &mut self,
        write: impl FnOnce(&mut BufWriter<io::StdoutLock<'static>>) -> io::Result<()>,
    ) -> Result {
        match self.stdout.as_mut().map_or(Ok(()), write).map_err(out::failure) {
            Err(Failure::Closed) if matches!(self.output, Output::File(_)) => self.stdout = None,
            other => other?,
        }
        Ok(())
    }

    fn finish(self, has_bad_file: bool) -> Result {
        let Self { prefs, output, games, bad_games, left_out, .. } = self;
        if !prefs.is_json() && games > 0 {
            out::note(say!(prefs, "games-total", games = games, bad = bad_games));
        }
        if left_out > 0 && !matches!(output, Output::Nowhere) {
            out::warn(prefs, say!(prefs, "games-left-out", bad = left_out));
        }
        let is_sound = !has_bad_file && bad_games == 0;
        if let Output::File(file) = output
            && (games > left_out || file.path().is_file())
        {
            file.finish_run(prefs, is_sound)?;
        }
        if is_sound { Ok(()) } else { Err(Failure::Negative) }
    }
}

//! Lists the games of files for the `pgn` and `sgf` commands, and writes them to `--output`.

use std::{
    io::{self, BufWriter, IsTerminal, StdoutLock, Write},
    path::{Path, PathBuf},
};

use ui::{
    files::{Found, Games, OpenFile, ReadOptions},
    say,
    text::{Prefs, style},
};

use super::{Destination, Existing, files, game_files};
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
}

/// The result of checking one game of a file. Its warnings and error name the file and the line.
pub struct Checked {
    /// Its line in the list of games: words or JSON.
    pub listing: Option<String>,
    pub warnings: Vec<String>,
    pub error: Option<String>,
    /// The game for `--output`, or `None` if it cannot be written without loss.
    pub text: Option<String>,
}

struct Collection<'a> {
    prefs: &'a Prefs,
    /// `None` after the pipe has closed. The `--output` file is still written then.
    stdout: Option<BufWriter<StdoutLock<'static>>>,
    output: Option<Destination>,
    games: u64,
    bad_games: u64,
    left_out: u64,
    has_bad_file: bool,
}

/// Lists the files' games and writes them out. A file that cannot be read does not stop the rest.
pub fn run(
    prefs: &Prefs,
    args: &CollectionArgs,
    options: &ReadOptions,
    read: &dyn Fn(OpenFile) -> Games<Checked>,
) -> Result {
    args.files.iter().for_each(|path| files::protect(path));
    let open = |path: &Path| Destination::open(path, Existing::by_force(args.force));
    let output = args.output.as_deref().map(open).transpose()?;
    let (stdout, (games, bad_games, left_out, has_bad_file)) =
        (Some(BufWriter::new(io::stdout().lock())), Default::default());
    let mut all = Collection { prefs, stdout, output, games, bad_games, left_out, has_bad_file };
    for path in &args.files {
        match game_files::open(prefs, path, options.clone()) {
            Ok(file) => read(file).try_for_each(|found| match found {
                Ok(Found::Game(_, checked)) => all.take(checked),
                Ok(Found::Warning(warning)) => all.report(&[warning], None),
                Err(error) => all.skip_file(&game_files::failure(path, error)),
            })?,
            Err(failure) => all.skip_file(&failure)?,
        }
    }
    all.finish()
}

impl Collection<'_> {
    fn take(&mut self, Checked { listing, warnings, error, text }: Checked) -> Result {
        self.games += 1;
        self.bad_games += u64::from(error.is_some());
        self.left_out += u64::from(text.is_none());
        // With `--output -` the games themselves are printed instead of the list.
        let prints_games = matches!(self.output, Some(Destination::Printed));
        if let Some(line) = listing.filter(|_| !prints_games) {
            let line = if self.prefs.is_json() { style::safe_json(line) } else { line };
            self.print(|stdout| writeln!(stdout, "{line}"))?;
        }
        if error.is_some() || !warnings.is_empty() {
            self.report(&warnings, error)?;
        }
        match (&mut self.output, text) {
            (Some(file @ Destination::File(_)), Some(text)) => file.write(&(text + "\n")),
            (Some(Destination::Printed), Some(mut text)) => {
                if io::stdout().is_terminal() {
                    text = text.lines().map(|line| style::clean(line) + "\n").collect();
                }
                self.print(|stdout| writeln!(stdout, "{text}"))
            }
            _ => Ok(()),
        }
    }

    fn skip_file(&mut self, failure: &Failure) -> Result {
        self.has_bad_file = true;
        self.report(&[], failure.message(self.prefs))
    }

    /// Prints warnings and an error. The list is flushed first, so they follow the game's line.
    fn report(&mut self, warnings: &[String], error: Option<String>) -> Result {
        self.print(Write::flush)?;
        warnings.iter().for_each(|warning| out::warn(self.prefs, warning));
        error.iter().for_each(|error| out::error(self.prefs, error));
        Ok(())
    }

    fn print(
        &mut self,
        write: impl FnOnce(&mut BufWriter<StdoutLock<'static>>) -> io::Result<()>,
    ) -> Result {
        let writes_file = matches!(self.output, Some(Destination::File(_)));
        match self.stdout.as_mut().map_or(Ok(()), write).map_err(out::failure) {
            Err(Failure::Closed) if writes_file => self.stdout = None,
            other => other?,
        }
        Ok(())
    }

    fn finish(mut self) -> Result {
        self.print(Write::flush)?;
        let Self { prefs, output, games, bad_games, left_out, has_bad_file, .. } = self;
        if !prefs.is_json() && games > 0 {
            out::note(say!(prefs, "games-total", games, bad = bad_games));
        }
        if left_out > 0 && output.is_some() {
            out::warn(prefs, say!(prefs, "games-left-out", bad = left_out));
        }
        let is_sound = !has_bad_file && bad_games == 0;
        if let Some(Destination::File(file)) = output
            && (games > left_out || file.path().is_file())
        {
            file.finish_run(prefs, is_sound)?;
        }
        if is_sound { Ok(()) } else { Err(Failure::Negative) }
    }
}

//! `--output`, which the PGN and SGF tools write their games to.

use std::{
    fmt::Display,
    fs,
    io::{self, IsTerminal, Write},
    path::{Path, PathBuf},
};

use ui::{
    say,
    text::{prefs::Prefs, style},
};

use super::{
    files::{AtomicFile, Existing},
    input,
};
use crate::{
    failure::{Failure, Result},
    terminal::out,
};

/// Where the games go.
pub enum Output<'a> {
    Nowhere,
    /// Standard output, in place of the list of games.
    Printed,
    File(&'a Path, AtomicFile),
}

impl<'a> Output<'a> {
    pub fn open(
        prefs: &Prefs,
        path: Option<&'a Path>,
        inputs: &[PathBuf],
        existing: Existing,
    ) -> Result<Self> {
        let Some(path) = path else { return Ok(Self::Nowhere) };
        if input::is_stdin(path) {
            return Ok(Self::Printed);
        }
        // A game with an error is left out, and must not be lost with its only copy.
        if let Ok(output) = fs::canonicalize(path)
            && inputs.iter().any(|input| fs::canonicalize(input).is_ok_and(|input| input == output))
        {
            return Err(Failure::Usage(say!(prefs, "board-same-file", file = path.display())));
        }
        Ok(Self::File(path, AtomicFile::new(path, existing)?))
    }

    /// Writes a game and a blank line. `stdout` is the caller's, which may be buffered.
    pub fn write(&mut self, game: impl Display, stdout: &mut impl Write) -> Result {
        match self {
            Self::Nowhere => Ok(()),
            Self::Printed => {
                let mut text = game.to_string();
                if io::stdout().is_terminal() {
                    text = text.lines().map(|line| style::clean(line) + "\n").collect();
                }
                writeln!(stdout, "{text}").map_err(out::failure)
            }
            Self::File(path, draft) => {
                writeln!(draft, "{game}").map_err(|error| Failure::cannot_write(path, &error))
            }
        }
    }

    /// Puts the file in its place, after so many games were read and so many of them left out.
    pub fn finish(self, prefs: &Prefs, games: u64, left_out: u64) -> Result {
        if left_out > 0 && !matches!(self, Self::Nowhere) {
            out::warn(prefs, say!(prefs, "board-left-out", bad = left_out));
        }
        match self {
            // With nothing read, a file that `--force` would replace is better left alone.
            Self::File(_, draft) if games > 0 => draft.finish().map(drop),
            _ => Ok(()),
        }
    }
}

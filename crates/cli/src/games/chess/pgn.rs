//! `board chess pgn`.

use std::{
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
};

use board_core::chess::pgn::{Entry, Reader};
use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;
use serde_json::{Map, Value, json};
use ui::{
    games::chess::wording,
    say,
    text::{prefs::Prefs, style},
};

use crate::{
    failure::{Failure, Result},
    storage::{files::Existing, input, output::Output},
    terminal::out,
};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  board chess pgn games.pgn\n  \
    board chess pgn old.pgn more.pgn --output clean.pgn")]
pub struct Args {
    /// PGN in UTF-8, UTF-16 or Latin-1; - for standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Write the games that have no error to FILE, as standard PGN in UTF-8; - prints them
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Let --output replace a file that exists
    #[arg(long, requires = "output")]
    force: bool,
    /// Read the files as gbk, big5, windows-1251 or another
    #[arg(long, value_name = "NAME", value_parser = encoding)]
    encoding: Option<&'static Encoding>,
}

fn encoding(name: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(name.as_bytes()).ok_or("no encoding has that name")
}

struct Run<'a> {
    prefs: &'a Prefs,
    stdout: BufWriter<io::StdoutLock<'static>>,
    output: Output<'a>,
    games: u64,
    bad_games: u64,
}

pub fn run(prefs: &Prefs, args: &Args) -> Result {
    let stdout = BufWriter::new(io::stdout().lock());
    let output =
        Output::open(prefs, args.output.as_deref(), &args.files, Existing::by_force(args.force))?;
    let mut run = Run { prefs, stdout, output, games: 0, bad_games: 0 };
    let mut has_bad_file = false;
    for path in &args.files {
        if let Err(message) = run.read(path, args.encoding)? {
            run.note(say!(prefs, "error", message = message))?;
            has_bad_file = true;
        }
    }
    run.stdout.flush().map_err(out::failure)?;
    let Run { output, games, bad_games, .. } = run;
    if !prefs.is_json() && games > 0 {
        out::note(say!(prefs, "chess-pgn-total", games = games, bad = bad_games));
    }
    output.finish(prefs, games, bad_games)?;
    if has_bad_file || bad_games > 0 { Err(Failure::Negative) } else { Ok(()) }
}

impl Run<'_> {
    /// The inner error is a fault of this file alone, after which the others are still read.
    fn read(
        &mut self,
        path: &Path,
        encoding: Option<&'static Encoding>,
    ) -> Result<Result<(), String>> {
        let prefs = self.prefs;
        let words = |failure: Failure| failure.message(prefs).unwrap_or_default();
        let input = match input::open(path) {
            Ok(input) if encoding.is_none() => input,
            Ok(input) => Box::new(io::BufReader::new(
                DecodeReaderBytesBuilder::new().encoding(encoding).bom_override(true).build(input),
            )),
            Err(failure) => return Ok(Err(words(failure))),
        };
        let before = self.games;
        for (entry, number) in Reader::new(input).zip(1..) {
            match entry {
                Ok(entry) => self.take(path, number, &entry)?,
                Err(error) => return Ok(Err(words(Failure::cannot_read(path, &error)))),
            }
        }
        Ok(if self.games == before { Err(wording::no_game(prefs, path)) } else { Ok(()) })
    }

    fn take(&mut self, path: &Path, number: u64, entry: &Entry) -> Result {
        let prefs = self.prefs;
        self.games += 1;
        if !matches!(self.output, Output::Printed) {
            let line = match prefs.is_json() {
                true => report(prefs, path, number, entry).to_string(),
                false => summary(prefs, number, entry),
            };
            writeln!(self.stdout, "{line}").map_err(out::failure)?;
        }
        for warning in entry.warnings() {
            self.note(say!(
                prefs,
                "warning",
                message = wording::pgn_warning(prefs, path, warning)
            ))?;
        }
        if let Some(error) = entry.error() {
            self.bad_games += 1;
            return self.note(say!(
                prefs,
                "error",
                message = wording::pgn_error(prefs, path, error)
            ));
        }
        self.output.write(entry.game(), &mut self.stdout)
    }

    /// Says something on standard error, after the lines that came before it.
    fn note(&mut self, text: String) -> Result {
        self.stdout.flush().map_err(out::failure)?;
        out::note(text);
        Ok(())
    }
}

fn report(prefs: &Prefs, path: &Path, number: u64, entry: &Entry) -> Value {
    let mut tags = Map::new();
    for (name, value) in entry.game().tags() {
        tags.entry(name).or_insert(value.into());
    }
    let fault = |line: u64, message: String| json!({"line": line, "message": message});
    let warnings =
        entry.warnings().iter().map(|it| fault(it.line(), wording::pgn_slip(prefs, it.kind())));
    json!({
        "game": number,
        "file": path.to_string_lossy(),
        "line": entry.line(),
        "plies": entry.plies(),
        "fen": entry.position().map(ToString::to_string),
        "result": entry.game().result().to_string(),
        "tags": tags,
        "error": entry.error().map(|error| fault(error.line(), wording::pgn_fault(prefs, error.kind()))),
        "warnings": warnings.collect::<Vec<_>>(),
    })
}

fn summary(prefs: &Prefs, number: u64, entry: &Entry) -> String {
    let player = |tag| style::pad(&style::excerpt(entry.game().tag(tag).unwrap_or("?"), 24), 24);
    let (white, black, result) = (player("White"), player("Black"), entry.game().result());
    let plies = say!(prefs, "chess-pgn-plies", plies = entry.plies());
    format!("{number:>5}  {white} {black} {result:<7} {}", style::pad_left(&plies, 10))
}

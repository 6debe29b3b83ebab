//! `--csv` and `--records`: what is kept of each game.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use arena::{Finished, Record};
use clap::Args;
use common::{Game, Seat};
use csv::StringRecord;

use super::simulate::SimulateArgs;
use crate::{
    failure::{Failure, Result},
    storage::files::{self, Existing},
};

/// Makes entries, on the threads that play.
pub(super) struct Format<'a> {
    names: &'a [String],
    wants_rows: bool,
    wants_records: bool,
}

pub(super) struct Entry {
    index: u64,
    row: Option<StringRecord>,
    record: Option<String>,
}

/// Writes entries, in the order of their games.
pub(super) struct Logs {
    rows: Option<(PathBuf, csv::Writer<File>)>,
    records: Option<PathBuf>,
    existing: Existing,
}

impl Format<'_> {
    #[inline]
    pub fn entry<G: Game>(&self, game: &Finished<'_, G>) -> Option<Box<Entry>> {
        (self.wants_rows || self.wants_records).then(|| {
            let row = self.wants_rows.then(|| self.row(game));
            let record = self.wants_records.then(|| self.record(game));
            Box::new(Entry { index: game.index(), row, record })
        })
    }

    fn heading(&self) -> StringRecord {
        let columns = |number| ["player", "seat", "win", "score"].map(|c| format!("{c}{number}"));
        let game = ["game", "seed", "actions", "reason"].map(String::from);
        game.into_iter().chain((1..=self.names.len()).flat_map(columns)).collect()
    }

    /// A name begins with `bot:` or the like, so no cell is a formula to a spreadsheet.
    fn row<G: Game>(&self, game: &Finished<'_, G>) -> StringRecord {
        let outcome = game.outcome();
        let mut seats: Vec<_> = Seat::all(self.names.len()).collect();
        seats.sort_by_key(|&seat| game.entrant_in(seat));
        let players = seats.into_iter().zip(self.names).flat_map(|(seat, name)| {
            let winners = outcome.winners();
            let win = if winners.contains(&seat) { 1.0 / winners.len() as f64 } else { 0.0 };
            let score = outcome.scores().get(seat.index()).map(ToString::to_string);
            [name.clone(), seat.to_string(), win.to_string(), score.unwrap_or_default()]
        });
        let numbers = [game.index(), game.seed().get(), game.actions()];
        let numbers = numbers.map(|number| number.to_string()).into_iter();
        numbers.chain([outcome.reason().to_owned()]).chain(players).collect()
    }

    fn record<G: Game>(&self, game: &Finished<'_, G>) -> String {
        let names = Seat::all(self.names.len()).map(|seat| &self.names[game.entrant_in(seat)]);
        Record::text_of(game.played(), &names.collect::<Vec<_>>())
    }
}

impl Logs {
    pub fn open<'a>(
        args: &SimulateArgs<impl Args>,
        names: &'a [String],
    ) -> Result<(Format<'a>, Self)> {
        let (wants_rows, wants_records) = (args.csv.is_some(), args.records.is_some());
        let format = Format { names, wants_rows, wants_records };
        let existing = Existing::by_force(args.force);
        let mut logs = Self { rows: None, records: args.records.clone(), existing };
        if let Some(folder) = &args.records {
            fs::create_dir_all(folder).map_err(|error| Failure::cannot_write(folder, &error))?;
        }
        if let Some(path) = &args.csv {
            logs.rows =
                Some((path.clone(), csv::Writer::from_writer(files::create(path, existing)?)));
            logs.write_row(&format.heading())?;
        }
        Ok((format, logs))
    }

    pub fn write(&mut self, entry: &Entry) -> Result {
        if let Some((folder, record)) = self.records.as_ref().zip(entry.record.as_ref()) {
            let path = folder.join(format!("{}.jsonl", entry.index));
            let written = files::create(&path, self.existing)?.write_all(record.as_bytes());
            written.map_err(|error| Failure::cannot_write(&path, &error))?;
        }
        entry.row.iter().try_for_each(|row| self.write_row(row))
    }

    pub fn finish(self) -> Result {
        let Some((path, mut rows)) = self.rows else { return Ok(()) };
        rows.flush().map_err(|error| cannot_stream(&path, &error))
    }

    fn write_row(&mut self, row: &StringRecord) -> Result {
        let Some((path, rows)) = &mut self.rows else { return Ok(()) };
        rows.write_record(row).map_err(|error| match error.kind() {
            csv::ErrorKind::Io(error) => cannot_stream(path, error),
            _ => Failure::cannot_write(path, &io::Error::other(error)),
        })
    }
}

/// The file may be a pipe, whose reader has seen enough.
fn cannot_stream(path: &Path, error: &io::Error) -> Failure {
    match error.kind() {
        io::ErrorKind::BrokenPipe => Failure::Closed,
        _ => Failure::cannot_write(path, error),
    }
}

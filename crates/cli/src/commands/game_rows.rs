//! The rows of `simulate --csv`.

use std::path::Path;

use arena::Finished;
use common::{Game, Seat, Seed};
use ui::{say, text::Prefs};

use crate::{
    failure::{Failure, Result},
    storage::{Existing, run_files::RowFile},
    terminal::out,
};

/// The columns that begin each row, and the columns that follow for each player.
const GAME_COLUMNS: [&str; 4] = ["game", "seed", "actions", "reason"];
const PLAYER_COLUMNS: [&str; 4] = ["player", "seat", "win", "score"];

/// How many of a file's last rows are checked against the run.
const ROWS_CHECKED: usize = 3;

/// Plays the game with this index again, and gives its row.
type Repeat<'a> = &'a dyn Fn(u64) -> Option<csv::StringRecord>;

/// Opens the CSV file for the run of `seed` from `first_game`, and appends if it ends just before
/// that game. Rows do not hold the config, so `repeat` plays the last games again to check that the
/// file is of this run. `repeat` is `None` if a player may not play the same way twice.
pub fn open(
    prefs: &Prefs,
    path: &Path,
    existing: Existing,
    (seed, first_game): (Seed, u64),
    names: &[String],
    repeat: Option<Repeat<'_>>,
) -> Result<RowFile> {
    let columns = |number| PLAYER_COLUMNS.map(|column| format!("{column}{number}"));
    let players = (1..=names.len()).flat_map(columns);
    let heading =
        lines([GAME_COLUMNS.map(String::from).into_iter().chain(players).collect()].iter());
    let tail = RowFile::tail(path, &heading, ROWS_CHECKED).filter(|_| first_game > 0);
    let next = tail.as_ref().and_then(|tail| {
        let games = tail.rows.iter().map(|line| game_of(line, seed, names, repeat));
        games.collect::<Option<Vec<_>>>()?.first()?.checked_add(1)
    });
    let file = path.display();
    match (tail, next) {
        (Some(tail), Some(next)) if next == first_game => {
            if repeat.is_none() {
                out::warn(prefs, say!(prefs, "rows-unchecked", file));
            }
            RowFile::resume(path, tail)
        }
        // An empty file may be replaced: an earlier run leaves one if its first write fails.
        _ if path.metadata().is_ok_and(|it| it.len() == 0) => {
            RowFile::new(path, heading, Existing::Replace)
        }
        _ if existing == Existing::Replace || first_game == 0 || !path.is_file() => {
            RowFile::new(path, heading, existing)
        }
        (_, Some(next)) => Err(Failure::Bad(say!(prefs, "rows-end-elsewhere", file, next))),
        (_, None) => Err(Failure::Bad(say!(prefs, "rows-of-another-run", file))),
    }
}

/// The index of the line's game, if it is a row of this run.
fn game_of(line: &str, seed: Seed, names: &[String], repeat: Option<Repeat<'_>>) -> Option<u64> {
    let reader = csv::ReaderBuilder::new().has_headers(false).from_reader(line.as_bytes());
    let found = reader.into_records().next()?.ok()?;
    let index = found.get(0)?.parse().ok()?;
    let players = found.iter().skip(GAME_COLUMNS.len()).step_by(PLAYER_COLUMNS.len());
    let is_ours = found.get(1)? == seed.derive(index).to_string() && players.eq(names);
    (is_ours && repeat.is_none_or(|repeat| repeat(index).as_ref() == Some(&found))).then_some(index)
}

/// A game's row. Names begin with `bot:` or the like, so a spreadsheet takes no cell for a formula.
pub fn row<G: Game>(game: &Finished<'_, G>, names: &[String]) -> csv::StringRecord {
    let outcome = game.outcome();
    let mut seats: Vec<_> = Seat::all(names.len()).collect();
    seats.sort_by_key(|&seat| game.entrant_in(seat));
    let players = seats.into_iter().zip(names).flat_map(|(seat, name)| {
        let winners = outcome.winners();
        let win = if winners.contains(&seat) { 1.0 / winners.len() as f64 } else { 0.0 };
        let score = outcome.scores().get(seat.index()).map(ToString::to_string);
        [name.clone(), seat.to_string(), win.to_string(), score.unwrap_or_default()]
    });
    let numbers = [game.index(), game.seed().get(), game.actions()];
    let numbers = numbers.map(|number| number.to_string()).into_iter();
    numbers.chain([outcome.reason().to_owned()]).chain(players).collect()
}

pub fn lines<'a>(rows: impl Iterator<Item = &'a csv::StringRecord>) -> Vec<u8> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    rows.for_each(|row| writer.write_record(row).expect("rows of one width fit in memory"));
    writer.into_inner().unwrap_or_default()
}

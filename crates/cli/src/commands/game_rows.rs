//! The rows of `simulate --csv`.

use std::path::Path;

use arena::Finished;
use common::{Game, Seat, Seed};
use ui::{say, text::prefs::Prefs};

use crate::{
    failure::{Failure, Result},
    storage::{files::Existing, run_files::RowFile},
};

/// The cells before the players', and those of each player.
const GAME_COLUMNS: [&str; 4] = ["game", "seed", "actions", "reason"];
const PLAYER_COLUMNS: [&str; 4] = ["player", "seat", "win", "score"];

/// Opens the file for the run of `seed` from `first_game`. If it ends with the game before that
/// one, the rows are added to it.
pub fn open(
    prefs: &Prefs,
    path: &Path,
    existing: Existing,
    (seed, first_game): (Seed, u64),
    names: &[String],
) -> Result<RowFile> {
    let columns = |number| PLAYER_COLUMNS.map(|column| format!("{column}{number}"));
    let players = (1..=names.len()).flat_map(columns);
    let heading =
        lines([GAME_COLUMNS.map(String::from).into_iter().chain(players).collect()].iter());
    let last = RowFile::last_line(path, &heading);
    match last.and_then(|(row, length)| Some((game_after(&row, seed, names)?, length))) {
        Some((next, length)) if next == first_game => RowFile::resume(path, length),
        Some((next, _)) if first_game > 0 && existing == Existing::Keep => {
            Err(Failure::Bad(say!(prefs, "rows-end-elsewhere", file = path.display(), next = next)))
        }
        // A write that failed at once leaves an empty file.
        _ if path.metadata().is_ok_and(|it| it.len() == 0) => {
            RowFile::new(path, heading, Existing::Replace)
        }
        _ => RowFile::new(path, heading, existing),
    }
}

/// The index after that of the row's game, if the row is of this run.
fn game_after(row: &[u8], seed: Seed, names: &[String]) -> Option<u64> {
    let row = csv::ReaderBuilder::new()
        .has_headers(false)
        .from_reader(row)
        .into_records()
        .next()?
        .ok()?;
    let index = row.get(0)?.parse().ok()?;
    let players = row.iter().skip(GAME_COLUMNS.len()).step_by(PLAYER_COLUMNS.len());
    let is_ours = row.get(1)? == seed.derive(index).to_string() && players.eq(names);
    index.checked_add(1).filter(|_| is_ours)
}

/// A name begins with `bot:` or the like, so no cell is a formula to a spreadsheet.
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

//! The file of high scores, and the records beside it.
//!
//! **Stability:** this is format 1, which every later release must read.

use std::{
    cmp::Reverse,
    fs::{self, File},
    io::ErrorKind,
    path::PathBuf,
};

use serde::{Deserialize, Serialize};
use ui::{
    files::records,
    say,
    text::{Prefs, style},
};

use super::{Existing, files, input};
use crate::failure::{Failure, Result};

const FORMAT: u64 = 1;
const MOST_BYTES: usize = 16 << 20;
/// How many scores are kept for each set of rules.
const PLACES: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    pub score: u64,
    pub level: u32,
    pub won: bool,
    pub player: String,
    /// How the rules differ from the usual ones. Only scores under the same rules are compared.
    pub rules: String,
    /// The name of the file, in the same folder, that replays the game.
    pub record: String,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    format: u64,
    scores: Vec<Entry>,
}

#[derive(Debug)]
pub struct HighScores {
    pub folder: PathBuf,
}

impl HighScores {
    /// Reads the entries, grouped by rules with the usual rules first, and best first in a group.
    pub fn read(&self, prefs: &Prefs) -> Result<Vec<Entry>> {
        let path = self.index();
        let bytes = match File::open(&path) {
            Ok(file) => input::read_at_most(file, &path, MOST_BYTES)?,
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            Err(error) => return Err(Failure::cannot_read(&path, &error)),
        };
        let refused = |cause| Failure::in_file(prefs, &path, cause);
        let mut entries = parse(prefs, &bytes).map_err(refused)?;
        sort(&mut entries);
        Ok(entries)
    }

    /// Adds an entry and its record if it earns a place, and gives the place. Adding the same
    /// record again changes nothing.
    ///
    /// The record is written before the list names it and removed after the list stops naming it,
    /// so a crash at any point leaves a list whose every score can be replayed.
    pub fn add(&self, prefs: &Prefs, entry: &Entry, record: &str) -> Result<Option<usize>> {
        let _lock = self.lock()?;
        let mut entries = self.read(prefs)?;
        let is_same = |other: &Entry| other.record == entry.record;
        let is_new = !entries.iter().any(is_same);
        if is_new {
            entries.push(entry.clone());
            sort(&mut entries);
        }
        let rivals = || entries.iter().filter(|other| other.rules == entry.rules);
        let place = rivals().take(PLACES).position(is_same);
        if is_new && place.is_some() {
            let dropped: Vec<_> = rivals().skip(PLACES).cloned().collect();
            entries.retain(|entry| !dropped.contains(entry));
            files::write(&self.folder.join(&entry.record), record.as_bytes(), Existing::Replace)?;
            self.write(entries)?;
            for entry in dropped {
                // A record that stays behind does no harm.
                let _ = fs::remove_file(self.folder.join(entry.record));
            }
        }
        Ok(place.map(|index| index + 1))
    }

    /// Changes the player's name in the entry whose record file is `record`.
    pub fn rename(&self, prefs: &Prefs, record: &str, player: &str) -> Result {
        let _lock = self.lock()?;
        let mut entries = self.read(prefs)?;
        for entry in entries.iter_mut().filter(|entry| entry.record == record) {
            player.clone_into(&mut entry.player);
        }
        self.write(entries)
    }

    fn write(&self, scores: Vec<Entry>) -> Result {
        let text = serde_json::to_string_pretty(&Stored { format: FORMAT, scores });
        let text = text.map_err(|error| Failure::cannot_write(&self.index(), &error.into()))?;
        files::write(&self.index(), (text + "\n").as_bytes(), Existing::Replace)
    }

    /// Locks the list, waiting for any other process that is changing it.
    fn lock(&self) -> Result<File> {
        let path = self.folder.join("lock");
        let file =
            super::save_folder::create_private(&self.folder).and_then(|()| File::create(&path));
        let file = file.map_err(|error| Failure::cannot_write(&path, &error))?;
        // If the file system has no locks, keep the scores without one.
        let _ = file.lock();
        Ok(file)
    }

    fn index(&self) -> PathBuf {
        self.folder.join("scores.json")
    }
}

/// Sorts by rules and then from the best score down. Of two equal scores the earlier stays ahead.
fn sort(entries: &mut [Entry]) {
    entries.sort_by_cached_key(|entry| (entry.rules.clone(), Reverse(entry.score)));
}

fn parse(prefs: &Prefs, bytes: &[u8]) -> Result<Vec<Entry>, String> {
    const DAMAGED: &str = "pacman-scores-damaged";
    let Stored { scores, .. } = records::stored(prefs, bytes, FORMAT, DAMAGED)?;
    // These names are used to delete files, so none may point outside the folder.
    let is_ours = |name: &str| {
        name.strip_suffix(".jsonl")
            .is_some_and(|stem| stem.bytes().all(|it| it.is_ascii_hexdigit()))
    };
    match scores.iter().find(|entry| !is_ours(&entry.record)) {
        Some(entry) => Err(say!(prefs, DAMAGED, why = style::excerpt(&entry.record, 200))),
        None => Ok(scores),
    }
}

#[cfg(test)]
mod tests {
    use std::thread;

    use ui::text::Language;

    use super::*;

    fn entry(score: u64, rules: &str) -> Entry {
        let record = format!("{score:x}{}.jsonl", rules.len());
        Entry { score, level: 1, won: false, player: "ann".into(), rules: rules.into(), record }
    }

    #[test]
    fn the_best_ten_under_each_set_of_rules_are_kept_with_their_records() {
        let prefs = &Prefs::new(Language::English, &[]);
        let folder = tempfile::tempdir().unwrap();
        let list = HighScores { folder: folder.path().into() };
        let add = |score, rules| list.add(prefs, &entry(score, rules), "record").unwrap();
        for score in 1..=10 {
            assert_eq!(add(10 * score, ""), Some(1));
        }
        assert_eq!(
            [add(5, ""), add(5, "damage=1"), add(95, ""), add(95, "")],
            [None, Some(1), Some(2), Some(2)]
        );

        let scores: Vec<_> = list.read(prefs).unwrap().iter().map(|entry| entry.score).collect();
        assert_eq!(scores, [100, 95, 90, 80, 70, 60, 50, 40, 30, 20, 5]);
        let has_record = |score| list.folder.join(entry(score, "").record).exists();
        assert_eq!([95, 20, 10, 5].map(has_record), [true, true, false, false]);
    }

    #[test]
    fn games_that_end_together_lose_no_score() {
        let prefs = &Prefs::new(Language::English, &[]);
        let folder = tempfile::tempdir().unwrap();
        let list = &HighScores { folder: folder.path().into() };
        thread::scope(|scope| {
            for score in 1..=8 {
                scope.spawn(move || list.add(prefs, &entry(score, ""), "record").unwrap());
            }
        });
        assert_eq!(list.read(prefs).unwrap().len(), 8);
    }
}

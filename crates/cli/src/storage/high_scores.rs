//! The file of high scores, and the records beside it.
//!
//! **Stability:** this is format 1, which every later release must read.

use std::{
    fs::{self, File},
    io::ErrorKind,
    path::PathBuf,
};

use pacman_core::{HighScore, ScoreTable};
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

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    format: u64,
    scores: Vec<HighScore>,
}

#[derive(Debug)]
pub struct HighScores {
    pub folder: PathBuf,
}

impl HighScores {
    pub fn read(&self, prefs: &Prefs) -> Result<ScoreTable> {
        let path = self.index();
        let bytes = match File::open(&path) {
            Ok(file) => input::read_at_most(file, &path, MOST_BYTES)?,
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(ScoreTable::default()),
            Err(error) => return Err(Failure::cannot_read(&path, &error)),
        };
        let refused = |cause| Failure::in_file(prefs, &path, cause);
        parse(prefs, &bytes).map(ScoreTable::new).map_err(refused)
    }

    /// Adds an entry and its record if it earns a place, and gives the place. Adding the same
    /// record again changes nothing.
    ///
    /// The record is written before the list names it and removed after the list stops naming it,
    /// so a crash at any point leaves a list whose every score can be replayed.
    pub fn add(&self, prefs: &Prefs, entry: &HighScore, record: &str) -> Result<Option<usize>> {
        let _lock = self.lock()?;
        let mut table = self.read(prefs)?;
        if let Some(dropped) = table.add(entry.clone()) {
            files::write(&self.folder.join(&entry.record), record.as_bytes(), Existing::Replace)?;
            self.write(table.scores().to_vec())?;
            for entry in dropped {
                // A record that stays behind does no harm.
                let _ = fs::remove_file(self.folder.join(entry.record));
            }
        }
        Ok(table.place_of(entry))
    }

    /// Changes the player's name in the entry whose record file is `record`.
    pub fn rename(&self, prefs: &Prefs, record: &str, player: &str) -> Result {
        let _lock = self.lock()?;
        let mut entries = self.read(prefs)?.scores().to_vec();
        for entry in entries.iter_mut().filter(|entry| entry.record == record) {
            player.clone_into(&mut entry.player);
        }
        self.write(entries)
    }

    fn write(&self, scores: Vec<HighScore>) -> Result {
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

fn parse(prefs: &Prefs, bytes: &[u8]) -> Result<Vec<HighScore>, String> {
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

    fn entry(score: u64, rules: &str) -> HighScore {
        let record = format!("{score:x}{}.jsonl", rules.len());
        HighScore { score, level: 1, won: false, player: "ann".into(), rules: rules.into(), record }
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

        let scores: Vec<_> =
            list.read(prefs).unwrap().scores().iter().map(|entry| entry.score).collect();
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
        assert_eq!(list.read(prefs).unwrap().scores().len(), 8);
    }
}

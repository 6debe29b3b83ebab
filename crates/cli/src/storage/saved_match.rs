use std::{io, path::Path};

use arena::{Record, RecordProgress, RecordWriter};
use common::Game;
use ui::{play::MatchContext, say};

use super::{
    SaveFile,
    save_folder::{self, SaveFolder},
};
use crate::{
    failure::Result,
    terminal::{out, shell},
};

/// Keeps the record file of a match up to date as the match is played.
pub struct SavedMatch {
    /// What a user types to run the game.
    command: &'static str,
    saving: Saving,
    written: RecordProgress,
    players: Vec<String>,
}

pub enum Saving {
    Nowhere,
    /// The record is in a file that the user named. A failed write stops the game.
    Explicit(SaveFile),
    /// The record is in the state folder, once a person has acted. A failed write is a warning.
    Autosave(Option<SaveFile>),
}

impl SavedMatch {
    /// Starts to save a match. If `saving` has a file, that file must hold the whole match so far.
    pub fn new<G: Game>(
        context: MatchContext<'_, G>,
        command: &'static str,
        saving: Saving,
    ) -> Self {
        Self {
            command,
            saving,
            written: RecordProgress::of(context.played),
            players: context.seating.written(),
        }
    }

    /// Starts to save a new match automatically, but only if it is played at a terminal.
    pub fn autosave<G: Game>(context: MatchContext<'_, G>, command: &'static str) -> Self {
        let saving =
            if context.prefs.is_interactive() { Saving::Autosave(None) } else { Saving::Nowhere };
        Self::new(context, command, saving)
    }

    /// The file that the user named to play in.
    pub fn explicit_file(&self) -> Option<&Path> {
        if let Saving::Explicit(file) = &self.saving { Some(&file.path) } else { None }
    }

    /// Writes what has happened since the last call: one undo, or else any actions or new players.
    pub fn update<G: Game>(&mut self, context: MatchContext<'_, G>) -> Result {
        let (played, before) = (context.played, self.written);
        self.written = RecordProgress::of(played);
        let players = Some(context.seating.written()).filter(|players| *players != self.players);
        self.players = context.seating.written();
        let add = |writer: &mut RecordWriter<_>| match &players {
            Some(players) => writer.players(played, players),
            None => writer.since(played, before),
        };
        match &mut self.saving {
            _ if self.written == before && players.is_none() => {}
            Saving::Nowhere => {}
            Saving::Explicit(file) => file.append(add)?,
            Saving::Autosave(file) => {
                if let Err(failure) = autosave(file, self.command, context, before, add) {
                    let cause = failure.words(context.prefs);
                    out::warn(context.prefs, say!(context.prefs, "not-saving", cause));
                    self.saving = Saving::Nowhere;
                }
            }
        }
        Ok(())
    }

    /// Appends one of the match's named notes to its file. With no file yet there is nothing to do, because a
    /// new file gets all the match's notes.
    pub fn add_note(&mut self, name: &str, text: &str) -> Result {
        match &mut self.saving {
            Saving::Explicit(file) | Saving::Autosave(Some(file)) => {
                file.append(|writer| writer.note(name, text))
            }
            _ => Ok(()),
        }
    }

    /// The match's number in the list that `games` prints.
    fn number(&self) -> Option<usize> {
        let Saving::Autosave(Some(file)) = &self.saving else { return None };
        Some(save_folder::all(self.command).ok()?.iter().position(|path| *path == file.path)? + 1)
    }

    /// A message with the command that resumes the match, or replays it if it is over.
    pub fn farewell<G: Game>(&self, context: MatchContext<'_, G>) -> Option<String> {
        let (command, prefs) = (self.command, context.prefs);
        let (Saving::Explicit(file) | Saving::Autosave(Some(file))) = &self.saving else {
            return None;
        };
        let path = shell::quoted(&file.path.to_string_lossy());
        Some(match self.explicit_file() {
            _ if context.is_over() => {
                let number = self.number().map(|number| number.to_string());
                say!(
                    prefs,
                    "how-to-replay",
                    line = format!("{command} replay {}", number.unwrap_or(path))
                )
            }
            Some(_) => say!(prefs, "how-to-resume", line = format!("{command} --resume {path}")),
            None => say!(prefs, "how-to-resume", line = format!("{command} --resume")),
        })
    }
}

/// Saves a match in the state folder. A finished one is moved, so that a bare `--resume` skips it.
fn autosave<G: Game>(
    file: &mut Option<SaveFile>,
    command: &str,
    context: MatchContext<'_, G>,
    before: RecordProgress,
    add: impl FnOnce(&mut RecordWriter<Vec<u8>>) -> io::Result<()>,
) -> Result {
    let MatchContext { played, seating, .. } = context;
    let folder = if context.is_over() { SaveFolder::Finished } else { SaveFolder::Unfinished };
    if let Some(file) = file {
        file.append(add)?;
        return folder.take_in(command, file);
    }
    if played.history().iter().skip(before.plies()).any(|ply| seating.is_person(ply.seat)) {
        *file = Some(folder.create(command, &Record::text_of(played, &seating.written()))?);
    }
    Ok(())
}

use std::{fs::File, io, path::Path, time::Duration};

use arena::{Lineup, Match, MatchError, Record, RecordWriter};
use common::{Game, Seat, Seed};

use crate::{
    failure::{Failure, Result},
    out,
    save::{SaveFile, Shelf},
    say,
    scene::{Scene, Step},
    seating::Seating,
};

/// A match in play, with its players and its record. Whatever changes the match is written to the
/// record before the call returns.
#[derive(Debug)]
pub struct Table<G: Game> {
    played: Match<G>,
    seating: Seating,
    lineup: Lineup<G>,
    saving: Saving,
    is_reseated: bool,
}

#[derive(Debug)]
pub(crate) enum Saving {
    Nowhere,
    /// In a file that the user named. A failed write stops the game.
    Asked(SaveFile),
    /// In the state folder. A failed write is a warning.
    Unasked(SaveFile),
    /// In the state folder of this command, once a person has acted.
    Later(&'static str),
}

impl<G: Game> Table<G> {
    pub(crate) fn new(
        played: Match<G>,
        seating: Seating,
        lineup: Lineup<G>,
        saving: Saving,
    ) -> Self {
        Self { played, seating, lineup, saving, is_reseated: false }
    }

    pub(crate) fn with_reseating(self, is_reseated: bool) -> Self {
        Self { is_reseated, ..self }
    }

    /// Whether the players now seated played it all, and took nothing back.
    pub fn is_played_straight(&self) -> bool {
        !self.is_reseated && self.played.undos() == 0
    }

    /// The match and its players.
    pub fn scene(&self) -> Scene<'_, G> {
        Scene { played: &self.played, seating: &self.seating }
    }

    /// The whole record so far.
    pub fn record(&self) -> String {
        Record::text_of(&self.played, &self.seating.written())
    }

    /// Carries out a person's action. The inner error is a refusal, which changed nothing.
    pub fn act(
        &mut self,
        seat: Seat,
        action: G::Action,
    ) -> Result<Result<Step<G>, MatchError<G::Error>>> {
        let taken = Step::take(&mut self.played, seat, action);
        if let Ok(step) = &taken {
            self.write(|record| record.action(seat, &step.action))?;
            self.start_saving();
            self.finish_if_over();
        }
        Ok(taken)
    }

    /// Lets a bot or an outside program act, if one is to. In a race its answer must be due by
    /// `now`. There is no step if none acted, or if it forfeited.
    pub fn play_seated(&mut self, now: Duration) -> Result<Option<Step<G>>> {
        let due = self.lineup.decide(&self.played).filter(|decision| decision.due() <= now);
        let Some(decision) = due else { return Ok(None) };
        let (seat, before) = (decision.seat(), self.played.game().clone());
        let events = decision.carry_out(&mut self.played);
        let step = events.zip(self.played.history().last()).map(|(events, ply)| Step {
            before,
            seat,
            action: ply.action.clone(),
            events: events.into_iter().collect(),
        });
        let forfeit = self.played.forfeited().map(|(_, forfeit)| forfeit.clone());
        self.write(|record| {
            step.iter().try_for_each(|step| record.action(seat, &step.action))?;
            forfeit.iter().try_for_each(|forfeit| record.forfeit(seat, forfeit))
        })?;
        self.finish_if_over();
        Ok(step)
    }

    /// When the next answer of a racing bot is due.
    pub(crate) fn next_due(&mut self) -> Option<Duration> {
        self.lineup.decide(&self.played).map(|decision| decision.due())
    }

    /// Takes back the last `plies` actions.
    pub fn undo(&mut self, plies: usize) -> Result {
        self.played.undo(plies);
        self.write(|record| record.undo(plies))?;
        self.file_away();
        Ok(())
    }

    /// Whether the match is over and another may follow it. A file that the user named holds one.
    pub fn can_rematch(&self) -> bool {
        self.scene().is_over() && self.named_file().is_none()
    }

    /// Starts a new match of `command`, with the same players and config.
    pub fn rematch(&mut self, command: &'static str, seed: Seed) -> Result {
        let config = self.played.config().clone();
        self.played =
            Match::<G>::new(config, seed).map_err(|error| Failure::Bad(error.to_string()))?;
        self.is_reseated = false;
        if let Saving::Unasked(_) = self.saving {
            self.saving = Saving::Later(command);
        }
        Ok(())
    }

    /// The file that the user named to play in.
    pub(crate) fn named_file(&self) -> Option<&Path> {
        if let Saving::Asked(file) = &self.saving { Some(&file.path) } else { None }
    }

    /// Puts the record away, and says how to get back to it.
    pub(crate) fn close(mut self, command: &str) -> Option<String> {
        self.file_away();
        let quoted = |file: &SaveFile| {
            let path = file.path.to_string_lossy();
            shlex::try_quote(&path).unwrap_or(path.clone()).into_owned()
        };
        let is_over = self.scene().is_over();
        let (file, is_asked) = match self.saving {
            Saving::Nowhere | Saving::Later(_) => return None,
            Saving::Asked(file) => (file, true),
            Saving::Unasked(file) => (file, false),
        };

        Some(match (is_over, is_asked) {
            (true, _) => {
                say!("how-to-replay", line = format!("{command} replay {}", quoted(&file)))
            }
            (false, true) => {
                say!("how-to-resume", line = format!("{command} --resume {}", quoted(&file)))
            }
            (false, false) => say!("how-to-resume", line = format!("{command} --resume")),
        })
    }

    fn finish_if_over(&mut self) {
        if self.scene().is_over() {
            self.lineup.finish(&self.played);
            self.file_away();
        }
    }

    /// Keeps a game that is saved unasked within reach of a bare `--resume` only while unfinished.
    fn file_away(&mut self) {
        let shelf = if self.scene().is_over() { Shelf::Finished } else { Shelf::Unfinished };
        if let Saving::Unasked(file) = &mut self.saving
            && let Err(failure) = file.move_to(shelf)
        {
            out::warn(failure.message().unwrap_or_default());
        }
    }

    fn start_saving(&mut self) {
        if let Saving::Later(command) = self.saving {
            match SaveFile::create_unasked(command, &self.record()) {
                Ok(file) => self.saving = Saving::Unasked(file),
                Err(failure) => self.give_up_saving(failure.message()),
            }
        }
    }

    fn write(&mut self, add: impl FnOnce(&mut RecordWriter<&File>) -> io::Result<()>) -> Result {
        match &mut self.saving {
            Saving::Nowhere | Saving::Later(_) => {}
            Saving::Asked(file) => file.append(add)?,
            Saving::Unasked(file) => {
                if let Err(failure) = file.append(add) {
                    self.give_up_saving(failure.message());
                }
            }
        }
        Ok(())
    }

    fn give_up_saving(&mut self, cause: Option<&str>) {
        out::warn(say!("not-saving", cause = cause.unwrap_or_default()));
        self.saving = Saving::Nowhere;
    }
}

use std::io::{self, Write};

use common::{Game, Seat};
use serde::Serialize;

use super::lines::{Entry, FORMAT, Header, NOTE_PART};
use crate::{Forfeit, Match, RecordProgress};

/// Writes a [`Record`](crate::Record) as its match is played.
///
/// Each line is written at once and flushed, so a crash can cut only the last line short.
#[derive(Debug)]
pub struct RecordWriter<W> {
    out: W,
}

impl<W: Write> RecordWriter<W> {
    /// Writes the header and all that has happened so far. `players` names the seats in order;
    /// a seat that it leaves out gets an empty name.
    pub fn start<G: Game>(
        out: W,
        played: &Match<G>,
        players: &[impl AsRef<str>],
    ) -> io::Result<Self> {
        let mut writer = Self { out };
        let untimed =
            (0..played.history().len()).take_while(|&ply| played.time_taken(ply).is_none());
        writer.line(&Header {
            format: FORMAT,
            game: G::NAME.to_owned(),
            seed: played.seed(),
            players: one_for_each_seat(played, players),
            config: played.config(),
            clock: played.time_control(),
            clock_from: played.time_control().map(|_| untimed.count()).filter(|&plies| plies > 0),
        })?;
        played.notes().try_for_each(|(name, text)| writer.note(name, text))?;
        // The undone actions are not kept, but the record shows that there was an undo.
        if played.undos() > 0 {
            writer.undo(0)?;
        }
        writer.actions_from(played, 0)?;
        if let Some((seat, forfeit)) = played.forfeited() {
            writer.forfeit(seat, forfeit)?;
        }
        if let Some(adjudicated) = played.ruling() {
            writer.line(&Entry::Ruling { adjudicated })?;
        }
        Ok(writer)
    }

    /// A writer that continues an existing record, whose last line must be complete.
    pub fn resume(out: W) -> Self {
        Self { out }
    }

    /// Adds an action.
    pub fn action(&mut self, seat: Seat, action: &impl ToString) -> io::Result<()> {
        self.line(&Entry::Action { seat, action: action.to_string() })
    }

    /// Adds the actions of `played` after its first `plies`, each with any time that it took.
    pub fn actions_from<G: Game>(&mut self, played: &Match<G>, plies: usize) -> io::Result<()> {
        played.history().iter().enumerate().skip(plies).try_for_each(|(place, ply)| {
            let (seat, action) = (ply.seat, ply.action.to_string());
            self.line(&match played.time_taken(place) {
                Some(time) => Entry::Timed { seat, action, ms: time.as_millis() as u64 },
                None => Entry::Action { seat, action },
            })
        })
    }

    /// Adds what has happened to `played` since `before`. Call it after each undo, before any
    /// further action, since a match does not keep the actions that were undone.
    pub fn since<G: Game>(&mut self, played: &Match<G>, before: RecordProgress) -> io::Result<()> {
        if RecordProgress::of(played) == before {
            return Ok(());
        } else if played.undos() != before.undos {
            return self.undo(before.plies().saturating_sub(played.history().len()));
        }
        self.actions_from(played, before.plies())?;
        played.forfeited().map_or(Ok(()), |(seat, forfeit)| self.forfeit(seat, forfeit))
    }

    /// Adds a [`Match::undo`].
    pub fn undo(&mut self, plies: usize) -> io::Result<()> {
        self.line(&Entry::Undo { undo: plies })
    }

    /// Adds a [`Match::forfeit`].
    pub fn forfeit(&mut self, seat: Seat, forfeit: &Forfeit) -> io::Result<()> {
        let detail = forfeit.detail().to_owned();
        self.line(&Entry::Forfeit { seat, forfeit: forfeit.cause(), detail })
    }

    /// Adds a [`Match::set_note`].
    pub fn note(&mut self, name: &str, text: &str) -> io::Result<()> {
        let (first, mut rest) = text.split_at(text.floor_char_boundary(NOTE_PART));
        self.line(&Entry::Note { note: name.to_owned(), text: first.to_owned() })?;
        while !rest.is_empty() {
            let more;
            (more, rest) = rest.split_at(rest.floor_char_boundary(NOTE_PART));
            self.line(&Entry::More { note: name.to_owned(), more: more.to_owned() })?;
        }
        Ok(())
    }

    /// Adds a line that says that other players have taken the seats of `played`.
    pub fn players<G: Game>(
        &mut self,
        played: &Match<G>,
        players: &[impl AsRef<str>],
    ) -> io::Result<()> {
        self.line(&Entry::Players { players: one_for_each_seat(played, players) })
    }

    /// Returns the underlying writer.
    pub fn into_inner(self) -> W {
        self.out
    }

    fn line(&mut self, line: &impl Serialize) -> io::Result<()> {
        let mut bytes = serde_json::to_vec(line)?;
        bytes.push(b'\n');
        self.out.write_all(&bytes)?;
        self.out.flush()
    }
}

fn one_for_each_seat<G: Game>(played: &Match<G>, players: &[impl AsRef<str>]) -> Vec<String> {
    let name = |seat| players.get(seat).map_or("", AsRef::as_ref).to_owned();
    (0..played.game().seats()).map(name).collect()
}

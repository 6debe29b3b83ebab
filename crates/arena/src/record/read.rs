use std::{
    collections::BTreeMap,
    io::{BufRead, Read},
    time::Duration,
};

use common::{Game, Seat, Turn};
use serde::Deserialize;
use serde_json::Value;

use super::{
    error::{RecordError, RecordFault},
    lines::{Entry, FORMAT, HEADER_LIMIT, Header, LINE_LIMIT},
    write::RecordWriter,
};
use crate::{Forfeit, Match, Ruling};

/// A saved match that has been replayed and found valid.
///
/// ```text
/// {"format":1,"game":"beetle","seed":"7","players":["ann","bot:random"],"config":{"players":2}}
/// {"seat":0,"action":"roll"}
/// {"undo":1}
/// {"seat":0,"forfeit":"late","detail":""}
/// ```
#[derive(Clone, Debug)]
pub struct Record<G: Game> {
    played: Match<G>,
    players: Vec<String>,
    is_reseated: bool,
    clock_from: usize,
    torn: Option<TornLine>,
}

/// A last line that a crash cut short. It is left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TornLine {
    /// Its number, from 1.
    pub line: usize,
    /// How many bytes come before it.
    pub offset: u64,
}

/// A line that moves the match on.
enum Step {
    /// An action, and the milliseconds that it took on a clock.
    Action(Seat, String, Option<u64>),
    Forfeit(Seat, Forfeit),
    Ruling(Ruling),
}

impl<G: Game> Record<G> {
    /// The longest first line that is read. Whoever saves a config of any size should keep within it.
    pub const MAX_HEADER_BYTES: usize = HEADER_LIMIT;

    /// Reads and replays a record. A BOM, CRLF and blank lines do no harm.
    pub fn read(input: impl BufRead) -> Result<Self, RecordError> {
        let mut lines = Lines { input, text: Vec::new(), number: 0, offset: 0 };
        if !lines.advance(HEADER_LIMIT)? {
            return Err(RecordError { line: 1, fault: RecordFault::Empty });
        }
        let mut record = Self::open(lines.text()?).map_err(|fault| lines.error(fault))?;
        // Apply the undos to the list of steps before replaying any, so that the time stays linear.
        let (mut steps, mut undos, mut notes) = (Vec::new(), 0, BTreeMap::new());
        while let Some(entry) = lines.entry(&mut record.torn)? {
            let mut keep = |step| steps.push((lines.number, step));
            match entry {
                Entry::Action { seat, action } => keep(Step::Action(seat, action, None)),
                Entry::Timed { seat, action, ms } => keep(Step::Action(seat, action, Some(ms))),
                Entry::Forfeit { seat, forfeit, detail } => {
                    keep(Step::Forfeit(seat, Forfeit::new(forfeit, detail)));
                }
                Entry::Ruling { adjudicated } => keep(Step::Ruling(adjudicated)),
                Entry::Undo { undo } => {
                    steps.pop_if(|(_, last)| !matches!(last, Step::Action(..)));
                    let too_far = || lines.error(RecordFault::Refused(format!("undo {undo}")));
                    steps.truncate(steps.len().checked_sub(undo).ok_or_else(too_far)?);
                    undos += 1;
                }
                Entry::Players { players } if players.len() == record.players.len() => {
                    (record.players, record.is_reseated) = (players, true);
                }
                Entry::Players { .. } => return Err(lines.error(RecordFault::Players)),
                Entry::Note { note, text } => drop(notes.insert(note, text)),
                Entry::More { note, more } => notes.entry(note).or_default().push_str(&more),
            }
        }
        for (line, step) in steps {
            let refused = |why| RecordError { line, fault: RecordFault::Refused(why) };
            record.replay(step).map_err(refused)?;
        }
        notes.iter().for_each(|(name, text)| record.played.set_note(name, text));
        record.played.set_undos(undos);
        Ok(record)
    }

    /// The whole record of a match. `players` names the seats in order.
    ///
    /// # Panics
    /// If the game's config has no JSON form.
    pub fn text_of(played: &Match<G>, players: &[impl AsRef<str>]) -> String {
        let writer = RecordWriter::start(Vec::new(), played, players);
        let bytes = writer.expect("a config is JSON").into_inner();
        String::from_utf8_lossy(&bytes).into_owned()
    }

    /// The match where the record leaves it.
    pub fn played(&self) -> &Match<G> {
        &self.played
    }

    /// The match, to play on.
    pub fn into_played(self) -> Match<G> {
        self.played
    }

    /// Who last sat in each seat.
    pub fn players(&self) -> &[String] {
        &self.players
    }

    /// Whether other players took the seats along the way.
    pub fn is_reseated(&self) -> bool {
        self.is_reseated
    }

    /// The last line, if a crash cut it short.
    pub fn torn(&self) -> Option<TornLine> {
        self.torn
    }

    fn open(text: &str) -> Result<Self, RecordFault> {
        let unreadable = |error: serde_json::Error| RecordFault::Header(error.to_string());
        let value: Value = serde_json::from_str(text).map_err(unreadable)?;
        // A later format may differ in every other field.
        match value["format"].as_u64() {
            Some(FORMAT) => {}
            Some(format) if format > FORMAT => return Err(RecordFault::NewerFormat(format)),
            _ => return Err(RecordFault::Header("no `format`".to_owned())),
        }
        let header = Header::<Value>::deserialize(value).map_err(unreadable)?;
        if header.game != G::NAME {
            return Err(RecordFault::OtherGame(header.game));
        }
        let config = G::Config::deserialize(header.config)
            .map_err(|error| RecordFault::Config(error.to_string()))?;
        let mut played = Match::<G>::new(config, header.seed)
            .map_err(|error| RecordFault::Config(error.to_string()))?;
        if let Some(control) = header.clock {
            played = played.with_clock(control);
        }
        if header.players.len() != played.game().seats() {
            return Err(RecordFault::Players);
        }
        let (players, clock_from) = (header.players, header.clock_from.unwrap_or(0));
        Ok(Self { played, players, clock_from, is_reseated: false, torn: None })
    }

    fn replay(&mut self, step: Step) -> Result<(), String> {
        let played = &mut self.played;
        match step {
            Step::Action(seat, action, ms) => {
                let action = action.parse().map_err(|error: G::Error| error.to_string())?;
                let done = match ms.or((played.history().len() >= self.clock_from).then_some(0)) {
                    Some(ms) => played.apply_timed(seat, action, Duration::from_millis(ms)),
                    None => played.apply(seat, action),
                };
                done.map_err(|error| error.to_string())?;
            }
            Step::Forfeit(seat, _)
                if played.turn() == Turn::Over || seat.index() >= self.players.len() =>
            {
                return Err(format!("a forfeit by seat {seat}"));
            }
            Step::Forfeit(seat, forfeit) => played.forfeit(seat, forfeit),
            Step::Ruling(ruling) => {
                played.adjudicate(ruling).then_some(()).ok_or("an adjudication")?
            }
        }
        Ok(())
    }
}

/// The lines of a record that are not blank.
struct Lines<R> {
    input: R,
    text: Vec<u8>,
    number: usize,
    /// Where the line in `text` starts.
    offset: u64,
}

impl<R: BufRead> Lines<R> {
    fn advance(&mut self, limit: usize) -> Result<bool, RecordError> {
        loop {
            self.offset += self.text.len() as u64;
            self.number += 1;
            self.text.clear();
            let mut limited = (&mut self.input).take(limit as u64 + 1);
            match limited.read_until(b'\n', &mut self.text) {
                Err(error) => return Err(self.error(RecordFault::Io(error))),
                Ok(0) => return Ok(false),
                Ok(length) if length > limit => return Err(self.error(RecordFault::TooLong)),
                Ok(_) if self.text.trim_ascii().is_empty() => {}
                Ok(_) => return Ok(true),
            }
        }
    }

    fn entry(&mut self, torn: &mut Option<TornLine>) -> Result<Option<Entry>, RecordError> {
        if !self.advance(LINE_LIMIT)? {
            return Ok(None);
        }
        let damaged = |_| self.error(RecordFault::Damaged);
        match self.text().and_then(|text| serde_json::from_str(text).map_err(damaged)) {
            Ok(entry) => Ok(Some(entry)),
            Err(error) if self.text.ends_with(b"\n") => Err(error),
            Err(_) => {
                *torn = Some(TornLine { line: self.number, offset: self.offset });
                Ok(None)
            }
        }
    }

    fn text(&self) -> Result<&str, RecordError> {
        let text = str::from_utf8(&self.text).map_err(|_| self.error(RecordFault::NotUtf8))?;
        Ok(text.trim_start_matches('\u{feff}'))
    }

    fn error(&self, fault: RecordFault) -> RecordError {
        RecordError { line: self.number, fault }
    }
}

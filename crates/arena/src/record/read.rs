use std::{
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
use crate::{Forfeit, Match};

/// A saved match, replayed and found sound.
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
        // Undos are settled before anything is replayed, so that time stays linear.
        let mut kept = Vec::new();
        let mut undos = 0;
        while let Some(entry) = lines.entry(&mut record.torn)? {
            match entry {
                Entry::Action { seat, action } => kept.push((lines.number, seat, Ok((action, 0)))),
                Entry::Timed { seat, action, ms } => {
                    kept.push((lines.number, seat, Ok((action, ms))))
                }
                Entry::Forfeit { seat, forfeit, detail } => {
                    kept.push((lines.number, seat, Err(Forfeit::new(forfeit, detail))));
                }
                Entry::Undo { undo } => {
                    kept.pop_if(|(_, _, last)| last.is_err());
                    let too_far = || lines.error(RecordFault::Refused(format!("undo {undo}")));
                    kept.truncate(kept.len().checked_sub(undo).ok_or_else(too_far)?);
                    undos += 1;
                }
                Entry::Players { players } if players.len() == record.players.len() => {
                    (record.players, record.is_reseated) = (players, true);
                }
                Entry::Players { .. } => return Err(lines.error(RecordFault::Players)),
            }
        }
        for (line, seat, choice) in kept {
            let refused = |why| RecordError { line, fault: RecordFault::Refused(why) };
            record.replay(seat, choice).map_err(refused)?;
        }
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

    /// The last line, if it was torn.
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
        Ok(Self { played, players: header.players, is_reseated: false, torn: None })
    }

    /// An action comes with the milliseconds that it took.
    fn replay(&mut self, seat: Seat, choice: Result<(String, u64), Forfeit>) -> Result<(), String> {
        match choice {
            Ok((action, ms)) => {
                let action = action.parse().map_err(|error: G::Error| error.to_string())?;
                let done = self.played.apply_timed(seat, action, Duration::from_millis(ms));
                done.map_err(|error| error.to_string())?;
            }
            Err(_) if self.played.turn() == Turn::Over || seat.index() >= self.players.len() => {
                return Err(format!("a forfeit by seat {seat}"));
            }
            Err(forfeit) => self.played.forfeit(seat, forfeit),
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

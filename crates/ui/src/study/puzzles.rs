//! A player's own mistakes, and the problems of files, kept to be practised.
//!
//! **Stability:** these are formats 1 and 2, which every later release must read.

use std::collections::{BTreeMap, BTreeSet};

use arena::{
    Match, Record,
    review::{Choice, Grade},
};
use common::{Game, Problem, Seat, Seed};
use serde::{Deserialize, Serialize};

use super::Verdicts;
use crate::{files::records, say, text::Prefs};

/// A file that holds only mistakes keeps this format, so that release 1.1 can still read it.
const FORMAT: u64 = 1;
const FORMAT_WITH_PROBLEMS: u64 = 2;
/// The most puzzles that are taken from one game.
const FROM_A_GAME: usize = 5;
/// The days until a puzzle comes back, by how often in a row it was solved.
const DAYS: [u64; 7] = [0, 1, 3, 7, 21, 60, 180];

/// Seconds since 1970 began.
pub type Timestamp = u64;

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Puzzles {
    format: u64,
    /// The games that have been searched for mistakes: a saved game by its name, with its file size
    /// at the time, and a game from a file by its [key](Self::key_of).
    pub reviewed: BTreeMap<String, u64>,
    pub puzzles: Vec<Puzzle>,
}

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Puzzle {
    /// A record whose last action is the mistake, unless this is a problem.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    record: String,
    /// A [`Problem`] in JSON, unless this is a mistake.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    problem: String,
    /// How many times in a row the puzzle was solved.
    streak: u32,
    pub due: Timestamp,
}

impl Default for Puzzles {
    fn default() -> Self {
        Self { format: FORMAT, reviewed: BTreeMap::new(), puzzles: Vec::new() }
    }
}

impl Puzzles {
    /// Reads what [`Serialize`] wrote, or says what is wrong with it.
    pub fn read(prefs: &Prefs, bytes: &[u8]) -> Result<Self, String> {
        records::stored(prefs, bytes, FORMAT_WITH_PROBLEMS, "practice-damaged")
    }

    /// A message for each damaged puzzle. Practice skips such puzzles, and the file keeps them.
    pub fn faults<G: Game>(&self, prefs: &Prefs) -> impl Iterator<Item = String> {
        self.puzzles.iter().zip(1..).filter_map(move |(puzzle, number)| {
            let why = match Record::<G>::read(puzzle.record.as_bytes()) {
                _ if puzzle.problem::<G>().is_some_and(|it| it.start().is_some()) => return None,
                _ if !puzzle.problem.is_empty() => say!(prefs, "problem-no-position"),
                Err(error) => records::cause(prefs, "".as_ref(), error.fault()),
                Ok(record) if record.played().history().is_empty() => say!(prefs, "record-empty"),
                Ok(_) => return None,
            };
            Some(say!(prefs, "practice-damaged-puzzle", number, why))
        })
    }

    /// A checksum of a game and of the seats whose mistakes are wanted.
    pub fn key_of<G: Game>(played: &Match<G>, seats: &[Seat]) -> String {
        let bytes = Record::text_of(played, &[""; 0]).into_bytes().into_iter().map(u64::from);
        let numbers = bytes.chain(seats.iter().map(|seat| seat.index() as u64));
        numbers.fold(Seed::new(0), Seed::derive).to_string()
    }

    /// Adds the worst mistakes that a review found in `played`, and says how many were new.
    pub fn add<G: Game>(
        &mut self,
        played: &Match<G>,
        players: &[String],
        review: &Verdicts<G>,
    ) -> usize {
        let before = self.puzzles.len();
        let mistakes = review
            .key_moments(FROM_A_GAME)
            .into_iter()
            .filter(|it| it.grade() >= Grade::Mistake || it.is_oversight());
        for mistake in mistakes {
            let record = Record::text_of(&played.at(mistake.index() + 1), players);
            if self.puzzles.iter().all(|puzzle| puzzle.record != record) {
                self.puzzles.push(Puzzle { record, problem: String::new(), streak: 0, due: 0 });
            }
        }
        self.puzzles.len() - before
    }

    /// A filter that accepts the problems that are new or due, and accepts each only once.
    pub fn problem_filter<G: Game>(
        &self,
        now: Timestamp,
    ) -> impl FnMut(&Problem<G>) -> bool + use<G> {
        let resting = self.puzzles.iter().filter(|puzzle| puzzle.due > now);
        let mut left_out: BTreeSet<_> = resting.map(|puzzle| puzzle.problem.clone()).collect();
        move |problem| left_out.insert(stored(problem))
    }

    /// The index of a problem, which is added if it is new.
    pub(crate) fn index_of<G: Game>(&mut self, problem: &Problem<G>) -> usize {
        let problem = stored(problem);
        self.puzzles.iter().position(|puzzle| puzzle.problem == problem).unwrap_or_else(|| {
            self.format = FORMAT_WITH_PROBLEMS;
            self.puzzles.push(Puzzle { record: String::new(), problem, streak: 0, due: 0 });
            self.puzzles.len() - 1
        })
    }

    /// The indices of the puzzles that are due, those with the shortest streak first.
    pub fn due(&self, now: Timestamp) -> Vec<usize> {
        let mut due: Vec<_> =
            (0..self.puzzles.len()).filter(|&it| self.puzzles[it].due <= now).collect();
        due.sort_by_key(|&index| (self.puzzles[index].streak, self.puzzles[index].due));
        due
    }
}

fn stored<G: Game>(problem: &Problem<G>) -> String {
    serde_json::to_string(problem).unwrap_or_default()
}

impl Puzzle {
    /// The problem, if this puzzle is one.
    pub(crate) fn problem<G: Game>(&self) -> Option<Problem<G>> {
        serde_json::from_str(&self.problem).ok()
    }

    /// The record up to the mistake, and the mistake itself.
    pub(crate) fn open<G: Game>(&self) -> Option<(Record<G>, Choice<G>)> {
        let record = Record::<G>::read(self.record.as_bytes()).ok()?;
        let index = record.played().history().len().checked_sub(1)?;
        let ply = record.played().history()[index].clone();
        let choice =
            Choice::new(record.played().at(index).game().clone(), index, ply.seat, ply.action);
        Some((record, choice))
    }

    /// Sets when the puzzle is next due, and gives that in days. A longer streak means a longer wait.
    pub(crate) fn schedule(&mut self, is_solved: bool, now: Timestamp) -> u64 {
        self.streak = if is_solved { self.streak.saturating_add(1) } else { 0 };
        let days = DAYS[(DAYS.len() - 1).min(self.streak as usize)];
        // Make it due four hours early, so that daily practice need not be at the same hour.
        self.due = now.saturating_add((days * 24).saturating_sub(4) * 3600);
        days
    }
}

//! A player's own mistakes, and the problems of files, kept to be practised.
//!
//! **Stability:** these are formats 1 and 2, which every later release must read.

use std::collections::{BTreeMap, BTreeSet};

use common::{Game, Problem, Seat, Seed};
use serde::{Deserialize, Serialize};

use crate::{
    Match, Record, RecordError,
    review::{Choice, Review},
};

/// A file that holds only mistakes keeps this format, so that release 1.1 can still read it.
const FORMAT: u64 = 1;
/// The latest format, which a store takes on with its first problem.
pub const FORMAT_WITH_PROBLEMS: u64 = 2;
/// The most puzzles that are taken from one game.
const FROM_A_GAME: usize = 5;
/// The days until a puzzle comes back, by how often in a row it was solved.
const DAYS: [u64; 7] = [0, 1, 3, 7, 21, 60, 180];

/// Seconds since 1970 began.
pub type Timestamp = u64;

/// A store of puzzles, each of which comes back later the more often it was solved.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Puzzles {
    format: u64,
    /// The games that have been searched for mistakes: a saved game by its name, with its file size
    /// at the time, and a game from a file by its [key](Self::key_of).
    pub reviewed: BTreeMap<String, u64>,
    /// The puzzles, in the order in which they were added.
    pub puzzles: Vec<Puzzle>,
}

/// A mistake or a problem, and when it is next due.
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
    /// When the puzzle is next due. A new one is due at 0.
    pub due: Timestamp,
}

/// Why a stored puzzle cannot be set.
#[derive(Debug)]
pub enum Damage {
    /// A problem has no position to start from.
    NoPosition,
    /// A mistake's record cannot be read.
    Record(RecordError),
    /// A mistake's record has no action.
    NoAction,
}

impl Default for Puzzles {
    fn default() -> Self {
        Self { format: FORMAT, reviewed: BTreeMap::new(), puzzles: Vec::new() }
    }
}

impl Puzzles {
    /// A checksum of a game and of the seats whose mistakes are wanted.
    pub fn key_of<G: Game>(played: &Match<G>, seats: &[Seat]) -> String {
        let bytes = Record::text_of(played, &[""; 0]).into_bytes().into_iter().map(u64::from);
        let numbers = bytes.chain(seats.iter().map(|seat| seat.index() as u64));
        numbers.fold(Seed::new(0), Seed::derive).to_string()
    }

    /// Adds the worst mistakes that a review found in `played`, and says how many were new.
    pub fn add<G: Game, F>(
        &mut self,
        played: &Match<G>,
        players: &[String],
        review: &Review<G::Action, F>,
    ) -> usize {
        let before = self.puzzles.len();
        let mistakes = review.key_moments(FROM_A_GAME).into_iter().filter(|it| it.is_serious());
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
    pub fn index_of<G: Game>(&mut self, problem: &Problem<G>) -> usize {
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
    /// What is wrong with the puzzle, if anything is.
    pub fn damage<G: Game>(&self) -> Option<Damage> {
        if !self.problem.is_empty() {
            let start = self.problem::<G>().and_then(|problem| problem.start());
            return start.is_none().then_some(Damage::NoPosition);
        }
        match Record::<G>::read(self.record.as_bytes()) {
            Ok(record) => record.played().history().is_empty().then_some(Damage::NoAction),
            Err(error) => Some(Damage::Record(error)),
        }
    }

    /// The problem, if this puzzle is one.
    pub fn problem<G: Game>(&self) -> Option<Problem<G>> {
        serde_json::from_str(&self.problem).ok()
    }

    /// The record up to the mistake, and the mistake itself.
    pub fn open<G: Game>(&self) -> Option<(Record<G>, Choice<G>)> {
        let record = Record::<G>::read(self.record.as_bytes()).ok()?;
        let index = record.played().history().len().checked_sub(1)?;
        let ply = record.played().history()[index].clone();
        let choice =
            Choice::new(record.played().at(index).game().clone(), index, ply.seat, ply.action);
        Some((record, choice))
    }

    /// Sets when the puzzle is next due, and gives that in days. A longer streak means a longer wait.
    pub fn schedule(&mut self, is_solved: bool, now: Timestamp) -> u64 {
        self.streak = if is_solved { self.streak.saturating_add(1) } else { 0 };
        let days = DAYS[(DAYS.len() - 1).min(self.streak as usize)];
        // Make it due four hours early, so that daily practice need not be at the same hour.
        self.due = now.saturating_add((days * 24).saturating_sub(4) * 3600);
        days
    }
}

//! The plan of a run: how the games of `simulate` or `compare` start, and who plays them.
//!
//! The programs and the Python package each fill in a [`RunPlan`], turn it into a [`Table`], make
//! an entrant for each of the table's players, and get arena's [`Simulation`] or [`Comparison`].

use std::num::NonZeroUsize;

use arena::{Adjudication, Comparison, Entrant, Match, Openings, Simulation};
use common::Seed;

use super::{BotKind, GameSetup, PlayerSpec, Seating, SetupError, Wanted};
use crate::{say, text::Prefs};

/// What the user asked for, apart from the game's own options.
pub struct RunPlan {
    pub kind: RunKind,
    pub seed: Seed,
    /// In a simulation, a person with no name stands for the game's usual bot.
    pub players: Vec<PlayerSpec>,
    /// The bot with a level or a rating that stands in for each plain `bot:search`.
    pub strength: Option<BotKind>,
    pub seats: Option<usize>,
    pub openings: Wanted,
    pub adjudication: Adjudication,
    pub threads: Option<NonZeroUsize>,
}

pub enum RunKind {
    Simulation,
    /// `others` takes the other seats at a table of three or more.
    Comparison {
        others: Option<PlayerSpec>,
    },
}

/// A plan that has been checked against a game.
pub struct Table<G: GameSetup> {
    /// The players: by seat in a simulation; in a comparison, those compared and then `others`.
    pub seating: Seating,
    pub openings: Option<Openings<G>>,
    /// The starting point of the games, with any moves that the options gave already played.
    start: Match<G>,
    adjudication: Adjudication,
    threads: Option<NonZeroUsize>,
}

impl RunPlan {
    /// Checks the plan against the game `G`. `warnings` may grow even on failure.
    pub fn table<G: GameSetup>(
        mut self,
        prefs: &Prefs,
        options: G::Options,
        warnings: &mut Vec<String>,
    ) -> Result<Table<G>, SetupError> {
        let is_comparison = matches!(self.kind, RunKind::Comparison { .. });
        let named = Some(self.players.len()).filter(|&count| count > 0);
        let seats = self.seats.or(if is_comparison { Some(2) } else { named });
        let mut setup = G::setup(prefs, options, seats.filter(|&seats| seats > 0), self.seed)?;
        warnings.append(&mut setup.warnings);
        let start = setup.start(prefs, self.seed)?;
        let seats = start.game().seats();
        if let Some(asked) = self.seats.filter(|&asked| asked != seats) {
            let refusal = say!(prefs, "run-seats", asked, seats);
            return Err(SetupError::Options(refusal));
        }
        let wanted = Wanted { by_default: is_comparison, ..std::mem::take(&mut self.openings) };
        let openings = wanted.openings(prefs, G::BOOK, &mut setup)?;
        warnings.append(&mut setup.warnings);
        let Self { adjudication, threads, .. } = self;
        let seating = self.seating(prefs, seats, G::BOTS.simulated(), warnings)?;
        Ok(Table { seating, openings, start, adjudication, threads })
    }

    /// The players, with `bot` wherever none is named.
    fn seating(
        self,
        prefs: &Prefs,
        seats: usize,
        bot: BotKind,
        warnings: &mut Vec<String>,
    ) -> Result<Seating, SetupError> {
        let named = |player| match player {
            PlayerSpec::Person(None) => PlayerSpec::Bot(bot),
            player => player,
        };
        let (players, count) = match self.kind {
            RunKind::Simulation => (self.players.into_iter().map(named).collect(), seats),
            RunKind::Comparison { others: Some(_) } if seats <= 2 => {
                return Err(SetupError::Options(say!(prefs, "compare-no-others")));
            }
            RunKind::Comparison { others } => {
                let count = self.players.len() + 1;
                (self.players.into_iter().chain(others).collect(), count)
            }
        };
        let mut seating = Seating::filled(prefs, players, count, bot)?;
        if self.strength.is_some_and(|bot| !seating.set_strength(bot)) {
            warnings.push(say!(prefs, "level-unused"));
        }
        if let Some(person) = seating.people().next() {
            return Err(SetupError::Options(say!(prefs, "no-people", name = seating.name(person))));
        }
        Ok(seating)
    }
}

impl<G: GameSetup> Table<G> {
    /// Builds the simulation. `entrants` are in the order of [`seating`](Self::seating).
    pub fn simulation(self, entrants: Vec<Entrant<G>>) -> Simulation<G> {
        let run = Simulation::new(self.start.config().clone(), self.start.seed(), entrants)
            .with_adjudication(self.adjudication)
            .with_opening(self.start.history().iter().map(|ply| ply.action.clone()));
        let run = self.openings.into_iter().fold(run, Simulation::with_openings);
        self.threads.into_iter().fold(run, Simulation::with_threads)
    }

    /// Builds the comparison. `entrants` are in the order of [`seating`](Self::seating).
    pub fn comparison(self, mut entrants: Vec<Entrant<G>>) -> Comparison<G> {
        let others = entrants.pop().unwrap_or_else(Entrant::random);
        let run = Comparison::new(self.start.config().clone(), self.start.seed(), entrants)
            .with_others(others)
            .with_adjudication(self.adjudication)
            .with_opening(self.start.history().iter().map(|ply| ply.action.clone()));
        let run = self.openings.into_iter().fold(run, Comparison::with_openings);
        self.threads.into_iter().fold(run, Comparison::with_threads)
    }
}

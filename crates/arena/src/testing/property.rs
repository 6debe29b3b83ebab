use std::{
    fmt::{self, Display},
    panic::{self, AssertUnwindSafe},
};

use common::{Game, Seat};

use super::{shares::or_fail, shrink};
use crate::{
    matches::Match, pool::panic_message, record::Record, setup::SimulationError,
    simulation::plan::Simulation,
};

/// What a property returns: a `bool`, a `Result` whose error says what is wrong, or `()` if it
/// only asserts.
pub trait Holds {
    /// What is wrong, if anything.
    fn complaint(self) -> Option<String>;
}

impl Holds for bool {
    fn complaint(self) -> Option<String> {
        (!self).then(|| "the property is false".to_owned())
    }
}

impl Holds for () {
    fn complaint(self) -> Option<String> {
        None
    }
}

impl<E: Display> Holds for Result<(), E> {
    fn complaint(self) -> Option<String> {
        self.err().map(|error| error.to_string())
    }
}

/// A game that ends where a property fails. It prints as a report with its record.
#[derive(Clone, Debug)]
pub struct Counterexample<G: Game> {
    index: u64,
    first_failed_after: usize,
    shrunk: Match<G>,
    complaint: String,
}

impl<G: Game> Counterexample<G> {
    /// The index in the run of the first game that failed.
    pub fn index(&self) -> u64 {
        self.index
    }

    /// The shortest failing game that was found from the same seed and config.
    pub fn played(&self) -> &Match<G> {
        &self.shrunk
    }

    /// What the property says of that game.
    pub fn complaint(&self) -> &str {
        &self.complaint
    }

    /// The game as a record, for [`Record::read`] or the `replay` command.
    pub fn record(&self) -> String {
        let seats = Seat::all(self.shrunk.game().seats());
        let names: Vec<_> = seats.map(|seat| format!("seat{seat}")).collect();
        Record::text_of(&self.shrunk, &names)
    }
}

impl<G: Game> Display for Counterexample<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { index, first_failed_after, shrunk, complaint } = self;
        let (seed, actions) = (shrunk.seed(), shrunk.history().len());
        writeln!(f, "game {index}, whose seed is {seed}: {complaint}")?;
        writeln!(f, "Shrunk from {first_failed_after} actions to {actions}. Its record:")?;
        f.write_str(&self.record())
    }
}

/// Asserts `property` at the start and after every action of every game of `simulation`.
///
/// ```
/// use beetle_core::{BeetleGame, Config};
/// use parlor_arena::{Entrant, Simulation, common::Seed, testing::assert_always};
///
/// let entrants = vec![Entrant::<BeetleGame>::random(); 2];
/// let games = Simulation::new(Config::default(), Seed::new(7), entrants);
/// assert_always(&games, |played| played.game().beetles().iter().all(|b| b.parts() <= 13));
/// ```
///
/// # Panics
/// With the [`Counterexample`], if there is one.
#[track_caller]
pub fn assert_always<G: Game, H: Holds>(
    simulation: &Simulation<G>,
    property: impl Fn(&Match<G>) -> H + Sync,
) {
    if let Some(counterexample) = or_fail(find_counterexample(simulation, property)) {
        panic!("a property fails in {counterexample}");
    }
}

/// The first game, by index, in which `property` fails or panics, shrunk.
///
/// Shrinking leaves out actions and tries others in their place, for as long as that makes the
/// property fail sooner, or for half a million actions at most.
pub fn find_counterexample<G: Game, H: Holds>(
    simulation: &Simulation<G>,
    property: impl Fn(&Match<G>) -> H + Sync,
) -> Result<Option<Counterexample<G>>, SimulationError<G::ConfigError>> {
    let complain = |played: &Match<G>| {
        panic::catch_unwind(AssertUnwindSafe(|| property(played).complaint()))
            .unwrap_or_else(|payload| Some(panic_message(&*payload).to_owned()))
    };
    let found = simulation.find_map(|game| {
        let failure = shrink::first_failure(game.played(), &complain)?;
        Some((game.index(), failure))
    })?;
    Ok(found.map(|(index, failure)| {
        let first_failed_after = failure.played.history().len();
        let shrink::Failure { played, complaint } = shrink::shrink(failure, &complain);
        Counterexample { index, first_failed_after, shrunk: played, complaint }
    }))
}

use std::{
    fmt,
    num::NonZeroUsize,
    sync::{Arc, atomic::AtomicBool},
};

use common::{Game, Seed};

use super::{
    sequential::{Sprt, SprtError},
    summary::ComparisonSummary,
    table::MOST_PLAYERS,
};
use crate::{
    adjudication::Adjudication,
    openings::Openings,
    player::Entrant,
    pool::Schedule,
    setup::{Setup, SimulationError},
};

const DEFAULT_PAIRS: u64 = 500;
const DEFAULT_SEQUENTIAL_PAIRS: u64 = 1_000_000;

/// Pairs of games that show which player is better.
///
/// A pair is two games from one seed and one opening, so the luck of the deal cancels out. In a
/// game of two seats the players swap seats. In any other, one and then the other takes the same
/// seat, which moves on with each pair. Three or more players each meet all the others.
///
/// Pair `i` has the seed [`seed.derive(i)`](Seed::derive), and nothing depends on the threads.
///
/// ```
/// use beetle_core::{BeetleGame, Config};
/// use parlor_arena::{Comparison, Entrant, Verdict, common::Seed};
///
/// // Beetle has no choices, so every pair is level.
/// let players = vec![Entrant::<BeetleGame>::random(); 2];
/// let summary = Comparison::new(Config::default(), Seed::new(7), players).with_pairs(100).run()?;
/// assert_eq!(summary.matchup().pentanomial, Some([0, 0, 100, 0, 0]));
/// assert_eq!(summary.matchup().verdict, Verdict::Undecided);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Comparison<G: Game> {
    pub(super) setup: Setup<G>,
    pub(super) players: Vec<Entrant<G>>,
    pub(super) others: Entrant<G>,
    pub(super) first_pair: u64,
    pairs: Option<u64>,
    pub(super) sprt: Option<Sprt>,
    pub(super) earlier: Option<ComparisonSummary>,
    pub(super) schedule: Schedule,
}

/// Why a [`Comparison`] cannot run. `E` is the game's `ConfigError`.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ComparisonError<E> {
    /// There are this many players.
    #[error("a comparison takes 2 to {MOST_PLAYERS} players, not {0}")]
    Players(usize),
    /// A sequential test was asked of three players or more.
    #[error("a sequential test takes two players")]
    SequentialPlayers,
    /// A sequential test goes by wins, and was asked of a game that nobody can win.
    #[error("a sequential test goes by wins, and nobody can win this game")]
    SequentialWithoutWins,
    /// The bounds of the sequential test do not fit the game.
    #[error(transparent)]
    Sprt(#[from] SprtError),
    /// The summary to go on from differs in the setting with this name in JSON.
    #[error("the earlier comparison differs in `{0}`")]
    Different(&'static str),
    /// The games cannot be played.
    #[error(transparent)]
    Games(#[from] SimulationError<E>),
}

impl<G: Game> Comparison<G> {
    /// The most players that can be compared at once.
    pub const MAX_PLAYERS: usize = MOST_PLAYERS;

    /// A comparison of 500 pairs on all cores, with random bots in any other seats.
    pub fn new(
        config: G::Config,
        seed: Seed,
        players: impl IntoIterator<Item = Entrant<G>>,
    ) -> Self {
        Self {
            setup: Setup::new(config, seed),
            players: players.into_iter().collect(),
            others: Entrant::random(),
            first_pair: 0,
            pairs: None,
            sprt: None,
            earlier: None,
            schedule: Schedule::default(),
        }
    }

    /// Fills the other seats of a game of three or more with this entrant.
    #[must_use]
    pub fn with_others(self, others: Entrant<G>) -> Self {
        Self { others, ..self }
    }

    /// Plays this many pairs, or with a sequential test at most this many.
    #[must_use]
    pub fn with_pairs(self, pairs: u64) -> Self {
        Self { pairs: Some(pairs), ..self }
    }

    /// Starts at this index, to play one shard of a longer comparison.
    #[must_use]
    pub fn with_first_pair(self, first_pair: u64) -> Self {
        Self { first_pair, ..self }
    }

    /// Stops at the first pair after which `sprt` decides, or the games
    /// [repeat themselves](ComparisonSummary::is_repeating). The limit is then a million pairs,
    /// unless it is set.
    #[must_use]
    pub fn with_sprt(self, sprt: Sprt) -> Self {
        Self { sprt: Some(sprt), ..self }
    }

    /// Resumes from the summary of the same comparison, which was stopped or had fewer pairs. The
    /// result is that of one unbroken run, and the earlier pairs count towards the limit.
    #[must_use]
    pub fn with_earlier(self, earlier: ComparisonSummary) -> Self {
        Self { first_pair: earlier.first_pair(), earlier: Some(earlier), ..self }
    }

    /// Begins every game with these actions, each by the seat to act.
    #[must_use]
    pub fn with_opening(mut self, opening: impl IntoIterator<Item = G::Action>) -> Self {
        self.setup.opening = opening.into_iter().collect();
        self
    }

    /// Gives each pair an opening of its own. A game with no chance in it needs them.
    #[must_use]
    pub fn with_openings(mut self, openings: Openings<G>) -> Self {
        self.setup.set_openings(openings);
        self
    }

    /// Ends games of two seats early by these rules.
    #[must_use]
    pub fn with_adjudication(mut self, rules: Adjudication) -> Self {
        self.setup.adjudication = Some(rules).filter(|&rules| rules != Adjudication::default());
        self
    }

    /// Uses this many threads.
    #[must_use]
    pub fn with_threads(mut self, threads: NonZeroUsize) -> Self {
        self.schedule.threads = Some(threads);
        self
    }

    /// Stops early once `stop` is set. The summary then ends before the first unfinished pair.
    #[must_use]
    pub fn with_stop(mut self, stop: Arc<AtomicBool>) -> Self {
        self.schedule.stop = stop;
        self
    }

    /// How many pairs are played, unless something stops it sooner.
    pub fn pairs(&self) -> u64 {
        let default = if self.sprt.is_some() { DEFAULT_SEQUENTIAL_PAIRS } else { DEFAULT_PAIRS };
        self.pairs.unwrap_or(default)
    }
}

impl<G: Game> fmt::Debug for Comparison<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Comparison")
            .field("settings", &self.setup.settings())
            .field("players", &self.players)
            .field("others", &self.others)
            .field("first_pair", &self.first_pair)
            .field("pairs", &self.pairs())
            .field("sprt", &self.sprt)
            .finish_non_exhaustive()
    }
}

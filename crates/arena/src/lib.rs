//! What is the same for every [`Game`](common::Game): matches, records, simulation and statistics.
//!
//! A [`Match`] is a game with its history, a [`Record`] is a match as text, and a [`Simulation`]
//! plays many matches on all cores and gives the same [`Summary`] on any number of them. [`Mcts`] is
//! an opponent for any game that can be sampled, and [`review`] judges the moves of a game.
//! [`practice`] keeps the mistakes that it finds as puzzles.
//!
//! ```
//! use beetle_core::{BeetleGame, Config};
//! use parlor_arena::{Entrant, Lineup, Match, Record, Simulation, common::Seed};
//!
//! // One match between two bots.
//! let entrants = vec![Entrant::<BeetleGame>::random(); 2];
//! let mut played = Match::new(Config::default(), Seed::new(7))?;
//! Lineup::new(entrants.iter().map(Some)).play_on(&mut played);
//! assert!(played.outcome().is_some());
//!
//! // Its record replays to the same end.
//! let text = Record::text_of(&played, &["ann", "bob"]);
//! let record = Record::<BeetleGame>::read(text.as_bytes())?;
//! assert_eq!(record.played().outcome(), played.outcome());
//!
//! // Ten thousand matches. The starting seat has a small edge.
//! let run = Simulation::new(Config::default(), Seed::new(7), entrants).with_games(10_000);
//! let summary = run.run()?;
//! assert!((0.49..0.54).contains(&summary.players()[0].win_share()));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod adjudication;
mod batch;
mod checkpoints;
mod comparison;
pub mod conformance;
mod fingerprint;
mod forfeit;
mod lineup;
mod matches;
mod mcts;
mod merge;
mod openings;
mod player;
mod pool;
pub mod practice;
mod puct;
mod record;
pub mod review;
mod run_summary;
mod setup;
mod simulation;
mod snapshot;
mod suggested_level;
mod summary;
pub mod testing;
mod timing;
mod tree;

pub use adjudication::{Adjudication, Ruling};
pub use batch::{Batch, BatchError, RowProgress, Status, StepError};
pub use common;
pub use comparison::{
    figures::{Contender, Matchup, SprtStatus, Verdict},
    plan::{Comparison, ComparisonError},
    sequential::{Hypothesis, Sprt, SprtError},
    summary::ComparisonSummary,
    worker::PairedGame,
};
pub use forfeit::{Forfeit, ForfeitCause};
pub use lineup::{Decision, Lineup};
pub use matches::{Match, MatchError, Ply};
pub use mcts::{LeafValue, Mcts, WinShare};
pub use merge::{MergeError, Merger, Shard};
pub use openings::{Opening, OpeningError, Openings};
pub use player::{Entrant, Player};
pub use puct::{Puct, PuctError, PuctSearch};
pub use record::{Record, RecordError, RecordFault, RecordProgress, RecordWriter, TornLine};
pub use run_summary::RunSummary;
pub use setup::{Halt, SimulationError};
pub use simulation::{
    finished::Finished,
    plan::{Rotation, Simulation},
};
pub use snapshot::Snapshot;
pub use suggested_level::suggested_level;
pub use summary::{
    histogram::{Bin, Histogram},
    standing::{Interval, Standing},
    totals::Summary,
};

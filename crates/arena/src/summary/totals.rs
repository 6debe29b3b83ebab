use common::{Game, Seed};
use serde::Deserialize;
use serde_json::Value;

use super::{histogram::Histogram, standing::Standing, tally::Tally};

/// What a [`Simulation`](crate::Simulation) came to. Its serde form is meant for JSON.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub(super) settings: Settings,
    pub(super) names: Vec<String>,
    pub(super) first_game: u64,
    pub(super) tally: Tally,
}

/// What shards of one run have in common, besides their players.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Settings {
    pub game: String,
    pub seed: Seed,
    pub version: String,
    pub rotate: bool,
    pub config: Value,
    pub opening: Vec<String>,
}

impl Summary {
    pub(crate) fn new(
        settings: Settings,
        names: Vec<String>,
        first_game: u64,
        tally: Tally,
    ) -> Self {
        Self { settings, names, first_game, tally }
    }

    /// The [name](Game::NAME) of the game.
    pub fn game(&self) -> &str {
        &self.settings.game
    }

    /// The config of the run, if it was a run of `G`.
    pub fn config<G: Game>(&self) -> Option<G::Config> {
        G::Config::deserialize(&self.settings.config).ok().filter(|_| self.game() == G::NAME)
    }

    /// The seed of the run.
    pub fn seed(&self) -> Seed {
        self.settings.seed
    }

    /// Whether the players changed seats.
    pub fn is_rotated(&self) -> bool {
        self.settings.rotate
    }

    /// The index of the first game.
    pub fn first_game(&self) -> u64 {
        self.first_game
    }

    /// How many games were played.
    pub fn games(&self) -> u64 {
        self.tally.games
    }

    /// How many actions they took in all.
    pub fn actions(&self) -> u64 {
        self.tally.actions
    }

    /// The sum of a hash of each game's index, length and outcome. Equal runs have equal digests.
    pub fn digest(&self) -> u64 {
        self.tally.digest
    }

    /// How each player did, in the order of the entrants.
    pub fn players(&self) -> Vec<Standing<'_>> {
        let players = self.names.iter().zip(&self.tally.players);
        players.map(|(name, tally)| Standing { name, tally, games: self.games() }).collect()
    }

    /// How many games ended for each [reason](common::Outcome::reason), in alphabetical order.
    pub fn endings(&self) -> impl Iterator<Item = (&str, u64)> {
        self.tally.endings.iter().map(|ending| (&*ending.reason, ending.games))
    }

    /// The games by their number of actions.
    pub fn lengths(&self) -> &Histogram {
        &self.tally.lengths
    }

    /// The scores of all seats, rounded down to whole points.
    pub fn scores(&self) -> &Histogram {
        &self.tally.scores
    }
}

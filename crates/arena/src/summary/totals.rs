use std::{fmt, ops::Range};

use common::{Game, Seed};
use serde::Deserialize;

use super::{histogram::Histogram, standing::Standing, tally::Tally};
use crate::{
    merge::{self, MergeError, Shard, sealed::Absorb},
    setup::Settings,
};

/// The results of a [`Simulation`](crate::Simulation). Its serde form is meant for JSON.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub(crate) settings: Settings,
    pub(crate) names: Vec<String>,
    pub(crate) rotate: bool,
    pub(crate) first_game: u64,
    pub(crate) tally: Tally,
}

impl Summary {
    /// Adds up adjacent shards, in any order, to exactly the summary of the whole run.
    pub fn merge(shards: impl IntoIterator<Item = Self>) -> Result<Self, MergeError> {
        merge::merge(shards)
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

    /// The share of wins that `player` should expect, given each seat's chance of winning. With
    /// rotation, it is the mean over the seats that the player had. A seat with no chance given has 0.
    pub fn expected_share(&self, win_chances: &[f64], player: usize) -> f64 {
        let chance = |seat: u64| win_chances.get(seat as usize).copied().unwrap_or_default();
        if !self.is_rotated() {
            return chance(player as u64);
        }
        let (seats, games) = (self.players().len() as u64, self.games());
        let shares = (0..seats.min(games)).map(|game| {
            let seat = (self.first_game() % seats + game + player as u64 % seats) % seats;
            chance(seat) * (games - game).div_ceil(seats) as f64
        });
        shares.sum::<f64>() / games as f64
    }

    /// Whether the players changed seats.
    pub fn is_rotated(&self) -> bool {
        self.rotate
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

/// A line for the run, and one for each player, such as
/// `greedy: wins 40.1% (39.1% to 41.1%), mean score 12.05`.
impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} games of {}, seed {}", self.games(), self.game(), self.seed())?;
        self.players().iter().try_for_each(|player| write!(f, "\n{player}"))
    }
}

impl Shard for Summary {
    fn indices(&self) -> Range<u64> {
        self.first_game..self.first_game + self.games()
    }
}

impl Absorb for Summary {
    fn require_same_run(&self, other: &Self) -> Result<(), MergeError> {
        let different = (self.settings.difference(&other.settings))
            .or((self.names != other.names).then_some("players"))
            .or((self.rotate != other.rotate).then_some("rotate"));
        different.map(MergeError::Different).map_or(Ok(()), Err)
    }

    fn absorb(&mut self, other: &Self) {
        self.first_game = self.first_game.min(other.first_game);
        self.tally.add(&other.tally);
    }
}

//! The JSON form of a comparison. The figures are only for people and other programs: just the
//! settings and the tally are read back.

use common::Seed;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_json::Value;

use super::{
    figures::{Contender, Matchup, SprtStatus},
    sequential::Sprt,
    summary::ComparisonSummary,
    table::MOST_PLAYERS,
    tally::Tally,
};
use crate::{adjudication::Adjudication, setup::Settings};

#[derive(Serialize)]
struct Written<'a> {
    pairs: u64,
    games: u64,
    distinct_games: u64,
    players: Vec<Contender>,
    /// Present in a comparison of two players.
    #[serde(flatten)]
    matchup: Option<Matchup>,
    /// Present in a comparison of three or more players.
    #[serde(skip_serializing_if = "Option::is_none")]
    matchups: Option<Vec<Matchup>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    sprt: Option<Sprt>,
    #[serde(flatten)]
    status: Option<SprtStatus>,
    seats: usize,
    others: Option<&'a str>,
    others_forfeits: u64,
    first_pair: u64,
    #[serde(flatten)]
    settings: &'a Settings,
    tally: &'a Tally,
}

/// The fields that are read back. None is flattened, as serde would then buffer the whole object.
#[derive(Deserialize)]
struct Read {
    players: Vec<Named>,
    sprt: Option<Sprt>,
    seats: usize,
    others: Option<String>,
    first_pair: u64,
    game: String,
    seed: Seed,
    config: Value,
    #[serde(default)]
    opening: Vec<String>,
    openings: Option<String>,
    adjudication: Option<Adjudication>,
    version: String,
    tally: Tally,
}

#[derive(Deserialize)]
struct Named {
    name: String,
}

impl Serialize for ComparisonSummary {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let is_duel = self.names.len() == 2;
        let written = Written {
            pairs: self.pairs(),
            games: self.games(),
            distinct_games: self.distinct_games(),
            players: self.players(),
            matchup: is_duel.then(|| self.matchup()),
            matchups: (!is_duel).then(|| self.matchups()),
            sprt: self.sprt,
            status: self.sprt(),
            seats: self.seats,
            others: self.others(),
            others_forfeits: self.others_forfeits(),
            first_pair: self.first_pair,
            settings: &self.settings,
            tally: &self.tally,
        };
        written.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for ComparisonSummary {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let read = Read::deserialize(deserializer)?;
        let Read { game, seed, config, opening, openings, adjudication, version, .. } = read;
        let Read { players, sprt, seats, others, first_pair, tally, .. } = read;
        let summary = Self {
            settings: Settings { game, seed, config, opening, openings, adjudication, version },
            names: players.into_iter().map(|player| player.name).collect(),
            others,
            seats,
            sprt: sprt.map(|sprt| sprt.validate(seats)).transpose().map_err(de::Error::custom)?,
            first_pair,
            tally,
        };
        let adds_up = (2..=MOST_PLAYERS).contains(&summary.names.len())
            && seats > 0
            && first_pair.checked_add(summary.pairs()).is_some()
            && summary.tally.fits(summary.table());
        if !adds_up {
            return Err(de::Error::custom("the tallies do not add up to the number of pairs"));
        }
        Ok(summary)
    }
}

//! The JSON form of a summary. Shares, means and intervals are only for people and other programs:
//! just the integers are read back.

use std::collections::BTreeMap;

use common::Seed;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_json::Value;

use super::{
    histogram::Histogram,
    standing::Interval,
    tally::{PlayerTally, Tally},
    totals::Summary,
};
use crate::{adjudication::Adjudication, setup::Settings};

#[derive(Serialize, Deserialize)]
struct Written {
    game: String,
    seed: Seed,
    first_game: u64,
    games: u64,
    actions: u64,
    digest: String,
    players: Vec<WrittenPlayer>,
    endings: BTreeMap<String, u64>,
    lengths: Histogram,
    scores: Histogram,
    rotate: bool,
    config: Value,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    opening: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    openings: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    adjudication: Option<Adjudication>,
    version: String,
}

#[derive(Serialize, Deserialize)]
struct WrittenPlayer {
    name: String,
    #[serde(skip_deserializing)]
    win_share: f64,
    #[serde(skip_deserializing)]
    win_share_95: Option<Interval>,
    #[serde(skip_deserializing)]
    mean_score: Option<f64>,
    #[serde(skip_deserializing)]
    mean_score_95: Option<Interval>,
    tally: PlayerTally,
}

impl Serialize for Summary {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Settings { game, seed, version, config, opening, openings, adjudication } =
            self.settings.clone();
        let players = self.players().into_iter().map(|player| WrittenPlayer {
            name: player.name().to_owned(),
            win_share: player.win_share(),
            win_share_95: Some(player.win_share_95()),
            mean_score: player.mean_score(),
            mean_score_95: player.mean_score_95(),
            tally: player.tally.clone(),
        });
        let written = Written {
            game,
            seed,
            first_game: self.first_game,
            games: self.games(),
            actions: self.actions(),
            digest: format!("{:016x}", self.digest()),
            players: players.collect(),
            endings: self.endings().map(|(reason, games)| (reason.to_owned(), games)).collect(),
            lengths: self.lengths().clone(),
            scores: self.scores().clone(),
            rotate: self.rotate,
            config,
            opening,
            openings,
            adjudication,
            version,
        };
        written.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Summary {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let written = Written::deserialize(deserializer)?;
        if !written.adds_up() {
            return Err(de::Error::custom("the tallies do not add up to the number of games"));
        }
        let digest = u64::from_str_radix(&written.digest, 16)
            .map_err(|_| de::Error::custom("a digest is 16 hexadecimal digits"))?;
        let Written { game, seed, version, rotate, config, opening, openings, .. } = written;
        let Written { games, actions, lengths, scores, adjudication, .. } = written;
        let (names, players) = written.players.into_iter().map(|p| (p.name, p.tally)).unzip();
        let mut tally =
            Tally { games, actions, digest, players, endings: Vec::new(), lengths, scores };
        for (reason, games) in written.endings {
            tally.add_ending(reason.into(), games);
        }
        let settings = Settings { game, seed, version, config, opening, openings, adjudication };
        Ok(Self { settings, names, rotate, first_game: written.first_game, tally })
    }
}

impl Written {
    fn adds_up(&self) -> bool {
        fn sum(counts: impl Iterator<Item = u64>) -> u128 {
            counts.map(u128::from).sum()
        }
        let games = u128::from(self.games);
        let fits = |WrittenPlayer { tally, .. }: &WrittenPlayer| {
            sum(tally.wins.iter().copied().chain([tally.forfeits])) <= games
                && tally.scored <= self.games
        };
        self.first_game.checked_add(self.games).is_some()
            && sum(self.endings.values().copied()) == games
            && sum(self.lengths.bins().map(|bin| bin.count)) == games
            && self.players.iter().all(fits)
    }
}

use beetle_core::{BeetleGame, Config, Dice};
use common::{Game, Seed};
use serde::Deserialize;

use crate::{
    say,
    setup::{Exact, GameSetup, Setup, SetupError},
    text::Prefs,
};

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    pub own_dice: bool,
}

impl GameSetup for BeetleGame {
    type Options = Options;

    fn setup(
        prefs: &Prefs,
        options: Options,
        seats: Option<usize>,
        _: Seed,
    ) -> Result<Setup<Self>, SetupError> {
        let dice = if options.own_dice { Dice::Own } else { Dice::Seeded };
        let config = Config::default().with_dice(dice);
        let players = check_players(prefs, seats.unwrap_or(config.players()))?;
        Ok(Setup::new(config.with_players(players)))
    }

    fn exact(config: &Config) -> Option<Exact> {
        let odds = BeetleGame::new(config, Seed::default()).ok()?.odds();
        Some(Exact {
            win_chances: odds.win_chances().to_vec(),
            mean_actions: odds.expected_rolls(),
        })
    }
}

pub fn check_players(prefs: &Prefs, players: usize) -> Result<usize, SetupError> {
    match players {
        1..=Config::MAX_PLAYERS => Ok(players),
        _ => Err(SetupError::Options(say!(prefs, "beetle-players", most = Config::MAX_PLAYERS))),
    }
}

use arena::Record;
use common::{Level, Seed};
use pacman_core::{ConfigError, GreedyBot, Maze, PacmanGame, Preset, SearchBot};
use serde::Deserialize;

use crate::{
    say,
    setup::{Bots, GameSetup, Setup, SetupError, bots},
    text::Prefs,
};

/// The most bytes of mazes that a record has room for, beside the players and the other rules.
const MOST_MAZE_BYTES: usize = Record::<PacmanGame>::MAX_HEADER_BYTES - (1 << 20);

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    /// The mazes to play in place of the built-in ones.
    pub maze: Vec<Maze>,
    /// The preset rules, which the fields below override.
    pub preset: Preset,
    pub first_level: Option<u32>,
    pub damage: Option<u8>,
    pub heal: Option<u8>,
    pub fright: Option<u32>,
    pub cage: Option<u32>,
    pub max_ticks: Option<u32>,
}

impl GameSetup for PacmanGame {
    type Options = Options;

    const BOTS: Bots<Self> = Bots {
        greedy: Some(bots::greedy::<Self, GreedyBot>),
        search: Some(|effort| effort.entrant(SearchBot::with_nodes, SearchBot::at_level)),
        usual_level: Level::new(6),
        mcts: Some(super::mcts::entrant),
        ..Bots::RANDOM
    };

    fn setup(
        prefs: &Prefs,
        options: Options,
        _: Option<usize>,
        _: Seed,
    ) -> Result<Setup<Self>, SetupError> {
        if serde_json::to_vec(&options.maze).is_ok_and(|json| json.len() > MOST_MAZE_BYTES) {
            let message = say!(prefs, "pacman-too-many-mazes", most = MOST_MAZE_BYTES >> 20);
            return Err(SetupError::Start(message));
        }
        let usual = options.preset.config();
        let config = (usual.clone())
            .with_first_level(options.first_level.unwrap_or(usual.first_level()))
            .with_damage(options.damage.unwrap_or(usual.damage()))
            .with_heal(options.heal.unwrap_or(usual.heal()))
            .with_fright(options.fright.unwrap_or(usual.fright()))
            .with_cage(options.cage.unwrap_or(usual.cage()))
            .with_max_ticks(options.max_ticks.unwrap_or(usual.max_ticks()));
        let config = if options.maze.is_empty() { config } else { config.with_mazes(options.maze) };
        if let Err(ConfigError::FirstLevel { levels, .. }) = config.validate() {
            return Err(SetupError::Options(say!(prefs, "pacman-no-such-level", levels)));
        }
        Ok(Setup::new(config))
    }
}

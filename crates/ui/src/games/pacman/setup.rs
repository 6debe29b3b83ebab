use common::{Level, Seed};
use pacman_core::{Config, GreedyBot, Maze, PacmanGame, SearchBot};
use serde::Deserialize;

use crate::{
    session::{
        bots::{self, Bots},
        game_setup::{GameSetup, Setup},
        setup_error::SetupError,
    },
    text::prefs::Prefs,
};

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    /// The mazes to play in place of the built-in ones.
    pub maze: Vec<Maze>,
    pub damage: Option<u8>,
    pub heal: Option<u8>,
    pub fright: Option<u32>,
    pub cage: Option<u32>,
    pub max_ticks: Option<u32>,
}

impl GameSetup for PacmanGame {
    type Options = Options;

    const USUAL_LEVEL: Option<Level> = Level::new(6);
    const BOTS: Bots<Self> = Bots {
        greedy: Some(bots::greedy::<Self, GreedyBot>),
        search: Some(|effort| effort.entrant(SearchBot::with_nodes, SearchBot::at_level)),
        mcts: Some(super::mcts::entrant),
        ..Bots::RANDOM
    };

    fn setup(
        _: &Prefs,
        options: Options,
        _: Option<usize>,
        _: Seed,
    ) -> Result<Setup<Self>, SetupError> {
        let usual = Config::default();
        let config = (usual.clone())
            .with_damage(options.damage.unwrap_or(usual.damage()))
            .with_heal(options.heal.unwrap_or(usual.heal()))
            .with_fright(options.fright.unwrap_or(usual.fright()))
            .with_cage(options.cage.unwrap_or(usual.cage()))
            .with_max_ticks(options.max_ticks.unwrap_or(usual.max_ticks()));
        Ok(Setup::new(if options.maze.is_empty() {
            config
        } else {
            config.with_mazes(options.maze)
        }))
    }
}

use board_core::go::{
    Config, ConfigError, GoGame, KoRule, Komi, Position, RuleSet, Rules, SearchBot, Size, sgf,
};
use common::{Level, Seed};
use serde::Deserialize;

use crate::{
    say,
    setup::{
        bots::{
            Bots, {self},
        },
        error::SetupError,
        game_setup::{GameSetup, Setup},
        openings::Book,
    },
    text::prefs::Prefs,
};

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    pub size: Option<Size>,
    pub rules: Option<RuleSet>,
    pub ko: Option<KoRule>,
    pub komi: Option<Komi>,
    pub handicap: usize,
    /// A game to go on from, and where it ends under these rules and this komi.
    #[serde(skip)]
    pub sgf: Option<(sgf::Game, Position)>,
}

impl GameSetup for GoGame {
    type Options = Options;

    const USUAL_LEVEL: Option<Level> = Some(SearchBot::DEFAULT_LEVEL);
    const BOTS: Bots<Self> = Bots {
        search: Some(|effort| effort.entrant(SearchBot::with_nodes, SearchBot::at_level)),
        mcts: Some(bots::mcts),
        ..Bots::RANDOM
    };

    const BOOK: Option<Book<Self>> = Some(super::openings::BOOK);

    fn setup(
        prefs: &Prefs,
        options: Options,
        _: Option<usize>,
        _: Seed,
    ) -> Result<Setup<Self>, SetupError> {
        let config = match &options.sgf {
            Some((_, position)) => Config::default().with_start(position),
            None => {
                let book = Rules::new(options.rules.unwrap_or_default());
                Config::default()
                    .with_size(options.size.unwrap_or_default())
                    .with_rules(book.with_komi(options.komi.unwrap_or(book.komi())))
                    .with_handicap(options.handicap)
            }
        };
        let rules = config.rules().with_ko(options.ko.unwrap_or(config.rules().ko()));
        let config = config.with_rules(rules);
        config.validate().map_err(|error| refusal(prefs, error))?;
        let origin = options.sgf.map(|(game, _)| game.to_string());
        Ok(Setup { is_from_position: origin.is_some(), origin, ..Setup::new(config) })
    }
}

fn refusal(prefs: &Prefs, error: ConfigError) -> SetupError {
    match error {
        ConfigError::Handicap { size, .. } => SetupError::Options(say!(
            prefs,
            "go-bad-handicap",
            size = size,
            most = size.max_handicap()
        )),
        ConfigError::StartTooLong => {
            SetupError::Start(say!(prefs, "go-long-start", most = Config::MAX_START))
        }
        other => SetupError::Start(other.to_string()),
    }
}

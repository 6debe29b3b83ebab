use board_core::go::{Config, ConfigError, GoGame, KoRule, Komi, RuleSet, Rules, SearchBot, Size};
use common::Seed;
use serde::Deserialize;

use super::{file, openings};
use crate::{
    files::{Format, RecordedGame},
    say,
    setup::{Book, Bots, GameSetup, Setup, SetupError, bots},
    text::Prefs,
};

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    pub size: Option<Size>,
    pub rules: Option<RuleSet>,
    pub ko: Option<KoRule>,
    pub komi: Option<Komi>,
    pub handicap: usize,
    /// A game from an SGF file, to continue playing.
    #[serde(skip)]
    pub sgf: Option<RecordedGame<GoGame>>,
}

impl GameSetup for GoGame {
    type Options = Options;

    const BOTS: Bots<Self> = Bots {
        search: Some(|effort| effort.entrant(SearchBot::with_nodes, SearchBot::at_level)),
        usual_level: Some(SearchBot::DEFAULT_LEVEL),
        mcts: Some(bots::mcts),
        ..Bots::RANDOM
    };
    const FORMAT: Option<Format<Self>> = Some(file::FORMAT);
    const BOOK: Option<Book<Self>> = Some(openings::BOOK);

    fn is_set_position(config: &Config) -> bool {
        let is_even = (5.5..=7.5).contains(&config.rules().komi().score().points());
        !config.start().is_empty() || config.handicap() > 0 || !is_even
    }

    fn setup(
        prefs: &Prefs,
        options: Options,
        _: Option<usize>,
        _: Seed,
    ) -> Result<Setup<Self>, SetupError> {
        let end = |game| file::final_position(game, options.rules, options.komi);
        let config = match options.sgf.as_ref().and_then(end) {
            Some(position) => Config::default().with_start(&position),
            None => {
                let book = Rules::new(options.rules.unwrap_or_default());
                let komi = options.komi.or(Komi::new(0.5).filter(|_| options.handicap > 0));
                Config::default()
                    .with_size(options.size.unwrap_or_default())
                    .with_rules(book.with_komi(komi.unwrap_or(book.komi())))
                    .with_handicap(options.handicap)
            }
        };
        let rules = config.rules().with_ko(options.ko.unwrap_or(config.rules().ko()));
        let config = config.with_rules(rules);
        config.validate().map_err(|error| refusal(prefs, error))?;
        let origin = options.sgf.as_ref().and_then(|game| game.tree.text());
        Ok(Setup { is_from_position: options.sgf.is_some(), origin, ..Setup::new(config) })
    }
}

fn refusal(prefs: &Prefs, error: ConfigError) -> SetupError {
    match error {
        ConfigError::Handicap { size, .. } => {
            SetupError::Options(say!(prefs, "go-bad-handicap", size, most = size.max_handicap()))
        }
        ConfigError::StartTooLong => {
            SetupError::Start(say!(prefs, "go-long-start", most = Config::MAX_START))
        }
        other => SetupError::Start(other.to_string()),
    }
}

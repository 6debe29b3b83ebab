//! The options that set a game of Go up.

use std::path::PathBuf;

use board_core::go::{Config, ConfigError, GoGame, KoRule, Komi, RuleSet, Rules, Size};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use cli::{Failure, Result, say};
use common::{Game, Seed};

use super::records;

/// The value of `--rules` that asks for a bare board.
const FREE: &str = "free";

#[derive(clap::Args)]
pub struct Options {
    /// The lines each way, or columns by rows such as 9x13; up to 25 [default: 19]
    #[arg(long, value_name = "N|WxH")]
    pub size: Option<Size>,
    /// The rule set, or free for a board with no rules [default: chinese]
    #[arg(long, ignore_case = true, value_parser = rule_names(&[FREE]))]
    rules: Option<String>,
    /// Which repetitions are barred [default: by the rules]
    #[arg(long, ignore_case = true, value_parser = ko_rules())]
    pub ko: Option<KoRule>,
    /// White's points for moving second [default: by the rules, even with a handicap]
    #[arg(long, value_name = "POINTS", allow_negative_numbers = true)]
    pub komi: Option<Komi>,
    /// Black's stones on the star points, from 2 to 9; White then moves first
    #[arg(long, value_name = "STONES")]
    pub handicap: Option<usize>,
    /// Go on from the end of the first game in an SGF file
    #[arg(long, value_name = "FILE", conflicts_with_all = ["size", "handicap"])]
    pub sgf: Option<PathBuf>,
}

impl Options {
    pub fn is_free(&self) -> bool {
        self.rules.as_ref().is_some_and(|name| name.eq_ignore_ascii_case(FREE))
    }

    pub fn config(&self) -> Result<Config> {
        let set = self.rules.as_ref().and_then(|name| name.parse().ok());
        let config = match &self.sgf {
            Some(path) => {
                Config::default().with_start(&records::first_position(path, set, self.komi)?)
            }
            None => {
                let book = Rules::new(set.unwrap_or_default());
                Config::default()
                    .with_size(self.size.unwrap_or_default())
                    .with_rules(book.with_komi(self.komi.unwrap_or(book.komi())))
                    .with_handicap(self.handicap.unwrap_or(0))
            }
        };
        let rules = config.rules().with_ko(self.ko.unwrap_or(config.rules().ko()));
        let config = config.with_rules(rules);
        GoGame::new(&config, Seed::default()).map_err(refusal)?;
        Ok(config)
    }
}

fn refusal(error: ConfigError) -> Failure {
    match error {
        ConfigError::Handicap { size, .. } => {
            Failure::Usage(say!("go-bad-handicap", size = size, most = size.max_handicap()))
        }
        ConfigError::StartTooLong => Failure::Bad(say!("go-long-start", most = Config::MAX_START)),
        other => Failure::Bad(other.to_string()),
    }
}

fn rule_names(more: &[&'static str]) -> PossibleValuesParser {
    RuleSet::ALL.iter().map(|set| set.name()).chain(more.iter().copied()).collect::<Vec<_>>().into()
}

/// Reads `--rules` for a tool, and lets help and completions list the choices.
pub(super) fn rule_sets() -> impl TypedValueParser<Value = RuleSet> {
    rule_names(&[]).try_map(|name| name.parse::<RuleSet>())
}

pub(super) fn ko_rules() -> impl TypedValueParser<Value = KoRule> {
    let names = PossibleValuesParser::new(KoRule::ALL.iter().map(|rule| rule.name()));
    names.try_map(|name| name.parse::<KoRule>())
}

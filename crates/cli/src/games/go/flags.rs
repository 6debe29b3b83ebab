//! The flags that set a game of Go up, and those for reading SGF.

use std::path::PathBuf;

use board_core::go::{GoGame, KoRule, Komi, RuleSet, Size};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use common::TimeControl;
use ui::{files::ReadOptions, games::go::setup::Options, text::Prefs};

use crate::{
    commands::{ChooseArgs, ClockArg, GameFlags},
    failure::Result,
    storage::{EncodingArg, game_files},
};

/// The value of `--rules` that asks for a bare board.
const FREE: &str = "free";

#[derive(clap::Args)]
pub struct Flags {
    /// The lines each way, or columns by rows such as 9x13; up to 25 [default: 19]
    #[arg(long, value_name = "N|WxH")]
    pub size: Option<Size>,
    /// The rule set, or free for a board with no rules [default: chinese]
    #[arg(long, ignore_case = true, value_parser = rule_names(&[FREE]))]
    rules: Option<String>,
    /// Which repetitions are barred [default: by the rules]
    #[arg(long, ignore_case = true, value_parser = ko_rules())]
    pub ko: Option<KoRule>,
    /// White's points for moving second [default: by the rules, or 0.5 with a handicap]
    #[arg(long, value_name = "POINTS", allow_negative_numbers = true)]
    pub komi: Option<Komi>,
    /// Black's stones on the star points, from 2 to 9; White then moves first
    #[arg(long, value_name = "STONES")]
    pub handicap: Option<usize>,
    /// Go on from the end of the first game in an SGF file
    #[arg(long, value_name = "FILE", conflicts_with_all = ["size", "handicap"])]
    pub sgf: Option<PathBuf>,
    #[command(flatten)]
    encoding: EncodingArg,
    #[command(flatten)]
    clock: ClockArg,
}

impl Flags {
    pub fn is_free(&self) -> bool {
        self.rules.as_ref().is_some_and(|name| name.eq_ignore_ascii_case(FREE))
    }
}

impl GameFlags for GoGame {
    type Flags = Flags;

    const COMMAND: &'static str = "board go";

    fn options(prefs: &Prefs, flags: &Flags) -> Result<Options> {
        let Flags { size, ko, komi, handicap, .. } = *flags;
        let rules = flags.rules.as_ref().and_then(|name| name.parse().ok());
        let options = Files { encoding: flags.encoding, rules, komi }.into();
        let read =
            |path| game_files::first(prefs, path, ReadOptions { is_scored: true, ..options });
        let sgf = flags.sgf.as_deref().map(read).transpose()?;
        Ok(Options { size, rules, ko, komi, handicap: handicap.unwrap_or(0), sgf })
    }

    fn clock(flags: &Flags) -> Option<TimeControl> {
        flags.clock.clock
    }
}

/// How to read an SGF file.
#[derive(clap::Args, Clone, Copy)]
#[group(skip)]
pub struct Files {
    #[command(flatten)]
    encoding: EncodingArg,
    /// Take an SGF game to be under these rules [default: the file's]
    #[arg(long, ignore_case = true, value_parser = rule_sets())]
    pub rules: Option<RuleSet>,
    /// Take an SGF game to have this komi [default: the file's]
    #[arg(long, value_name = "POINTS", allow_negative_numbers = true)]
    pub komi: Option<Komi>,
}

impl From<Files> for ReadOptions {
    fn from(Files { encoding, rules, komi }: Files) -> Self {
        Self { decoding: encoding.decoding(), rules, komi, ..Self::default() }
    }
}

/// The same, and which of its games to take.
#[derive(clap::Args)]
#[group(skip)]
pub struct Collection {
    #[command(flatten)]
    chosen: ChooseArgs,
    #[command(flatten)]
    files: Files,
}

impl From<Collection> for ReadOptions {
    fn from(Collection { chosen, files }: Collection) -> Self {
        Self { selection: chosen.into(), ..files.into() }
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

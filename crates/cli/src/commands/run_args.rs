//! The flags that `simulate` and `compare` share.

use std::{num::NonZeroUsize, path::PathBuf};

use arena::Entrant;
use board_core::{chess::pgn::PieceLetters, text::Encoding};
use clap::{Arg, ArgMatches, Args, Command, FromArgMatches, value_parser};
use common::Seed;
use ui::{
    files::ReadOptions,
    setup::{PlayerSpec, RunKind, RunPlan, Table, Wanted},
    text::Prefs,
};

use super::{
    GameFlags,
    adjudication::AdjudicationArgs,
    args::{self, SeatArgs},
    setup,
};
use crate::{
    failure::Result,
    storage::{EncodingArg, game_files},
    terminal::out,
};

#[derive(Args)]
#[group(skip)]
pub struct RunArgs {
    /// Fix the run [default: a fresh seed, which is shown]
    #[arg(long, value_name = "N")]
    pub seed: Option<Seed>,
    #[command(flatten)]
    pub seats: SeatArgs,
    /// Start the games of chess or Go from FILE: FEN or EPD lines, PGN or SGF
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// Start each game with N seeded moves, or with only the first N of an opening from a file
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(..=1000))]
    opening_plies: Option<u16>,
    /// How many threads to use; it changes no result [default: one for each core]
    #[arg(long, value_name = "T", value_parser = args::threads)]
    threads: Option<NonZeroUsize>,
    /// Write each game's record into DIR
    #[arg(long, value_name = "DIR")]
    pub records: Option<PathBuf>,
    /// Replace files that exist
    #[arg(long)]
    pub force: bool,
}

/// A game's flags, with `--seats` added unless it is one of them already.
pub struct TableFlags<Flags> {
    pub flags: Flags,
    seats: Option<usize>,
    /// How to read `--openings`, from the game's own `--encoding` and `--pieces`.
    read_options: ReadOptions,
    /// The adjudication flags, which only chess has.
    adjudication: Option<AdjudicationArgs>,
}

impl RunArgs {
    /// The table that the flags describe, and an entrant for each of its players.
    pub fn table<G: GameFlags>(
        &self,
        prefs: &Prefs,
        game: &TableFlags<G::Flags>,
        kind: RunKind,
        players: Vec<PlayerSpec>,
        seed: Seed,
    ) -> Result<(Table<G>, Vec<Entrant<G>>)> {
        let options = G::options(prefs, &game.flags)?;
        let open = |path| game_files::open(prefs, path, game.read_options.clone());
        let file = self.openings.as_deref().map(open).transpose()?;
        let openings =
            Wanted { file, plies: self.opening_plies.map(usize::from), by_default: false };
        let (strength, seats, threads) = (self.seats.strength(), game.seats, self.threads);
        let rules = game.adjudication.as_ref().map(|flags| flags.rules(prefs, &players));
        let adjudication = rules.transpose()?.unwrap_or_default();
        let plan =
            RunPlan { adjudication, kind, seed, players, strength, seats, openings, threads };
        let mut warnings = Vec::new();
        let table = plan.table::<G>(prefs, options, &mut warnings);
        warnings.iter().for_each(|warning| out::warn(prefs, warning));
        let table = table?;
        let entrants = setup::entrants::<G>(prefs, &table.seating, &self.seats)?;
        Ok((table, entrants.into_iter().flatten().collect()))
    }
}

impl<Flags: Args> Args for TableFlags<Flags> {
    fn augment_args(command: Command) -> Command {
        let command = Flags::augment_args(command);
        let has = |id: &str| command.get_arguments().any(|arg| arg.get_id() == id);
        let (is_chess, has_seats) = (has("fen"), has("seats"));
        let command = if is_chess { AdjudicationArgs::augment_args(command) } else { command };
        if has_seats {
            return command;
        }
        let seats = Arg::new("seats").long("seats").value_parser(value_parser!(usize));
        command.arg(seats.value_name("N").help("How many seats the table has, where that can vary"))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<Flags: Args> FromArgMatches for TableFlags<Flags> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let encoding = matches.try_get_one::<Encoding>("encoding").ok().flatten().copied();
        let (flags, seats) = (Flags::from_arg_matches(matches)?, matches.get_one("seats").copied());
        let pieces = matches.try_get_one::<PieceLetters>("pieces").ok().flatten().cloned();
        let decoding = EncodingArg { encoding }.decoding();
        let read_options = ReadOptions { decoding, pieces, ..Default::default() };
        let is_chess = matches.try_contains_id("draw_after").unwrap_or(false);
        let adjudication = is_chess.then(|| AdjudicationArgs::from_arg_matches(matches));
        Ok(Self { flags, seats, read_options, adjudication: adjudication.transpose()? })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|updated| *self = updated)
    }
}

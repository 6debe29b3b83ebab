//! The flags that `simulate` and `compare` share.

use std::{num::NonZeroUsize, path::PathBuf};

use arena::{Match, Openings};
use board_core::{chess::pgn::PieceLetters, text::Encoding};
use clap::{Arg, ArgMatches, Args, Command, FromArgMatches};
use common::{Game, Seed};
use ui::{
    say,
    setup::{
        bots::BotKind,
        openings::{MOST_BYTES, Wanted},
        players::PlayerSpec,
        seating::Seating,
    },
    text::prefs::Prefs,
};

use super::{
    args::{
        SeatArgs, {self},
    },
    game_flags::GameFlags,
    setup,
};
use crate::{
    failure::{Failure, Result},
    storage::input::{
        EncodingArg, {self},
    },
    terminal::out,
};

#[derive(Args)]
#[group(skip)]
pub struct RunArgs<Flags: Args> {
    /// Fix the run [default: a fresh seed, which is shown]
    #[arg(long, value_name = "N")]
    pub seed: Option<Seed>,
    #[command(flatten)]
    pub seats: SeatArgs,
    /// Start the games of chess or Go from FILE: FEN or EPD lines, PGN or SGF
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// Start each game with N seeded moves, or with only the first N of an opening from a file
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(..=1000))]
    opening_plies: Option<u16>,
    /// How many threads to use; it changes no result [default: one for each core]
    #[arg(long, value_name = "T", value_parser = args::threads)]
    pub threads: Option<NonZeroUsize>,
    /// Write each game's record into DIR
    #[arg(long, value_name = "DIR")]
    pub records: Option<PathBuf>,
    /// Replace files that exist
    #[arg(long)]
    pub force: bool,
    #[command(flatten)]
    pub game: TableFlags<Flags>,
}

/// A game's flags, with `--seats` unless it is one of them already.
pub struct TableFlags<Flags> {
    pub flags: Flags,
    pub seats: Option<usize>,
    /// From the game's own flags, where it has them.
    encoding: EncodingArg,
    pieces: Option<PieceLetters>,
}

/// How the games of a run begin.
pub struct Start<G: Game> {
    /// With whatever moves the game's own flags gave.
    pub played: Match<G>,
    pub openings: Option<Openings<G>>,
}

impl<Flags: Args> RunArgs<Flags> {
    /// `seats` sizes the table unless `--seats` does.
    pub fn start<G: GameFlags<Flags = Flags>>(
        &self,
        prefs: &Prefs,
        seed: Seed,
        seats: Option<usize>,
        has_openings_by_default: bool,
    ) -> Result<Start<G>> {
        let (mut setup, played) =
            setup::set_up::<G>(prefs, &self.game.flags, self.game.seats.or(seats), seed)?;
        let table = played.game().seats();
        if let Some(asked) = self.game.seats.filter(|&asked| asked != table) {
            return Err(Failure::Usage(say!(prefs, "run-seats", asked = asked, seats = table)));
        }
        let text = self.openings_text(prefs)?;
        let (file, plies) =
            (self.openings.as_deref().zip(text.as_deref()), self.opening_plies.map(usize::from));
        setup.warnings.clear();
        let wanted = Wanted {
            file,
            plies,
            pieces: self.game.pieces.as_ref(),
            by_default: has_openings_by_default,
        };
        let openings = wanted.openings(prefs, G::BOOK, &mut setup)?;
        setup.warnings.iter().for_each(|warning| out::warn(prefs, warning));
        Ok(Start { played, openings })
    }

    /// The players, with `bot` in the seats that are left, all of them programs.
    pub fn seating(
        &self,
        prefs: &Prefs,
        players: Vec<PlayerSpec>,
        seats: usize,
        bot: BotKind,
    ) -> Result<Seating> {
        let seating = setup::fill(prefs, players, seats, bot, &self.seats)?;
        if let Some(person) = seating.people().next() {
            return Err(Failure::Usage(say!(prefs, "no-people", name = seating.name(person))));
        }
        Ok(seating)
    }

    fn openings_text(&self, prefs: &Prefs) -> Result<Option<String>> {
        let Some(path) = &self.openings else { return Ok(None) };
        let file = input::open_text(prefs, path, self.game.encoding)?;
        let bytes = input::read_at_most(file, path, MOST_BYTES + 1)?;
        if bytes.len() > MOST_BYTES {
            let cause = say!(prefs, "openings-too-many");
            return Err(Failure::Bad(say!(prefs, "in-file", file = path.display(), cause = cause)));
        }
        Ok(Some(String::from_utf8_lossy(&bytes).into_owned()))
    }
}

impl<Flags: Args> Args for TableFlags<Flags> {
    fn augment_args(command: Command) -> Command {
        let command = Flags::augment_args(command);
        if command.get_arguments().any(|arg| arg.get_id() == "seats") {
            return command;
        }
        let seats = Arg::new("seats")
            .long("seats")
            .value_name("N")
            .value_parser(clap::value_parser!(usize));
        command.arg(seats.help("How many seats the table has, where that can vary"))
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
        Ok(Self { flags, seats, pieces, encoding: EncodingArg { encoding } })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|updated| *self = updated)
    }
}

use std::{
    collections::HashSet,
    ops::Range,
    path::PathBuf,
    sync::{Arc, atomic::AtomicBool},
};

use arena::{Finished, Record, Rotation, Summary};
use clap::Args;
use common::{Game, Seat, Seed};
use ui::{
    play::wording,
    report::RunReport,
    say,
    setup::{BotKind, PlayerSpec, RunKind, Seating},
    text::{Prefs, style},
};

use super::{
    GameFlags, args, game_rows,
    long_run::{self, Entry, LongRun},
    run_args::{RunArgs, TableFlags},
    setup,
};
use crate::{
    failure::{Failure, Result},
    storage::Existing,
    terminal::{out, signals},
};

/// The fewest and the most games that are checked for being identical to one another.
const CHECKED: (u64, u64) = (200, 100_000);

/// Without a file of openings, copies get a warning only if at most this many games are distinct.
const FEW: usize = 32;

const EXAMPLES: &str = "\
Examples:
  simulate --games 1000 --seed 7 --rotate
  simulate --games 500 --first-game 500 --seed 7 --json > second-half.json";

#[derive(Args)]
#[group(skip)]
#[command(after_help = EXAMPLES)]
pub struct SimulateArgs {
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 1000)]
    games: u64,
    /// Start at game K of the run, to play one shard of it
    #[arg(long, value_name = "K", default_value_t = 0)]
    first_game: u64,
    /// Shift the players one seat each game
    #[arg(long)]
    rotate: bool,
    /// Write a row for each game to FILE, or add them if it ends just before --first-game
    #[arg(long, value_name = "FILE", value_parser = args::real_file())]
    csv: Option<PathBuf>,
    #[command(flatten)]
    run: RunArgs,
}

/// Plays the games given by a first index and a count, and stores their entries. As a `dyn Fn` it
/// hides the game's type, so that the rest of the command is compiled only once.
type Play<'a> = &'a dyn Fn(u64, u64, Arc<AtomicBool>, Store<'_>) -> (Summary, Option<Failure>);
type Store<'a> = &'a mut dyn FnMut(Vec<Option<Box<Entry>>>) -> Result;

struct Simulate<'a> {
    prefs: &'a Prefs,
    args: &'a SimulateArgs,
    seed: Seed,
    names: Vec<String>,
    /// Whether every player is one of our bots, and so plays a game the same way twice.
    is_repeatable: bool,
    /// The indices of the games that are checked for being identical.
    checked: Range<u64>,
    has_listed_openings: bool,
}

pub fn run<G: GameFlags>(
    prefs: &Prefs,
    args: &SimulateArgs,
    game: &TableFlags<G::Flags>,
) -> Result {
    let seed = setup::seed(prefs, args.run.seed)?;
    let players = setup::given_players(prefs, &args.run.seats)?.unwrap_or_default();
    let (table, entrants) = args.run.table::<G>(prefs, game, RunKind::Simulation, players, seed)?;
    let listed = table.openings.as_ref().and_then(|openings| openings.count());
    let command = Simulate::new(prefs, args, seed, &table.seating, listed);
    let rotation = if args.rotate { Rotation::EachGame } else { Rotation::Fixed };
    let simulation = table.simulation(entrants).with_rotation(rotation);
    let copies_warning = if G::BOOK.is_some() { "run-copies-openings" } else { "run-copies" };
    command.run(RunReport::of::<G>(), copies_warning, &|first, games, stop, store| {
        let run = simulation.clone().with_first_game(first).with_games(games).with_stop(stop);
        let (summary, halt) = run.run_into(|game| command.entry(game), store);
        (summary, halt.map(|halt| long_run::failure(prefs, halt)))
    })
}

impl<'a> Simulate<'a> {
    fn new(
        prefs: &'a Prefs,
        args: &'a SimulateArgs,
        seed: Seed,
        seating: &Seating,
        listed_openings: Option<usize>,
    ) -> Self {
        let players = seating.players();
        // Check enough games to use each opening twice, or none if a random bot varies the games.
        let twice = 2 * (listed_openings.unwrap_or(0) * players.len()) as u64;
        let has_chance = players.contains(&PlayerSpec::Bot(BotKind::Random));
        let count = if has_chance { 0 } else { twice.clamp(CHECKED.0, CHECKED.1) };
        let checked = args.first_game..args.first_game.saturating_add(count);
        let is_repeatable = players.iter().all(|player| matches!(player, PlayerSpec::Bot(_)));
        let (names, has_listed_openings) = (seating.written(), listed_openings.is_some());
        Self { prefs, args, seed, names, is_repeatable, checked, has_listed_openings }
    }

    fn run(&self, report: RunReport, copies_warning: &str, play: Play<'_>) -> Result {
        let Self { prefs, args, seed, .. } = *self;
        let is_named_as_record = |path: &PathBuf| path.extension().is_some_and(|it| it == "jsonl");
        if args.run.records.is_some() && args.csv.as_ref().is_some_and(is_named_as_record) {
            return Err(Failure::Usage(say!(prefs, "rows-named-as-record")));
        }
        let row_again = |index| {
            let mut row = None;
            play(index, 1, Arc::default(), &mut |entries| {
                row = entries.into_iter().flatten().find_map(|entry| entry.row);
                Ok(())
            });
            row
        };
        let (existing, start) = (Existing::by_force(args.run.force), (seed, args.first_game));
        let repeat = self.is_repeatable.then_some(&row_again as _);
        let open = |path| game_rows::open(prefs, path, existing, start, &self.names, repeat);
        let mut rows = args.csv.as_deref().map(open).transpose()?;

        let mut run = LongRun::new(prefs, &args.run, Some(args.games));
        let mut different = HashSet::new();
        let store: Store<'_> = &mut |entries| {
            run.bar.inc(entries.len() as u64);
            let entries: Vec<_> = entries.into_iter().flatten().map(|entry| *entry).collect();
            let lines = || game_rows::lines(entries.iter().filter_map(|entry| entry.row.as_ref()));
            run.store(&entries, &mut || rows.as_mut().map_or(Ok(()), |rows| rows.add(&lines())))?;
            different.extend(entries.iter().filter_map(|entry| entry.fingerprint));
            Ok(())
        };
        let (summary, mut failure) = play(args.first_game, args.games, signals::stop_flag(), store);
        if args.games == 0 {
            // A run of no games still makes its files.
            failure = failure.or_else(|| store(Vec::new()).err());
        }

        let (games, different) = (summary.games(), different.len());
        let checked = games.min(self.checked.end - self.checked.start);
        let is_few = different <= FEW || self.has_listed_openings;
        if is_few && (1..=checked / 2).contains(&(different as u64)) {
            let note = say!(prefs, copies_warning, different, games = style::count(checked));
            run.bar.suspend(|| out::warn(prefs, note));
        }
        let rest = || {
            let (first, left) = (args.first_game + games, args.games - games);
            let flags = [("--seed", seed.get()), ("--first-game", first), ("--games", left)];
            let flags = flags.map(|(flag, value)| (flag, Some(value.to_string())));
            let command = long_run::command_with(&flags, games == 0 || args.run.records.is_some());
            say!(prefs, "run-rest", games = style::count(games), command)
        };
        let rest = (games < args.games).then_some(&rest as _);
        run.end(report, &summary.into(), games > 0, failure, rest)
    }

    /// What to store of a game, if anything. It is boxed so that `None`, the usual case, is small.
    #[inline]
    fn entry<G: Game>(&self, game: &Finished<'_, G>) -> Option<Box<Entry>> {
        let (prefs, index) = (self.prefs, game.index());
        let is_checked = self.checked.contains(&index);
        let (wants_row, wants_record) = (self.args.csv.is_some(), self.args.run.records.is_some());
        (is_checked || wants_row || wants_record || game.forfeited().is_some()).then(|| {
            let name = |seat| self.names[game.entrant_in(seat)].as_str();
            let names = || Seat::all(self.names.len()).map(name).collect::<Vec<_>>();
            let record = || (index.to_string(), Record::text_of(game.played(), &names()));
            let why = game.forfeited().map(|(seat, why)| wording::forfeit(prefs, name(seat), why));
            Box::new(Entry {
                record: wants_record.then(record),
                forfeit: why.map(|what| say!(prefs, "in-game", index, what)),
                row: wants_row.then(|| game_rows::row(game, &self.names)),
                fingerprint: is_checked.then(|| game.fingerprint()),
            })
        })
    }
}

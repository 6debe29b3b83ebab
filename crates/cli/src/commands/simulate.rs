use std::{collections::HashSet, ops::Range, path::PathBuf};

use arena::{Finished, Halt, Record, Rotation, Simulation};
use clap::Args;
use common::{Game, Seat, Seed};
use ui::{
    play::wording,
    report::summary,
    say,
    setup::{bots::BotKind, players::PlayerSpec},
    text::{prefs::Prefs, style},
};

use super::{
    args,
    game_flags::GameFlags,
    game_rows,
    long_run::{
        LongRun, {self},
    },
    run_args::{RunArgs, Start},
    setup,
};
use crate::{
    failure::{Failure, Result},
    storage::{files::Existing, run_files::RecordFolder},
    terminal::out,
};

/// How many games are searched for copies: at least and, with a long list of openings, at most.
const SEARCHED: [u64; 2] = [200, 100_000];

/// With no list of openings, more different games than this are not "a few".
const FEW: usize = 32;

const EXAMPLES: &str = "\
Examples:
  simulate --games 1000 --seed 7 --rotate
  simulate --games 500 --first-game 500 --seed 7 --json > second-half.json";

#[derive(Args)]
#[group(skip)]
#[command(after_help = EXAMPLES)]
pub struct SimulateArgs<Flags: Args> {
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
    pub run: RunArgs<Flags>,
}

struct Plan<G: Game> {
    simulation: Simulation<G>,
    names: Vec<String>,
    /// Whether every player is one of our bots.
    is_repeatable: bool,
    wants_rows: bool,
    wants_records: bool,
    /// The games that are searched for copies.
    searched: Range<u64>,
    listed_openings: Option<usize>,
}

/// What is kept of a game, made on the thread that played it.
struct Entry {
    row: Option<csv::StringRecord>,
    /// Its name and its text.
    record: Option<(String, String)>,
    forfeit: Option<String>,
    fingerprint: Option<u64>,
}

pub fn run<G: GameFlags>(prefs: &Prefs, args: &SimulateArgs<G::Flags>) -> Result {
    let (seed, existing) = (setup::seed(prefs, args.run.seed)?, Existing::by_force(args.run.force));
    let plan = Plan::<G>::new(prefs, args, seed)?;
    let is_named_as_record = |path: &PathBuf| path.extension().is_some_and(|it| it == "jsonl");
    if args.run.records.is_some() && args.csv.as_ref().is_some_and(is_named_as_record) {
        return Err(Failure::Usage(say!(prefs, "rows-named-as-record")));
    }
    let repeat = plan.is_repeatable.then_some(&plan.simulation);
    let open =
        |path| game_rows::open(prefs, path, existing, (seed, args.first_game), &plan.names, repeat);
    let mut rows = args.csv.as_deref().map(open).transpose()?;
    let records = args.run.records.clone().map(|path| RecordFolder { path, existing });
    let mut write = |entries: &[Entry]| {
        let lines = || game_rows::lines(entries.iter().filter_map(|entry| entry.row.as_ref()));
        let mut add_rows = || rows.as_mut().map_or(Ok(()), |rows| rows.add(&lines()));
        let texts = entries.iter().filter_map(|entry| entry.record.as_ref());
        match &records {
            Some(folder) => folder.add(texts.map(|(name, text)| (&**name, &**text)), add_rows),
            None => add_rows(),
        }
    };

    let (mut run, mut different) = (LongRun::new(prefs, Some(args.games)), HashSet::new());
    let simulation = plan.simulation.clone().with_stop(run.stop.clone());
    let (summary, mut halt) = simulation.run_into(
        |game| plan.entry(prefs, game),
        |entries| {
            run.bar.inc(entries.len() as u64);
            let entries: Vec<_> = entries.into_iter().flatten().map(|entry| *entry).collect();
            write(&entries)?;
            entries.iter().flat_map(|entry| &entry.forfeit).for_each(|it| run.tell_of_forfeit(it));
            different.extend(entries.iter().filter_map(|entry| entry.fingerprint));
            Ok(())
        },
    );
    if args.games == 0 {
        halt = halt.or_else(|| write(&[]).err().map(Halt::Store));
    }
    let (games, different) = (summary.games(), different.len());
    let searched = games.min(plan.searched.end - plan.searched.start);
    if (1..=searched / 2).contains(&(different as u64))
        && (different <= FEW || plan.listed_openings.is_some())
    {
        let id = if G::BOOK.is_some() { "run-copies-openings" } else { "run-copies" };
        let note = say!(prefs, id, different = different, games = style::count(searched));
        run.bar.suspend(|| out::warn(prefs, note));
    }

    let rest = (games < args.games).then_some(|| {
        let flags = [
            ("--seed", seed.get()),
            ("--first-game", args.first_game + games),
            ("--games", args.games - games),
        ];
        let flags = flags.map(|(flag, value)| (flag, Some(value.to_string())));
        let command = long_run::command_with(&flags, games == 0 || args.run.records.is_some());
        say!(prefs, "run-rest", games = style::count(games), command = command)
    });
    run.end((&summary, |prefs: &Prefs| summary::text::<G>(prefs, &summary)), games > 0, halt, rest)
}

impl<G: GameFlags> Plan<G> {
    fn new(prefs: &Prefs, args: &SimulateArgs<G::Flags>, seed: Seed) -> Result<Self> {
        let mut given = setup::given_players(prefs, &args.run.seats)?.unwrap_or_default();
        let Start { played, openings } =
            args.run.start::<G>(prefs, seed, Some(given.len()), false)?;
        // A number of players only sizes the table.
        for unnamed in given.iter_mut().filter(|player| **player == PlayerSpec::Person(None)) {
            *unnamed = PlayerSpec::Bot(G::SIMULATED);
        }
        let seats = played.game().seats();
        let seating = args.run.seating(prefs, given, seats, G::SIMULATED)?;
        let entrants =
            setup::entrants::<G>(prefs, &seating, &args.run.seats)?.into_iter().flatten();
        let mut simulation = Simulation::new(played.config().clone(), seed, entrants)
            .with_opening(played.history().iter().map(|ply| ply.action.clone()))
            .with_games(args.games)
            .with_first_game(args.first_game)
            .with_rotation(if args.rotate { Rotation::EachGame } else { Rotation::Fixed });
        let listed_openings = openings.as_ref().and_then(|openings| openings.count());
        simulation = openings.into_iter().fold(simulation, Simulation::with_openings);
        simulation = args.run.threads.into_iter().fold(simulation, Simulation::with_threads);

        // Enough to go through the openings twice. A random player makes its own variety.
        let twice = 2 * (listed_openings.unwrap_or(0) * seats) as u64;
        let has_chance = seating.players().contains(&PlayerSpec::Bot(BotKind::Random));
        let searched = if has_chance { 0 } else { twice.clamp(SEARCHED[0], SEARCHED[1]) };
        Ok(Self {
            simulation,
            names: seating.written(),
            is_repeatable: seating.players().iter().all(|it| matches!(it, PlayerSpec::Bot(_))),
            wants_rows: args.csv.is_some(),
            wants_records: args.run.records.is_some(),
            searched: args.first_game..args.first_game.saturating_add(searched),
            listed_openings,
        })
    }

    /// Most games of a quick run have none, and cost no more than a null pointer.
    #[inline]
    fn entry(&self, prefs: &Prefs, game: &Finished<'_, G>) -> Option<Box<Entry>> {
        let is_searched = self.searched.contains(&game.index());
        let (wants_row, wants_record) = (self.wants_rows, self.wants_records);
        (is_searched || wants_row || wants_record || game.forfeited().is_some()).then(|| {
            let name = |seat| &self.names[game.entrant_in(seat)];
            let record = || {
                Record::text_of(
                    game.played(),
                    &Seat::all(self.names.len()).map(name).collect::<Vec<_>>(),
                )
            };
            let forfeit =
                game.forfeited().map(|(seat, why)| wording::forfeit(prefs, name(seat), why));
            Box::new(Entry {
                row: wants_row.then(|| game_rows::row(game, &self.names)),
                record: wants_record.then(|| (game.index().to_string(), record())),
                forfeit: forfeit
                    .map(|what| say!(prefs, "in-game", index = game.index(), what = what)),
                fingerprint: is_searched.then(|| game.fingerprint()),
            })
        })
    }
}

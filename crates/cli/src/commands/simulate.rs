use std::{num::NonZeroUsize, ops::ControlFlow, path::PathBuf, sync::atomic::Ordering};

use arena::{Finished, Rotation, Simulation, SimulationError, Summary};
use clap::Args;
use common::{Game, Seed};
use indicatif::{ProgressBar, ProgressStyle};
use ui::{
    report::summary,
    say,
    session::{players::PlayerSpec, wording},
    text::{prefs::Prefs, style},
};

use super::{
    args::{self, SeatArgs},
    game_flags::GameFlags,
    game_logs::Logs,
    setup,
};
use crate::{
    failure::{Failure, Result},
    terminal::{out, signals},
};

/// After this many forfeits the rest are only counted.
const FORFEITS_TOLD: usize = 5;

const EXAMPLES: &str = "\
Examples:
  simulate --games 1000 --seed 7 --rotate
  simulate --games 500 --first-game 500 --seed 7 --json > second-half.json";

#[derive(Args, Debug)]
#[group(skip)]
#[command(after_help = EXAMPLES)]
pub struct SimulateArgs<Flags: Args> {
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 1000)]
    pub games: u64,
    /// Fix the run [default: a fresh seed, which is shown]
    #[arg(long, value_name = "N")]
    pub seed: Option<Seed>,
    #[command(flatten)]
    pub seats: SeatArgs,
    /// Shift the players one seat each game
    #[arg(long)]
    pub rotate: bool,
    /// How many threads to use; it changes no result [default: one for each core]
    #[arg(long, value_name = "T", value_parser = args::threads)]
    pub threads: Option<NonZeroUsize>,
    /// Start at game K of the run, to play one shard of it
    #[arg(long, value_name = "K", default_value_t = 0)]
    pub first_game: u64,
    /// Write a row for each game to FILE
    #[arg(long, value_name = "FILE", value_parser = args::real_file())]
    pub csv: Option<PathBuf>,
    /// Write each game's record into DIR
    #[arg(long, value_name = "DIR")]
    pub records: Option<PathBuf>,
    /// Let --csv and --records replace files that exist
    #[arg(long)]
    pub force: bool,
    #[command(flatten)]
    pub game: Flags,
}

pub fn run<G: GameFlags>(prefs: &Prefs, args: &SimulateArgs<G::Flags>) -> Result {
    let (simulation, names) = plan::<G>(prefs, args)?;
    let (format, mut logs) = Logs::open(args, &names)?;
    let interrupt = signals::stop_flag();
    let bar = progress_bar(prefs, args.games);
    let (mut forfeits, mut written) = (0, Ok(()));

    let report = |game: &Finished<'_, G>| (format.entry(game), forfeit(prefs, game, &names));
    let summary = simulation.with_stop(interrupt.clone()).run_with(report, |reports| {
        bar.inc(reports.len() as u64);
        written = reports.into_iter().try_for_each(|(entry, forfeit)| {
            if let Some(forfeit) = forfeit.filter(|_| forfeits < FORFEITS_TOLD) {
                forfeits += 1;
                bar.suspend(|| out::warn(prefs, forfeit));
            }
            entry.map_or(Ok(()), |entry| logs.write(&entry))
        });
        if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    bar.finish_and_clear();
    written.and(logs.finish())?;

    let summary = summary.map_err(|error| match error {
        SimulationError::Range => Failure::Usage(say!(prefs, "past-the-last-game")),
        error => Failure::Bad(error.to_string()),
    })?;
    print::<G>(prefs, &summary)?;
    if interrupt.load(Ordering::Relaxed) && summary.games() < args.games {
        let next = summary.first_game() + summary.games();
        out::note(say!(prefs, "interrupted", games = style::count(summary.games()), next = next));
        return Err(Failure::Interrupted);
    }
    if !bar.is_hidden() {
        out::note(say!(prefs, "took", seconds = format!("{:.2}", bar.elapsed().as_secs_f64())));
    }
    Ok(())
}

pub(super) fn print<G: GameFlags>(prefs: &Prefs, summary: &Summary) -> Result {
    if prefs.is_json() { out::json(summary) } else { out::line(summary::text::<G>(prefs, summary)) }
}

fn plan<G: GameFlags>(
    prefs: &Prefs,
    args: &SimulateArgs<G::Flags>,
) -> Result<(Simulation<G>, Vec<String>)> {
    let seed = setup::seed(prefs, args.seed)?;
    let mut given = setup::given_players(prefs, &args.seats)?.unwrap_or_default();
    let (_, start) = setup::set_up::<G>(prefs, &args.game, Some(given.len()), seed)?;
    // A number of players only sizes the table.
    for unnamed in given.iter_mut().filter(|player| **player == PlayerSpec::Person(None)) {
        *unnamed = PlayerSpec::Bot(G::SIMULATED);
    }
    let seating = setup::fill(prefs, given, start.game().seats(), G::SIMULATED, &args.seats)?;
    if let Some(person) = seating.people().next() {
        return Err(Failure::Usage(say!(prefs, "no-people", name = seating.name(person))));
    }
    let entrants = setup::entrants::<G>(prefs, &seating, &args.seats)?.into_iter().flatten();
    let mut simulation = Simulation::new(start.config().clone(), seed, entrants)
        .with_opening(start.history().iter().map(|ply| ply.action.clone()))
        .with_games(args.games)
        .with_first_game(args.first_game)
        .with_rotation(if args.rotate { Rotation::EachGame } else { Rotation::Fixed });
    if let Some(threads) = args.threads {
        simulation = simulation.with_threads(threads);
    }
    Ok((simulation, seating.written()))
}

fn forfeit<G: Game>(prefs: &Prefs, game: &Finished<'_, G>, names: &[String]) -> Option<Box<str>> {
    let (seat, forfeit) = game.forfeited()?;
    let what = wording::forfeit(prefs, &names[game.entrant_in(seat)], forfeit);
    Some(say!(prefs, "in-game", index = game.index(), what = what).into())
}

/// Draws on standard error, and only if that is a terminal.
fn progress_bar(prefs: &Prefs, games: u64) -> ProgressBar {
    let look = ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} {eta_precise}");
    let look = look.unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(games).with_style(look.progress_chars(prefs.glyph("█░", "#-")))
}

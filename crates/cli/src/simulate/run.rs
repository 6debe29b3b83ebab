use std::{ops::ControlFlow, sync::atomic::Ordering};

use arena::{Finished, Rotation, Simulation, SimulationError};
use common::Game;
use indicatif::{ProgressBar, ProgressStyle};

use super::{logs::Logs, report};
use crate::{
    args::SimulateArgs,
    failure::{Failure, Result},
    front::Front,
    launch::fresh_seed,
    opening, out, play, say,
    seating::Occupant,
    signals, style,
};

/// After this many forfeits the rest are only counted.
const FORFEITS_TOLD: usize = 5;

pub(crate) fn run<F: Front>(args: &SimulateArgs<F::Options>) -> Result {
    let (simulation, names) = plan::<F>(args)?;
    let (format, mut logs) = Logs::open(args, &names)?;
    let interrupt = signals::interrupt_flag();
    let bar = progress_bar(args.games);
    let (mut forfeits, mut written) = (0, Ok(()));

    let report = |game: &Finished<'_, F::Game>| (format.entry(game), forfeit(game, &names));
    let summary = simulation.with_stop(interrupt.clone()).run_with(report, |reports| {
        bar.inc(reports.len() as u64);
        written = reports.into_iter().try_for_each(|(entry, forfeit)| {
            if let Some(forfeit) = forfeit.filter(|_| forfeits < FORFEITS_TOLD) {
                forfeits += 1;
                bar.suspend(|| out::warn(forfeit));
            }
            entry.map_or(Ok(()), |entry| logs.write(&entry))
        });
        if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    bar.finish_and_clear();
    written.and(logs.finish())?;

    let summary = summary.map_err(|error| match error {
        SimulationError::Range => Failure::Usage(say!("past-the-last-game")),
        error => Failure::Bad(error.to_string()),
    })?;
    report::print::<F>(&summary)?;
    if interrupt.load(Ordering::Relaxed) && summary.games() < args.games {
        let next = summary.first_game() + summary.games();
        out::note(say!("interrupted", games = style::count(summary.games()), next = next));
        return Err(Failure::Interrupted);
    }
    if !bar.is_hidden() {
        out::note(say!("took", seconds = format!("{:.2}", bar.elapsed().as_secs_f64())));
    }
    Ok(())
}

fn plan<F: Front>(args: &SimulateArgs<F::Options>) -> Result<(Simulation<F::Game>, Vec<String>)> {
    let seed = args.seed.map_or_else(fresh_seed, Ok)?;
    let mut given = args.seats.players.as_deref().map_or(Ok(Vec::new()), Occupant::list)?;
    let start = opening::set_up::<F>(&args.options, Some(given.len()), seed)?;
    // A number of players only sizes the table.
    for unnamed in given.iter_mut().filter(|occupant| **occupant == Occupant::Person(None)) {
        *unnamed = Occupant::Bot(F::SIMULATED);
    }
    let seating = opening::fill(given, start.game().seats(), F::SIMULATED, &args.seats)?;
    if let Some(person) = seating.people().next() {
        return Err(Failure::Usage(say!("no-people", name = seating.name(person))));
    }
    let entrants = opening::entrants::<F>(&seating, &args.seats)?.into_iter().flatten();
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

fn forfeit<G: Game>(game: &Finished<'_, G>, names: &[String]) -> Option<Box<str>> {
    let (seat, forfeit) = game.forfeited()?;
    let what = play::forfeit(&names[game.entrant_in(seat)], forfeit);
    Some(say!("in-game", index = game.index(), what = what).into())
}

/// Draws on standard error, and only if that is a terminal.
fn progress_bar(games: u64) -> ProgressBar {
    let look = ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} {eta_precise}");
    let look = look.unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(games).with_style(look.progress_chars(style::glyph("█░", "#-")))
}

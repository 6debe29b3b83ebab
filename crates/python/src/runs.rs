//! `simulate`, `compare` and `merge`.

use std::num::NonZeroUsize;

use arena::{Comparison, ComparisonSummary, Match, Openings, Rotation, Simulation, Sprt, Summary};
use common::Game;
use pyo3::{
    prelude::*,
    types::{PyDict, PyInt, PyString},
};
use serde::de::DeserializeOwned;
use serde_json::Value;
use ui::setup::{
    game_setup::{GameSetup, Setup},
    openings::Wanted,
};

use crate::{
    errors::{bad_setup, bad_value},
    files,
    games::{Playable, named},
    json,
    options::{
        ENGLISH, {self},
    },
    players::{
        Players, {self},
    },
};

type Given<'a, 'py> = Option<&'a Bound<'py, PyAny>>;

/// Plays seeded games and returns their summary, as `simulate --json` prints it.
///
/// `players` lists bots by name and functions, in seat order, and the game's usual bot takes the
/// seats that are left; or it is how many play. A function is given a sample of the game from its
/// own seat, and returns an action's text or number. The games start at `first_game`, so that a run
/// can be played in shards. All cores are used unless a player is a function.
#[pyfunction]
#[pyo3(signature = (name, *, games=1000, seed=None, players=None, rotate=false, first_game=0, openings=None, opening_plies=None, threads=None, **options))]
#[expect(clippy::too_many_arguments, reason = "they are Python's keywords")]
pub fn simulate<'py>(
    py: Python<'py>,
    name: &str,
    games: u64,
    seed: Given<'_, 'py>,
    players: Given<'_, 'py>,
    rotate: bool,
    first_game: u64,
    openings: Given<'_, 'py>,
    opening_plies: Option<u16>,
    threads: Option<usize>,
    options: Option<&Bound<'_, PyDict>>,
) -> PyResult<Bound<'py, PyAny>> {
    let seed = options::seed(py, seed)?;
    let (given, seats) = match players {
        Some(count) if count.is_instance_of::<PyInt>() => (Vec::new(), Some(count.extract()?)),
        Some(players) => listed(players).map(|all| (all.clone(), Some(all.len())))?,
        None => (Vec::new(), None),
    };
    let summary = named!(name, G => {
        let (setup, start) = options::start::<G>(py, options, seats.filter(|&it| it > 0), seed)?;
        let openings = read_openings(py, setup, openings, opening_plies, false)?;
        let (table, mut players) = (start.game().seats(), Players::default());
        let mut entrants = players.entrants::<G>(&given)?;
        entrants.resize(table, players::bot(G::SIMULATED)?);
        let mut simulation = Simulation::new(start.config().clone(), seed, entrants)
            .with_opening(actions(&start))
            .with_games(games)
            .with_first_game(first_game)
            .with_rotation(if rotate { Rotation::EachGame } else { Rotation::Fixed })
            .with_stop(players.stop.clone());
        simulation = openings.into_iter().fold(simulation, Simulation::with_openings);
        let threads = threads_for(&players, threads)?;
        simulation = threads.into_iter().fold(simulation, Simulation::with_threads);
        players.run(py, move || simulation.run())?.map_err(bad_value)
    })?;
    json::to_python(py, &summary)
}

/// Plays pairs of games from the same seeds, and returns which player is better and by how much, as
/// `compare --json` prints it.
///
/// Players are as in `simulate`, and `others` takes the other seats at a larger table. `sprt` is the
/// low and high bound of a sequential test. In chess and Go each pair starts with a few seeded moves,
/// `opening_plies` of them if that is given, or from `openings`, a file of FEN, EPD, PGN or SGF.
#[pyfunction]
#[pyo3(signature = (name, players, *, others=None, pairs=None, sprt=None, openings=None, opening_plies=None, seed=None, first_pair=0, threads=None, **options))]
#[expect(clippy::too_many_arguments, reason = "they are Python's keywords")]
pub fn compare<'py>(
    py: Python<'py>,
    name: &str,
    players: &Bound<'py, PyAny>,
    others: Given<'_, 'py>,
    pairs: Option<u64>,
    sprt: Option<[f64; 2]>,
    openings: Given<'_, 'py>,
    opening_plies: Option<u16>,
    seed: Given<'_, 'py>,
    first_pair: u64,
    threads: Option<usize>,
    options: Option<&Bound<'_, PyDict>>,
) -> PyResult<Bound<'py, PyAny>> {
    let (seed, given) = (options::seed(py, seed)?, listed(players)?);
    let sprt = sprt.map(|[low, high]| Sprt::new(low, high)).transpose().map_err(bad_value)?;
    let summary = named!(name, G => {
        let (setup, start) = options::start::<G>(py, options, G::COMPARED_SEATS, seed)?;
        let openings = read_openings(py, setup, openings, opening_plies, true)?;
        if others.is_some() && start.game().seats() <= 2 {
            return Err(bad_value("this game has no seats for others"));
        }
        let mut players = Players::default();
        let entrants = players.entrants::<G>(&given)?;
        let others = others.map_or_else(|| players::bot(G::SIMULATED), |it| players.entrant(it))?;
        let mut comparison = Comparison::new(start.config().clone(), seed, entrants)
            .with_opening(actions(&start))
            .with_others(others)
            .with_first_pair(first_pair)
            .with_stop(players.stop.clone());
        comparison = openings.into_iter().fold(comparison, Comparison::with_openings);
        comparison = pairs.into_iter().fold(comparison, Comparison::with_pairs);
        comparison = sprt.into_iter().fold(comparison, Comparison::with_sprt);
        let threads = threads_for(&players, threads)?;
        comparison = threads.into_iter().fold(comparison, Comparison::with_threads);
        players.run(py, move || comparison.run())?.map_err(bad_value)
    })?;
    json::to_python(py, &summary)
}

/// Adds up the shards of one run of `simulate` or `compare`, in any order, to exactly the summary
/// that one machine gives. Shards that overlap, leave a gap or differ in a setting are refused.
#[pyfunction]
pub fn merge<'py>(shards: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    let py = shards.py();
    let shards = shards.try_iter()?.map(|shard| json::from_python(&shard?));
    let shards: Vec<Value> = shards.collect::<PyResult<_>>()?;
    if shards.first().is_some_and(|shard| shard.get("pairs").is_some()) {
        json::to_python(py, &ComparisonSummary::merge(read(shards)?).map_err(bad_value)?)
    } else {
        json::to_python(py, &Summary::merge(read(shards)?).map_err(bad_value)?)
    }
}

fn read<S: DeserializeOwned>(shards: Vec<Value>) -> PyResult<Vec<S>> {
    let read = |(index, shard)| {
        let summary = serde_json::from_value(shard);
        summary.map_err(|error| bad_value(format!("shard {index} is no such summary: {error}")))
    };
    shards.into_iter().enumerate().map(read).collect()
}

/// A list of players, or their names with commas between, as `--players` takes them.
fn listed<'py>(players: &Bound<'py, PyAny>) -> PyResult<Vec<Bound<'py, PyAny>>> {
    if players.is_instance_of::<PyString>() {
        players.call_method1("split", (",",))?.extract()
    } else if players.is_callable() {
        Ok(vec![players.clone()])
    } else {
        players.extract()
    }
}

fn actions<G: Game>(played: &Match<G>) -> impl Iterator<Item = G::Action> {
    played.history().iter().map(|ply| ply.action.clone())
}

fn read_openings<G: Playable>(
    py: Python<'_>,
    mut setup: Setup<G>,
    file: Given<'_, '_>,
    plies: Option<u16>,
    by_default: bool,
) -> PyResult<Option<Openings<G>>> {
    let file = file.map(|file| files::text("openings", file)).transpose()?;
    let file = file.as_ref().map(|(name, text)| (name.as_path(), text.as_str()));
    let wanted = Wanted { file, plies: plies.map(usize::from), by_default, ..Wanted::default() };
    let openings = py.detach(|| wanted.openings(&ENGLISH, G::BOOK, &mut setup));
    setup.warnings.iter().try_for_each(|warning| options::warn(py, warning))?;
    openings.map_err(bad_setup)
}

/// A function runs under the GIL and may keep state, so by default it gets its games in order.
fn threads_for(players: &Players, given: Option<usize>) -> PyResult<Option<NonZeroUsize>> {
    given.or(players.has_function.then_some(1)).map(options::threads).transpose()
}

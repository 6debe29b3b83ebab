//! `simulate`, `compare` and `merge`.

use arena::{Comparison, Entrant, Merger, Rotation, RunSummary, Sprt};
use pyo3::{
    prelude::*,
    types::{PyDict, PyInt},
};
use ui::setup::{PlayerSpec, RunKind, RunPlan, Table, Wanted};

use crate::{
    errors::{bad_setup, bad_value},
    files,
    games::{Playable, named},
    json,
    options::{self, ENGLISH},
    players::Players,
};

type Given<'a, 'py> = Option<&'a Bound<'py, PyAny>>;

/// Plays seeded games and returns their summary, as `simulate --json` prints it.
///
/// `players` lists bots and engines by name, and functions, in seat order, and the game's usual bot
/// takes the seats that are left; or it is how many play. A function is given a sample of the game
/// from its own seat, and returns an action's text or number. The games start at `first_game`, so
/// that a run can be played in shards. All cores are used unless a player is a function. An engine
/// thinks for `movetime` milliseconds, and may answer `timeout` seconds late.
#[pyfunction]
#[pyo3(signature = (name, *, games=1000, seed=None, players=None, rotate=false, first_game=0, openings=None, opening_plies=None, threads=None, movetime=1000, timeout=None, **options))]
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
    movetime: u32,
    timeout: Option<f64>,
    options: Option<&Bound<'_, PyDict>>,
) -> PyResult<Bound<'py, PyAny>> {
    let mut seated = Players::new(movetime, timeout)?;
    let players = match players {
        Some(count) if count.is_instance_of::<PyInt>() => {
            PlayerSpec::list(&ENGLISH, &count.to_string()).map_err(bad_setup)?
        }
        Some(players) => seated.add_all(players)?,
        None => Vec::new(),
    };
    let keywords = Keywords { seed, openings, opening_plies, threads, options };
    let rotation = if rotate { Rotation::EachGame } else { Rotation::Fixed };
    let summary = named!(name, G => {
        let (table, entrants) = keywords.table::<G>(py, RunKind::Simulation, players, &seated)?;
        let run = table.simulation(entrants).with_games(games).with_first_game(first_game);
        let run = run.with_rotation(rotation).with_stop(seated.stop.clone());
        seated.run(py, move || run.run())?.map_err(bad_value)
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
#[pyo3(signature = (name, players, *, others=None, pairs=None, sprt=None, openings=None, opening_plies=None, seed=None, first_pair=0, threads=None, movetime=1000, timeout=None, **options))]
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
    movetime: u32,
    timeout: Option<f64>,
    options: Option<&Bound<'_, PyDict>>,
) -> PyResult<Bound<'py, PyAny>> {
    let mut seated = Players::new(movetime, timeout)?;
    let players = seated.add_all(players)?;
    let kind = RunKind::Comparison { others: others.map(|it| seated.add(it)).transpose()? };
    let sprt = sprt.map(|[low, high]| Sprt::new(low, high)).transpose().map_err(bad_value)?;
    let keywords = Keywords { seed, openings, opening_plies, threads, options };
    let summary = named!(name, G => {
        let (table, entrants) = keywords.table::<G>(py, kind, players, &seated)?;
        let mut run = table.comparison(entrants).with_first_pair(first_pair);
        run = pairs.into_iter().fold(run, Comparison::with_pairs);
        run = sprt.into_iter().fold(run, Comparison::with_sprt).with_stop(seated.stop.clone());
        seated.run(py, move || run.run())?.map_err(bad_value)
    })?;
    json::to_python(py, &summary)
}

/// Adds up the shards of one run of `simulate` or `compare`, in any order, to exactly the summary
/// that one machine gives. Shards that overlap, leave a gap or differ in a setting are refused.
#[pyfunction]
pub fn merge<'py>(shards: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    let mut merger = Merger::<RunSummary>::new();
    for (index, shard) in shards.try_iter()?.enumerate() {
        let summary = serde_json::from_value(json::from_python(&shard?)?);
        let unreadable = |error| bad_value(format!("shard {index} is no such summary: {error}"));
        merger.add(summary.map_err(unreadable)?).map_err(bad_value)?;
    }
    json::to_python(shards.py(), &merger.finish().map_err(bad_value)?)
}

/// The keywords that `simulate` and `compare` share.
struct Keywords<'a, 'py> {
    seed: Given<'a, 'py>,
    openings: Given<'a, 'py>,
    opening_plies: Option<u16>,
    threads: Option<usize>,
    options: Option<&'a Bound<'a, PyDict>>,
}

impl Keywords<'_, '_> {
    fn table<G: Playable>(
        &self,
        py: Python<'_>,
        kind: RunKind,
        players: Vec<PlayerSpec>,
        seated: &Players,
    ) -> PyResult<(Table<G>, Vec<Entrant<G>>)> {
        let seed = options::seed(py, self.seed)?;
        let (options, seats) = options::read::<G>(self.options)?;
        let file = self
            .openings
            .map(|file| files::open("openings", file, Default::default()))
            .transpose()?;
        let plies = self.opening_plies.map(usize::from);
        let openings = Wanted { file, plies, ..Wanted::default() };
        // A function runs under the GIL and may keep state, so by default it gets its games in order.
        let threads = self.threads.or(seated.has_function().then_some(1));
        let threads = threads.map(options::threads).transpose()?;
        let plan = RunPlan {
            adjudication: Default::default(),
            kind,
            seed,
            players,
            strength: None,
            seats,
            openings,
            threads,
        };
        let mut warnings = Vec::new();
        let table = py.detach(|| plan.table::<G>(&ENGLISH, options, &mut warnings));
        warnings.iter().try_for_each(|warning| options::warn(py, warning))?;
        let table = table.map_err(bad_setup)?;
        let entrants = seated.entrants(table.seating.players())?;
        Ok((table, entrants))
    }
}

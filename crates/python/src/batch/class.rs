use std::num::NonZeroUsize;

use arena::{Record, Status};
use common::BufferError;
use numpy::{
    Element, PyArray1, PyArray2, PyArrayDescrMethods, PyArrayDyn, PyArrayMethods, PyUntypedArray,
    PyUntypedArrayMethods,
};
use pyo3::{
    exceptions::{PyIndexError, PyTypeError},
    prelude::*,
    sync::PyOnceLock,
    types::{PyDict, PyString, PyTuple, PyType},
};

use super::any::{self, AnyBatch, Saved, Settings};
use crate::{
    errors::bad_value,
    game::Game,
    games::encoded_named,
    layout::{self, Layout},
    options,
};

/// Many games of `chess`, `go`, `sevens` or `pacman`, stepped together, a row each.
///
/// A game that ends is replaced within the same step. The options are those of `Game`, and
/// `max_steps` cuts long games off. A seed gives the same games on any number of threads.
/// No array that a batch has handed out is ever changed by it.
///
/// An `opponent`, which is a player as in `simulate`, plays every seat but `seat` within each step.
/// With `seat=None` the agent's seat is drawn for each game. Each game starts with `opening_plies`
/// seeded moves, and observations show `history` earlier positions.
#[pyclass(module = "parlor_games")]
pub struct Batch {
    pub games: Box<dyn AnyBatch>,
    opponent: Option<Py<PyAny>>,
    /// Made by each step, or else when first asked for.
    observations: Cached<u8>,
    masks: Cached<bool>,
}

type Cached<T> = PyOnceLock<Py<PyArrayDyn<T>>>;
type Flags<'py> = Bound<'py, PyArray1<bool>>;

impl Batch {
    fn of(games: Box<dyn AnyBatch>, opponent: Option<&Bound<'_, PyAny>>) -> Self {
        let opponent = opponent.map(|it| it.clone().unbind());
        Self { games, opponent, observations: Cached::new(), masks: Cached::new() }
    }

    /// Unless the caller has kept the old arrays, the next ones then get their memory.
    fn forget_arrays(&mut self) {
        self.observations.take();
        self.masks.take();
    }

    /// Whether each row is among `rows`, which is whatever NumPy takes as an index, or is all.
    fn chosen(&self, rows: Option<&Bound<'_, PyAny>>) -> PyResult<Vec<bool>> {
        let Some(rows) = rows else { return Ok(vec![true; self.games.rows()]) };
        let chosen = PyArray1::<bool>::zeros(rows.py(), self.games.rows(), false);
        match rows.cast::<PyTuple>() {
            Ok(tuple) => chosen.set_item(tuple.to_list(), true)?,
            Err(_) => chosen.set_item(rows, true)?,
        }
        Ok(chosen.to_vec()?)
    }

    fn array<'py, T: Element>(
        &self,
        py: Python<'py>,
        cached: &Cached<T>,
        each_row: &[usize],
        write: impl FnOnce(&mut [T]) -> Result<(), BufferError> + Send,
    ) -> PyResult<Bound<'py, PyArrayDyn<T>>> {
        let array = cached.get_or_try_init(py, || {
            let shape = [&[self.games.rows()], each_row].concat();
            layout::written(py, &shape, |values| py.detach(|| write(values))).map(Bound::unbind)
        });
        Ok(array?.bind(py).clone())
    }

    /// Counts from the end too, as Python does.
    fn row(&self, row: isize) -> PyResult<usize> {
        let rows = self.games.rows();
        let index = usize::try_from(row).ok().or(rows.checked_add_signed(row));
        index.filter(|&index| index < rows).ok_or_else(|| self.no_row(row))
    }

    fn no_row(&self, row: isize) -> PyErr {
        PyIndexError::new_err(format!("a batch of {} has no row {row}", self.games.rows()))
    }
}

#[pymethods]
impl Batch {
    #[new]
    #[pyo3(signature = (name, games, *, seed=None, players=None, threads=1, max_steps=None, opponent=None, seat=0, opening_plies=0, history=0, movetime=1000, **options))]
    #[expect(clippy::too_many_arguments, reason = "they are Python's keywords")]
    fn new(
        name: &Bound<'_, PyString>,
        games: usize,
        seed: Option<&Bound<'_, PyAny>>,
        players: Option<usize>,
        threads: usize,
        max_steps: Option<usize>,
        opponent: Option<&Bound<'_, PyAny>>,
        seat: Option<i64>,
        opening_plies: u16,
        history: usize,
        movetime: u32,
        options: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<Self> {
        let (py, name) = (name.py(), name.to_str()?);
        let (seed, threads) = (options::seed(py, seed)?, options::threads(threads)?);
        let at_least_one = || bad_value("max_steps is at least 1");
        let max_steps = max_steps.map(|it| NonZeroUsize::new(it).ok_or_else(at_least_one));
        let max_steps = max_steps.transpose()?;
        let seat = seat.map(|seat| seat.try_into().unwrap_or(u8::MAX));
        let opening_plies = opening_plies.into();
        let settings =
            Settings { rows: games, threads, max_steps, seat, opening_plies, history, movetime };
        let games = encoded_named!(name, G => {
            any::new(py, options::start::<G>(py, options, players, seed)?, settings, opponent, None)
        })?;
        Ok(Self::of(games, opponent))
    }

    /// The seed that every game's own is derived from.
    #[getter]
    fn seed(&self) -> u64 {
        self.games.seed().get()
    }

    /// How many seats each game has.
    #[getter]
    fn seats(&self) -> usize {
        self.games.seats()
    }

    /// The sizes of one row's mask and observation.
    #[getter]
    fn layout(&self) -> Layout {
        Layout(self.games.layout())
    }

    /// The seat to act in each row.
    #[getter]
    fn turns<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<i64>> {
        PyArray1::from_slice(py, &self.games.turns())
    }

    /// What the seat to act sees in each row.
    #[getter]
    fn observations<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArrayDyn<u8>>> {
        let games = &self.games;
        self.array(py, &self.observations, games.layout().shape(), |bytes| games.observe(bytes))
    }

    /// Whether the seat to act may take each action number, in each row.
    #[getter]
    fn masks<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArrayDyn<bool>>> {
        let games = &self.games;
        self.array(py, &self.masks, &[games.layout().actions()], |masks| games.mask(masks))
    }

    /// Takes an action number in each row, and returns `rewards, terminated, truncated`.
    ///
    /// The rewards have a column for each seat. A row is terminated if the rules ended its game,
    /// and truncated if a limit did. An illegal action raises `IllegalAction`, and no game changes.
    /// If `rows` is given, as in `reset`, the other rows stay as they are.
    #[pyo3(signature = (actions, rows=None))]
    fn step<'py>(
        &mut self,
        actions: &Bound<'py, PyAny>,
        rows: Option<&Bound<'py, PyAny>>,
    ) -> PyResult<(Bound<'py, PyArray2<f32>>, Flags<'py>, Flags<'py>)> {
        let (py, actions) = (actions.py(), numbers(actions)?);
        self.forget_arrays();
        if rows.is_some() || self.games.is_slow() {
            let chosen = self.chosen(rows)?;
            self.games.step(py, &actions, &chosen)?;
        } else {
            let (rows, layout, games) = (self.games.rows(), self.games.layout(), &mut self.games);
            let step = |seen: &mut _, masks: &mut _| games.step_into(&actions, seen, masks);
            let (observations, masks) = layout::written_together(py, rows, layout, step)?;
            _ = self.observations.set(py, observations.unbind());
            _ = self.masks.set(py, masks.unbind());
        }
        let (games, rows) = (&self.games, self.games.rows());
        let rewards = PyArray1::from_slice(py, games.rewards());
        let flags = |status| PyArray1::from_slice(py, &games.rows_are(status));
        let rewards = rewards.reshape([rows, games.seats()])?;
        Ok((rewards, flags(Status::Finished), flags(Status::CutOff)))
    }

    /// A copy of the game in play in a row, with nothing hidden.
    fn game(&self, row: isize) -> PyResult<Game> {
        self.games.game(self.row(row)?).ok_or_else(|| self.no_row(row))
    }

    /// A copy of the game that the last step ended in a row, for its outcome or its last
    /// observation, or `None` if the row's game goes on.
    fn ended(&self, row: isize) -> PyResult<Option<Game>> {
        Ok(self.games.ended(self.row(row)?))
    }

    /// Abandons the games in `rows`, or in all rows, and starts the next game in each. `rows` holds
    /// the numbers of rows, or a flag for each row.
    #[pyo3(signature = (rows=None))]
    fn reset(&mut self, py: Python<'_>, rows: Option<&Bound<'_, PyAny>>) -> PyResult<()> {
        let chosen = self.chosen(rows)?;
        self.forget_arrays();
        self.games.reset(py, chosen)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let saved = serde_json::to_string(&self.games.saved()).map_err(bad_value)?;
        let restore = py.get_type::<Self>().getattr("_restore")?;
        (restore, (saved, self.opponent.as_ref())).into_pyobject(py)
    }

    #[classmethod]
    fn _restore(
        class: &Bound<'_, PyType>,
        saved: &str,
        opponent: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<Self> {
        let Saved { game, start, settings, progress } =
            serde_json::from_str(saved).map_err(bad_value)?;
        let games = encoded_named!(game.as_str(), G => {
            let start = Record::<G>::read(start.as_bytes()).map_err(bad_value)?.into_played();
            any::new(class.py(), start, settings, opponent, Some(progress))
        })?;
        Ok(Self::of(games, opponent))
    }

    fn __len__(&self) -> usize {
        self.games.rows()
    }

    fn __repr__(&self) -> String {
        format!(
            "<Batch of {} games of {}, seed {}>",
            self.__len__(),
            self.games.name(),
            self.seed()
        )
    }
}

/// Whatever NumPy takes for one row of integers.
fn numbers(actions: &Bound<'_, PyAny>) -> PyResult<Vec<i64>> {
    static AS_ARRAY: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    let as_array = AS_ARRAY.import(actions.py(), "numpy", "asarray")?;
    let array: Bound<'_, PyUntypedArray> = as_array.call1((actions,))?.cast_into()?;
    if array.ndim() != 1 {
        return Err(bad_value(format!("the actions have {} axes, not 1", array.ndim())));
    }
    if !b"iu".contains(&array.dtype().kind()) {
        return Err(PyTypeError::new_err(format!("actions are integers, not {}", array.dtype())));
    }
    // A copy that is aligned and in this machine's byte order, whatever was given.
    let array: Bound<'_, PyArray1<i64>> = array.call_method1("astype", ("int64",))?.cast_into()?;
    Ok(array.to_vec()?)
}

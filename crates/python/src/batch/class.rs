use std::num::NonZeroUsize;

use arena::Status;
use common::BufferError;
use numpy::{
    Element, PyArray1, PyArray2, PyArrayDescrMethods, PyArrayDyn, PyArrayMethods, PyUntypedArray,
    PyUntypedArrayMethods,
};
use pyo3::{
    exceptions::{PyIndexError, PyTypeError},
    prelude::*,
    sync::PyOnceLock,
    types::{PyDict, PyString},
};

use super::any::{self, AnyBatch};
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
#[pyclass(module = "parlor_games")]
pub struct Batch {
    games: Box<dyn AnyBatch>,
    /// Made by each step, or else when first asked for.
    observations: Cached<u8>,
    masks: Cached<bool>,
}

type Cached<T> = PyOnceLock<Py<PyArrayDyn<T>>>;
type Flags<'py> = Bound<'py, PyArray1<bool>>;

impl Batch {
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
    #[pyo3(signature = (name, games, *, seed=None, players=None, threads=1, max_steps=None, **options))]
    fn new(
        name: &Bound<'_, PyString>,
        games: usize,
        seed: Option<&Bound<'_, PyAny>>,
        players: Option<usize>,
        threads: usize,
        max_steps: Option<usize>,
        options: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<Self> {
        let (py, name) = (name.py(), name.to_str()?);
        let (seed, threads) = (options::seed(py, seed)?, options::threads(threads)?);
        let at_least_one = || bad_value("max_steps is at least 1");
        let max_steps = max_steps.map(|it| NonZeroUsize::new(it).ok_or_else(at_least_one));
        let max_steps = max_steps.transpose()?;
        let games = encoded_named!(name, G => {
            let start = options::start::<G>(py, options, players, seed)?;
            py.detach(|| any::new(start, games, threads, max_steps))
        })?;
        Ok(Self { games, observations: Cached::new(), masks: Cached::new() })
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
    fn step<'py>(
        &mut self,
        actions: &Bound<'py, PyAny>,
    ) -> PyResult<(Bound<'py, PyArray2<f32>>, Flags<'py>, Flags<'py>)> {
        let (py, actions, games) = (actions.py(), numbers(actions)?, &mut self.games);
        // Unless the caller has kept the old arrays, the new ones then get their memory.
        self.observations.take();
        self.masks.take();
        let (rows, layout) = (games.rows(), games.layout());
        let observations = layout::unwritten(py, &[&[rows], layout.shape()].concat())?;
        let masks = layout::unwritten(py, &[rows, layout.actions()])?;
        {
            let (mut observations, mut masks) =
                (observations.try_readwrite()?, masks.try_readwrite()?);
            let (observations, masks) = (observations.as_slice_mut()?, masks.as_slice_mut()?);
            py.detach(|| games.step(&actions, observations, masks))?;
        }
        _ = self.observations.set(py, observations.unbind());
        _ = self.masks.set(py, masks.unbind());
        let rewards = PyArray1::from_slice(py, games.rewards());
        let flags = |status| PyArray1::from_slice(py, &games.rows_are(status));
        let rewards = rewards.reshape([rows, games.seats()])?;
        Ok((rewards, flags(Status::Finished), flags(Status::CutOff)))
    }

    /// A copy of the game in play in a row, with nothing hidden and no record.
    fn game(&self, row: isize) -> PyResult<Game> {
        self.games.game(self.row(row)?).ok_or_else(|| self.no_row(row))
    }

    /// A copy of the game that the last step ended in a row, for its outcome or its last
    /// observation, or `None` if the row's game goes on.
    fn ended(&self, row: isize) -> PyResult<Option<Game>> {
        Ok(self.games.ended(self.row(row)?))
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

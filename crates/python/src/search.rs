//! `search`: arena's PUCT, with the leaves valued by a Python function.

use arena::{Puct, PuctError, PuctSearch};
use common::{Encode, Sample};
use numpy::{Element, PyArray1, PyArrayDyn, PyArrayMethods, PyUntypedArrayMethods};
use pyo3::{exceptions::PyTypeError, prelude::*, sync::PyOnceLock};

use crate::{batch::Batch, errors::bad_value, game::Game, layout, options};

/// A search of any game.
pub trait AnySearch: Send {
    fn is_done(&self) -> bool;
    fn find_leaves(&mut self, observations: &mut [u8], masks: &mut [bool]) -> PuctResult;
    fn value_in_f32(&mut self, logits: &[f32], values: &[f64]) -> PuctResult;
    fn value_in_f64(&mut self, logits: &[f64], values: &[f64]) -> PuctResult;
    fn visits(&self) -> Vec<u32>;
}

type PuctResult = Result<(), PuctError>;

impl<G: Encode + Sample> AnySearch for PuctSearch<G> {
    fn is_done(&self) -> bool {
        self.is_done()
    }

    fn find_leaves(&mut self, observations: &mut [u8], masks: &mut [bool]) -> PuctResult {
        self.find_leaves(observations, masks)
    }

    fn value_in_f32(&mut self, logits: &[f32], values: &[f64]) -> PuctResult {
        self.value_leaves(logits, values)
    }

    fn value_in_f64(&mut self, logits: &[f64], values: &[f64]) -> PuctResult {
        self.value_leaves(logits, values)
    }

    fn visits(&self) -> Vec<u32> {
        self.visits()
    }
}

/// Runs a PUCT search for each row of a batch, and returns its visits as rows by actions. Given one
/// `Game`, it returns one row, and `history` is that of the observations.
///
/// `evaluate(observations, masks)` is called `simulations + 1` times, with a leaf for each row. It
/// returns the logits of all the actions, and each leaf's value from -1 to 1 for the seat to act.
/// `noise` is the fraction of the root's priors that is Dirichlet noise, whose alpha is
/// `concentration`, or else 10 over the number of legal actions. Hidden cards are sampled.
#[pyfunction]
#[pyo3(signature = (games, evaluate, *, simulations=200, seed=None, exploration=1.5, noise=0.0, concentration=None, history=0))]
#[expect(clippy::too_many_arguments, reason = "they are Python's keywords")]
pub fn search<'py>(
    games: &Bound<'py, PyAny>,
    evaluate: &Bound<'py, PyAny>,
    simulations: i64,
    seed: Option<&Bound<'py, PyAny>>,
    exploration: f32,
    noise: f32,
    concentration: Option<f32>,
    history: usize,
) -> PyResult<Bound<'py, PyArrayDyn<i64>>> {
    let (py, seed) = (games.py(), options::seed(games.py(), seed)?);
    let settings = Puct::new(simulations.try_into().unwrap_or(0));
    let settings = settings.with_exploration(exploration).with_noise(noise);
    let settings = concentration.into_iter().fold(settings, Puct::with_concentration);
    let (mut search, rows, layout) = if let Ok(batch) = games.cast::<Batch>() {
        if history > 0 {
            return Err(bad_value("a batch's search has the batch's own history"));
        }
        let batch = &batch.try_borrow()?.games;
        (batch.search(settings, seed)?, Some(batch.rows()), batch.layout())
    } else if let Ok(game) = games.cast::<Game>() {
        let game = game.try_borrow()?;
        let layout = layout::with_history(game.encoded()?.layout(), history)?;
        (game.encoded()?.search(settings, layout, seed)?, None, layout)
    } else {
        let kind = games.get_type();
        return Err(PyTypeError::new_err(format!("search takes a Batch or a Game, not {kind}")));
    };
    while !search.is_done() {
        play_round(&mut *search, evaluate, rows.unwrap_or(1), layout)?;
        py.check_signals()?;
    }
    let visits = PyArray1::from_iter(py, search.visits().into_iter().map(i64::from));
    visits.reshape(rows.into_iter().chain([layout.actions()]).collect::<Vec<_>>())
}

fn play_round(
    search: &mut dyn AnySearch,
    evaluate: &Bound<'_, PyAny>,
    rows: usize,
    layout: common::Layout,
) -> PyResult<()> {
    let py = evaluate.py();
    let (observations, masks) = layout::written_together(py, rows, layout, |seen, masks| {
        search.find_leaves(seen, masks).map_err(bad_value)
    })?;
    let answer = evaluate.call1((observations, masks))?.extract::<[Bound<'_, PyAny>; 2]>();
    let [logits, values] = answer
        .map_err(|_| PyTypeError::new_err("evaluate must return two arrays: logits, values"))?;
    let values = floats::<f64>("values", &values, &[&[rows], &[rows, 1]])?.to_vec()?;
    let shape: &[&[usize]] = &[&[rows, layout.actions()]];
    // The logits are large and few of them are read, so the two usual types are not converted.
    let valued = if logits.cast::<PyArrayDyn<f64>>().is_ok() {
        search.value_in_f64(floats("logits", &logits, shape)?.try_readonly()?.as_slice()?, &values)
    } else {
        search.value_in_f32(floats("logits", &logits, shape)?.try_readonly()?.as_slice()?, &values)
    };
    valued.map_err(bad_value)
}

/// Whatever NumPy takes for an array, in C order, if it has one of these shapes.
fn floats<'py, T: Element>(
    name: &str,
    given: &Bound<'py, PyAny>,
    shapes: &[&[usize]],
) -> PyResult<Bound<'py, PyArrayDyn<T>>> {
    static REQUIRE: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    let py = given.py();
    let array: Bound<'_, PyArrayDyn<T>> = match given.cast::<PyArrayDyn<T>>() {
        Ok(array) if array.is_c_contiguous() && array.is_aligned() => array.clone(),
        _ => {
            let require = REQUIRE.import(py, "numpy", "require")?;
            require.call1((given, T::get_dtype(py), "CAE"))?.cast_into()?
        }
    };
    if !shapes.contains(&array.shape()) {
        let (found, wanted) = (array.shape(), shapes[0]);
        return Err(bad_value(format!("evaluate gave {name} of shape {found:?}, not {wanted:?}")));
    }
    Ok(array)
}

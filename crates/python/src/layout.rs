//! The sizes of an encoding, and arrays of those sizes.

use common::Symmetry;
use numpy::{Element, PyArray1, PyArrayDyn, PyArrayMethods};
use pyo3::{prelude::*, sync::PyOnceLock, types::PyTuple};

use crate::errors::bad_value;

pub type Array<'py, T> = Bound<'py, PyArrayDyn<T>>;

/// The sizes of a game's action numbers and observations.
#[pyclass(module = "parlor_games", frozen, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
pub struct Layout(pub common::Layout);

#[pymethods]
impl Layout {
    /// Which of the game's layouts this is. Under one version no number or byte changes its meaning.
    #[getter]
    fn version(&self) -> u32 {
        self.0.version()
    }

    /// How many action numbers there are.
    #[getter]
    fn actions(&self) -> usize {
        self.0.actions()
    }

    /// The shape of one observation.
    #[getter]
    fn shape<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.0.shape())
    }

    /// The largest value that each byte of an observation can have, as a new array.
    #[getter]
    fn limits<'py>(&self, py: Python<'py>) -> PyResult<Array<'py, u8>> {
        PyArray1::from_vec(py, self.0.limits()).reshape(self.0.shape())
    }

    /// The layout of chess or Go with the planes of this many earlier positions.
    fn with_history(&self, positions: usize) -> PyResult<Self> {
        with_history(self.0, positions).map(Self)
    }

    /// For each symmetry, the number that each action has on the moved board.
    fn _moved_actions(&self) -> Vec<Vec<usize>> {
        let moved =
            |symmetry: &Symmetry| (0..self.actions()).map(|it| symmetry.action(it)).collect();
        self.0.symmetries().iter().map(moved).collect()
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let (version, actions, shape) = (self.version(), self.actions(), self.shape(py)?);
        Ok(format!("Layout(version={version}, actions={actions}, shape={shape})"))
    }
}

pub fn with_history(layout: common::Layout, positions: usize) -> PyResult<common::Layout> {
    let most = common::Layout::MAX_HISTORY;
    let refusal = || bad_value(format!("history is for chess and Go, and is at most {most}"));
    layout.with_history(positions).ok_or_else(refusal)
}

/// New observations and masks for so many rows, all of which `write` writes, without the GIL.
pub fn written_together<'py>(
    py: Python<'py>,
    rows: usize,
    layout: common::Layout,
    write: impl FnOnce(&mut [u8], &mut [bool]) -> PyResult<()> + Send,
) -> PyResult<(Array<'py, u8>, Array<'py, bool>)> {
    let observations = unwritten(py, &[&[rows], layout.shape()].concat())?;
    let masks = unwritten(py, &[rows, layout.actions()])?;
    {
        let (mut observations, mut masks) = (observations.try_readwrite()?, masks.try_readwrite()?);
        let (observations, masks) = (observations.as_slice_mut()?, masks.as_slice_mut()?);
        py.detach(|| write(observations, masks))?;
    }
    Ok((observations, masks))
}

/// A new array, all of which `write` writes.
pub fn written<'py, T: Element>(
    py: Python<'py>,
    shape: &[usize],
    write: impl FnOnce(&mut [T]) -> Result<(), common::BufferError>,
) -> PyResult<Bound<'py, PyArrayDyn<T>>> {
    let array = unwritten(py, shape)?;
    write(array.try_readwrite()?.as_slice_mut()?).map_err(bad_value)?;
    Ok(array)
}

/// NumPy allocates it, so it is Python's to keep, is not cleared first, and fails as `MemoryError`.
fn unwritten<'py, T: Element>(
    py: Python<'py>,
    shape: &[usize],
) -> PyResult<Bound<'py, PyArrayDyn<T>>> {
    static EMPTY: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    let arguments = (PyTuple::new(py, shape)?, T::get_dtype(py));
    Ok(EMPTY.import(py, "numpy", "empty")?.call1(arguments)?.cast_into()?)
}

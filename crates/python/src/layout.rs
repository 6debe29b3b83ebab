//! The sizes of an encoding, and arrays of those sizes.

use numpy::{Element, PyArrayDyn, PyArrayMethods};
use pyo3::{prelude::*, sync::PyOnceLock, types::PyTuple};

use crate::errors::bad_value;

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

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let (version, actions, shape) = (self.version(), self.actions(), self.shape(py)?);
        Ok(format!("Layout(version={version}, actions={actions}, shape={shape})"))
    }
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
pub fn unwritten<'py, T: Element>(
    py: Python<'py>,
    shape: &[usize],
) -> PyResult<Bound<'py, PyArrayDyn<T>>> {
    static EMPTY: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    let arguments = (PyTuple::new(py, shape)?, T::get_dtype(py));
    Ok(EMPTY.import(py, "numpy", "empty")?.call1(arguments)?.cast_into()?)
}

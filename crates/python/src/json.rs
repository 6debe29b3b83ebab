//! Values cross as JSON, so that they have exactly the shapes that the programs print.

use pyo3::{prelude::*, sync::PyOnceLock, types::IntoPyDict};
use serde::Serialize;

use crate::errors::bad_value;

pub fn to_python<'py>(py: Python<'py>, value: &impl Serialize) -> PyResult<Bound<'py, PyAny>> {
    static LOADS: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    let text = serde_json::to_string(value).map_err(bad_value)?;
    LOADS.import(py, "json", "loads")?.call1((text,))
}

/// Whatever JSON has no form for, such as a NumPy integer, is written as its text.
pub fn from_python(value: &Bound<'_, PyAny>) -> PyResult<serde_json::Value> {
    let py = value.py();
    let as_text = [("default", py.get_type::<pyo3::types::PyString>())].into_py_dict(py)?;
    let text = py.import("json")?.call_method("dumps", (value,), Some(&as_text))?;
    serde_json::from_str(text.extract()?).map_err(bad_value)
}

use pyo3::{
    prelude::*,
    types::{PyDict, PyList},
};

use super::tree::AnyNode;
use crate::game::Game;

/// A place in the tree of a `RecordedGame`: the root, a move, or in SGF a node with no move.
#[pyclass(module = "parlor_games", frozen)]
pub struct Node(pub Box<dyn AnyNode>);

#[pymethods]
impl Node {
    /// The move that leads here, in canonical text, or `None`. A null move is `0000`.
    #[getter]
    fn r#move(&self) -> PyResult<Option<String>> {
        Ok(self.0.played()?.map(|(_, text)| text))
    }

    /// The seat that made the move, or `None`. Seat 0 is White in chess and Black in Go.
    #[getter]
    fn seat(&self) -> PyResult<Option<usize>> {
        Ok(self.0.played()?.map(|(seat, _)| seat))
    }

    /// The comment, which is empty if there is none. It can be set.
    #[getter]
    fn comment(&self) -> PyResult<String> {
        self.0.comment()
    }

    #[setter]
    fn set_comment(&self, comment: &str) -> PyResult<()> {
        self.0.set_comment(comment)
    }

    /// A copy of the values of each property. In PGN the only one is `NAG`, where 1 is `!`.
    #[getter]
    fn properties<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let properties = PyDict::new(py);
        for (name, value) in self.0.properties()? {
            let values = properties.call_method1("setdefault", (name, PyList::empty(py)))?;
            values.call_method1("append", (value,))?;
        }
        Ok(properties)
    }

    /// Replaces the values of a property. An empty list removes it.
    fn set_property(&self, name: &str, values: Vec<String>) -> PyResult<()> {
        self.0.set_property(name, &values)
    }

    /// The node before this one, or `None` at the root.
    #[getter]
    fn parent(&self) -> PyResult<Option<Self>> {
        Ok(self.0.parent()?.map(Self))
    }

    /// The nodes that may come next: the main line first, and then the variations.
    #[getter]
    fn children(&self) -> PyResult<Vec<Self>> {
        Ok(self.0.children()?.into_iter().map(Self).collect())
    }

    /// Adds a move in any notation as the last child, and returns its node, or raises
    /// `IllegalAction`.
    #[pyo3(signature = (action, comment=""))]
    fn add(&self, action: &str, comment: &str) -> PyResult<Self> {
        let child = self.0.add(action)?;
        child.set_comment(comment).map(|()| Self(child))
    }

    /// Makes the line through this node the main line.
    fn promote(&self) -> PyResult<()> {
        self.0.promote()
    }

    /// Removes this node and all that follows it.
    fn remove(&self) -> PyResult<()> {
        self.0.remove()
    }

    /// A `Game` at this node, with the moves that lead here as its history.
    fn game(&self) -> PyResult<Game> {
        self.0.game()
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.0.identity() == other.0.identity()
    }

    fn __hash__(&self, py: Python<'_>) -> PyResult<isize> {
        self.0.identity().into_pyobject(py)?.hash()
    }

    fn __repr__(&self) -> String {
        match self.r#move() {
            Ok(played) => format!("<Node {}>", played.as_deref().unwrap_or("with no move")),
            Err(_) => "<Node, removed>".to_owned(),
        }
    }

    fn _repr_svg_(&self) -> Option<String> {
        self.game().ok()?._repr_svg_()
    }
}

use pyo3::{
    prelude::*,
    sync::PyOnceLock,
    types::{PyBytes, PyDict, PyTuple, PyType},
};

use super::{node::Node, reader, tree::AnyTree};
use crate::{errors::bad_value, game::Game};

/// One game of a PGN or an SGF file. `str(game)` writes it, with any edits.
#[pyclass(module = "parlor_games", frozen)]
pub struct RecordedGame {
    tree: Box<dyn AnyTree>,
    /// The dictionary that Python edits. Its changes are copied to the tree before that is used.
    tags: PyOnceLock<Py<PyDict>>,
    /// Its number in the file, from 1.
    #[pyo3(get)]
    pub number: u64,
    /// What stopped the reading of this game, or `None`. The moves before that are kept.
    #[pyo3(get)]
    pub error: Option<String>,
    /// What was skipped or repaired, each with its line in the file.
    #[pyo3(get)]
    pub warnings: Vec<String>,
}

impl RecordedGame {
    pub fn new(tree: Box<dyn AnyTree>, error: Option<String>, warnings: Vec<String>) -> Self {
        Self { tree, tags: PyOnceLock::new(), number: 0, error, warnings }
    }

    /// The tree, with the edits that have been made to `tags`.
    pub fn edited(&self, py: Python<'_>) -> PyResult<&dyn AnyTree> {
        let Some(tags) = self.tags.get(py).map(|tags| tags.bind(py)) else {
            return Ok(&*self.tree);
        };
        let old = self.read_tags(py)?;
        for name in old.keys() {
            if !tags.contains(&name)? {
                self.tree.set_tag(name.extract()?, None)?;
            }
        }
        for (name, value) in tags {
            if !old.get_item(&name)?.map_or(Ok(false), |old| old.eq(&value))? {
                self.tree.set_tag(name.extract()?, Some(value.str()?.to_str()?))?;
            }
        }
        Ok(&*self.tree)
    }

    /// A name that comes twice keeps its first value.
    fn read_tags<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let tags = PyDict::new(py);
        for (name, value) in self.tree.tags() {
            let name = pyo3::types::PyString::intern(py, &name);
            if !tags.contains(&name)? {
                tags.set_item(name, value)?;
            }
        }
        Ok(tags)
    }
}

#[pymethods]
impl RecordedGame {
    /// `chess` or `go`.
    #[getter]
    pub fn name(&self) -> &'static str {
        self.tree.name()
    }

    /// The tags of PGN, or the root's properties in SGF, such as `PB`. They can be edited.
    #[getter]
    fn tags<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let tags = self.tags.get_or_try_init(py, || self.read_tags(py).map(Bound::unbind))?;
        Ok(tags.bind(py).clone())
    }

    /// The result as the format writes it, such as `1-0`, `*` or `B+R`, or `None` if an SGF game
    /// has none. It can be set.
    #[getter]
    fn result(&self, py: Python<'_>) -> PyResult<Option<String>> {
        Ok(self.edited(py)?.result())
    }

    #[setter]
    fn set_result(&self, py: Python<'_>, result: &str) -> PyResult<()> {
        self.tree.set_tag(self.tree.result_tag(), Some(result))?;
        self.tags(py)?.set_item(self.tree.result_tag(), result)
    }

    /// The moves of the main line, in canonical text such as `e2e4` or `Q16`.
    #[getter]
    fn moves(&self) -> Vec<String> {
        self.tree.moves()
    }

    /// The node before the first move.
    #[getter]
    fn root(&self, py: Python<'_>) -> PyResult<Node> {
        Ok(Node(self.edited(py)?.root()))
    }

    /// The last node of the main line.
    #[getter]
    fn end(&self, py: Python<'_>) -> PyResult<Node> {
        Ok(Node(self.edited(py)?.end()))
    }

    /// A `Game` at the end of the main line, with its moves as the history.
    fn game(&self, py: Python<'_>) -> PyResult<Game> {
        self.edited(py)?.end().game()
    }

    fn __str__(&self, py: Python<'_>) -> PyResult<String> {
        Ok(self.edited(py)?.text())
    }

    fn __repr__(&self) -> String {
        format!("<RecordedGame {} of {}, {} moves>", self.number, self.name(), self.moves().len())
    }

    fn _repr_svg_(&self, py: Python<'_>) -> Option<String> {
        self.game(py).ok()?._repr_svg_()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let text = PyBytes::new(py, self.__str__(py)?.as_bytes());
        let state = (self.name(), text, self.number, &self.error, &self.warnings);
        (py.get_type::<Self>().getattr("_restore")?, state).into_pyobject(py)
    }

    #[classmethod]
    fn _restore(
        _class: &Bound<'_, PyType>,
        name: &str,
        text: &Bound<'_, PyAny>,
        number: u64,
        error: Option<String>,
        warnings: Vec<String>,
    ) -> PyResult<Self> {
        let reader = match name {
            "chess" => reader::read_pgn(text, None, None),
            _ => reader::read_sgf(text, None),
        };
        let game = reader?.__next__(text.py())?.ok_or_else(|| bad_value("the text has no game"))?;
        Ok(Self { number, error, warnings, ..game })
    }
}

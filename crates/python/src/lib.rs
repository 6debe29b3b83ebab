//! The native half of the Python package `parlor_games`.
//!
//! It holds no rule and no statistic: it converts values, and picks a game by its name. The doc
//! comments on what Python sees are its docstrings, and `_native.pyi` repeats them for editors.

mod batch;
mod errors;
mod files;
mod game;
mod games;
mod interrupt;
mod json;
mod layout;
mod options;
mod players;
mod point24;
mod records;
mod review;
mod runs;
mod search;

#[pyo3::pymodule(name = "_native")]
mod native {
    #[pymodule_export]
    use crate::{
        batch::Batch,
        errors::IllegalAction,
        game::Game,
        layout::Layout,
        point24::{check, deal, solve},
        records::{Node, Reader, RecordedGame, read_pgn, read_sgf},
        review::_review,
        runs::{compare, merge, simulate},
        search::search,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}

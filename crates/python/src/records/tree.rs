//! What Python sees of a PGN or an SGF game. The file's own tree is kept, so that writing it back
//! loses nothing.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use arena::Match;
use common::GameTree;
use pyo3::prelude::*;

use crate::{errors::bad_value, game::Game, games::Playable};

/// One game, which all of its nodes share.
pub struct Shared<T>(Arc<Mutex<T>>);

impl<T> Shared<T> {
    pub fn new(game: T) -> Self {
        Self(Arc::new(Mutex::new(game)))
    }

    pub fn lock(&self) -> MutexGuard<'_, T> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The same for every node of one game, and different for other games.
    pub fn address(&self) -> usize {
        Arc::as_ptr(&self.0).addr()
    }
}

impl<T> Clone for Shared<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

pub trait AnyTree: Send + Sync {
    /// `chess` or `go`.
    fn name(&self) -> &'static str;
    /// A name comes only once, with its first value.
    fn tags(&self) -> Vec<(String, String)>;
    /// `None` removes the tag.
    fn set_tag(&self, name: &str, value: Option<&str>) -> PyResult<()>;
    /// The name of the tag that holds the result.
    fn result_tag(&self) -> &'static str;
    fn result(&self) -> Option<String>;
    fn moves(&self) -> Vec<String>;
    fn root(&self) -> Box<dyn AnyNode>;
    /// The last node of the main line that has a position.
    fn end(&self) -> Box<dyn AnyNode>;
    fn text(&self) -> String;
}

/// Every method fails once the node has been removed.
pub trait AnyNode: Send + Sync {
    /// Tells this node from every other.
    fn identity(&self) -> (usize, String);
    fn played(&self) -> PyResult<Option<(usize, String)>>;
    fn comment(&self) -> PyResult<String>;
    fn set_comment(&self, comment: &str) -> PyResult<()>;
    fn properties(&self) -> PyResult<Vec<(String, String)>>;
    fn set_property(&self, name: &str, values: &[String]) -> PyResult<()>;
    fn parent(&self) -> PyResult<Option<Box<dyn AnyNode>>>;
    fn children(&self) -> PyResult<Vec<Box<dyn AnyNode>>>;
    fn add(&self, text: &str) -> PyResult<Box<dyn AnyNode>>;
    fn promote(&self) -> PyResult<()>;
    fn remove(&self) -> PyResult<()>;
    fn game(&self) -> PyResult<Game>;
}

pub fn removed() -> PyErr {
    bad_value("the node has been removed from its game")
}

/// The game at a node. `places` has the place of the node among its siblings, then that of its
/// parent, and so on up to the root.
pub fn game_at<G: Playable>(tree: &GameTree<G>, places: Vec<usize>) -> PyResult<Game> {
    let node = places.into_iter().rev().try_fold(tree.root(), |node, it| node.children().nth(it));
    let played = node.and_then(|node| Match::at_node(tree, node.id()));
    played.map(Game::recorded).ok_or_else(|| bad_value("the moves to this node cannot be played"))
}

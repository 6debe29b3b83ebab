use std::iter;

use board_core::go::{
    Action, GoGame,
    sgf::{self, EditError, NodeId},
};
use common::{Game as _, GameTree};
use pyo3::prelude::*;

use super::tree::{AnyNode, AnyTree, Shared, game_at, removed};
use crate::{
    errors::{bad_value, quoted, refused},
    game::Game,
};

/// The root's properties that are no tags: moves, stones, the comment and the file's encoding.
const NOT_TAGS: [&str; 7] = ["AB", "AE", "AW", "B", "C", "CA", "W"];

impl AnyTree for Shared<sgf::Game> {
    fn name(&self) -> &'static str {
        GoGame::NAME
    }

    fn tags(&self) -> Vec<(String, String)> {
        let game = self.lock();
        let tags = game.root().properties().filter(|(name, _)| !NOT_TAGS.contains(name));
        tags.map(|(name, value)| (name.to_owned(), value)).collect()
    }

    fn set_tag(&self, name: &str, value: Option<&str>) -> PyResult<()> {
        let changed = self.lock().set_values(NodeId::ROOT, name, value.as_slice());
        changed.map_err(|error| bad_value(format!("the tag {}: {error}", quoted(name))))
    }

    fn result_tag(&self) -> &'static str {
        "RE"
    }

    fn result(&self) -> Option<String> {
        self.lock().get("RE")
    }

    fn moves(&self) -> Vec<String> {
        let replay = self.lock().replay_to(usize::MAX);
        replay.position().moves().map(|(_, played)| played.to_string()).collect()
    }

    fn root(&self) -> Box<dyn AnyNode> {
        Box::new(SgfNode { game: self.clone(), id: NodeId::ROOT })
    }

    fn end(&self) -> Box<dyn AnyNode> {
        let game = self.lock();
        let line: Vec<_> = game.mainline().collect();
        let playable = line.partition_point(|node| node.position().is_ok());
        Box::new(SgfNode { game: self.clone(), id: line[playable.saturating_sub(1)].id() })
    }

    fn text(&self) -> String {
        self.lock().to_string()
    }
}

struct SgfNode {
    game: Shared<sgf::Game>,
    id: NodeId,
}

impl SgfNode {
    fn read<T>(&self, read: impl FnOnce(sgf::Node<'_>) -> T) -> PyResult<T> {
        self.game.lock().node(self.id).map(read).ok_or_else(removed)
    }

    fn edit<T>(&self, edit: impl FnOnce(&mut sgf::Game) -> Result<T, EditError>) -> PyResult<T> {
        edit(&mut self.game.lock()).map_err(|error| match error {
            EditError::NoSuchNode => removed(),
            error => bad_value(error),
        })
    }

    fn other(&self, id: NodeId) -> Box<dyn AnyNode> {
        Box::new(Self { game: self.game.clone(), id })
    }
}

impl AnyNode for SgfNode {
    fn identity(&self) -> (usize, String) {
        (self.game.address(), format!("{:?}", self.id))
    }

    fn played(&self) -> PyResult<Option<(usize, String)>> {
        self.read(|node| node.played().map(|(color, it)| (color.seat().index(), it.to_string())))
    }

    fn comment(&self) -> PyResult<String> {
        self.read(|node| node.comment().unwrap_or_default())
    }

    fn set_comment(&self, comment: &str) -> PyResult<()> {
        self.edit(|game| game.set_comment(self.id, comment))
    }

    fn properties(&self) -> PyResult<Vec<(String, String)>> {
        self.read(|node| node.properties().map(|(name, value)| (name.to_owned(), value)).collect())
    }

    fn set_property(&self, name: &str, values: &[String]) -> PyResult<()> {
        self.edit(|game| game.set_values(self.id, name, values))
    }

    fn parent(&self) -> PyResult<Option<Box<dyn AnyNode>>> {
        self.read(|node| node.parent().map(|parent| self.other(parent.id())))
    }

    fn children(&self) -> PyResult<Vec<Box<dyn AnyNode>>> {
        self.read(|node| node.children().map(|child| self.other(child.id())).collect())
    }

    fn add(&self, text: &str) -> PyResult<Box<dyn AnyNode>> {
        let position = self.read(|node| node.position())?.map_err(bad_value)?;
        let (color, mut game) = (position.turn(), GoGame::from(position));
        let action: Action = game.read(color.seat(), text).map_err(|it| refused(text, &it))?;
        let played = action.played();
        let played = played.ok_or_else(|| bad_value(format!("{} is not a move", quoted(text))))?;
        game.apply(color.seat(), action).map_err(|error| refused(text, &error))?;
        self.edit(|game| game.add_move(self.id, color, played)).map(|id| self.other(id))
    }

    fn promote(&self) -> PyResult<()> {
        self.edit(|game| game.promote_variation(self.id))
    }

    fn remove(&self) -> PyResult<()> {
        self.edit(|game| game.remove_variation(self.id))
    }

    fn game(&self) -> PyResult<Game> {
        let mut places: Vec<_> = self.read(|node| {
            let path = iter::successors(Some(node), |it| it.parent());
            path.filter_map(|it| it.parent()?.children().position(|other| other.id() == it.id()))
                .collect()
        })?;
        let game = self.game.lock().clone();
        // In a `GameTree`, a move in the root has a node of its own.
        places.extend(game.root().played().map(|_| 0));
        game_at::<GoGame>(&GameTree::try_from(game).map_err(bad_value)?, places)
    }
}

use arena::Match;
use board_core::chess::{
    Action, ChessGame, Color, Config, Position,
    pgn::{self, GameResult, NodeId},
};
use common::{Game as _, Seed};
use pyo3::prelude::*;

use super::tree::{AnyNode, AnyTree, Shared, removed};
use crate::{
    errors::{bad_value, quoted, refused},
    game::Game,
};

/// A null move, as UCI writes it.
const NULL_MOVE: &str = "0000";
/// The one property of a PGN node: its numeric annotation glyphs.
const NAG: &str = "NAG";

impl AnyTree for Shared<pgn::Game> {
    fn name(&self) -> &'static str {
        ChessGame::NAME
    }

    fn tags(&self) -> Vec<(String, String)> {
        self.lock().tags().map(|(name, value)| (name.to_owned(), value.to_owned())).collect()
    }

    fn set_tag(&self, name: &str, value: Option<&str>) -> PyResult<()> {
        if name.eq_ignore_ascii_case(self.result_tag()) {
            let mut results = Color::ALL
                .map(GameResult::Win)
                .into_iter()
                .chain([GameResult::Draw, GameResult::Unknown]);
            let result = results.find(|it| it.to_string() == value.unwrap_or("*"));
            let refusal = || bad_value("a result is '1-0', '0-1', '1/2-1/2' or '*'");
            return result.map(|result| self.lock().set_result(result)).ok_or_else(refusal);
        }
        let changed = match value {
            Some(value) => self.lock().set_tag(name, value),
            None => self.lock().remove_tag(name),
        };
        changed.map_err(|error| bad_value(format!("the tag {}: {error}", quoted(name))))
    }

    fn result_tag(&self) -> &'static str {
        "Result"
    }

    fn result(&self) -> Option<String> {
        Some(self.lock().result().to_string())
    }

    fn moves(&self) -> Vec<String> {
        self.lock().mainline().map(move_text).collect()
    }

    fn root(&self) -> Box<dyn AnyNode> {
        Box::new(PgnNode { game: self.clone(), id: self.lock().root().id() })
    }

    fn end(&self) -> Box<dyn AnyNode> {
        let game = self.lock();
        Box::new(PgnNode {
            game: self.clone(),
            id: game.mainline().last().unwrap_or(game.root()).id(),
        })
    }

    fn text(&self) -> String {
        self.lock().to_string()
    }
}

fn move_text(node: pgn::Node<'_>) -> String {
    node.mv().map_or_else(|| NULL_MOVE.to_owned(), |mv| mv.to_string())
}

struct PgnNode {
    game: Shared<pgn::Game>,
    id: NodeId,
}

impl PgnNode {
    fn read<T>(&self, read: impl FnOnce(pgn::Node<'_>) -> T) -> PyResult<T> {
        self.game.lock().node(self.id).map(read).ok_or_else(removed)
    }

    fn edit<T>(&self, edit: impl FnOnce(&mut pgn::Game) -> T) -> PyResult<T> {
        let mut game = self.game.lock();
        game.node(self.id).ok_or_else(removed)?;
        Ok(edit(&mut game))
    }

    fn other(&self, id: NodeId) -> Box<dyn AnyNode> {
        Box::new(Self { game: self.game.clone(), id })
    }
}

fn started(position: Position) -> PyResult<Match<ChessGame>> {
    Match::new(Config::default().with_start(position), Seed::default()).map_err(bad_value)
}

impl AnyNode for PgnNode {
    fn identity(&self) -> (usize, String) {
        (self.game.address(), format!("{:?}", self.id))
    }

    fn played(&self) -> PyResult<Option<(usize, String)>> {
        let first = self.game.lock().start().turn().seat().index();
        self.read(|node| {
            let earlier = std::iter::successors(node.parent(), |it| it.parent()).count();
            Some(((first + earlier.checked_sub(1)?) % 2, move_text(node)))
        })
    }

    fn comment(&self) -> PyResult<String> {
        self.read(|node| {
            node.comments_before().chain(node.comments()).collect::<Vec<_>>().join(" ")
        })
    }

    fn set_comment(&self, comment: &str) -> PyResult<()> {
        self.edit(|game| {
            game.remove_comments(self.id);
            if !comment.is_empty() {
                game.add_comment(self.id, comment);
            }
        })
    }

    fn properties(&self) -> PyResult<Vec<(String, String)>> {
        self.read(|node| node.nags().iter().map(|nag| (NAG.to_owned(), nag.to_string())).collect())
    }

    fn set_property(&self, name: &str, values: &[String]) -> PyResult<()> {
        let nags: Option<Vec<u8>> = values.iter().map(|value| value.parse().ok()).collect();
        let nags = nags.filter(|_| name == NAG);
        let nags = nags.ok_or_else(|| bad_value("a PGN node has only NAG, from 0 to 255"))?;
        let old = self.read(|node| node.nags().to_vec())?;
        self.edit(|game| {
            old.into_iter().for_each(|nag| game.remove_nag(self.id, nag));
            nags.into_iter().for_each(|nag| game.add_nag(self.id, nag));
        })
    }

    fn parent(&self) -> PyResult<Option<Box<dyn AnyNode>>> {
        self.read(|node| node.parent().map(|parent| self.other(parent.id())))
    }

    fn children(&self) -> PyResult<Vec<Box<dyn AnyNode>>> {
        self.read(|node| node.children().map(|child| self.other(child.id())).collect())
    }

    fn add(&self, text: &str) -> PyResult<Box<dyn AnyNode>> {
        let position = self.read(|node| node.position())?;
        let (mut played, seat) = (started(position)?, position.turn().seat());
        let action = played.game().read(seat, text).map_err(|error| refused(text, &error))?;
        let Action::Move(mv) = action else {
            return Err(bad_value(format!("{} is not a move", quoted(text))));
        };
        played.apply(seat, action).map_err(|error| refused(text, &error))?;
        let id = self.edit(|game| game.add_move(self.id, mv))?.map_err(bad_value)?;
        Ok(self.other(id))
    }

    fn promote(&self) -> PyResult<()> {
        self.edit(|game| {
            // Each promotion goes up by one branch.
            while game.root().id() != self.id && game.mainline().all(|node| node.id() != self.id) {
                game.promote_variation(self.id);
            }
        })
    }

    fn remove(&self) -> PyResult<()> {
        self.parent()?.ok_or_else(|| bad_value("the root is no variation"))?;
        self.edit(|game| game.remove_variation(self.id))
    }

    fn game(&self) -> PyResult<Game> {
        let places = self.read(|node| {
            let path = std::iter::successors(Some(node), |it| it.parent());
            path.filter_map(|it| it.parent()?.children().position(|other| other.id() == it.id()))
                .collect()
        })?;
        super::tree::game_at::<ChessGame>(&self.game.lock().clone().into(), places)
    }
}

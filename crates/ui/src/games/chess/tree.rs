//! A PGN game as a tree to step through.

use std::iter;

use arena::Match;
use board_core::chess::{
    Action, ChessGame, Config,
    pgn::{Game, Node},
};
use common::{Seat, Seed};

use crate::{
    setup::seating::Seating,
    study::game_tree::{
        GameTree, TreePath, {self},
    },
    text::prefs::Prefs,
};

impl GameTree<ChessGame> for Game {
    fn seating(&self, prefs: &Prefs) -> Seating {
        game_tree::named(prefs, ["White", "Black"].map(|tag| self.tag(tag).map(str::to_owned)))
    }

    fn played(&self, path: &TreePath) -> Option<Match<ChessGame>> {
        let start = |position| {
            Match::<ChessGame>::new(Config::default().with_start(position), Seed::default()).ok()
        };
        let (mut node, mut played) = (self.root(), start(*self.start())?);
        for &branch in path {
            node = node.children().nth(branch)?;
            let seat = played.game().position().turn().seat();
            if node.mv().is_none_or(|mv| played.apply(seat, Action::Move(mv)).is_err()) {
                played = start(node.position())?;
            }
        }
        Some(played)
    }

    fn branches(&self, path: &TreePath) -> Vec<Option<(Seat, Action)>> {
        let first = self.start().turn();
        let seat = if path.len().is_multiple_of(2) { first } else { !first }.seat();
        let children = node_at(self, path).into_iter().flat_map(Node::children);
        children.map(|child| Some((seat, Action::Move(child.mv()?)))).collect()
    }

    fn comment(&self, path: &TreePath) -> String {
        let comments = node_at(self, path)
            .into_iter()
            .flat_map(|it| it.comments_before().chain(it.comments()));
        comments.map(without_commands).collect::<Vec<_>>().join(" ")
    }

    fn result(&self) -> Option<String> {
        Some(self.result().to_string())
    }

    fn length_after(&self, path: &TreePath) -> usize {
        iter::successors(node_at(self, path), |node| node.children().next()).skip(1).count()
    }
}

fn node_at<'a>(game: &'a Game, path: &TreePath) -> Option<Node<'a>> {
    path.iter().try_fold(game.root(), |node, &branch| node.children().nth(branch))
}

/// Commands such as `[%clk 0:03:00]` are for programs.
fn without_commands(comment: &str) -> String {
    let mut parts = comment.split("[%");
    let first = parts.next().into_iter();
    first.chain(parts.map(|part| part.split_once(']').map_or(part, |(_, after)| after))).collect()
}

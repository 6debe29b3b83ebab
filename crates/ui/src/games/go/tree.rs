//! An SGF game as a tree to step through.

use std::iter;

use arena::Match;
use board_core::go::{
    Action, Color, Config, GoGame, Position, Step,
    sgf::{Game, Node},
};
use common::{Seat, Seed};

use crate::{
    setup::seating::Seating,
    study::game_tree::{
        GameTree, TreePath, {self},
    },
    text::prefs::Prefs,
};

impl GameTree<GoGame> for Game {
    fn seating(&self, prefs: &Prefs) -> Seating {
        game_tree::named(prefs, Color::ALL.map(|color| self.player(color)))
    }

    fn played(&self, path: &TreePath) -> Option<Match<GoGame>> {
        let start = |position: &Position| {
            Match::<GoGame>::new(Config::default().with_start(position), Seed::default()).ok()
        };
        let end = node_at(self, path)?.position().ok()?;
        let (mut before, mut played) = (Position::new(end.board().size(), end.rules()), None);
        for &step in end.steps() {
            played = match step {
                Step::Move(color, mv) => {
                    played.or_else(|| start(&before)).and_then(|mut played| {
                        played.apply(color.seat(), mv.into()).is_ok().then_some(played)
                    })
                }
                _ => None,
            };
            before.force(step).ok()?;
        }
        played.or_else(|| start(&end))
    }

    fn branches(&self, path: &TreePath) -> Vec<Option<(Seat, Action)>> {
        let children = node_at(self, path).into_iter().flat_map(Node::children);
        children.map(|child| child.played().map(|(color, mv)| (color.seat(), mv.into()))).collect()
    }

    fn comment(&self, path: &TreePath) -> String {
        node_at(self, path).and_then(Node::comment).unwrap_or_default()
    }

    fn result(&self) -> Option<String> {
        Some(self.get("RE").unwrap_or_else(|| "?".to_owned()))
    }

    fn length_after(&self, path: &TreePath) -> usize {
        iter::successors(node_at(self, path), |node| node.children().next()).skip(1).count()
    }
}

fn node_at<'a>(game: &'a Game, path: &TreePath) -> Option<Node<'a>> {
    path.iter().try_fold(game.root(), |node, &branch| node.children().nth(branch))
}

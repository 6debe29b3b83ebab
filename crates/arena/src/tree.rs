//! Conversions between matches and game trees.

use common::{Game, GameTree, Node, NodeId, Step};

use crate::{Match, Record};

impl<G: Game> From<&Match<G>> for GameTree<G> {
    fn from(played: &Match<G>) -> Self {
        let mut tree =
            Self::new(played.config().clone(), played.seed()).with_outcome(played.outcome());
        played.history().iter().fold(NodeId::ROOT, |parent, ply| {
            tree.push(parent, Step::Action(ply.seat, ply.action.clone()), String::new(), 0)
        });
        tree
    }
}

impl<G: Game> From<&Record<G>> for GameTree<G> {
    fn from(record: &Record<G>) -> Self {
        Self::from(record.played()).with_players(record.players().to_vec())
    }
}

impl<G: Game> Match<G> {
    /// The match that leads to a node of a tree, or `None` if the node has no position.
    ///
    /// Its history begins after the last step that the rules refuse, such as a null move.
    pub fn at_node(tree: &GameTree<G>, node: NodeId) -> Option<Self> {
        let path = tree.node(node).path();
        // Nothing before the last new position stays in the history, so it need not be replayed.
        let (config, rest) = match path.iter().rposition(|it| *it.step() == Step::NewPosition) {
            Some(last) => (path[last].config_after()?, &path[last + 1..]),
            None => (tree.config().clone(), &path[..]),
        };
        let start = Self::new(config, tree.seed()).ok()?;
        rest.iter().try_fold(start, |played, &node| played.followed_by(node))
    }

    /// The match one step on from the parent of `node`, as [`at_node`](Self::at_node) gives it.
    pub fn followed_by(mut self, node: Node<'_, G>) -> Option<Self> {
        match node.step() {
            Step::Nothing => return Some(self),
            Step::Action(seat, action) if self.apply(*seat, action.clone()).is_ok() => {
                return Some(self);
            }
            _ => {}
        }
        let (before, after) = node.play(self.game().clone())?;
        let start = |game: &G| Self::new(node.config_from(game)?, self.seed()).ok();
        // If a new match accepts the action, it stays in the history, so that it can be shown.
        let with_action = node.action().and_then(|(seat, action)| {
            let mut played = start(&before)?;
            played.apply(seat, action.clone()).is_ok().then_some(played)
        });
        with_action.or_else(|| start(&after))
    }
}

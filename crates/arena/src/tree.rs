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
        let first = path.iter().rposition(|node| *node.step() == Step::NewPosition).unwrap_or(0);
        let start = Self::new(tree.config().clone(), tree.seed()).ok()?;
        path[first..].iter().try_fold(start, |played, &node| played.followed_by(node))
    }

    /// The match one step on from the parent of `node`, as [`at_node`](Self::at_node) gives it.
    pub fn followed_by(mut self, node: Node<'_, G>) -> Option<Self> {
        let seed = self.seed();
        let start = |config: Option<G::Config>| Self::new(config?, seed).ok();
        match node.step() {
            Step::Nothing => Some(self),
            Step::NewPosition => start(node.config_after()),
            Step::Action(seat, action) if self.apply(*seat, action.clone()).is_ok() => Some(self),
            Step::Action(seat, action) => {
                let play = |mut it: Self| it.apply(*seat, action.clone()).is_ok().then_some(it);
                start(node.config_before()).and_then(play).or_else(|| start(node.config_after()))
            }
        }
    }
}

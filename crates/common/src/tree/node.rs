use alloc::vec::Vec;
use core::{fmt, iter, time::Duration};

use super::{GameTree, NodeData, NodeId, Step};
use crate::{Game, Seat};

/// A place in a [`GameTree`]: a step, and the position after it.
pub struct Node<'a, G: Game> {
    pub(super) tree: &'a GameTree<G>,
    pub(super) id: NodeId,
}

impl<'a, G: Game> Node<'a, G> {
    /// The node's id, for editing the tree.
    pub fn id(self) -> NodeId {
        self.id
    }

    /// The number by which the tree's [`Source`](super::Source) knows this node.
    pub fn key(self) -> u32 {
        self.data().key
    }

    /// What happens here.
    pub fn step(self) -> &'a Step<G::Action> {
        &self.data().step
    }

    /// The action that is taken here and who takes it, if the step is one.
    pub fn action(self) -> Option<(Seat, &'a G::Action)> {
        if let Step::Action(seat, action) = self.step() { Some((*seat, action)) } else { None }
    }

    /// What the file says here, without the commands that are meant for programs.
    pub fn comment(self) -> &'a str {
        &self.data().comment
    }

    /// What the mover's clock showed after this action, if the PGN or SGF says.
    pub fn time_left(self) -> Option<Duration> {
        self.tree.source.as_ref()?.time_left(self.data().key)
    }

    /// The node before this one, unless this is the root.
    pub fn parent(self) -> Option<Self> {
        self.follow(self.data().parent)
    }

    /// What may come next: the main line first, and then the variations.
    pub fn children(self) -> impl Iterator<Item = Self> + Clone {
        let first = self.follow(self.data().first_child);
        iter::successors(first, |node| node.follow(node.data().next_sibling))
    }

    /// The first child, that node's first child, and so on.
    pub fn line_after(self) -> impl Iterator<Item = Self> + Clone {
        iter::successors(self.children().next(), |node| node.children().next())
    }

    /// The nodes that lead here, without the root and with this one last.
    pub fn path(self) -> Vec<Self> {
        let mut path: Vec<_> = iter::successors(Some(self), |node| node.parent()).collect();
        path.pop();
        path.reverse();
        path
    }

    /// The game after this node, found by replaying from the start.
    pub fn game(self) -> Option<G> {
        let (path, source) = (self.path(), self.tree.source.as_deref());
        let from_source = |node: Self| source?.game_after(node.data().key);
        // Each call to the source replays the game from the start, so at most two are made.
        let last_set = path.iter().rposition(|node| *node.step() == Step::NewPosition);
        let mut game = match last_set {
            Some(index) => from_source(path[index])?,
            None => G::new(&self.tree.config, self.tree.seed).ok()?,
        };
        for (seat, action) in path[last_set.unwrap_or(0)..].iter().filter_map(|node| node.action())
        {
            if game.apply(seat, action.clone()).is_err() {
                return from_source(self);
            }
        }
        Some(game)
    }

    /// The game in which this node's step is taken.
    pub fn game_before(self) -> Option<G> {
        self.play(self.parent()?.game()?).map(|(before, _)| before)
    }

    /// Applies this node's step to its parent's `game`, and returns the games before and after.
    ///
    /// The first is `game` itself, unless the file has a seat act out of turn or after the end.
    pub fn play(self, game: G) -> Option<(G, G)> {
        let mut after = game.clone();
        match self.step() {
            Step::Nothing => Some((game, after)),
            Step::Action(seat, action) if after.apply(*seat, action.clone()).is_ok() => {
                Some((game, after))
            }
            _ => self.tree.source.as_deref()?.force(game, self.data().key),
        }
    }

    /// The config of a new game that starts after this node. The tree needs a source for it.
    pub fn config_after(self) -> Option<G::Config> {
        let source = self.tree.source.as_deref()?;
        match self.parent() {
            Some(_) => Some(source.config_from(&source.game_after(self.data().key)?)),
            None => Some(self.tree.config.clone()),
        }
    }

    /// The config of a new game that starts just before this node's action, with its seat to act.
    pub fn config_before(self) -> Option<G::Config> {
        self.config_from(&self.game_before()?)
    }

    /// The config of a new game that starts where `game` stands. The tree needs a source for it.
    pub fn config_from(self, game: &G) -> Option<G::Config> {
        Some(self.tree.source.as_deref()?.config_from(game))
    }

    pub(super) fn data(self) -> &'a NodeData<G::Action> {
        &self.tree.nodes[self.id.0]
    }

    fn follow(self, link: Option<NodeId>) -> Option<Self> {
        link.map(|id| Self { id, ..self })
    }
}

impl<G: Game> Clone for Node<'_, G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Game> Copy for Node<'_, G> {}

impl<G: Game> fmt::Debug for Node<'_, G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Node").field("id", &self.id).field("step", self.step()).finish()
    }
}

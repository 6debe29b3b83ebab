//! A recorded game with its comments and variations, whatever file it came from.

mod node;
mod notes;
mod source;

use alloc::{boxed::Box, string::String, vec, vec::Vec};
use core::{any::Any, fmt};

pub use node::Node;
pub use notes::Note;
pub use source::Source;

use crate::{Date, Game, Outcome, Seat, Seed};

/// A recorded game: who played it, and a tree of actions with their comments.
///
/// `board-core` makes one from a PGN or SGF game, and `parlor-arena` from a record. A tree that
/// came from PGN or SGF keeps that game as its [`Source`]. Every edit goes to the source too, so
/// [`text`](Self::text) still has all that the file said.
pub struct GameTree<G: Game> {
    config: G::Config,
    seed: Seed,
    players: Vec<String>,
    result: Option<String>,
    outcome: Option<Outcome>,
    tags: Vec<(String, String)>,
    /// A flat list linked by index, so that no depth can overflow the stack. The root is first.
    nodes: Vec<NodeData<G::Action>>,
    source: Option<Box<dyn Source<G>>>,
}

/// Identifies a [`Node`] within one tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(usize);

impl NodeId {
    /// The start of the game.
    pub const ROOT: Self = Self(0);
}

/// What happens at a node.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step<A> {
    /// A seat acts. A file may hold an action that the rules refuse, such as a move against ko.
    Action(Seat, A),
    /// The position changes outside the rules, by a null move or by setup stones.
    NewPosition,
    /// Nothing happens: the node is the root, or only holds a comment.
    Nothing,
}

struct NodeData<A> {
    step: Step<A>,
    comment: String,
    /// The source's own number for this node.
    key: u32,
    parent: Option<NodeId>,
    first_child: Option<NodeId>,
    last_child: Option<NodeId>,
    next_sibling: Option<NodeId>,
}

impl<A> NodeData<A> {
    fn new(parent: Option<NodeId>, step: Step<A>, comment: String, key: u32) -> Self {
        Self { step, comment, key, parent, first_child: None, last_child: None, next_sibling: None }
    }
}

impl<G: Game> GameTree<G> {
    /// A game with no actions yet.
    pub fn new(config: G::Config, seed: Seed) -> Self {
        let nodes = vec![NodeData::new(None, Step::Nothing, String::new(), 0)];
        let (players, tags) = (Vec::new(), Vec::new());
        Self { config, seed, players, result: None, outcome: None, tags, nodes, source: None }
    }

    /// Sets the players' names by seat. An empty name is one that is not known.
    #[must_use]
    pub fn with_players(self, players: impl IntoIterator<Item = String>) -> Self {
        Self { players: players.into_iter().collect(), ..self }
    }

    /// Sets the result as the file writes it.
    #[must_use]
    pub fn with_result(self, result: Option<String>) -> Self {
        Self { result, ..self }
    }

    /// Sets who won.
    #[must_use]
    pub fn with_outcome(self, outcome: Option<Outcome>) -> Self {
        Self { outcome, ..self }
    }

    /// Sets the tags, as names and values.
    #[must_use]
    pub fn with_tags(self, tags: impl IntoIterator<Item = (String, String)>) -> Self {
        Self { tags: tags.into_iter().collect(), ..self }
    }

    /// Sets the source game that the nodes were [pushed](Self::push) from. The root's key is 0.
    #[must_use]
    pub fn with_source(self, source: impl Source<G>) -> Self {
        Self { source: Some(Box::new(source)), ..self }
    }

    /// Adds a last child to `parent` without checking it, for a reader that builds a tree. `key`
    /// is the number by which the [`Source`] knows the node, if there is to be a source.
    pub fn push(
        &mut self,
        parent: NodeId,
        step: Step<G::Action>,
        comment: String,
        key: u32,
    ) -> NodeId {
        let (parent, id) = (self.node(parent).id(), NodeId(self.nodes.len()));
        self.nodes.push(NodeData::new(Some(parent), step, comment, key));
        match self.nodes[parent.0].last_child.replace(id) {
            Some(sibling) => self.nodes[sibling.0].next_sibling = Some(id),
            None => self.nodes[parent.0].first_child = Some(id),
        }
        id
    }

    /// The rules and the starting position.
    pub fn config(&self) -> &G::Config {
        &self.config
    }

    /// The seed of the dice and the shuffles.
    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// The players' names by seat. An empty name is one that is not known.
    pub fn players(&self) -> &[String] {
        &self.players
    }

    /// The result as the file writes it, such as `1-0` or `B+R`, if it gives one.
    pub fn result(&self) -> Option<&str> {
        self.result.as_deref()
    }

    /// Who won, if the game has a result. From PGN and SGF it has no scores, and its reason is
    /// `recorded`.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    /// When the game was played, if its tags say.
    pub fn date(&self) -> Option<Date> {
        Date::of_tags(|name| self.tag(name))
    }

    /// The names and values of PGN's tags, or of the properties of SGF's root.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.tags.iter().map(|(name, value)| (&**name, &**value))
    }

    /// The value of the first tag with this name, in any letter case.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags().find(|(other, _)| other.eq_ignore_ascii_case(name)).map(|(_, value)| value)
    }

    /// The start of the game. Its comment is about the whole game.
    pub fn root(&self) -> Node<'_, G> {
        self.node(NodeId::ROOT)
    }

    /// The node with this id, or the root if the tree has no such node.
    pub fn node(&self, id: NodeId) -> Node<'_, G> {
        Node { tree: self, id: if id.0 < self.nodes.len() { id } else { NodeId::ROOT } }
    }

    /// The nodes of the game as it was played, without the root and the variations.
    pub fn mainline(&self) -> impl Iterator<Item = Node<'_, G>> + Clone {
        self.root().line_after()
    }

    /// The last node of the main line.
    pub fn end(&self) -> Node<'_, G> {
        self.mainline().last().unwrap_or(self.root())
    }

    /// The game as read from the file, if its type is `S`.
    pub fn source<S: Source<G>>(&self) -> Option<&S> {
        (self.source.as_deref()? as &dyn Any).downcast_ref()
    }

    /// The game in its file's format, with the edits. A tree with no source has none.
    pub fn text(&self) -> Option<String> {
        self.source.as_ref().map(|source| source.text())
    }

    /// The node for this action after `parent`. If there is none, it is added: as the main line if
    /// nothing follows `parent`, and otherwise as a variation. `None` if the action is illegal.
    pub fn add_action(&mut self, parent: NodeId, seat: Seat, action: G::Action) -> Option<NodeId> {
        let parent = self.node(parent);
        if let Some(known) = parent.children().find(|it| it.action() == Some((seat, &action))) {
            return Some(known.id());
        }
        self.append(parent.id(), seat, action)
    }

    /// Like [`add_action`](Self::add_action), but a finished game's main line is not extended: a
    /// move after its end goes into a variation that begins with the last move.
    pub fn add_variation(
        &mut self,
        parent: NodeId,
        seat: Seat,
        action: G::Action,
    ) -> Option<NodeId> {
        let is_at_end = self.outcome.is_some() && self.end().id() == parent;
        let path = self.node(parent).path();
        let last = path.into_iter().rev().find(|it| !matches!(it.step(), Step::Nothing));
        let last = last.filter(|_| is_at_end).and_then(|it| Some((it.parent()?, it.action()?)));
        let Some((before, last)) = last else { return self.add_action(parent, seat, action) };

        self.end().game()?.apply(seat, action.clone()).ok()?;
        let again = before.children().skip(1).find(|it| it.action() == Some(last)).map(Node::id);
        let (before, mover, last) = (before.id(), last.0, last.1.clone());
        let again = again.or_else(|| self.append(before, mover, last))?;
        self.add_action(again, seat, action)
    }

    fn append(&mut self, parent: NodeId, seat: Seat, action: G::Action) -> Option<NodeId> {
        let parent_key = self.node(parent).data().key;
        let key = match &mut self.source {
            Some(source) => source.add_action(parent_key, seat, &action)?,
            None => self.node(parent).game()?.apply(seat, action.clone()).map(|_| 0).ok()?,
        };
        Some(self.push(parent, Step::Action(seat, action), String::new(), key))
    }

    /// Adds the actions and comments of `other`, whose root stands for `start`. An action that
    /// cannot be added, such as a resignation in a PGN game, is skipped.
    pub fn merge(&mut self, start: NodeId, other: &Self) {
        let mut waiting = vec![(other.root(), start)];
        while let Some((theirs, ours)) = waiting.pop() {
            self.add_comment(ours, theirs.comment());
            for child in theirs.children() {
                let add = |(seat, action): (_, &G::Action)| {
                    self.add_variation(ours, seat, action.clone())
                };
                waiting.push((child, child.action().and_then(add).unwrap_or(ours)));
            }
        }
    }

    /// Adds to a node's comment, unless the comment has these words already.
    pub fn add_comment(&mut self, node: NodeId, text: &str) {
        let id = self.node(node).id();
        let data = &mut self.nodes[id.0];
        // Compare without spaces, since a file's writer may have wrapped or joined comments.
        let unspaced = |text: &str| text.split_whitespace().collect::<String>();
        if unspaced(&data.comment).contains(&unspaced(text)) {
            return;
        }
        data.comment += if data.comment.is_empty() { "" } else { " " };
        data.comment += text;
        if let Some(source) = &mut self.source {
            source.add_comment(data.key, text);
        }
    }
}

impl<G: Game> fmt::Debug for GameTree<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("GameTree")
            .field("game", &G::NAME)
            .field("players", &self.players)
            .field("result", &self.result)
            .field("nodes", &self.nodes.len())
            .finish_non_exhaustive()
    }
}

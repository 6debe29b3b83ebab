use alloc::{
    string::{String, ToString},
    vec,
    vec::Vec,
};
use core::{iter, mem, num::NonZeroU32};

use super::{
    game_tree::history_at,
    tags::{GameResult, TagError, Tags, is_name_byte},
};
use crate::chess::{
    game::ChessGame,
    history::History,
    moves::Move,
    position::{Position, Variant},
};

/// One game: its tags, and a tree of legal moves with their comments. `Display` writes it as PGN
/// with nothing changed, and [`export`](Self::export) as the standard prescribes.
///
/// The tree is a flat list linked by index, so no depth can overflow the stack.
///
/// ```
/// use board_core::chess::{Position, pgn::Game};
///
/// let mut game = Game::new(Position::default());
/// game.set_tag("White", "Ann")?;
/// let e4 = game.add_move(game.root().id(), "e2e4".parse()?)?;
/// game.add_comment(e4, "The king's pawn.");
/// game.add_move(game.root().id(), "d2d4".parse()?)?;
/// assert!(game.to_string().ends_with("1. e4 {The king's pawn.} (1. d4) *\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    pub(super) tags: Tags,
    pub(super) start: Position,
    pub(super) result: GameResult,
    nodes: Vec<Links>,
    notes: Vec<Notes>,
}

/// Identifies a node of one [`Game`]. It stays valid until that node is removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(NonZeroU32);

impl NodeId {
    pub(super) const ROOT: Self = Self(NonZeroU32::MIN);

    /// The number by which a [`GameTree`](common::GameTree) knows the node. The root's is 0.
    pub(super) fn key(self) -> u32 {
        self.0.get() - 1
    }

    pub(super) fn of_key(key: u32) -> Self {
        Self(NonZeroU32::MIN.saturating_add(key))
    }

    fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct Links {
    mv: Option<Move>,
    parent: Option<NodeId>,
    first_child: Option<NodeId>,
    last_child: Option<NodeId>,
    next_sibling: Option<NodeId>,
    /// Its place in the game's notes, from 1.
    notes: Option<NonZeroU32>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Notes {
    pub comments_before: Vec<String>,
    pub comments: Vec<String>,
    pub nags: Vec<u8>,
}

static NO_NOTES: Notes = Notes { comments_before: vec![], comments: vec![], nags: vec![] };

impl Game {
    /// A game with no moves, and the seven standard tags marked as unknown.
    pub fn new(start: Position) -> Self {
        let mut game = Self { start, ..Self::blank() };
        for name in ["Event", "Site", "Date", "Round", "White", "Black"] {
            game.tags.push(name, if name == "Date" { "????.??.??" } else { "?" });
        }
        game.set_result(GameResult::Unknown);
        if start.variant() == Variant::Chess960 {
            game.tags.push("Variant", "Chess960");
        }
        if start != Position::default() {
            game.tags.push("SetUp", "1");
            game.tags.push("FEN", &start.to_string());
        }
        game
    }

    pub(super) fn blank() -> Self {
        let mut nodes = Vec::with_capacity(160);
        nodes.push(Links::default());
        Self {
            tags: Tags::default(),
            start: Position::default(),
            result: GameResult::Unknown,
            nodes,
            notes: Vec::new(),
        }
    }

    /// The tags' names and values, in their order.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> + Clone {
        self.tags.iter()
    }

    /// The value of the first tag with this name, in any case.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.get(name)
    }

    /// Changes or adds a tag. A line break in the value becomes a space.
    pub fn set_tag(&mut self, name: &str, value: &str) -> Result<(), TagError> {
        check_name(name).map(|()| self.tags.set(name, &value.replace(['\n', '\r'], " ")))
    }

    /// Removes every tag with this name, in any case.
    pub fn remove_tag(&mut self, name: &str) -> Result<(), TagError> {
        check_name(name).map(|()| self.tags.remove(name))
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The result after the moves, or failing that the one in the `Result` tag.
    pub fn result(&self) -> GameResult {
        self.result
    }

    /// Sets the result, in the tag and after the moves.
    pub fn set_result(&mut self, result: GameResult) {
        self.result = result;
        self.tags.set("Result", result.as_str());
    }

    /// The node before the first move. Its comments are about the whole game.
    pub fn root(&self) -> Node<'_> {
        Node { game: self, id: NodeId::ROOT }
    }

    /// The node with this id, if it is one of this game's.
    pub fn node(&self, id: NodeId) -> Option<Node<'_>> {
        let is_linked = self.nodes.get(id.index())?.parent.is_some() || id == NodeId::ROOT;
        is_linked.then_some(Node { game: self, id })
    }

    /// The moves that were played, without the variations.
    pub fn mainline(&self) -> impl Iterator<Item = Node<'_>> + Clone {
        iter::successors(self.root().first_child(), |node| node.first_child())
    }

    /// The start, and the position after each move of the main line.
    pub fn positions(&self) -> impl Iterator<Item = Position> + Clone {
        let later = self.mainline().scan(self.start, |position, node| {
            *position = node.played_in(position);
            Some(*position)
        });
        iter::once(self.start).chain(later)
    }

    /// The main line, ready to be played on. It begins after the last null move, if there is one.
    pub fn history(&self) -> History {
        history_at(self.mainline().last().unwrap_or(self.root()))
    }

    pub(super) fn node_or_root(&self, id: NodeId) -> Node<'_> {
        self.node(id).unwrap_or(self.root())
    }

    /// Marks a node as removed from the game. Its id is never used again.
    pub(super) fn unlink(&mut self, id: NodeId) {
        if let Some(place) = mem::take(&mut self.nodes[id.index()]).notes {
            self.notes[place.get() as usize - 1] = Notes::default();
        }
    }

    /// Makes these the children of `parent`, in this order.
    pub(super) fn relink(&mut self, parent: NodeId, children: &[NodeId]) {
        let links = &mut self.nodes[parent.index()];
        (links.first_child, links.last_child) =
            (children.first().copied(), children.last().copied());
        for (at, child) in children.iter().enumerate() {
            self.nodes[child.index()].next_sibling = children.get(at + 1).copied();
        }
    }

    /// Adds a move that is known to be legal, or a null move.
    #[inline(always)]
    pub(super) fn link(&mut self, parent: NodeId, mv: Option<Move>) -> NodeId {
        let id = NodeId(NonZeroU32::MIN.saturating_add(self.nodes.len() as u32));
        self.nodes.push(Links { mv, parent: Some(parent), ..Links::default() });
        match self.nodes[parent.index()].last_child.replace(id) {
            Some(sibling) => self.nodes[sibling.index()].next_sibling = Some(id),
            None => self.nodes[parent.index()].first_child = Some(id),
        }
        id
    }

    /// A faster [`link`](Self::link) for a parent that was added last, and so has no children.
    #[inline(always)]
    pub(super) fn link_to_last(&mut self, mv: Move) -> NodeId {
        let count = self.nodes.len() as u32;
        let id = NodeId(NonZeroU32::MIN.saturating_add(count));
        if let Some(parent) = self.nodes.last_mut() {
            (parent.first_child, parent.last_child) = (Some(id), Some(id));
        }
        let parent = NonZeroU32::new(count).map(NodeId);
        self.nodes.push(Links { mv: Some(mv), parent, ..Links::default() });
        id
    }

    pub(super) fn notes_mut(&mut self, node: NodeId) -> &mut Notes {
        let node = self.node_or_root(node).id();
        let place = self.nodes[node.index()].notes.get_or_insert_with(|| {
            self.notes.push(Notes::default());
            NonZeroU32::MIN.saturating_add(self.notes.len() as u32 - 1)
        });
        &mut self.notes[place.get() as usize - 1]
    }
}

fn check_name(name: &str) -> Result<(), TagError> {
    if name.is_empty() || !name.bytes().all(is_name_byte) {
        Err(TagError::BadName)
    } else if name.eq_ignore_ascii_case("FEN") || name.eq_ignore_ascii_case("Variant") {
        Err(TagError::Reserved)
    } else {
        Ok(())
    }
}

/// Games are equal when their tags, results and trees are, however they were built.
impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        fn shape(node: Node<'_>) -> (Option<Move>, &Notes, usize) {
            (node.mv(), node.notes(), node.children().count())
        }
        (&self.tags, self.start, self.result) == (&other.tags, other.start, other.result)
            && self.root().subtree().map(shape).eq(other.root().subtree().map(shape))
    }
}

impl Eq for Game {}

/// The moves that were played, with the result if the game is over.
impl From<&ChessGame> for Game {
    fn from(played: &ChessGame) -> Self {
        let mut game = Self::from(played.history());
        game.set_result(played.ending().map(GameResult::from).unwrap_or_default());
        game
    }
}

/// The history's moves as the main line, with the result if the game has ended by itself.
impl From<&History> for Game {
    fn from(history: &History) -> Self {
        let mut game = Self::new(*history.start());
        history.plies().fold(NodeId::ROOT, |parent, (_, mv)| game.link(parent, Some(mv)));
        game.set_result(history.ending().map(GameResult::from).unwrap_or_default());
        game
    }
}

/// A place in a [`Game`]'s tree: a move, and the position after it.
#[derive(Clone, Copy, Debug)]
pub struct Node<'a> {
    game: &'a Game,
    id: NodeId,
}

impl<'a> Node<'a> {
    /// The node's id, for changing the game.
    pub fn id(self) -> NodeId {
        self.id
    }

    /// The move that leads here: `None` at the root, and for a null move.
    pub fn mv(self) -> Option<Move> {
        self.links().mv
    }

    /// The node before this one.
    pub fn parent(self) -> Option<Self> {
        self.follow(self.links().parent)
    }

    /// The moves that follow: the main one, then the variations.
    pub fn children(self) -> impl Iterator<Item = Self> + Clone {
        iter::successors(self.first_child(), |node| node.next_sibling())
    }

    /// Whether this is the first move of a variation.
    pub(super) fn starts_variation(self) -> bool {
        self.parent().and_then(Self::first_child).is_some_and(|main| main.id != self.id)
    }

    /// This node and all that follow it, each before its children and main lines first.
    pub fn subtree(self) -> impl Iterator<Item = Self> + Clone {
        iter::successors(Some(self), move |&node| {
            let path = iter::successors(Some(node), |node| node.parent());
            let mut below = path.take_while(|node| node.id != self.id);
            node.first_child().or_else(|| below.find_map(Self::next_sibling))
        })
    }

    /// The position after the move, found by replaying from the start.
    pub fn position(self) -> Position {
        let path: Vec<Self> = iter::successors(Some(self), |node| node.parent()).collect();
        path.iter().rev().skip(1).fold(self.game.start, |position, node| node.played_in(&position))
    }

    /// The comments after the move.
    pub fn comments(self) -> impl Iterator<Item = &'a str> + Clone {
        self.notes().comments.iter().map(String::as_str)
    }

    /// The comments before the move, which only the first move of a variation has.
    pub fn comments_before(self) -> impl Iterator<Item = &'a str> + Clone {
        self.notes().comments_before.iter().map(String::as_str)
    }

    /// The move's numeric annotation glyphs. Marks such as `!?` and `+-` are read as these.
    pub fn nags(self) -> &'a [u8] {
        &self.notes().nags
    }

    pub(super) fn first_child(self) -> Option<Self> {
        self.follow(self.links().first_child)
    }

    pub(super) fn next_sibling(self) -> Option<Self> {
        self.follow(self.links().next_sibling)
    }

    /// The position after this node's move, given the one before it.
    pub(super) fn played_in(self, before: &Position) -> Position {
        let mut position = *before;
        match self.mv() {
            Some(mv) => position.make(mv),
            None => position = before.after_pass().unwrap_or(position),
        }
        position
    }

    fn links(self) -> &'a Links {
        &self.game.nodes[self.id.index()]
    }

    fn notes(self) -> &'a Notes {
        self.links().notes.map_or(&NO_NOTES, |place| &self.game.notes[place.get() as usize - 1])
    }

    fn follow(self, link: Option<NodeId>) -> Option<Self> {
        link.map(|id| Self { id, ..self })
    }
}

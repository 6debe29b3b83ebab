//! A game tree, kept flat so that no depth can overflow the stack.

use alloc::{collections::BTreeMap, string::String, vec::Vec};
use core::{fmt, iter, num::NonZeroU32, ops::Range};

use super::{
    fault::{Warning, Warnings},
    value,
};

/// One game with all its variations and properties. `Display` writes it as SGF, in UTF-8.
///
/// Games are equal if they have the same tree with the same properties in the same order, however
/// they were encoded, escaped and laid out.
#[derive(Clone, Debug)]
pub struct Game {
    /// Every name and value that was read, back to back. Values keep their escapes.
    text: String,
    /// The place in `text` of each value and of its name.
    entries: Vec<Entry>,
    /// The properties of each node that has been edited, in place of its entries.
    edited: BTreeMap<NodeId, Vec<Property>>,
    links: Vec<Links>,
    pub(super) warnings: Warnings,
}

/// A name, and one value that is still escaped.
pub(super) type Property = (String, String);

/// Identifies a [`Node`] of one game. It stays valid through edits, until the node is removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(NonZeroU32);

impl NodeId {
    /// The first node of any game.
    pub const ROOT: Self = Self(NonZeroU32::MIN);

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

#[derive(Clone, Debug)]
struct Entry {
    name: Range<u32>,
    value: Range<u32>,
}

#[derive(Clone, Debug, Default)]
struct Links {
    /// `None` for the root, and for a node that has been removed.
    parent: Option<NodeId>,
    first_child: Option<NodeId>,
    last_child: Option<NodeId>,
    next_sibling: Option<NodeId>,
    /// A node's entries run up to the first of the node that was made after it.
    first_entry: u32,
    line: u32,
}

impl Game {
    /// The first node, which describes the game.
    pub fn root(&self) -> Node<'_> {
        self.at(NodeId::ROOT)
    }

    /// The node with this id, unless it has been removed.
    pub fn node(&self, id: NodeId) -> Option<Node<'_>> {
        let links = self.links.get(id.index())?;
        (id == NodeId::ROOT || links.parent.is_some()).then(|| self.at(id))
    }

    /// The root, its first child, and so on.
    pub fn mainline(&self) -> impl Iterator<Item = Node<'_>> {
        iter::successors(Some(self.root()), |node| node.first_child())
    }

    /// Every node, in the order in which it is written.
    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        self.root().subtree()
    }

    /// What was amiss in the text. [`replay`](Self::replay) finds what is amiss in the game.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings.0
    }

    /// A record of nothing but an empty root.
    pub(super) fn empty(line: u64) -> Self {
        let (text, entries, edited) = (String::new(), Vec::new(), BTreeMap::new());
        let mut record =
            Self { text, entries, edited, links: Vec::new(), warnings: Warnings::default() };
        record.make_node(line);
        record
    }

    /// The node with an id that is known to be valid.
    pub(super) fn at(&self, id: NodeId) -> Node<'_> {
        Node { record: self, id }
    }

    /// Gives `parent` an empty child, after any others.
    pub(super) fn append_node(&mut self, parent: NodeId, line: u64) -> NodeId {
        let child = self.make_node(line);
        self.link(parent, child);
        child
    }

    /// Appends text to the game's buffer and returns its place. One name can serve many values.
    pub(super) fn keep(&mut self, text: &str) -> Range<u32> {
        let start = self.text.len() as u32;
        self.text.push_str(text);
        start..self.text.len() as u32
    }

    /// Gives the newest node a value that is already escaped.
    pub(super) fn append_value(&mut self, name: Range<u32>, raw: &str) {
        let value = self.keep(raw);
        self.entries.push(Entry { name, value });
    }

    pub(super) fn properties_mut(&mut self, id: NodeId) -> &mut Vec<Property> {
        let read = match self.edited.contains_key(&id) {
            true => Vec::new(),
            false => self.at(id).raw().map(|(name, raw)| (name.into(), raw.into())).collect(),
        };
        self.edited.entry(id).or_insert(read)
    }

    /// Makes these the children of `parent`, in this order.
    pub(super) fn set_children(&mut self, parent: NodeId, children: Vec<NodeId>) {
        let links = &mut self.links[parent.index()];
        (links.first_child, links.last_child) = (None, None);
        children.into_iter().for_each(|child| self.link(parent, child));
    }

    /// Forgets a node that is nobody's child any more, and all that follows it.
    pub(super) fn discard(&mut self, id: NodeId) {
        for id in self.at(id).subtree().map(Node::id).collect::<Vec<_>>() {
            self.links[id.index()].parent = None;
            self.edited.remove(&id);
        }
    }

    fn make_node(&mut self, line: u64) -> NodeId {
        let id = NodeId(NonZeroU32::MIN.saturating_add(self.links.len() as u32));
        let (first_entry, line) = (self.entries.len() as u32, line.try_into().unwrap_or(u32::MAX));
        self.links.push(Links { first_entry, line, ..Links::default() });
        id
    }

    fn link(&mut self, parent: NodeId, child: NodeId) {
        let links = &mut self.links[child.index()];
        (links.parent, links.next_sibling) = (Some(parent), None);
        match self.links[parent.index()].last_child.replace(child) {
            Some(elder) => self.links[elder.index()].next_sibling = Some(child),
            None => self.links[parent.index()].first_child = Some(child),
        }
    }

    fn span(&self, span: &Range<u32>) -> &str {
        &self.text[span.start as usize..span.end as usize]
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        fn content(node: Node<'_>) -> ([bool; 2], Vec<(&str, String)>) {
            let shape = [node.first_child(), node.next_sibling()].map(|next| next.is_some());
            (shape, node.properties().filter(|(name, _)| *name != "CA").collect())
        }
        self.nodes().map(content).eq(other.nodes().map(content))
    }
}

impl Eq for Game {}

/// One node of a [`Game`]: a move or a setup, with its comments and marks.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub(super) record: &'a Game,
    id: NodeId,
}

impl<'a> Node<'a> {
    /// The id by which the game's editing methods know this node.
    pub fn id(self) -> NodeId {
        self.id
    }

    /// The name and the text of each value, in order. A property with several values comes once
    /// for each. Escapes are undone, and names have lost any lower-case letters.
    pub fn properties(self) -> impl Iterator<Item = (&'a str, String)> {
        self.raw().map(|(name, raw)| (name, value::unescape(raw)))
    }

    /// The text of the first value of the property `name`.
    pub fn get(self, name: &str) -> Option<String> {
        self.raw().find(|property| property.0 == name).map(|(_, raw)| value::unescape(raw))
    }

    /// The comment, which is the property `C`.
    pub fn comment(self) -> Option<String> {
        self.get("C")
    }

    /// The nodes that may come next: the main line first, and then the variations.
    pub fn children(self) -> impl Iterator<Item = Self> {
        iter::successors(self.first_child(), |child| child.next_sibling())
    }

    /// The node before this one, unless this is the root.
    pub fn parent(self) -> Option<Self> {
        self.to(self.links().parent)
    }

    /// The line of the file on which the node begins, from 1. A node that was added has its
    /// parent's.
    pub fn line(self) -> u64 {
        self.links().line.into()
    }

    /// Names and values, with the values still escaped.
    pub(super) fn raw(self) -> impl Iterator<Item = (&'a str, &'a str)> {
        let record = self.record;
        let (read, edited) = match record.edited.get(&self.id) {
            Some(edited) => (&[][..], &edited[..]),
            None => (&record.entries[self.entry_range()], &[][..]),
        };
        let read = read.iter().map(|entry| (record.span(&entry.name), record.span(&entry.value)));
        read.chain(edited.iter().map(|(name, raw)| (name.as_str(), raw.as_str())))
    }

    pub(super) fn first_child(self) -> Option<Self> {
        self.to(self.links().first_child)
    }

    pub(super) fn next_sibling(self) -> Option<Self> {
        self.to(self.links().next_sibling)
    }

    /// This node, its parent, and so on up to the root.
    pub(super) fn ancestry(self) -> impl Iterator<Item = Self> {
        iter::successors(Some(self), |node| node.parent())
    }

    /// Whether the node is the root or has siblings, and so is written in parentheses.
    pub(super) fn opens_tree(self) -> bool {
        self.parent().is_none_or(|parent| parent.links().first_child != parent.links().last_child)
    }

    /// This node and all that follow it, in the order of the file and in linear time.
    fn subtree(self) -> impl Iterator<Item = Self> {
        iter::successors(Some(self), move |node| {
            let mut way_up = node.ancestry().take_while(|node| node.id != self.id);
            node.first_child().or_else(|| way_up.find_map(Self::next_sibling))
        })
    }

    fn to(self, id: Option<NodeId>) -> Option<Self> {
        id.map(|id| Self { id, ..self })
    }

    fn links(self) -> &'a Links {
        &self.record.links[self.id.index()]
    }

    fn entry_range(self) -> Range<usize> {
        let next = self.record.links.get(self.id.index() + 1);
        let end = next.map_or(self.record.entries.len(), |next| next.first_entry as usize);
        self.links().first_entry as usize..end
    }
}

impl fmt::Debug for Node<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.raw()).finish()
    }
}

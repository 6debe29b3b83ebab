//! A game tree, kept flat so that no depth can overflow the stack.

use alloc::{string::String, vec::Vec};
use core::{fmt, iter, num::NonZeroU32, ops::Range};

use super::{Warning, fault::Warnings, value};

/// One game with all its variations and properties. `Display` writes it as SGF, in UTF-8.
#[derive(Clone, Debug)]
pub struct Game {
    /// Every name and value, back to back. Values keep the escapes that they came with.
    text: String,
    /// One for each value. A node's entries run up to the next node's first.
    entries: Vec<Entry>,
    /// In the order of the file, so a node's first child comes straight after it.
    links: Vec<Links>,
    pub(super) warnings: Warnings,
}

#[derive(Clone, Debug)]
struct Entry {
    name: Range<u32>,
    value: Range<u32>,
}

#[derive(Clone, Debug)]
struct Links {
    parent: u32,
    next_sibling: Option<NonZeroU32>,
    first_entry: u32,
    line: u32,
}

impl Game {
    /// The first node, which describes the game.
    pub fn root(&self) -> Node<'_> {
        Node { record: self, index: 0 }
    }

    /// The root, its first child, and so on.
    pub fn mainline(&self) -> impl Iterator<Item = Node<'_>> {
        iter::successors(Some(self.root()), |node| node.first_child())
    }

    /// What was amiss in the text. [`replay`](Self::replay) finds what is amiss in the game.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings.0
    }

    /// A record of nothing but an empty root.
    pub(super) fn new(line: u64) -> Self {
        let (text, entries, links) = (String::new(), Vec::new(), Vec::new());
        let mut record = Self { text, entries, links, warnings: Warnings::default() };
        record.add_node(0, line);
        record
    }

    /// Every node, in the order of the file.
    pub(super) fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        (0..self.links.len()).map(|index| Node { record: self, index })
    }

    pub(super) fn last_node(&self) -> usize {
        self.links.len() - 1
    }

    /// Adds a child to `parent`, which is the last node or one of its ancestors.
    pub(super) fn add_node(&mut self, parent: usize, line: u64) {
        // The way up from the last node is never walked again, so all of these together are linear.
        let last = self.links.len().checked_sub(1);
        let ancestors = iter::successors(last, |&node| Some(self.links[node].parent as usize));
        if let Some(elder) = ancestors.take_while(|&node| node > parent).last() {
            self.links[elder].next_sibling = NonZeroU32::new(self.links.len() as u32);
        }
        let (first_entry, line) = (self.entries.len() as u32, line.try_into().unwrap_or(u32::MAX));
        self.links.push(Links { parent: parent as u32, next_sibling: None, first_entry, line });
    }

    /// Keeps a property's name, for any number of [values](Self::add_value).
    pub(super) fn keep(&mut self, text: &str) -> Range<u32> {
        let start = self.text.len() as u32;
        self.text.push_str(text);
        start..self.text.len() as u32
    }

    /// Gives the last node a value that is already escaped.
    pub(super) fn add_value(&mut self, name: Range<u32>, raw: &str) {
        let value = self.keep(raw);
        self.entries.push(Entry { name, value });
    }

    /// Gives the root this value for `name`, in place of any that it had.
    pub(super) fn set_in_root(&mut self, name: &str, text: &str) {
        let old = self.root().entry_range();
        let kept = self.entries[old.clone()].iter().filter(|entry| self.at(&entry.name) != name);
        let mut new: Vec<_> = kept.cloned().collect();
        new.push(Entry { name: self.keep(name), value: self.keep(&value::escape(text)) });
        for links in &mut self.links[1..] {
            links.first_entry = links.first_entry - old.len() as u32 + new.len() as u32;
        }
        self.entries.splice(old, new);
    }

    fn at(&self, span: &Range<u32>) -> &str {
        &self.text[span.start as usize..span.end as usize]
    }
}

/// One node of a [`Game`]: a move or a setup, with its comments and marks.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    record: &'a Game,
    index: usize,
}

impl<'a> Node<'a> {
    /// The name and the text of each value, in order. A property with several values comes once
    /// for each. Escapes are undone, and names have lost any lower-case letters.
    pub fn properties(self) -> impl Iterator<Item = (&'a str, String)> {
        self.raw().map(|(name, raw)| (name, value::unescape(raw)))
    }

    /// The text of the first value of the property `name`.
    pub fn get(self, name: &str) -> Option<String> {
        self.raw().find(|property| property.0 == name).map(|(_, raw)| value::unescape(raw))
    }

    /// The nodes that may come next: the main line first, and then the variations.
    pub fn children(self) -> impl Iterator<Item = Self> {
        iter::successors(self.first_child(), |child| child.next_sibling())
    }

    /// The node before this one, unless this is the root.
    pub fn parent(self) -> Option<Self> {
        (self.index > 0).then(|| Self { index: self.links().parent as usize, ..self })
    }

    /// The line of the file on which the node begins, from 1.
    pub fn line(self) -> u64 {
        self.links().line.into()
    }

    /// Names and values, with the values still escaped.
    pub(super) fn raw(self) -> impl Iterator<Item = (&'a str, &'a str)> {
        let entries = self.record.entries[self.entry_range()].iter();
        entries.map(move |entry| (self.record.at(&entry.name), self.record.at(&entry.value)))
    }

    pub(super) fn first_child(self) -> Option<Self> {
        let next = self.record.links.get(self.index + 1)?;
        (next.parent as usize == self.index).then_some(Self { index: self.index + 1, ..self })
    }

    pub(super) fn next_sibling(self) -> Option<Self> {
        self.links().next_sibling.map(|index| Self { index: index.get() as usize, ..self })
    }

    /// Whether the node is the root or has siblings, and so is written in parentheses.
    pub(super) fn opens_tree(self) -> bool {
        self.links().next_sibling.is_some() || self.links().parent as usize + 1 != self.index
    }

    fn links(self) -> &'a Links {
        &self.record.links[self.index]
    }

    fn entry_range(self) -> Range<usize> {
        let next = self.record.links.get(self.index + 1);
        let end = next.map_or(self.record.entries.len(), |next| next.first_entry as usize);
        self.links().first_entry as usize..end
    }
}

impl fmt::Debug for Node<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.raw()).finish()
    }
}

//! Writes a review into a game, and takes an earlier one out again.
//!
//! Other people's comments, marks and variations look just like a review's. So the file keeps a
//! list of what the review added, with checksums, and only what still matches that list is removed.
//!
//! **Stability:** later releases read this list, so its format and its checksum must not change.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use super::{GameTree, Node, NodeId};
use crate::{ActionValue, Game, Grade, Turn};

/// What a review says of one move, for [`GameTree::write_review`].
#[derive(Debug)]
pub struct Note<'a, A> {
    /// The move's node, which is on the main line.
    pub node: NodeId,
    /// The move, with its value to the mover.
    pub played: &'a ActionValue<A>,
    /// How bad it was.
    pub grade: Grade,
    /// The verdict in words. It may be empty.
    pub comment: String,
    /// The line that was better, from the move's own position. It may be empty.
    pub better: &'a [A],
}

impl<G: Game> GameTree<G> {
    /// Writes a review in place of any earlier one: the `summary` at the start, each move's value,
    /// and for an error its mark, a comment and the better line as a variation.
    ///
    /// A value, a mark or that same variation that someone else put in the file is left as it is.
    pub fn write_review<'a>(
        &mut self,
        summary: &str,
        notes: impl IntoIterator<Item = Note<'a, G::Action>>,
    ) {
        self.remove_review();
        let line = self.numbered_line();
        let (mut valued, mut entries) = (Vec::new(), Vec::new());
        entries.extend(self.add_own_comment(NodeId::ROOT, summary).map(|it| format!("c0.{it}")));
        for note in notes {
            // Ids increase from parent to child, so the main line is sorted for a binary search.
            let Ok(step) = line.binary_search(&note.node) else { continue };
            let node = self.node(note.node);
            let (Some((seat, _)), key) = (node.action(), node.data().key) else { continue };
            let source = self.source.as_mut();
            valued.extend(
                source.is_some_and(|it| it.add_value(key, seat, note.played)).then_some(step),
            );
            if let Some(comment) = self.add_own_comment(note.node, &note.comment) {
                let is_marked = self.source.as_mut().is_some_and(|it| it.add_mark(key, note.grade));
                entries.push(format!("{}{step}.{comment}", if is_marked { 'm' } else { 'c' }));
            }
            if let Some(first) = self.add_better_line(note.node, note.better) {
                entries.push(format!("l{step}.{}", line_checksum(self.node(first))));
            }
        }
        let runs = valued.chunk_by(|step, next| step + 1 == *next);
        entries.extend(runs.map(|run| format!("v{}.{}", run[0], run[run.len() - 1])));
        if let Some(source) = &mut self.source {
            source.replace_review_list(&entries.join(" "));
        }
    }

    /// Removes what [`write_review`](Self::write_review) added to the game's file, except for
    /// what someone has changed since.
    pub fn remove_review(&mut self) {
        let Some(list) = self.source.as_mut().map(|it| it.replace_review_list("")) else { return };
        let line = self.numbered_line();
        // Each entry is a letter for its kind, a step of the main line, a dot, and the kind's data.
        for entry in list.split_whitespace() {
            let Some((kind, rest)) = entry.split_at_checked(1) else { continue };
            let Some((step, rest)) = rest.split_once('.') else { continue };
            let Some(from_step) = step.parse().ok().and_then(|step| line.get(step..)) else {
                continue;
            };
            let Some(&node) = from_step.first() else { continue };
            match kind {
                "c" | "m" => self.remove_own_comment(node, rest, kind == "m"),
                "l" => self.remove_better_line(node, rest),
                "v" => {
                    let after_last = rest.parse().map_or(0, |last: usize| last.saturating_add(1));
                    let count = after_last.saturating_sub(line.len() - from_step.len());
                    for id in from_step.iter().take(count) {
                        let key = self.nodes[id.0].key;
                        self.source.iter_mut().for_each(|source| source.remove_value(key));
                    }
                }
                _ => {}
            }
        }
    }

    /// The root, and then the nodes of the main line.
    fn numbered_line(&self) -> Vec<NodeId> {
        [NodeId::ROOT].into_iter().chain(self.mainline().map(Node::id)).collect()
    }

    /// Adds a comment unless it is there already, and gives its length and checksum.
    fn add_own_comment(&mut self, node: NodeId, text: &str) -> Option<String> {
        let length = self.nodes[node.0].comment.len();
        self.add_comment(node, text);
        let is_added = self.nodes[node.0].comment.len() > length;
        is_added.then(|| format!("{}.{}", unspaced(text).count(), checksum(unspaced(text))))
    }

    fn remove_own_comment(&mut self, node: NodeId, listed: &str, is_marked: bool) {
        let data = &mut self.nodes[node.0];
        let Some(shorter) = without_listed(&data.comment, listed) else { return };
        data.comment = shorter;
        if let Some(source) = &mut self.source {
            source.edit_comments(data.key, &|comment| without_listed(comment, listed));
            if is_marked {
                source.remove_mark(data.key);
            }
        }
    }

    /// Adds a variation beside a move and returns its first node, unless one starts with the same
    /// move.
    fn add_better_line(&mut self, node: NodeId, better: &[G::Action]) -> Option<NodeId> {
        let (node, first) = (self.node(node), better.first()?);
        let (parent, (seat, _)) = (node.parent()?, node.action()?);
        if parent.children().any(|other| other.action() == Some((seat, first))) {
            return None;
        }
        let (mut game, mut parent) = (node.game_before()?, parent.id());
        let mut added = better.iter().map_while(|action| {
            let Turn::Seat(seat) = game.turn() else { return None };
            game.apply(seat, action.clone()).ok()?;
            parent = self.add_action(parent, seat, action.clone())?;
            Some(parent)
        });
        let first = added.next();
        added.for_each(drop);
        first
    }

    fn remove_better_line(&mut self, node: NodeId, listed: &str) {
        let Some(parent) = self.node(node).parent() else { return };
        let is_untouched = |first: &Node<'_, G>| {
            let mut line = [*first].into_iter().chain(first.line_after());
            line.all(|it| it.comment().is_empty() && it.children().count() <= 1)
                && line_checksum(*first) == listed
        };
        let found = parent.children().zip(parent.children().skip(1)).find(|it| is_untouched(&it.1));
        let Some((before, removed)) = found.map(|(one, other)| (one.id(), other.id())) else {
            return;
        };
        let (parent, next) = (parent.id(), self.nodes[removed.0].next_sibling);
        self.nodes[before.0].next_sibling = next;
        if next.is_none() {
            self.nodes[parent.0].last_child = Some(before);
        }
        if let Some(source) = &mut self.source {
            source.remove_variation(self.nodes[removed.0].key);
        }
    }
}

/// Removes from `comment` the text whose length and checksum are `listed`, if it is there. Spaces
/// do not count, since a file's writer may have wrapped or joined comments.
fn without_listed(comment: &str, listed: &str) -> Option<String> {
    let (length, listed) = listed.split_once('.')?;
    let length = length.parse().ok().filter(|length| (1..=LONGEST_COMMENT).contains(length))?;
    let signs: Vec<_> = comment.char_indices().filter(|(_, sign)| !sign.is_whitespace()).collect();
    let is_listed = |text: &&[(usize, char)]| checksum(text.iter().map(|it| it.1)) == listed;
    let text = signs.windows(length).rfind(is_listed)?;
    let ((start, _), (last, sign)) = (text[0], text[length - 1]);
    let (before, after) = (comment[..start].trim_end(), &comment[last + sign.len_utf8()..]);
    Some(format!("{before}{after}").trim().into())
}

/// The longest comment that is searched for, so that a forged length cannot make the search slow.
const LONGEST_COMMENT: usize = 1000;

fn unspaced(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|sign| !sign.is_whitespace())
}

fn line_checksum<G: Game>(first: Node<'_, G>) -> String {
    let actions = [first].into_iter().chain(first.line_after()).filter_map(Node::action);
    checksum(actions.map(|(_, action)| action.to_string()).collect::<String>().chars())
}

/// FNV-1a of 32 bits over the characters, in hexadecimal.
fn checksum(text: impl Iterator<Item = char>) -> String {
    let step = |hash: u32, sign: char| (hash ^ u32::from(sign)).wrapping_mul(0x0100_0193);
    format!("{:x}", text.fold(0x811c_9dc5, step))
}

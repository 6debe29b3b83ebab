//! Changes to a game's tree. A node that the game does not have counts as the root.

use alloc::vec::Vec;
use core::{iter, mem};

use super::tree::{Game, Node, NodeId};
use crate::chess::{game::ChessGame, legality::MoveError, moves::Move};

impl Game {
    /// Adds a move after `parent`: the main line if it is the first there, or else a variation.
    /// A node that this game does not have counts as the root, here and in the methods below.
    pub fn add_move(&mut self, parent: NodeId, mv: Move) -> Result<NodeId, MoveError> {
        self.add_line(parent, [mv])
    }

    /// Adds moves one after another, and returns the node of the last. If one of them is illegal,
    /// nothing changes.
    pub fn add_line(
        &mut self,
        parent: NodeId,
        moves: impl IntoIterator<Item = Move>,
    ) -> Result<NodeId, MoveError> {
        let parent = self.node_or_root(parent);
        let (mut position, parent) = (parent.position(), parent.id());
        let checked = moves.into_iter().map(|mv| position.play(mv).map(|()| mv));
        let moves = checked.collect::<Result<Vec<_>, _>>()?;
        Ok(moves.into_iter().fold(parent, |parent, mv| self.link(parent, Some(mv))))
    }

    /// Removes a move and all that follows it. The root stays.
    pub fn remove_variation(&mut self, node: NodeId) {
        let node = self.node_or_root(node);
        let Some(parent) = node.parent() else { return };
        let kept = parent.children().map(Node::id).filter(|&id| id != node.id()).collect();
        let (parent, removed): (_, Vec<_>) = (parent.id(), node.subtree().map(Node::id).collect());
        removed.into_iter().for_each(|id| self.unlink(id));
        self.reorder(parent, kept);
    }

    /// Swaps the variation that a node is in with the line that it branches from.
    pub fn promote_variation(&mut self, node: NodeId) {
        let mut path = iter::successors(self.node(node), |node| node.parent());
        let Some(first) = path.find(|node| node.starts_variation()) else { return };
        let Some(parent) = first.parent() else { return };
        let others = parent.children().map(Node::id).filter(|&id| id != first.id());
        self.reorder(parent.id(), iter::once(first.id()).chain(others).collect());
    }

    /// Adds a comment after a node's move.
    pub fn add_comment(&mut self, node: NodeId, comment: &str) {
        self.notes_mut(node).comments.push(comment.trim_ascii().into());
    }

    /// Replaces the comments after a node's move with this one.
    pub fn set_comment(&mut self, node: NodeId, comment: &str) {
        self.notes_mut(node).comments.clear();
        self.add_comment(node, comment);
    }

    /// Removes the comments before and after a node's move.
    pub fn remove_comments(&mut self, node: NodeId) {
        let notes = self.notes_mut(node);
        notes.comments.clear();
        notes.comments_before.clear();
    }

    /// Adds a numeric annotation glyph to a node's move: 1 is `!`, 2 is `?`, and so on.
    pub fn add_nag(&mut self, node: NodeId, nag: u8) {
        self.notes_mut(node).nags.push(nag);
    }

    /// Removes a numeric annotation glyph from a node's move.
    pub fn remove_nag(&mut self, node: NodeId, nag: u8) {
        self.notes_mut(node).nags.retain(|&other| other != nag);
    }

    /// Makes the main line that of a game which went on from [`history`](Self::history), and takes
    /// its result if it has moved on or ended. Moves that were taken back stay, as a variation.
    ///
    /// ```
    /// use board_core::chess::{ChessGame, pgn};
    ///
    /// let mut record = pgn::read(b"1. e4 {mine} e5 *").next().unwrap().into_game()?;
    /// let mut history = record.history();
    /// history.undo();
    /// history.play_san("c5")?;
    /// record.follow(&ChessGame::from(history))?;
    /// assert!(record.to_string().ends_with("1. e4 {mine} 1... c5 (1... e5) *\n"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn follow(&mut self, played: &ChessGame) -> Result<(), OtherStart> {
        let (before, history) = (self.history(), played.history());
        if before.start() != history.start() {
            return Err(OtherStart);
        }
        let null_move = self.mainline().filter(|node| node.mv().is_none()).last();
        let mut id = null_move.unwrap_or(self.root()).id();
        for (_, mv) in history.plies() {
            let known = self.node_or_root(id).children().find(|child| child.mv() == Some(mv));
            id = known.map(Node::id).unwrap_or_else(|| self.link(id, Some(mv)));
            if self.node_or_root(id).starts_variation() {
                self.promote_variation(id);
            }
        }
        // A variation needs a move to stand in for, so the last one is written twice.
        let last = self.node_or_root(id);
        if let (Some(parent), Some(_)) = (last.parent(), last.first_child()) {
            let twin = self.link(parent.id(), last.mv());
            self.promote_variation(twin);
        }
        if played.ending().is_some() || before != *history {
            self.set_result(played.ending().map(Into::into).unwrap_or_default());
            self.tags.remove("Termination");
            self.tags.remove("PlyCount");
        }
        Ok(())
    }

    /// Gives `parent` these children. Only a variation can have comments before its first move.
    fn reorder(&mut self, parent: NodeId, children: Vec<NodeId>) {
        self.relink(parent, &children);
        if let Some(&main) = children.first() {
            let preface = mem::take(&mut self.notes_mut(main).comments_before);
            self.notes_mut(parent).comments.extend(preface);
        }
    }
}

/// The game that was played did not start where the record's history does.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the game did not start from the record's position")]
#[non_exhaustive]
pub struct OtherStart;

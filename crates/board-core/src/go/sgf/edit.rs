//! Changing a tree. Whatever an edit does not name is written back as it was read.

use alloc::{format, string::String, vec::Vec};

use super::{
    fault::Error,
    game::{Game, Node, NodeId},
    value,
};
use crate::go::{
    color::Color,
    moves::{Move, MoveError},
    point::Point,
    step::Step,
};

/// Why an edit was refused. Nothing has changed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EditError {
    /// The node has been removed, or belongs to another game.
    #[error("the game has no such node")]
    NoSuchNode,
    /// The root cannot be removed.
    #[error("the root is no variation")]
    Root,
    /// A property's name is one or more capital letters.
    #[error("a property's name is one or more capital letters")]
    BadName,
    /// The record's rules bar the move.
    #[error("{point}: {fault}")]
    Illegal {
        /// Where it would be played.
        point: Point,
        /// The rule that bars it.
        fault: MoveError,
    },
    /// The moves that lead to the node cannot be played.
    #[error(transparent)]
    Unplayable(#[from] Error),
}

/// A verdict on a move, as editors show it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Annotation {
    /// `TE[2]`, or `!!`.
    VeryGood,
    /// `TE[1]`, or `!`.
    Good,
    /// `IT[]`, or `!?`.
    Interesting,
    /// `DO[]`, or `?!`.
    Doubtful,
    /// `BM[1]`, or `?`.
    Bad,
    /// `BM[2]`, or `??`.
    VeryBad,
}

impl Annotation {
    /// The stronger of a property's two comes first, as any other value means the weaker.
    const ALL: [Self; 6] =
        [Self::VeryGood, Self::Good, Self::Interesting, Self::Doubtful, Self::VeryBad, Self::Bad];

    const fn property(self) -> (&'static str, &'static str) {
        match self {
            Self::VeryGood => ("TE", "2"),
            Self::Good => ("TE", "1"),
            Self::Interesting => ("IT", ""),
            Self::Doubtful => ("DO", ""),
            Self::Bad => ("BM", "1"),
            Self::VeryBad => ("BM", "2"),
        }
    }
}

impl Node<'_> {
    /// The verdict on this node's move.
    pub fn annotation(self) -> Option<Annotation> {
        Annotation::ALL.into_iter().find(|annotation| {
            let (name, emphasis) = annotation.property();
            self.get(name).is_some_and(|given| emphasis != "2" || given.trim() == emphasis)
        })
    }
}

impl Game {
    /// Adds a move after `parent`: as its main line if it has none, or else as its last variation.
    pub fn add_move(
        &mut self,
        parent: NodeId,
        color: Color,
        played: Move,
    ) -> Result<NodeId, EditError> {
        self.add_line(parent, color, &[played])
    }

    /// The same for several moves, with `first` to begin. Returns the last node of the line.
    pub fn add_line(
        &mut self,
        parent: NodeId,
        first: Color,
        moves: &[Move],
    ) -> Result<NodeId, EditError> {
        let mut position = self.existing(parent)?.position()?;
        position.give_turn(first);
        let known = position.steps().len();
        for &played in moves {
            if let (Err(fault), Some(point)) = (position.play(played), played.point()) {
                return Err(EditError::Illegal { point, fault });
            }
        }
        Ok(self.append_steps(parent, &position.steps()[known..], position.board().size()))
    }

    /// Adds a node after `parent` that sets these points up with a stone, or clears them.
    pub fn add_setup(
        &mut self,
        parent: NodeId,
        stones: &[(Point, Option<Color>)],
    ) -> Result<NodeId, EditError> {
        let (line, size) = (self.existing(parent)?.line(), self.size()?);
        if let Some(&(point, _)) = stones.iter().find(|(point, _)| !size.contains(*point)) {
            return Err(EditError::Illegal { point, fault: MoveError::OffBoard });
        }
        let steps: Vec<_> = stones.iter().map(|&(at, stone)| Step::Setup(at, stone)).collect();
        let node = self.append_node(parent, line);
        Ok(self.append_setup(node, &steps, size))
    }

    /// Removes a node and all that follows it. The next variation, if any, takes its place.
    pub fn remove_variation(&mut self, node: NodeId) -> Result<(), EditError> {
        let parent = self.existing(node)?.parent().ok_or(EditError::Root)?;
        let others = parent.children().map(Node::id).filter(|&child| child != node).collect();
        self.set_children(parent.id(), others);
        self.discard(node);
        Ok(())
    }

    /// Makes the line through `node` the main line. The others keep their order.
    pub fn promote_variation(&mut self, node: NodeId) -> Result<(), EditError> {
        let line: Vec<_> = self.existing(node)?.ancestry().map(Node::id).collect();
        for (&child, &parent) in line.iter().zip(&line[1..]) {
            let mut children: Vec<_> = self.at(parent).children().map(Node::id).collect();
            children.sort_by_key(|&sibling| sibling != child);
            self.set_children(parent, children);
        }
        Ok(())
    }

    /// Gives a node this one value of the property `name`, in place of any that it had.
    pub fn set_property(&mut self, node: NodeId, name: &str, text: &str) -> Result<(), EditError> {
        self.set_values(node, name, &[text])
    }

    /// The same for a property that is a list, such as the marks `TR`. No values remove it.
    pub fn set_values(
        &mut self,
        node: NodeId,
        name: &str,
        texts: &[impl AsRef<str>],
    ) -> Result<(), EditError> {
        self.existing(node)?;
        if !value::is_name(name) {
            return Err(EditError::BadName);
        }
        self.replace(node, name, texts);
        Ok(())
    }

    /// Takes every value of the property `name` off a node.
    pub fn remove_property(&mut self, node: NodeId, name: &str) -> Result<(), EditError> {
        self.existing(node)?;
        self.replace(node, name, NO_VALUES);
        Ok(())
    }

    /// Replaces a node's comment. An empty one removes it.
    pub fn set_comment(&mut self, node: NodeId, comment: &str) -> Result<(), EditError> {
        self.set_values(node, "C", Some(comment).filter(|text| !text.is_empty()).as_slice())
    }

    /// Adds a paragraph to a node's comment.
    pub fn add_comment(&mut self, node: NodeId, comment: &str) -> Result<(), EditError> {
        let old = self.existing(node)?.properties().filter(|(name, _)| *name == "C");
        let old: String = old.map(|(_, text)| format!("{text}\n\n")).collect();
        self.set_comment(node, &(old + comment))
    }

    /// Replaces the verdict on a node's move, or removes it.
    pub fn set_annotation(
        &mut self,
        node: NodeId,
        annotation: Option<Annotation>,
    ) -> Result<(), EditError> {
        for known in Annotation::ALL {
            self.remove_property(node, known.property().0)?;
        }
        let property = annotation.map(Annotation::property);
        property.map_or(Ok(()), |(name, text)| self.set_property(node, name, text))
    }

    /// Puts the values where the property stood, or else at the end of the node.
    pub(super) fn replace(&mut self, node: NodeId, name: &str, texts: &[impl AsRef<str>]) {
        let properties = self.properties_mut(node);
        let place = properties.iter().position(|old| old.0 == name).unwrap_or(properties.len());
        properties.retain(|old| old.0 != name);
        let new = texts.iter().map(|text| (name.into(), value::escape(text.as_ref())));
        properties.splice(place..place, new);
    }

    fn existing(&self, id: NodeId) -> Result<Node<'_>, EditError> {
        self.node(id).ok_or(EditError::NoSuchNode)
    }
}

const NO_VALUES: &[&str] = &[];

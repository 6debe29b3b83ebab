use alloc::string::String;
use core::{any::Any, time::Duration};

use crate::{ActionValue, Game, Grade, Seat};

/// A game in a file's own format, behind a [`GameTree`](super::GameTree).
///
/// It knows the positions that the rules do not lead to, and takes the tree's edits. A node is
/// named by the key that it was [pushed](super::GameTree::push) with.
pub trait Source<G: Game>: Any + Send + Sync {
    /// The game in which the node's action is taken, with that action's seat to act.
    fn game_before(&self, key: u32) -> Option<G>;

    /// The game after the node's step, even if the rules refuse that step.
    fn game_after(&self, key: u32) -> Option<G>;

    /// What the mover's clock showed after the node's action, if the file says.
    fn time_left(&self, key: u32) -> Option<Duration>;

    /// The config of a new game that starts where `game` stands.
    fn config_from(&self, game: &G) -> G::Config;

    /// Adds an action after a node, and gives the new node's key. `None` if it is illegal.
    fn add_action(&mut self, parent: u32, seat: Seat, action: &G::Action) -> Option<u32>;

    /// Adds to a node's comment.
    fn add_comment(&mut self, key: u32, text: &str);

    /// Writes the value and the grade of a move by `seat`, where the file has none.
    fn mark(&mut self, key: u32, seat: Seat, note: &Note<'_, G::Action>);

    /// The game as other programs read it.
    fn text(&self) -> String;
}

/// What a review says of one move, for [`GameTree::annotate`](super::GameTree::annotate).
#[derive(Debug)]
pub struct Note<'a, A> {
    /// The move, with its value to the mover.
    pub played: &'a ActionValue<A>,
    /// How bad it was.
    pub grade: Grade,
    /// The verdict in words. It may be empty.
    pub comment: &'a str,
    /// The line that was better, from the move's own position. It may be empty.
    pub better: &'a [A],
}

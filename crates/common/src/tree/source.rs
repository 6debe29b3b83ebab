use alloc::string::String;
use core::{any::Any, time::Duration};

use crate::{ActionValue, Game, Grade, Seat};

/// A game in a file's own format, behind a [`GameTree`](super::GameTree).
///
/// It supplies the positions that legal play does not lead to, and receives the tree's edits. A
/// node is identified by the key that it was [pushed](super::GameTree::push) with.
pub trait Source<G: Game>: Any + Send + Sync {
    /// Takes the node's step from its parent's `game`, even if the rules refuse it. Gives the game
    /// in which the step is taken, with its seat to act, and the game after it.
    fn force(&self, game: G, key: u32) -> Option<(G, G)>;

    /// The game after the node's step, found by replaying from the start.
    fn game_after(&self, key: u32) -> Option<G>;

    /// What the mover's clock showed after the node's action, if the file says.
    fn time_left(&self, key: u32) -> Option<Duration>;

    /// The config of a new game that starts where `game` stands.
    fn config_from(&self, game: &G) -> G::Config;

    /// Adds an action after a node, and gives the new node's key. `None` if it is illegal.
    fn add_action(&mut self, parent: u32, seat: Seat, action: &G::Action) -> Option<u32>;

    /// Adds to a node's comment.
    fn add_comment(&mut self, key: u32, text: &str);

    /// Replaces each of a node's comments for which `edit` gives a new text, and drops empty ones.
    fn edit_comments(&mut self, key: u32, edit: &dyn Fn(&str) -> Option<String>);

    /// Writes the value of a move by `seat`, unless the file has one. Says whether it did.
    fn add_value(&mut self, key: u32, seat: Seat, played: &ActionValue<G::Action>) -> bool;

    /// Removes the value of a move.
    fn remove_value(&mut self, key: u32);

    /// Marks a move as an error, unless the file has marked it. Says whether it did.
    fn add_mark(&mut self, key: u32, grade: Grade) -> bool;

    /// Removes a move's mark, if it is that of an error.
    fn remove_mark(&mut self, key: u32);

    /// Removes a node and all that follows it.
    fn remove_variation(&mut self, key: u32);

    /// Stores the list of what a review has added, where other programs ignore it, and returns the
    /// previous list. An empty list is not stored.
    fn replace_review_list(&mut self, list: &str) -> String;

    /// The game as other programs read it.
    fn text(&self) -> String;
}

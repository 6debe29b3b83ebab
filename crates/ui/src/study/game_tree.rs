//! A game that can be stepped through, from a record, PGN or SGF.

use arena::{Match, Record};
use common::{Game, Seat};

use crate::{
    setup::{players::PlayerSpec, seating::Seating},
    text::prefs::Prefs,
};

/// A place in a tree: at each step from the start, the index of the branch taken. 0 is the main line.
pub type TreePath = [usize];

pub trait GameTree<G: Game> {
    /// Who played, by seat.
    fn seating(&self, prefs: &Prefs) -> Seating;

    /// The match that has come to `path`. It may begin later than the game does, after something
    /// that no match can hold, such as a null move.
    fn played(&self, path: &TreePath) -> Option<Match<G>>;

    /// What may follow `path`, the main line first: an action, or `None` for anything else.
    fn branches(&self, path: &TreePath) -> Vec<Option<(Seat, G::Action)>>;

    /// What the file says at `path`, as it is there.
    fn comment(&self, path: &TreePath) -> String {
        let _ = path;
        String::new()
    }

    /// The result that the file gives. A record has none, as its match tells.
    fn result(&self) -> Option<String> {
        None
    }

    /// How many steps the main line takes after `path`.
    fn length_after(&self, path: &TreePath) -> usize;

    /// The record that this is, if it is one.
    fn record(&self) -> Option<&Record<G>> {
        None
    }
}

impl<G: Game> GameTree<G> for Record<G> {
    fn seating(&self, prefs: &Prefs) -> Seating {
        Seating::recorded(prefs, self.players())
    }

    fn played(&self, path: &TreePath) -> Option<Match<G>> {
        let whole = self.played();
        Some(if self.length_after(path) == 0 { whole.clone() } else { whole.at(path.len()) })
    }

    fn branches(&self, path: &TreePath) -> Vec<Option<(Seat, G::Action)>> {
        let next = self.played().history().get(path.len());
        next.into_iter().map(|ply| Some((ply.seat, ply.action.clone()))).collect()
    }

    fn length_after(&self, path: &TreePath) -> usize {
        self.played().history().len().saturating_sub(path.len())
    }

    fn record(&self) -> Option<&Record<G>> {
        Some(self)
    }
}

/// The seating of a file's players, whatever their names look like.
pub fn named(prefs: &Prefs, names: [Option<String>; 2]) -> Seating {
    let known = |name: Option<String>| name.filter(|name| !["", "?"].contains(&name.trim()));
    Seating::new(prefs, names.map(|name| PlayerSpec::Person(known(name))).into())
}

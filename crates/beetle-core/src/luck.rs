//! How lucky each roll of a game was.

use alloc::{collections::BTreeMap, vec::Vec};

use common::{Die, Game, Seat, Turn};

use crate::{Action, BeetleGame, Event, Odds, Part};

/// A roll, and what it did to the chances of winning.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Roll {
    /// The roll's number in the game, from 1.
    pub ply: usize,
    /// Who rolled.
    pub seat: Seat,
    /// The action that made the roll.
    pub action: Action,
    /// What the die showed.
    pub face: Die,
    /// Whether it added a part.
    pub is_useful: bool,
    /// How many faces of the die would have added a part.
    pub useful_faces: usize,
    /// Each seat's chance of winning, before the roll and after it.
    chances: [Vec<f64>; 2],
}

impl Roll {
    /// The rolls that `actions` make in `game`, up to the first action that the rules refuse.
    pub fn all(mut game: BeetleGame, actions: impl IntoIterator<Item = Action>) -> Vec<Self> {
        // Cache the odds, since wasted rolls repeat the same position many times. Beetles only
        // grow, so the number of parts added tells a position from the others in its game.
        let (mut known, mut parts) = (BTreeMap::new(), 0_usize);
        let mut chances = |game: &BeetleGame, parts: usize, last: Seat| {
            let roller = if let Turn::Seat(seat) = game.turn() { seat } else { last };
            let odds = || Odds::new(game.beetles(), roller).win_chances().to_vec();
            known.entry((parts, roller)).or_insert_with(odds).clone()
        };
        let roll = |(action, ply)| {
            let Turn::Seat(seat) = game.turn() else { return None };
            let (beetle, before) = (game.beetles()[seat.index()], chances(&game, parts, seat));
            let [Event::Rolled { face, added, .. }] = game.apply(seat, action).ok()?;
            let is_useful = added.is_some();
            parts += usize::from(is_useful);
            let useful_faces = Part::ALL.into_iter().filter(|&part| beetle.can_add(part)).count();
            let chances = [before, chances(&game, parts, seat)];
            Some(Self { ply, seat, action, face, is_useful, useful_faces, chances })
        };
        actions.into_iter().zip(1..).map_while(roll).collect()
    }

    /// A seat's chance of winning, before the roll and after it. A seat that is not in the game has
    /// none.
    pub fn chances_of(&self, seat: Seat) -> [f64; 2] {
        self.chances.each_ref().map(|chances| chances.get(seat.index()).copied().unwrap_or(0.0))
    }

    /// How much the roll changed its roller's chance of winning. The average is zero.
    pub fn luck(&self) -> f64 {
        let [before, after] = self.chances_of(self.seat);
        after - before
    }
}

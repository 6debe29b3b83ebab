use crate::go::{Board, Color, MoveError, Point, point_set::PointSet};

use super::ActionError;

/// The talk over dead stones that follows two passes. One player at a time marks what they like
/// and accepts; it ends when both have accepted the same marks.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Marks {
    pub dead: PointSet,
    pub to_act: Color,
    /// Whether anyone has marked anything yet.
    pub is_touched: bool,
    /// How often the turn has changed hands.
    pub rounds: u32,
    /// The marks that the other player accepted.
    offer: Option<PointSet>,
    /// The marks that the offer changed. For the first offer, all that were ever proposed.
    earlier: PointSet,
}

impl Marks {
    pub fn new(first: Color) -> Self {
        let none = PointSet::default();
        Self { dead: none, to_act: first, is_touched: false, rounds: 0, offer: None, earlier: none }
    }

    /// Lets `change` make new marks from the old ones and the chains on `points`.
    pub fn mark(
        &mut self,
        board: &Board,
        points: &[Point],
        change: fn(PointSet, PointSet) -> PointSet,
    ) -> Result<(), ActionError> {
        let mut chains = PointSet::default();
        for &point in points {
            match board.check_empty(point) {
                Ok(()) => return Err(ActionError::NoStone(point)),
                Err(MoveError::Occupied) => chains |= board.chain_set(point),
                Err(fault) => return Err(ActionError::Illegal { point, fault }),
            }
        }
        if chains.is_empty() {
            return Err(ActionError::Unreadable);
        }
        (self.dead, self.is_touched) = (change(self.dead, chains), true);
        if self.offer.is_none() {
            self.earlier |= self.dead;
        }
        Ok(())
    }

    /// Accepts the marks, and tells whether both players now have.
    pub fn accept(&mut self) -> bool {
        (self.to_act, self.rounds) = (self.to_act.opponent(), self.rounds + 1);
        let answered = self.offer.replace(self.dead);
        self.earlier = answered.unwrap_or(self.earlier);
        answered == Some(self.dead)
    }

    /// The stones on which the other player's offer differs from the marks before it or since.
    pub fn disputed(&self) -> PointSet {
        let Some(offer) = self.offer else { return PointSet::default() };
        (offer | self.earlier | self.dead) - (offer & self.earlier & self.dead)
    }
}

use crate::go::{Board, Color, MoveError, Point, point_set::PointSet};

use super::ActionError;

/// The talk over dead stones that follows two passes. One player at a time marks what they like
/// and accepts; it ends when both have accepted the same marks.
#[derive(Clone, Debug)]
pub(super) struct Marks {
    pub dead: PointSet,
    pub to_act: Color,
    /// Whether anyone has marked anything yet.
    pub is_touched: bool,
    /// How often the turn has changed hands.
    pub rounds: u32,
    /// The marks that the other player accepted.
    offer: Option<PointSet>,
}

impl Marks {
    pub fn new(first: Color) -> Self {
        Self { dead: PointSet::default(), to_act: first, is_touched: false, rounds: 0, offer: None }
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
        Ok(())
    }

    /// Accepts the marks, and tells whether both players now have.
    pub fn accept(&mut self) -> bool {
        (self.to_act, self.rounds) = (self.to_act.opponent(), self.rounds + 1);
        self.offer.replace(self.dead) == Some(self.dead)
    }
}

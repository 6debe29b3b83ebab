//! The program's judgement of which stones are dead, as a proposal to the players.

use alloc::vec::Vec;

use super::{
    board::Board,
    count::Count,
    game::{Action, ActionError, View},
    point::Point,
    point_set::PointSet,
    search::dead_stones,
};

impl View<'_> {
    /// The action that marks the [dead stones](dead_stones), if play has just ended and there are
    /// any. It is an action so that a record replays the same when the judgement improves.
    pub fn proposal(&self) -> Option<Action> {
        let dead = self.awaits_marks().then(|| dead_stones(self.position().board()))?;
        (!dead.is_empty()).then(|| Action::Dead(dead.into()))
    }
}

/// The [dead stones](dead_stones) in order, with the chains on `dead` added and those on `alive`
/// left out. A point that holds no stone is refused.
pub fn corrected_dead_stones(
    board: &Board,
    dead: &[Point],
    alive: &[Point],
) -> Result<Vec<Point>, ActionError> {
    let chain = |&point: &Point| {
        board.stone_at(point).map(|_| board.chain_set(point)).ok_or(ActionError::NoStone(point))
    };
    let chains = |points: &[Point]| points.iter().map(chain).sum::<Result<PointSet, _>>();
    let (dead, alive) = (chains(dead)?, chains(alive)?);
    let judged: PointSet = dead_stones(board).into_iter().collect();
    Ok(((judged - alive) | dead).iter().collect())
}

impl Board {
    /// Whether `count` leaves more than a tenth of the board to nobody, as no finished game does.
    pub fn is_unfinished(&self, count: &Count) -> bool {
        let is_open = |&at: &Point| self.stone_at(at).is_none() && count.territory_at(at).is_none();
        self.size().points().filter(is_open).count() > 3 + self.size().area() / 10
    }
}

//! Whether there is anything left to play for.

use alloc::vec::Vec;

use super::{owners::Owners, tactics};
use crate::go::{Point, Position, areas::Areas, point_set::PointSet};

/// How the count would go if play stopped now, for the player to move.
pub(super) struct Prospect {
    /// The points that are neutral and can be filled, or that may not stay with their owner.
    open: PointSet,
    whole: PointSet,
    /// The liberties of the opponent's dead stones, if those must be captured.
    captures: PointSet,
    lead_in_halves: i64,
}

impl Prospect {
    /// With no stones `agreed` to be dead, those that are must be captured first.
    pub fn new(position: &Position, owners: &Owners, agreed: Option<PointSet>) -> Self {
        let (board, us) = (position.board(), position.turn());
        let (removes, dead) = (agreed.is_some(), agreed.unwrap_or_default());
        let areas = Areas::new(board, dead);

        let can_fill = |&point: &Point| {
            board.stone_at(point).is_some()
                || position.check(point.into()).is_ok() && tactics::is_safe(board, us, point)
        };
        let is_ours = |&point: &Point| owners.share(us, point.into()) > 0.25;
        let is_shaky = |&point: &Point| removes && owners.share(us, point.into()) < 0.7;
        let neutral = areas.neutral().iter().filter(can_fill).filter(is_ours);
        let theirs =
            areas.area(us.opponent()).iter().filter(|&at| owners.share(us, at.into()) > 0.35);
        let open = neutral.chain(theirs).chain(areas.area(us).iter().filter(is_shaky)).collect();

        let margin = position.count(&dead.iter().collect::<Vec<_>>()).black_margin();
        let is_prey = |&stone: &Point| !removes && owners.share(us, stone.into()) > 0.7;
        let prey: PointSet = board.stones(us.opponent()).filter(is_prey).collect();
        let lead_in_halves = i64::from(us.sign()) * margin.halves();
        Self { open, whole: areas.whole(), captures: prey.border(), lead_in_halves }
    }

    pub fn is_settled(&self) -> bool {
        self.open.is_empty()
    }

    /// Whether little is open, and the count is won even if all of that is lost.
    pub fn is_won(&self) -> bool {
        let open = self.open.len();
        20 * open <= self.whole.len() && self.lead_in_halves > 4 * open as i64
    }

    /// The points next to stones that must be captured before the game ends.
    pub fn captures(&self) -> PointSet {
        self.captures
    }

    /// The points that are far from anything open, once most of the board is settled.
    pub fn idle(&self) -> PointSet {
        let is_late = 4 * self.open.len() <= self.whole.len();
        if is_late { self.whole - self.open.grown() } else { PointSet::default() }
    }
}

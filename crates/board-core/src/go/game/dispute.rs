use crate::go::{
    point_set::PointSet,
    position::{Checkpoint, Position},
};

/// Hypothetical play, by which Japanese rules settle life and death (articles 7 and 10). It shows
/// which stones can be captured, and is then taken back, so that it costs no territory.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Dispute {
    /// The stones that one player takes to be dead and the other alive.
    pub stones: PointSet,
    agreed_dead: PointSet,
    stop: Checkpoint,
}

impl Dispute {
    /// A dispute over `stones` in the position where play stopped.
    pub fn new(stopped: &Position, stones: PointSet, marked: PointSet) -> Self {
        Self { stones, agreed_dead: marked - stones, stop: stopped.checkpoint() }
    }

    /// Puts the board back as it was when play stopped, and tells which stones are dead there.
    ///
    /// A chain lives if its owner ends with a stone in its place, as after a snapback.
    pub fn settle(self, position: &mut Position) -> PointSet {
        let played_out = position.board().clone();
        position.rewind(self.stop);
        let board = position.board();
        let stands = |&point: &_| played_out.stone_at(point) == board.stone_at(point);
        let living: PointSet =
            self.stones.iter().filter(stands).map(|at| board.chain_set(at)).sum();
        self.agreed_dead | (self.stones - living)
    }
}

//! Copies of a game along its history, further apart the further back they lie. Taking back a
//! whole match action by action then replays each action a logarithmic number of times.

use std::sync::Arc;

/// No copy is kept this near the end, since so few actions replay faster than a game is copied.
const LEAST_DISTANCE: usize = 8;

/// States by the number of actions that led to them, in order.
#[derive(Clone)]
pub(crate) struct Checkpoints<S>(Vec<(usize, Arc<S>)>);

impl<S> Default for Checkpoints<S> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<S: Clone> Checkpoints<S> {
    #[inline]
    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// The last state after at most `plies` actions.
    pub fn latest(&self, plies: usize) -> Option<(usize, S)> {
        let (ply, state) = self.0.iter().rfind(|(ply, _)| *ply <= plies)?;
        Some((*ply, S::clone(state)))
    }

    /// Forgets what came after `end`, and thins out what lies far before it.
    pub fn go_back_to(&mut self, end: usize) {
        self.0.retain(|(ply, _)| *ply <= end);
        self.0.dedup_by_key(|(ply, _)| (end - *ply).checked_ilog2());
    }

    /// During a replay up to `end`, keeps the state at `ply` if it is at least halfway from the
    /// last copy to `end`.
    pub fn offer(&mut self, ply: usize, end: usize, state: impl FnOnce() -> S) {
        let (last, distance) = (self.0.last().map_or(0, |(ply, _)| *ply), end - ply);
        if distance >= LEAST_DISTANCE && 2 * distance <= end - last {
            self.0.push((ply, Arc::new(state())));
        }
    }
}

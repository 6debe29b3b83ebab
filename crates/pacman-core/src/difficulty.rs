//! How the ghosts get harder from level to level.
//!
//! **Stability:** these figures are frozen. Changing one would change seeded games.

/// The ticks from the start of one scatter to the start of the next.
const ROUND: u32 = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Difficulty {
    /// The ticks between one ghost's first leaving the cage and the next one's.
    pub release_gap: u32,
    /// The ticks of each round in which the ghosts make for their corners.
    scatter: u32,
    /// At how many junctions in 16 a ghost turns on a whim.
    pub whims: u32,
}

const LEVELS: [Difficulty; 4] = [
    Difficulty { release_gap: 32, scatter: 96, whims: 5 },
    Difficulty { release_gap: 20, scatter: 72, whims: 4 },
    Difficulty { release_gap: 10, scatter: 40, whims: 2 },
    Difficulty { release_gap: 4, scatter: 16, whims: 1 },
];

impl Difficulty {
    /// The difficulty of `level`, counted from 1. It rises no further after the fourth.
    pub fn of(level: u32) -> Self {
        LEVELS[(level as usize).clamp(1, LEVELS.len()) - 1]
    }

    /// Whether the ghosts scatter, rather than chase, in this tick of a maze.
    #[inline]
    pub fn scatters(self, tick: u32) -> bool {
        tick % ROUND < self.scatter
    }
}

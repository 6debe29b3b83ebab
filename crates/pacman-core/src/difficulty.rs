//! How the ghosts get harder from level to level.
//!
//! **Stability:** these figures are frozen. Changing one would change seeded games.

use crate::config::Config;

/// The ticks from the start of one scatter to the start of the next.
const ROUND: u32 = 256;

/// Paces are steps in this many ticks, so this one is Pac-Man's.
pub(crate) const FULL_PACE: u32 = 16;
pub(crate) const FRIGHTENED_PACE: u32 = 8;
const HUNTING_PACE: u32 = 14;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Difficulty {
    /// The ticks between one ghost's first leaving the cage and the next one's.
    release_gap: u8,
    /// The ticks of each round in which the ghosts make for their corners.
    scatter: u8,
    /// At how many junctions in 16 a ghost turns on a whim.
    whims: u8,
    /// How far this is past the last of [`GRADES`], up to [`MOST_BEYOND`].
    beyond: u8,
}

const GRADES: [Difficulty; 4] = [
    Difficulty { release_gap: 32, scatter: 96, whims: 5, beyond: 0 },
    Difficulty { release_gap: 20, scatter: 72, whims: 4, beyond: 0 },
    Difficulty { release_gap: 10, scatter: 40, whims: 2, beyond: 0 },
    Difficulty { release_gap: 4, scatter: 16, whims: 1, beyond: 0 },
];

/// By now the ghosts are twice as fast as Pac-Man.
const MOST_BEYOND: u32 = 2 * FULL_PACE - HUNTING_PACE;

impl Difficulty {
    /// The difficulty of `level`, counted from 1. Only an endless game gets harder after the fourth.
    pub fn of(config: &Config, level: u32) -> Self {
        let listed = GRADES.len() as u32;
        let level = if config.is_endless() { level } else { level.min(listed) };
        let grade = level.saturating_add(config.harder().into());
        let beyond = grade.saturating_sub(listed).min(MOST_BEYOND) as u8;
        Self { beyond, ..GRADES[grade.clamp(1, listed) as usize - 1] }
    }

    pub fn release_gap(self) -> u32 {
        self.release_gap.into()
    }

    #[inline]
    pub fn whims(self) -> u32 {
        self.whims.into()
    }

    /// Whether the ghosts scatter, rather than chase, in this tick of a maze.
    #[inline]
    pub fn scatters(self, tick: u32) -> bool {
        tick % ROUND < self.scatter.into()
    }

    /// The steps that a hunting ghost takes in [`FULL_PACE`] ticks.
    #[inline]
    pub fn pace(self) -> u32 {
        HUNTING_PACE + u32::from(self.beyond)
    }

    /// The ticks of a fright that lasts `usual` ticks at first: a sixteenth less for each step beyond.
    pub fn fright(self, usual: u32) -> u32 {
        (u64::from(usual) * 16u64.saturating_sub(self.beyond.into()) / 16) as u32
    }
}

/// Whether `beat` is one of `count` that are spread evenly over every [`FULL_PACE`].
#[inline]
pub(crate) fn is_one_of(count: u32, beat: u32) -> bool {
    beat.wrapping_mul(count) % FULL_PACE < count
}

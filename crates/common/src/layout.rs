//! The sizes and the structure of an [encoding](crate::Encode).

use alloc::vec::Vec;
use core::iter;

use crate::encode::Encode;

/// The sizes of an [encoding](Encode).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Layout {
    version: u32,
    actions: usize,
    /// The number of planes, not counting those of earlier positions.
    planes: usize,
    shape: [usize; 3],
    axes: usize,
    plane_limits: &'static [u8],
    position_planes: usize,
    is_symmetric: bool,
}

impl Layout {
    /// The most earlier positions that an observation can show.
    pub const MAX_HISTORY: usize = 64;

    /// A layout whose observation is a row of `len` bytes.
    pub const fn flat(version: u32, actions: usize, len: usize) -> Self {
        Self { axes: 1, ..Self::planes(version, actions, [len, 1, 1]) }
    }

    /// A layout whose observation has the axes plane, row and column.
    pub const fn planes(version: u32, actions: usize, shape: [usize; 3]) -> Self {
        let (planes, plane_limits) = (shape[0], &[]);
        let (position_planes, is_symmetric) = (0, false);
        Self {
            version,
            actions,
            planes,
            shape,
            axes: 3,
            plane_limits,
            position_planes,
            is_symmetric,
        }
    }

    /// Declares the largest value in each plane, which is otherwise 255.
    #[must_use]
    pub const fn with_plane_limits(self, plane_limits: &'static [u8]) -> Self {
        Self { plane_limits, ..self }
    }

    /// Declares that this many of the first planes show the pieces, and that the game can
    /// [write them](Encode::observe_earlier) for earlier positions too.
    #[must_use]
    pub const fn with_position_planes(self, position_planes: usize) -> Self {
        Self { position_planes, ..self }
    }

    /// Declares that the first action numbers are the points of a plane, and that the rules stay
    /// the same when the board is rotated or reflected.
    #[must_use]
    pub const fn with_symmetric_board(self) -> Self {
        Self { is_symmetric: true, ..self }
    }

    /// The same layout with planes for this many earlier positions at the end, the latest first.
    /// It is `None` if the game has no such planes, or above [`MAX_HISTORY`](Self::MAX_HISTORY).
    pub const fn with_history(mut self, positions: usize) -> Option<Self> {
        if positions > Self::MAX_HISTORY || (positions > 0 && self.position_planes == 0) {
            return None;
        }
        self.shape[0] = self.planes + positions * self.position_planes;
        Some(self)
    }

    /// Which of the game's layouts this is, counted from 1.
    pub const fn version(&self) -> u32 {
        self.version
    }

    /// How many action numbers there are, which is the length of a mask.
    pub const fn actions(&self) -> usize {
        self.actions
    }

    /// The lengths of an observation's axes.
    pub fn shape(&self) -> &[usize] {
        &self.shape[..self.axes]
    }

    /// How many bytes an observation has.
    pub const fn observation_len(&self) -> usize {
        self.shape[0].saturating_mul(self.area())
    }

    /// The largest value that each byte of an observation can have.
    pub fn limits(&self) -> Vec<u8> {
        let earlier = (0..self.position_planes).cycle();
        let planes = (0..self.planes).chain(earlier).take(self.shape[0]);
        let limit = |plane| self.plane_limits.get(plane).copied().unwrap_or(u8::MAX);
        planes.flat_map(|plane| iter::repeat_n(limit(plane), self.area())).collect()
    }

    /// The rotations and reflections that keep the rules, with the identity first: eight for a
    /// square Go board, four for another, and only the identity in the other games.
    pub fn symmetries(&self) -> Vec<Symmetry> {
        let [_, height, width] = self.shape;
        let count = match self.is_symmetric {
            true if height == width => 8,
            true => 4,
            false => 1,
        };
        let symmetry = |index: usize| {
            let target = |point| {
                let (row, column) = (point / width, point % width);
                let column = if index & 1 == 0 { column } else { width - 1 - column };
                let row = if index & 2 == 0 { row } else { height - 1 - row };
                if index & 4 == 0 { row * width + column } else { column * width + row }
            };
            Symmetry { targets: (0..self.area()).map(target).collect() }
        };
        (0..count).map(symmetry).collect()
    }

    /// [Observes](Encode::observe) a view, with the earlier positions that this layout has.
    #[inline]
    pub fn observe<G: Encode>(
        &self,
        view: &G::View<'_>,
        observation: &mut [u8],
    ) -> Result<(), BufferError> {
        BufferError::check(observation, self.observation_len())?;
        let (now, earlier) = observation.split_at_mut(self.planes * self.area());
        G::observe(view, now)?;
        if !earlier.is_empty() {
            earlier.fill(0);
            G::observe_earlier(view, earlier);
        }
        Ok(())
    }

    const fn area(&self) -> usize {
        self.shape[1].saturating_mul(self.shape[2])
    }
}

/// A rotation or a reflection of the board, from [`Layout::symmetries`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Symmetry {
    /// The point to which each point is mapped.
    targets: Vec<usize>,
}

impl Symmetry {
    /// The number of an action on the rotated or reflected board. The pass keeps its number.
    pub fn action(&self, number: usize) -> usize {
        self.targets.get(number).copied().unwrap_or(number)
    }

    /// Rotates or reflects an observation, or a value for each action, such as a mask or a policy.
    pub fn apply<T: Copy>(&self, values: &[T]) -> Vec<T> {
        let (mut moved, area) = (values.to_vec(), self.targets.len().max(1));
        for (plane, moved) in values.chunks_exact(area).zip(moved.chunks_exact_mut(area)) {
            plane.iter().zip(&self.targets).for_each(|(&value, &target)| moved[target] = value);
        }
        moved
    }
}

/// A buffer is not as long as the [`Layout`] says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the buffer has room for {found} values, not {expected}")]
pub struct BufferError {
    found: usize,
    expected: usize,
}

impl BufferError {
    /// Refuses a buffer that does not have `expected` values.
    #[inline]
    pub const fn check<T>(buffer: &[T], expected: usize) -> Result<(), Self> {
        if buffer.len() == expected { Ok(()) } else { Err(Self { found: buffer.len(), expected }) }
    }
}

//! A game as numbers, for learning agents.
//!
//! **Stability:** a layout is frozen with its [version](Layout::version). What a number or a byte
//! means never changes under the same version.

use crate::{game::Game, outcome::Outcome, seat::Seat};

/// A game whose actions have fixed numbers, and whose views can be written as arrays of bytes.
///
/// Every encoding keeps these promises:
///
/// 1. A listed action either has a number, which leads back to it, or is
///    [automatic](Self::automatic).
/// 2. The mask holds the numbers of the listed actions and no others.
/// 3. The mask and the observation depend on the view alone, and overwrite all of their buffers.
/// 4. The layout depends on the config alone.
pub trait Encode: Game {
    /// How many action numbers there are, and the shape of an observation.
    fn layout(&self) -> Layout;

    /// The action that `number` stands for here, legal or not, if it stands for one.
    fn action(view: &Self::View<'_>, number: usize) -> Option<Self::Action>;

    /// The number of a legal action, unless it has none.
    fn number(view: &Self::View<'_>, action: &Self::Action) -> Option<usize>;

    /// Whether the [mask](Self::mask) holds `number`.
    fn allows(view: &Self::View<'_>, number: usize) -> bool;

    /// Writes for each action number whether the seat may take it now.
    fn mask(view: &Self::View<'_>, mask: &mut [bool]) -> Result<(), BufferError>;

    /// Writes what the seat sees, in the [layout's shape](Layout::shape) with the last axis fastest.
    fn observe(view: &Self::View<'_>, observation: &mut [u8]) -> Result<(), BufferError>;

    /// An action with no number that is taken for the seat at once, such as claiming a draw.
    fn automatic(view: &Self::View<'_>) -> Option<Self::Action> {
        let _ = view;
        None
    }

    /// Writes what each seat has earned so far. The reward of a step is the change in it.
    ///
    /// By default it is 0 until the end, and then the seat's [share](Outcome::share) of the win,
    /// scaled so that a sole winner has 1 and the payoffs of two or more seats add up to 0.
    fn payoffs(&self, payoffs: &mut [f64]) {
        payoffs.fill(0.0);
        let Some(outcome) = self.outcome() else { return };
        let seats = self.seats() as f64;
        for (seat, payoff) in Seat::all(self.seats()).zip(payoffs) {
            let share = outcome.share(seat, self.seats());
            *payoff = if seats > 1.0 { (share * seats - 1.0) / (seats - 1.0) } else { share };
        }
    }

    /// Whether it was a limit in the config that ended the game, and not its rules.
    fn is_cut_off(outcome: &Outcome) -> bool {
        let _ = outcome;
        false
    }
}

/// The sizes of an [encoding](Encode).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Layout {
    version: u32,
    actions: usize,
    shape: [usize; 3],
    axes: usize,
}

impl Layout {
    /// A layout whose observation is a row of `len` bytes.
    pub const fn flat(version: u32, actions: usize, len: usize) -> Self {
        Self { version, actions, shape: [len, 1, 1], axes: 1 }
    }

    /// A layout whose observation has the axes plane, row and column.
    pub const fn planes(version: u32, actions: usize, shape: [usize; 3]) -> Self {
        Self { version, actions, shape, axes: 3 }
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
        self.shape[0].saturating_mul(self.shape[1]).saturating_mul(self.shape[2])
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

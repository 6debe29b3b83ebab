//! More numbers than the solver takes.

use alloc::vec::Vec;
use core::{fmt, str::FromStr};

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use crate::hand::{Hand, HandError, gather, read_list, write_list};

/// Two to sixteen whole numbers, on which an answer can be judged. They are read and written as a
/// [`Hand`] is.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Vec<u32>", into = "Vec<u32>")]
pub struct Numbers(ArrayVec<u32, { Numbers::MAX_LEN }>);

impl Numbers {
    /// The most numbers.
    pub const MAX_LEN: usize = 16;

    /// These numbers, each at most [`Hand::MAX_NUMBER`].
    pub fn new(numbers: impl IntoIterator<Item = u32>) -> Result<Self, HandError> {
        gather(numbers.into_iter().map(Ok), HandError::TooManyToJudge).map(Self)
    }

    /// The numbers, in the order given.
    pub fn numbers(&self) -> &[u32] {
        &self.0
    }

    /// The same numbers as a hand, if they are few enough to be solved.
    pub fn to_hand(&self) -> Result<Hand, HandError> {
        Hand::new(self.0.iter().copied())
    }
}

impl From<Hand> for Numbers {
    fn from(hand: Hand) -> Self {
        Self(hand.numbers().iter().copied().collect())
    }
}

impl FromStr for Numbers {
    type Err = HandError;

    fn from_str(text: &str) -> Result<Self, HandError> {
        read_list(text, HandError::TooManyToJudge).map(Self)
    }
}

impl fmt::Display for Numbers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_list(&self.0, f)
    }
}

impl TryFrom<Vec<u32>> for Numbers {
    type Error = HandError;

    fn try_from(numbers: Vec<u32>) -> Result<Self, HandError> {
        Self::new(numbers)
    }
}

impl From<Numbers> for Vec<u32> {
    fn from(numbers: Numbers) -> Self {
        numbers.0.into_iter().collect()
    }
}

//! The numbers to be combined.

use alloc::{string::String, vec::Vec};
use core::{fmt, str::FromStr};

use arrayvec::ArrayVec;
use common::{Card, text::narrow};
use serde::{Deserialize, Serialize};

/// Two to six whole numbers, in the order given.
///
/// ```
/// use point24_core::Hand;
///
/// let hand: Hand = "A, 5, J, K".parse()?;
/// assert_eq!(hand.numbers(), [1, 5, 11, 13]);
/// assert_eq!(hand, Hand::new([1, 5, 11, 13])?);
/// # Ok::<(), point24_core::HandError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Vec<u32>", into = "Vec<u32>")]
pub struct Hand(ArrayVec<u32, { Hand::MAX_LEN }>);

impl Hand {
    /// The fewest numbers in a hand.
    pub const MIN_LEN: usize = 2;
    /// The most numbers in a hand.
    pub const MAX_LEN: usize = 6;
    /// The largest number in a hand. Whatever six such numbers make fits in 128 bits.
    pub const MAX_NUMBER: u32 = 1_000_000;

    /// A hand of these numbers.
    pub fn new(numbers: impl IntoIterator<Item = u32>) -> Result<Self, HandError> {
        Self::gather(numbers.into_iter().map(Ok))
    }

    /// The numbers, in the order given.
    pub fn numbers(&self) -> &[u32] {
        &self.0
    }

    pub(crate) fn of_cards(cards: [Card; 4]) -> Self {
        Self(cards.iter().map(|card| card.rank().value().into()).collect())
    }

    pub(crate) fn sorted(&self) -> Self {
        let mut sorted = self.clone();
        sorted.0.sort_unstable();
        sorted
    }

    fn gather(numbers: impl Iterator<Item = Result<u32, HandError>>) -> Result<Self, HandError> {
        let mut hand = ArrayVec::new();
        for number in numbers {
            let number = number?;
            if number > Self::MAX_NUMBER {
                return Err(HandError::TooLarge { number: alloc::format!("{number}") });
            }
            hand.try_push(number).map_err(|_| HandError::TooMany)?;
        }
        if hand.len() < Self::MIN_LEN { Err(HandError::TooFew) } else { Ok(Self(hand)) }
    }
}

/// What `A`, `T`, `J`, `Q` and `K` are worth, in either case.
pub(crate) fn letter_value(letter: char) -> Option<u32> {
    match letter.to_ascii_uppercase() {
        'A' => Some(1),
        'T' => Some(10),
        'J' => Some(11),
        'Q' => Some(12),
        'K' => Some(13),
        _ => None,
    }
}

/// As much of a word as an error should quote.
pub(crate) fn excerpt(word: impl IntoIterator<Item = char>) -> String {
    let mut word = word.into_iter();
    let mut excerpt: String = word.by_ref().take(32).collect();
    excerpt.extend(word.next().map(|_| '…'));
    excerpt
}

fn read_number(word: &str) -> Result<u32, HandError> {
    // Spreadsheets and data frames write the whole number 3 as `3.0`.
    let digits = match word.split_once('.') {
        Some((whole, decimals)) if decimals.bytes().all(|digit| digit == b'0') => whole,
        _ => word,
    };
    if !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return digits.parse().map_err(|_| HandError::TooLarge { number: excerpt(digits.chars()) });
    }
    let letter = word.parse().ok().and_then(letter_value);
    letter.ok_or_else(|| HandError::NotANumber { word: excerpt(word.chars()) })
}

/// Reads numbers and card letters, set apart by spaces or commas, with or without the brackets
/// and quotes of a list.
impl FromStr for Hand {
    type Err = HandError;

    fn from_str(text: &str) -> Result<Self, HandError> {
        let text: String = text.chars().map(narrow).collect();
        let words = text.split([' ', ',', ';', '|', '、', '[', ']', '(', ')', '"', '\'']);
        Self::gather(words.filter(|word| !word.is_empty()).map(read_number))
    }
}

impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, number) in self.0.iter().enumerate() {
            write!(f, "{}{number}", if index == 0 { "" } else { " " })?;
        }
        Ok(())
    }
}

impl TryFrom<Vec<u32>> for Hand {
    type Error = HandError;

    fn try_from(numbers: Vec<u32>) -> Result<Self, HandError> {
        Self::new(numbers)
    }
}

impl From<Hand> for Vec<u32> {
    fn from(hand: Hand) -> Self {
        hand.0.into_iter().collect()
    }
}

/// Why some numbers are not a [`Hand`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum HandError {
    /// There are fewer than [`Hand::MIN_LEN`].
    #[error("a hand has at least {} numbers", Hand::MIN_LEN)]
    TooFew,
    /// There are more than [`Hand::MAX_LEN`].
    #[error("a hand has at most {} numbers", Hand::MAX_LEN)]
    TooMany,
    /// One is above [`Hand::MAX_NUMBER`].
    #[error("{number} is too large: the limit is {}", Hand::MAX_NUMBER)]
    TooLarge {
        /// Its digits, cut short if there are very many.
        number: String,
    },
    /// A word is neither a whole number from 0 up nor a card's letter.
    #[error("{word:?} is not a card: use whole numbers from 0 up, or A, T, J, Q, K")]
    NotANumber {
        /// The word, cut short if it is very long.
        word: String,
    },
}

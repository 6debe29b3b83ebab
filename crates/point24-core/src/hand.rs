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
        gather(numbers.into_iter().map(Ok), HandError::TooMany).map(Self)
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

    /// The caller vouches for two to six numbers within the limit.
    pub(crate) fn of_checked(numbers: impl IntoIterator<Item = u32>) -> Self {
        Self(numbers.into_iter().collect())
    }
}

/// Holds numbers to the limits, and gives `too_many` for more than `N`.
pub(crate) fn gather<const N: usize>(
    numbers: impl Iterator<Item = Result<u32, HandError>>,
    too_many: HandError,
) -> Result<ArrayVec<u32, N>, HandError> {
    let mut hand = ArrayVec::new();
    for number in numbers {
        let number = number?;
        if number > Hand::MAX_NUMBER {
            return Err(HandError::TooLarge { number: alloc::format!("{number}") });
        }
        if hand.try_push(number).is_err() {
            return Err(too_many);
        }
    }
    if hand.len() < Hand::MIN_LEN { Err(HandError::TooFew) } else { Ok(hand) }
}

pub(crate) fn read_list<const N: usize>(
    text: &str,
    too_many: HandError,
) -> Result<ArrayVec<u32, N>, HandError> {
    let text: String = text.chars().map(narrow).collect();
    let groups = || {
        text.split([' ', ';', '|', '、', '[', ']', '(', ')', '"', '\''])
            .filter(|group| !group.is_empty())
    };
    // Among numbers that are set apart in another way, `2,500` is more likely one number than two.
    let is_thousands = |group: &&str| {
        let group = group.trim_end_matches(',');
        let mut parts = group.split(',');
        let is_digits = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
        parts.next().is_some_and(|first| (1..=3).contains(&first.len()) && is_digits(first))
            && group.contains(',')
            && parts.all(|part| part.len() == 3 && is_digits(part))
    };
    if let Some(group) = groups().find(is_thousands).filter(|_| groups().count() > 1) {
        return Err(HandError::Grouped { word: excerpt(group.chars()) });
    }
    let words = groups().flat_map(|group| group.split(','));
    gather(words.filter(|word| !word.is_empty()).map(read_number), too_many)
}

pub(crate) fn write_list(numbers: &[u32], f: &mut fmt::Formatter<'_>) -> fmt::Result {
    for (index, number) in numbers.iter().enumerate() {
        write!(f, "{}{number}", if index == 0 { "" } else { " " })?;
    }
    Ok(())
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
    // `1.000` is a thousand in much of Europe, and `000` is what a comma leaves of `1,000`.
    let last_group = word.rsplit('.').next().filter(|group| group.len() == 3);
    if last_group.is_some_and(|group| {
        group.bytes().all(|byte| byte.is_ascii_digit())
            && (word.len() > 3 || group.starts_with('0'))
    }) {
        return Err(HandError::Grouped { word: excerpt(word.chars()) });
    }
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
        read_list(text, HandError::TooMany).map(Self)
    }
}

impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_list(&self.0, f)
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
    /// There are more than [`Numbers::MAX_LEN`](crate::Numbers::MAX_LEN).
    #[error("an answer is judged on at most {} numbers", crate::numbers::Numbers::MAX_LEN)]
    TooManyToJudge,
    /// A number seems to have a comma or a dot between its thousands, which could be read two ways.
    #[error("{word:?} is ambiguous: write thousands with no comma or dot")]
    Grouped {
        /// The word, cut short if it is very long.
        word: String,
    },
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

//! The date of a game, as files and people write it.

use alloc::vec::Vec;
use core::{fmt, str::FromStr};

use thiserror::Error;

use crate::text::tidy;

const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];

/// A year, a month of a year, or a day.
///
/// ```
/// use parlor_common::Date;
///
/// let date: Date = "2024.03.??".parse()?;
/// assert_eq!(date, "March 2024".parse()?);
/// assert_eq!(date.to_string(), "2024-03");
/// # Ok::<(), parlor_common::ParseDateError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Date {
    year: u16,
    month: Option<u16>,
    day: Option<u16>,
}

/// Why a text is not a [`Date`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum ParseDateError {
    /// The text is not a valid date.
    #[error("a date is a year, a month or a day, such as 2024, 2024-03 or 2024-03-15")]
    Unreadable,
    /// Day and month cannot be told apart, as in `05/03/2024`. The number is the year.
    #[error("either number could be the month; write the year first, as in {0}-03-15")]
    Ambiguous(u16),
}

impl Date {
    /// The date of a PGN or SGF game, for which `tag` gives the value of a tag by its name.
    pub fn of_tags<T: AsRef<str>>(tag: impl Fn(&str) -> Option<T>) -> Option<Self> {
        ["Date", "UTCDate", "DT"].into_iter().find_map(|name| Self::of_tag(tag(name)?.as_ref()))
    }

    /// As much as is certain of the date in a file's tag. Of several days it takes the first.
    pub fn of_tag(value: &str) -> Option<Self> {
        // SGF lists further days after commas, and some servers add the time of day.
        let starts = value.match_indices([',', ' ', 'T']).map(|(end, _)| &value[..end]).take(3);
        [value].into_iter().chain(starts).find_map(|text| match text.parse() {
            Ok(date) => Some(date),
            Err(ParseDateError::Ambiguous(year)) => Self::new(year, None, None),
            Err(_) => None,
        })
    }

    fn new(year: u16, month: Option<u16>, day: Option<u16>) -> Option<Self> {
        let is_leap =
            year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
        let days = match month {
            Some(2) => 28 + u16::from(is_leap),
            Some(4 | 6 | 9 | 11) => 30,
            None | Some(1..=12) => 31,
            Some(_) => return None,
        };
        let is_sound = year >= 100 && day.is_none_or(|day| (1..=days).contains(&day));
        is_sound.then_some(Self { year, month, day })
    }

    /// The first day of the date, as year, month and day.
    pub(crate) fn first_day(self) -> [u16; 3] {
        [self.year, self.month.unwrap_or(1), self.day.unwrap_or(1)]
    }

    /// The last day of the date. It is only used in comparisons, so every month ends on day 31.
    pub(crate) fn last_day(self) -> [u16; 3] {
        [self.year, self.month.unwrap_or(12), self.day.unwrap_or(31)]
    }
}

impl FromStr for Date {
    type Err = ParseDateError;

    fn from_str(text: &str) -> Result<Self, ParseDateError> {
        let text = tidy(text).to_lowercase();
        let mut words: Vec<_> = text.split(|it: char| "-./, 年月日号號".contains(it)).collect();
        words.retain(|word| !word.is_empty());
        if let [word] = words[..]
            && word.len() == 8
            && word.is_ascii()
        {
            words = [&word[..4], &word[4..6], &word[6..]].into();
        }
        // PGN has question marks, and other programs zeros, for a month or a day that is not known.
        while words.last().is_some_and(|word| word.chars().all(|it| it == '?' || it == '0')) {
            words.pop();
        }

        let month_named = |word: &str| {
            let month = MONTHS.iter().position(|name| word.len() >= 3 && name.starts_with(word))?;
            Some(month as u16 + 1)
        };
        let number = |word: &&str| word.parse().ok().or_else(|| month_named(word));
        let numbers: Option<Vec<u16>> = words.iter().map(number).collect();
        let is_name = |at: usize| month_named(words[at]).is_some();
        let (year, month, day) = match numbers.unwrap_or_default()[..] {
            [year] => (year, None, None),
            [year @ 100..=9999, month] | [month, year] => (year, Some(month), None),
            [year @ 100..=9999, month, day] => (year, Some(month), Some(day)),
            [month, day, year] if is_name(0) || day > 12 => (year, Some(month), Some(day)),
            [day, month, year] if is_name(1) || day > 12 || day == month => {
                (year, Some(month), Some(day))
            }
            [_, _, year @ 100..=9999] => return Err(ParseDateError::Ambiguous(year)),
            _ => return Err(ParseDateError::Unreadable),
        };
        Self::new(year, month, day).filter(|_| year <= 9999).ok_or(ParseDateError::Unreadable)
    }
}

/// The year first, with hyphens: `2024-03-15`.
impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}", self.year)?;
        self.month.into_iter().chain(self.day).try_for_each(|number| write!(f, "-{number:02}"))
    }
}

crate::serde_as_text!(Date);

#[cfg(test)]
mod tests {
    use alloc::string::ToString;

    use super::*;

    #[test]
    fn a_day_is_read_however_it_is_spelled() {
        for text in [
            "2024-03-15",
            "2024.3.15",
            "2024/03/15",
            "20240315",
            "２０２４年3月15日",
            "15.03.2024",
            "3/15/2024",
            "15 Mar 2024",
            "March 15, 2024",
        ] {
            assert_eq!(
                text.parse().map(|it: Date| it.to_string()),
                Ok("2024-03-15".into()),
                "{text}"
            );
        }
    }

    #[test]
    fn what_is_not_certain_is_refused() {
        assert_eq!("05/03/2024".parse::<Date>(), Err(ParseDateError::Ambiguous(2024)));
        for text in ["", "????.??.??", "2023-02-29", "2024-13", "24-03-15", "May", "2024.??.15 x"] {
            assert_eq!(text.parse::<Date>(), Err(ParseDateError::Unreadable), "{text}");
        }
    }

    #[test]
    fn a_tag_gives_as_much_as_is_certain() {
        for (tag, wanted) in [
            ("1996-05-06,07,08", "1996-05-06"),
            ("2024-03-15 20:05:00", "2024-03-15"),
            ("2024-03-15T20:05", "2024-03-15"),
            ("1851.??.??", "1851"),
            ("2001.04.00", "2001-04"),
            ("05.03.2024", "2024"),
        ] {
            assert_eq!(Date::of_tag(tag).unwrap().to_string(), wanted);
        }
    }
}

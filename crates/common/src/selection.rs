//! Choosing games from a collection.

use alloc::{string::String, vec::Vec};
use core::{ops::RangeInclusive, str::FromStr};

use thiserror::Error;

use crate::{Date, Game, GameTree, Seat, text::tidy};

/// Which games of a file are wanted. A game must meet every condition that is set.
///
/// ```
/// use parlor_common::{Seat, Selection};
///
/// let selection = Selection::default().with_player("carlsen").with_numbers("3-7,12".parse()?);
/// assert!(selection.has_number(12) && !selection.has_number(8));
/// assert_eq!(selection.seats(&["Ding, Liren", "Carlsen, Magnus"]), [Seat::new(1)]);
/// # Ok::<(), parlor_common::ParseGameNumbersError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Selection {
    numbers: Option<GameNumbers>,
    /// The wanted player's name, tidied and in upper case for comparing.
    player: Option<String>,
    since: Option<Date>,
    until: Option<Date>,
}

/// The numbers of games in their file, from 1, as in `3-7,12` or `20-`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameNumbers(Vec<RangeInclusive<u64>>);

/// A text that is not a list of [`GameNumbers`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("games count from 1, and a list of them looks like 3, 3-7,12 or 20-")]
#[non_exhaustive]
pub struct ParseGameNumbersError;

impl Selection {
    /// Keeps only the games with these numbers.
    #[must_use]
    pub fn with_numbers(self, numbers: GameNumbers) -> Self {
        Self { numbers: Some(numbers), ..self }
    }

    /// Keeps only the games in which a player's name contains `name`, in any letter case.
    #[must_use]
    pub fn with_player(self, name: &str) -> Self {
        Self { player: Some(comparable(name)), ..self }
    }

    /// Keeps only the games from the start of `since` to the end of `until`.
    #[must_use]
    pub fn with_dates(self, since: Option<Date>, until: Option<Date>) -> Self {
        Self { since, until, ..self }
    }

    /// The numbers that are wanted, if only some are.
    pub fn numbers(&self) -> Option<&GameNumbers> {
        self.numbers.as_ref()
    }

    /// Whether only one player's games are wanted.
    pub fn has_player(&self) -> bool {
        self.player.is_some()
    }

    /// Whether the game with this number is wanted.
    pub fn has_number(&self, number: u64) -> bool {
        self.numbers.as_ref().is_none_or(|it| it.0.iter().any(|range| range.contains(&number)))
    }

    /// The seats of the wanted player, among players with these names. If a name matches exactly,
    /// names that only contain the wanted one are ignored.
    pub fn seats(&self, names: &[impl AsRef<str>]) -> Vec<Seat> {
        let Some(wanted) = &self.player else { return Vec::new() };
        let names: Vec<_> = names.iter().map(|name| comparable(name.as_ref())).collect();
        let is_exact = names.contains(wanted);
        let fits = |name: &String| if is_exact { name == wanted } else { name.contains(wanted) };
        Seat::all(names.len()).zip(&names).filter(|(_, name)| fits(name)).map(|it| it.0).collect()
    }

    /// The wanted player's seat, unless several names fit equally well.
    pub fn seat(&self, names: &[impl AsRef<str>]) -> Option<Seat> {
        if let [seat] = self.seats(names)[..] { Some(seat) } else { None }
    }

    /// Whether a game of this date is wanted. `None` if the date is missing or too vague to tell.
    pub fn has_date(&self, date: Option<Date>) -> Option<bool> {
        if self.since.is_none() && self.until.is_none() {
            return Some(true);
        }
        let since = self.since.map_or([0; 3], Date::first_day);
        let until = self.until.map_or([u16::MAX; 3], Date::last_day);
        let (first, last) = (date?.first_day(), date?.last_day());
        let is_inside = since <= first && last <= until;
        (is_inside || last < since || until < first).then_some(is_inside)
    }

    /// Whether a game, which has this number in its file, is known to meet every condition.
    pub fn keeps<G: Game>(&self, number: u64, game: &GameTree<G>) -> bool {
        self.has_number(number)
            && (!self.has_player() || !self.seats(game.players()).is_empty())
            && self.has_date(game.date()) == Some(true)
    }
}

fn comparable(name: &str) -> String {
    tidy(name).to_uppercase()
}

impl GameNumbers {
    /// The highest of the numbers. It is `u64::MAX` if a range has no end.
    pub fn last(&self) -> u64 {
        self.0.iter().map(|range| *range.end()).max().unwrap_or_default()
    }

    /// The lowest of the numbers that is above `number`.
    pub fn first_after(&self, number: u64) -> Option<u64> {
        let later = self.0.iter().filter(|range| *range.end() > number);
        later.map(|range| *range.start().max(&(number + 1))).min()
    }
}

impl FromStr for GameNumbers {
    type Err = ParseGameNumbersError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let range = |text: &str| {
            let (first, last) = text.split_once(['-', '–', '~']).unwrap_or((text, text));
            let last = if last.trim().is_empty() { u64::MAX } else { last.trim().parse().ok()? };
            let first = first.trim().parse().ok().filter(|first| (1..=last).contains(first))?;
            Some(first..=last)
        };
        let ranges: Option<_> = tidy(text).split([',', '、']).map(range).collect();
        ranges.map(Self).ok_or(ParseGameNumbersError)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_has_numbers_and_ranges() {
        let selection = Selection::default().with_numbers("3-5， 9, 12-".parse().unwrap());
        assert!((1..15).filter(|&it| selection.has_number(it)).eq([3, 4, 5, 9, 12, 13, 14]));
        for text in ["", "0", "7-3", "-3", "1,,2", "a"] {
            assert_eq!(text.parse::<GameNumbers>(), Err(ParseGameNumbersError), "{text}");
        }
    }

    #[test]
    fn a_whole_name_goes_before_one_that_contains_it() {
        let selection = Selection::default().with_player("ann");
        assert_eq!(selection.seats(&["Hanna", "ANN"]), [Seat::new(1)]);
        assert_eq!(selection.seats(&["Hanna", "Bob"]), [Seat::FIRST]);
    }

    #[test]
    fn a_vague_date_counts_only_if_all_of_it_is_on_one_side() {
        let spring =
            Selection::default().with_dates(Date::of_tag("2024-03"), Date::of_tag("2024-05"));
        for (date, wanted) in [
            ("2024.05.31", Some(true)),
            ("2024.03.??", Some(true)),
            ("2024.02.29", Some(false)),
            ("2025.??.??", Some(false)),
            ("2024.??.??", None),
            ("????.??.??", None),
        ] {
            assert_eq!(spring.has_date(Date::of_tag(date)), wanted, "{date}");
        }
    }
}

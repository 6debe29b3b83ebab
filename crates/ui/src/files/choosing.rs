//! Filters the games of a file by the user's conditions, and warns where the result is in doubt.

use std::{collections::BTreeSet, iter};

use common::{Date, Game, GameTree, Selection};

use super::{Entry, FileError, FileName, Found, Games, ReadOptions};
use crate::{say, text::style};

/// The most names listed in the warning that `--player` matches several players.
const MOST_NAMES: usize = 10;

/// Whether a game meets the user's conditions. Its number is checked later, in [`chosen`].
pub enum Fit<T> {
    /// The game meets them. The strings are its players' names that match `--player`.
    Kept(T, Vec<String>),
    Dropped,
    /// The game meets the other conditions, but its date is missing or too vague to check.
    Undated,
}

impl Fit<()> {
    /// Checks a game. `date` and `has_moves`, which tests the moves, are called only if needed.
    pub fn new(
        selection: &Selection,
        names: &[impl AsRef<str>],
        date: impl FnOnce() -> Option<Date>,
        has_moves: impl FnOnce() -> bool,
    ) -> Self {
        let seats = selection.seats(names);
        if selection.has_player() && seats.is_empty() {
            return Self::Dropped;
        }
        match selection.has_date(None).or_else(|| selection.has_date(date())) {
            Some(false) => Self::Dropped,
            _ if !has_moves() => Self::Dropped,
            None => Self::Undated,
            Some(true) => {
                let name = |seat: &common::Seat| style::listed_name(names[seat.index()].as_ref());
                Self::Kept((), seats.iter().map(name).collect())
            }
        }
    }
}

impl<T> Fit<T> {
    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> Fit<U> {
        match self {
            Self::Kept(game, names) => Fit::Kept(convert(game), names),
            Self::Dropped => Fit::Dropped,
            Self::Undated => Fit::Undated,
        }
    }
}

/// What has been seen of a file so far.
#[derive(Default)]
struct Seen {
    games: u64,
    kept: u64,
    undated: u64,
    names: BTreeSet<String>,
}

/// Like [`chosen`], for games that are already parsed into trees. A game that could not be read is
/// kept, so that its error is shown.
pub fn chosen_trees<G: Game>(
    file: FileName,
    options: ReadOptions,
    has_moves: fn(&ReadOptions, &GameTree<G>) -> bool,
    games: Games<Entry<G>>,
) -> Games<Entry<G>> {
    let selection = options.selection.clone();
    let fit = move |_, entry: Entry<G>| match entry.game.as_ref().map(|game| &game.tree) {
        Ok(tree) => {
            let (names, has_moves) = (tree.players(), || has_moves(&options, tree));
            Fit::new(&options.selection, names, || tree.date(), has_moves).map(|()| entry)
        }
        Err(_) => Fit::Kept(entry, Vec::new()),
    };
    chosen(file, selection, Box::new(games.map(move |found| Ok(found?.map(&fit)))))
}

/// Yields the games that are kept, then the warnings. Reading stops at the last wanted number.
pub fn chosen<T: Send + 'static>(
    file: FileName,
    selection: Selection,
    mut games: Games<Fit<T>>,
) -> Games<T> {
    let last = selection.numbers().map_or(u64::MAX, |numbers| numbers.last());
    let mut seen = Some(Seen::default());
    let next = move || loop {
        let so_far = seen.as_mut()?;
        let found = match (so_far.games < last).then(|| games.next()).flatten() {
            None => return Some(seen.take()?.warnings(&file, &selection)),
            Some(Err(error)) => return seen.take().map(|_| vec![Err(error)]),
            Some(Ok(Found::Warning(warning))) => Some(Found::Warning(warning)),
            Some(Ok(Found::Game(number, fit))) => {
                so_far.games = number;
                let wanted = selection.has_number(number).then(|| so_far.count(fit));
                wanted.flatten().map(|game| Found::Game(number, game))
            }
        };
        if let Some(found) = found {
            return Some(vec![Ok(found)]);
        }
    };
    Box::new(iter::from_fn(next).flatten())
}

impl Seen {
    fn count<T>(&mut self, fit: Fit<T>) -> Option<T> {
        self.undated += u64::from(matches!(fit, Fit::Undated));
        let Fit::Kept(game, names) = fit else { return None };
        self.kept += 1;
        for name in names {
            let is_new = !self.names.iter().any(|it| it.to_uppercase() == name.to_uppercase());
            self.names.extend((is_new && self.names.len() <= MOST_NAMES).then_some(name));
        }
        Some(game)
    }

    fn warnings<T>(
        self,
        file: &FileName,
        selection: &Selection,
    ) -> Vec<Result<Found<T>, FileError>> {
        let (prefs, count) = (&file.prefs, self.games);
        let missing = selection.numbers().and_then(|numbers| numbers.first_after(count));
        let missing = missing.map(|number| say!(prefs, "choose-no-such-game", number, count));
        if let (0, Some(missing)) = (self.kept, &missing) {
            return vec![Err(FileError::Refused(file.message(missing.clone())))];
        }
        let mut names: Vec<_> = self.names.iter().take(MOST_NAMES).map(String::as_str).collect();
        names.extend((self.names.len() > MOST_NAMES).then_some("..."));
        let warnings = [
            (names.len() > 1).then(|| say!(prefs, "choose-several", names = names.join("; "))),
            (self.undated > 0).then(|| say!(prefs, "choose-undated", count = self.undated)),
            (self.kept == 0 && count > 0).then(|| say!(prefs, "choose-none", count)),
        ];
        warnings.into_iter().flatten().map(|it| Ok(Found::Warning(file.message(it)))).collect()
    }
}

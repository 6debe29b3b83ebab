//! `games`: the saved games, the results by opponent, and the level to try next.

use std::{
    cmp::Ordering,
    collections::{BTreeMap, BTreeSet},
    time::Duration,
};

use arena::Record;
use board_core::chess::{Rating, RatingEstimate};
use common::{Level, Seat};
use serde::Serialize;

use crate::{
    files::records,
    play::level,
    say,
    setup::{BotKind, GameSetup, PlayerSpec, Seating},
    text::{
        Prefs,
        style::{self, BAD, FAINT, GOOD},
    },
};

/// The rating is estimated from this many games at most, so that it follows a player who improves.
const RATED_GAMES: usize = 30;

/// One saved game in the list.
#[derive(Debug, Serialize)]
pub struct SavedGame {
    pub number: usize,
    pub file: String,
    #[serde(skip)]
    pub age: Duration,
    /// `None` for a record that cannot be read.
    #[serde(flatten)]
    pub course: Option<Course>,
}

/// Who played a game, and how it went.
#[derive(Debug, Serialize)]
pub struct Course {
    players: Vec<String>,
    actions: usize,
    result: Standing,
    /// The level of the bots, if it is the same for all and the game counts.
    level: Option<u8>,
    /// False for a game that says nothing about the bots' level: it began from a set position, or
    /// had an undo or a change of players.
    counted: bool,
    /// The opponent's rating, if the game counts toward the player's own.
    rating: Option<Rating>,
    #[serde(skip)]
    opponents: String,
}

/// How a game went for the one person in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
enum Standing {
    Won,
    Drawn,
    Lost,
    Unfinished,
    /// The game was played by several people, or ended with no result.
    Over,
}

impl Course {
    pub fn of<G: GameSetup>(prefs: &Prefs, record: &Record<G>) -> Self {
        let (played, seating) = (record.played(), Seating::recorded(prefs, record.players()));
        let people: Vec<_> = seating.people().collect();
        let result = match (played.outcome(), &people[..]) {
            (None, _) => Standing::Unfinished,
            (Some(outcome), [person]) if outcome.reason() != "ended" => match outcome.winners() {
                winners if winners.contains(person) => Standing::Won,
                [] if seating.players().len() > 1 => Standing::Drawn,
                _ => Standing::Lost,
            },
            _ => Standing::Over,
        };
        let seats = Seat::all(seating.players().len()).zip(seating.players());
        let others: Vec<_> = seats.filter(|(seat, _)| people != [*seat]).collect();
        let name = |&(seat, player): &(Seat, &PlayerSpec)| match (level::of::<G>(player), player) {
            (Some(level), _) => say!(prefs, "games-level", level),
            (None, PlayerSpec::Bot(BotKind::Rated(it))) => say!(prefs, "games-rated", rating = it),
            (None, PlayerSpec::Bot(kind)) if *kind != G::BOTS.opponent() => kind.to_string(),
            (None, _) => seating.full_name(seat).to_owned(),
        };
        let mut names: Vec<_> = others.iter().map(name).collect();
        names.dedup();
        let level =
            others.first().and_then(|(_, it)| level::of::<G>(it)).filter(|_| names.len() == 1);
        let is_changed = record.is_reseated() || played.note(records::RESEATED).is_some();
        let is_set = G::is_set_position(played.config()) || played.note(records::SOURCE).is_some();
        let rating = others.first().and_then(|(_, it)| level::rating::<G>(it));
        // Levels had other strengths in older releases, whose records have a different config.
        let is_current = *played.config() == G::Config::default();
        let counted =
            level.is_none() && rating.is_none() || !(is_changed || is_set || played.undos() > 0);
        let opponents =
            if names.is_empty() { say!(prefs, "games-nobody") } else { prefs.list(names) };
        Self {
            rating: rating.filter(|_| counted && is_current),
            players: record.players().to_vec(),
            actions: played.history().len(),
            result,
            level: level.filter(|_| counted).map(Level::get),
            counted,
            opponents,
        }
    }

    /// The person's score: 1 for a win and ½ for a draw. `None` if no result counts.
    fn score(&self) -> Option<f64> {
        match self.result {
            _ if !self.counted => None,
            Standing::Won => Some(1.0),
            Standing::Drawn => Some(0.5),
            Standing::Lost => Some(0.0),
            Standing::Unfinished | Standing::Over => None,
        }
    }
}

/// The wins, draws and losses against each kind of opponent.
pub fn results(games: &[SavedGame]) -> BTreeMap<&str, [usize; 3]> {
    let mut results = BTreeMap::<_, [usize; 3]>::new();
    for course in courses(games).filter(|course| course.score().is_some()) {
        results.entry(course.opponents.as_str()).or_default()[course.result as usize] += 1;
    }
    results
}

/// The player's rating, from the latest games that count toward it.
pub fn rating(games: &[SavedGame]) -> Option<RatingEstimate> {
    let rated = courses(games).rev().filter_map(|course| course.rating.zip(course.score()));
    RatingEstimate::of(rated.take(RATED_GAMES))
}

/// The level of the last game that had a result, and the one to play next.
pub fn next_level(games: &[SavedGame]) -> Option<(Level, Level)> {
    let mut latest =
        courses(games).rev().filter(|it| it.level.is_some() && it.score().is_some()).peekable();
    let (level, seats) = latest.peek().map(|last| (last.level, last.players.len()))?;
    let scores = latest.take_while(|course| course.level == level).filter_map(Course::score);
    let level = Level::new(level?)?;
    Some((level, arena::suggested_level(level, seats, scores)))
}

/// Lists the last `most` games of `command`, then the results of all games and a suggested level.
pub fn text(prefs: &Prefs, command: &str, games: &[SavedGame], most: usize) -> String {
    if games.is_empty() {
        return say!(prefs, "games-none");
    }
    let heading =
        |ids: &[&str]| ids.iter().map(|id| prefs.paint(FAINT, say!(prefs, id))).collect::<Vec<_>>();
    let opponents: BTreeSet<_> = courses(games).map(|course| course.opponents.as_str()).collect();
    let short = style::shortened(&Vec::from_iter(&opponents), 30);
    let short: BTreeMap<_, _> = opponents.into_iter().zip(short).collect();
    let earlier = games.len().saturating_sub(most);
    let mut rows =
        vec![heading(&["", "games-when", "games-against", "games-actions", "games-result"])];
    rows.extend(games[earlier..].iter().map(|game| row(prefs, game, &short)));
    let mut parts = vec![style::table(&rows)];
    if earlier > 0 {
        parts.push(prefs.paint(FAINT, say!(prefs, "games-earlier", count = earlier)));
    }

    let mut rows = vec![heading(&["games-against", "games-won", "games-drawn", "games-lost"])];
    rows.extend(results(games).into_iter().map(|(opponents, counts)| {
        [short[opponents].clone()]
            .into_iter()
            .chain(counts.map(|count| count.to_string()))
            .collect()
    }));
    parts.extend((rows.len() > 1).then(|| format!("\n{}", style::table(&rows))));
    parts.extend(rating(games).map(|RatingEstimate { rating, low, high, games, .. }| {
        let text = say!(prefs, "games-rating", rating, low, high, count = games);
        format!("\n{}", style::wrap(&text))
    }));
    parts.push(format!("\n{}", prefs.paint(FAINT, say!(prefs, "games-how"))));
    parts.extend(next_level(games).map(|(level, next)| {
        let line = format!("{command} --level {next}");
        match next.cmp(&level) {
            Ordering::Greater => say!(prefs, "games-move-up", line),
            Ordering::Less => say!(prefs, "games-move-down", line),
            Ordering::Equal => say!(prefs, "games-stay", line),
        }
    }));
    parts.join("\n")
}

fn courses(games: &[SavedGame]) -> impl DoubleEndedIterator<Item = &Course> {
    games.iter().filter_map(|game| game.course.as_ref())
}

fn row(prefs: &Prefs, game: &SavedGame, short_names: &BTreeMap<&str, String>) -> Vec<String> {
    let when = match game.age.as_secs() / 60 {
        minutes @ ..60 => say!(prefs, "games-minutes", count = minutes),
        minutes @ ..2880 => say!(prefs, "games-hours", count = minutes / 60),
        minutes => say!(prefs, "games-days", count = minutes / 1440),
    };
    let number = game.number.to_string();
    let Some(course) = &game.course else {
        return vec![number, when, say!(prefs, "games-unreadable")];
    };
    let result = match course.result {
        Standing::Won => prefs.paint(GOOD, say!(prefs, "games-won")),
        Standing::Drawn => say!(prefs, "games-drawn"),
        Standing::Lost => prefs.paint(BAD, say!(prefs, "games-lost")),
        Standing::Unfinished => say!(prefs, "games-unfinished"),
        Standing::Over => say!(prefs, "games-over"),
    };
    let result = if course.counted { result } else { say!(prefs, "games-not-counted", result) };
    vec![number, when, short_names[&*course.opponents].clone(), course.actions.to_string(), result]
}

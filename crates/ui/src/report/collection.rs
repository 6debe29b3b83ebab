//! The list of `games FILE`, and the report on one player that it and `review` give for `--player`.

use std::collections::BTreeMap;

use arena::review::{Errors, PlayedGame, PlayerReport, RecurringFault, Results, Weakness};
use common::{GameTree, Phase, Seat};
use maud::html;
use serde_json::{Value, json};

use super::review::{Subject, page};
use crate::{
    say,
    setup::GameSetup,
    study::{GameReview, Verdict, Verdicts, game_review},
    text::{
        Prefs,
        style::{self, COLUMNS, STRONG},
    },
};

/// How many openings and faults are put into words. The JSON has them all.
const MOST_OPENINGS: usize = 8;
const MOST_FAULTS: usize = 5;
/// A longer name is shown whole too, and pushes the rest of its line along.
const NAME_COLUMNS: usize = 15;

/// A game of a file, as `games` lists it.
pub struct ListedGame {
    number: u64,
    names: Vec<String>,
    date: Option<String>,
    result: Option<String>,
    /// The opening's code and name.
    opening: Option<[String; 2]>,
}

impl ListedGame {
    pub fn new<G: GameSetup>(prefs: &Prefs, number: u64, game: &GameTree<G>) -> Self {
        Self {
            number,
            names: game.players().to_vec(),
            date: game.date().map(|date| date.to_string()),
            result: game.result().map(str::to_owned),
            opening: G::FORMAT.and_then(|format| (format.opening)(prefs, game)),
        }
    }

    pub fn line(&self) -> String {
        let cell = |text: Option<&String>, columns| {
            let text = text.map(|it| style::listed_name(it)).filter(|it| !it.is_empty());
            style::pad(text.as_deref().unwrap_or("?"), columns)
        };
        let names = self.names.iter().map(|name| cell(Some(name), NAME_COLUMNS) + " ");
        let (date, result) = (cell(self.date.as_ref(), 10), cell(self.result.as_ref(), 7));
        let start = format!("{:>4}  {date} {}{result} ", self.number, names.collect::<String>());
        // Long names leave less room for the opening, but its code always shows.
        let room = (COLUMNS - 1).saturating_sub(style::width(&start)).max("A00...".len());
        let opening = self.opening.iter().map(|it| style::excerpt(&it.join(" "), room));
        (start + &opening.collect::<String>()).trim_end().to_owned()
    }

    pub fn json(&self) -> Value {
        let opening = self.opening.as_ref().map(|[eco, name]| json!({"eco": eco, "name": name}));
        json!({"game": self.number, "players": self.names, "date": self.date,
            "result": self.result, "opening": opening})
    }
}

/// The result of `seat` in a game, with the name of the opening but not of its variation.
pub fn played<G: GameSetup>(
    prefs: &Prefs,
    number: u64,
    game: &GameTree<G>,
    seat: Seat,
) -> PlayedGame {
    let opening = G::FORMAT.and_then(|format| (format.opening)(prefs, game));
    let family =
        opening.and_then(|[_, name]| Some(name.split([':', '：', ',']).next()?.to_owned()));
    PlayedGame::new(number, game, seat).with_opening(family.filter(|it| !it.is_empty()))
}

/// Like [`played`], and adds the figures and the errors from the game's review.
pub fn reviewed<G: GameReview>(
    prefs: &Prefs,
    number: u64,
    subject: &Subject<G>,
    review: &Verdicts<G>,
    seat: Seat,
) -> PlayedGame {
    let labels: BTreeMap<_, _> =
        subject.moves().map(|it| (it.index(), game_review::label(prefs, &it))).collect();
    let describe = |error: &Verdict<G>| {
        let label = labels.get(&error.index()).cloned().unwrap_or_default();
        format!("{label} {}", error.fault().map_or(String::new(), ToString::to_string))
    };
    played(prefs, number, &subject.tree, seat).with_review(&subject.tree, review, describe)
}

/// A [`PlayerReport`] in words, before it is laid out.
pub struct PlayerSummary {
    report: PlayerReport,
    title: String,
    tables: Vec<Vec<Vec<String>>>,
    /// The sections after the tables, each a heading and its sentences.
    parts: Vec<(String, Vec<String>)>,
}

impl PlayerSummary {
    /// Puts the report on `games` into words. `sides` are the messages that name the seats.
    pub fn new(prefs: &Prefs, sides: [&str; 2], games: &[PlayedGame]) -> Self {
        let report = PlayerReport::new(games);
        let side = |seat: Seat| say!(prefs, sides[seat.index() % 2]);
        let seats = report.by_seat.iter().map(|(seat, results)| (side(*seat), results));
        let openings = report.by_opening.iter().take(MOST_OPENINGS);
        let openings = openings.map(|(name, results)| (style::excerpt(name, 30), results));
        let groups =
            [(say!(prefs, "player-all"), &report.all)].into_iter().chain(seats).chain(openings);
        let mut headings =
            vec!["", "player-games", "games-won", "games-drawn", "games-lost", "player-score"];
        headings.extend(report.all.accuracy.map(|_| "review-accuracy"));
        let unlisted = report.by_opening.len().checked_sub(MOST_OPENINGS).filter(|&it| it > 0);
        let unlisted = unlisted.map(|count| vec![say!(prefs, "player-more-openings", count)]);
        let mut tables = vec![table(prefs, &headings, groups.map(results_row).chain(unlisted))];

        let phases = report.by_phase.iter().map(|(it, errors)| (phase(prefs, *it), errors));
        let clocks = ["player-calm", "player-hurried"].map(|id| say!(prefs, id));
        let groups = phases.chain(clocks.into_iter().zip(report.by_clock.iter().flatten()));
        let headings = ["", "games-actions", "player-errors", "player-share", "player-per-move"];
        tables.push(table(prefs, &headings, groups.map(errors_row)));

        let weakness = |weakness: &Weakness| match weakness {
            Weakness::Seat(seat) => Some(say!(prefs, "player-weak-side", side = side(*seat))),
            Weakness::Opening(name) => Some(say!(prefs, "player-weak-opening", name)),
            Weakness::Phase(it) => {
                Some(say!(prefs, "player-weak-phase", phase = phase(prefs, *it)))
            }
            Weakness::TimeTrouble => Some(say!(prefs, "player-weak-clock")),
            _ => None,
        };
        let mut trends: Vec<_> = report.weaknesses.iter().filter_map(weakness).collect();
        trends.extend(trends.is_empty().then(|| say!(prefs, "player-no-trend")));
        let faults = report.faults.iter().take(MOST_FAULTS).map(|it| fault(prefs, it)).collect();
        let mut parts =
            vec![(say!(prefs, "player-faults"), faults), (say!(prefs, "player-trends"), trends)];
        parts.retain(|(_, sentences)| !sentences.is_empty());
        tables.retain(|rows| rows.len() > 1);
        let names = style::listed_name(&report.names.join("; "));
        Self {
            title: say!(prefs, "player-title", names, games = games.len()),
            report,
            tables,
            parts,
        }
    }

    pub fn text(&self, prefs: &Prefs) -> String {
        let part = |(heading, sentences): &(String, Vec<String>)| {
            let item = |it: &String| textwrap::indent(&style::wrap_within(it, COLUMNS - 3), "  ");
            let items = sentences.iter().map(|it| item(it).replacen(' ', "-", 1));
            format!("{}\n{}", prefs.paint(STRONG, heading), items.collect::<Vec<_>>().join("\n"))
        };
        let blocks =
            self.tables.iter().map(|it| style::table(it)).chain(self.parts.iter().map(part));
        format!(
            "\n{}\n{}",
            prefs.paint(STRONG, &self.title),
            blocks.collect::<Vec<_>>().join("\n\n")
        )
    }

    pub fn json(&self) -> Value {
        json!({"player": self.report})
    }

    /// The summary as HTML, for the end of a review's page.
    pub fn html(&self) -> String {
        let article = html! {
            article.player id="player" {
                header { h1 { (self.title) } }
                @for rows in &self.tables { (page::table(rows)) }
                @for (heading, sentences) in &self.parts {
                    h2 { (heading) }
                    ul { @for sentence in sentences { li { (sentence) } } }
                }
            }
        };
        article.into_string() + "\n"
    }
}

fn table(
    prefs: &Prefs,
    headings: &[&str],
    rows: impl Iterator<Item = Vec<String>>,
) -> Vec<Vec<String>> {
    [headings.iter().map(|id| say!(prefs, id)).collect()].into_iter().chain(rows).collect()
}

fn results_row((name, results): (String, &Results)) -> Vec<String> {
    let counts = [results.games, results.won, results.drawn, results.lost].map(|it| it.to_string());
    let score = results.score.map_or("-".to_owned(), |score| percent(100.0 * score));
    [name].into_iter().chain(counts).chain([score]).chain(results.accuracy.map(percent)).collect()
}

fn errors_row((name, it): (String, &Errors)) -> Vec<String> {
    let share = percent(100.0 * it.errors as f64 / it.moves as f64);
    vec![name, it.moves.to_string(), it.errors.to_string(), share, percent(it.accuracy)]
}

fn percent(value: f64) -> String {
    format!("{value:.0}%")
}

fn phase(prefs: &Prefs, phase: Phase) -> String {
    say!(prefs, ["player-opening", "player-middlegame", "player-endgame"][phase as usize])
}

fn fault(prefs: &Prefs, RecurringFault { fault, games, example, .. }: &RecurringFault) -> String {
    let kind = |word: &str| say!(prefs, "player-kind", kind = word, words = word.replace('_', " "));
    let missed = |word| say!(prefs, "player-missed", kind = kind(word));
    let kind = fault.strip_prefix("misses_").map_or_else(|| kind(fault), missed);
    say!(prefs, "player-fault", kind, games, game = example.game, example = example.text)
}

//! The summary of a simulation for people to read, and table cells that a comparison also uses.

use std::cmp::Reverse;

use arena::{Interval, RunSummary, Summary};

use super::comparison;
use crate::{
    say,
    setup::{Exact, GameSetup},
    text::{
        Prefs, chart,
        style::{self, FAINT, STRONG},
    },
};

pub(super) const NAME_COLUMNS: usize = 26;

/// Puts the summaries of one game's runs into words. It is not generic over the game, so that this
/// code is compiled only once.
#[derive(Clone, Copy)]
pub struct RunReport {
    /// The game's name in a summary.
    pub game: &'static str,
    exact: fn(&Summary) -> Option<Exact>,
}

impl RunReport {
    pub fn of<G: GameSetup>() -> Self {
        Self { game: G::NAME, exact: |run| G::exact(&run.config::<G>()?) }
    }

    pub fn text(self, prefs: &Prefs, summary: &RunSummary) -> String {
        let title = prefs.paint(STRONG, say!(prefs, format!("{}-title", self.game)));
        match summary {
            RunSummary::Simulation(summary) => self.simulation(prefs, &title, summary),
            RunSummary::Comparison(summary) => comparison::text(prefs, &title, summary),
        }
    }

    fn simulation(self, prefs: &Prefs, title: &str, summary: &Summary) -> String {
        let (seed, first, players) = (summary.seed(), summary.first_game(), summary.players());
        let games = style::count(summary.games());
        let heading = say!(prefs, "run-heading", title, games, seed, first);
        let mut lines = vec![style::wrap(&heading)];
        if summary.games() == 0 {
            return lines.concat();
        }
        let exact = (self.exact)(summary).filter(|it| it.win_chances.len() == players.len());
        lines.push(format!("\n{}\n", standings(prefs, summary, exact.as_ref())));
        lines.extend(forfeits(prefs, players.iter().map(|it| (it.name(), it.forfeits()))));
        let endings = self.endings(prefs, summary);
        lines.push(style::wrap(&say!(prefs, "run-endings", endings)));
        let mean = format!("{:.2}", summary.actions() as f64 / summary.games() as f64);
        lines.push(match exact.map(|exact| format!("{:.2}", exact.mean_actions)) {
            Some(exact) => say!(prefs, "run-length-exact", mean, exact),
            None => say!(prefs, "run-length", mean),
        });
        // If every game has the same length, the chart shows the scores instead.
        let charts = [("run-lengths", summary.lengths()), ("run-scores", summary.scores())];
        if let Some((id, histogram)) = charts.iter().find(|(_, chart)| chart.bins().len() > 1) {
            let bins = histogram.bins().map(|bin| (bin.low..=bin.high, bin.count as f64));
            lines.push(format!("\n{}\n{}", say!(prefs, id), chart::chart(prefs, bins)));
        }
        let digest = format!("{:016x}", summary.digest());
        lines.push(prefs.paint(FAINT, say!(prefs, "run-digest", digest)));
        lines.join("\n")
    }

    fn endings(self, prefs: &Prefs, summary: &Summary) -> String {
        let mut endings: Vec<_> = summary.endings().collect();
        endings.sort_by_key(|&(_, games)| Reverse(games));
        prefs.list(endings.into_iter().map(|(reason, games)| {
            let ids = [format!("{}-ending-{reason}", self.game), format!("ending-{reason}")];
            let worded = ids.iter().find_map(|id| prefs.try_say(id, &[]));
            let reason = worded.unwrap_or_else(|| style::excerpt(&reason.replace('_', " "), 40));
            format!("{reason} {}", percent(games as f64 / summary.games() as f64))
        }))
    }
}

fn standings(prefs: &Prefs, summary: &Summary, exact: Option<&Exact>) -> String {
    let mut heading = vec![say!(prefs, "run-player"), say!(prefs, "run-wins")];
    heading.push(say!(prefs, "run-interval"));
    heading.extend(exact.map(|_| say!(prefs, "run-exact")));
    heading.push(say!(prefs, "run-mean-score"));
    let rows = summary.players().into_iter().enumerate().map(|(index, it)| {
        let mut row =
            share_cells(prefs, label(index, it.name()), it.win_share(), it.win_share_95());
        row.extend(exact.map(|exact| percent(summary.expected_share(&exact.win_chances, index))));
        row.push(mean_score(prefs, it.mean_score(), it.mean_score_95()));
        row
    });
    table(prefs, heading, rows.collect())
}

pub(super) fn table(prefs: &Prefs, heading: Vec<String>, mut rows: Vec<Vec<String>>) -> String {
    rows.insert(0, heading.into_iter().map(|cell| prefs.paint(FAINT, cell)).collect());
    style::table(&rows)
}

/// A line for each player that forfeited, given every player's name and count of forfeits.
pub(super) fn forfeits<'a>(
    prefs: &Prefs,
    all: impl Iterator<Item = (&'a str, u64)>,
) -> Vec<String> {
    let line = |(index, (name, games))| {
        say!(prefs, "run-forfeits", name = label(index, name), games = style::count(games))
    };
    all.enumerate().filter(|(_, (_, games))| *games > 0).map(line).collect()
}

/// A player's name after its number, which counts from 1.
pub(super) fn label(index: usize, name: &str) -> String {
    format!("{} {}", index + 1, style::excerpt(name, NAME_COLUMNS))
}

/// The first cells of a player's row: its label, its share of the wins, and the share's interval.
pub(super) fn share_cells(
    prefs: &Prefs,
    label: String,
    share: f64,
    range: Interval,
) -> Vec<String> {
    let range = format!("{:.2}{}{}", range.low * 100.0, prefs.glyph("–", "-"), percent(range.high));
    vec![label, percent(share), range]
}

pub(super) fn mean_score(prefs: &Prefs, mean: Option<f64>, interval: Option<Interval>) -> String {
    let Some(mean) = mean else { return "-".to_owned() };
    let margin = interval.map(|it| format!(" {} {:.2}", prefs.glyph("±", "+/-"), it.high - mean));
    format!("{mean:.2}{}", margin.unwrap_or_default())
}

fn percent(share: f64) -> String {
    format!("{:.2}%", share * 100.0)
}

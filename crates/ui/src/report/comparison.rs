//! The summary of a comparison, for people to read.

use arena::{ComparisonSummary, Contender, Hypothesis, Interval, Matchup, SprtStatus, Verdict};

use super::summary::{NAME_COLUMNS, forfeits, label, mean_score, share_cells, table};
use crate::{
    say,
    text::{
        Prefs,
        style::{self, FAINT, GOOD, STRONG},
    },
};

/// The columns on each side of zero in the drawing of the confidence interval.
const HALF_AXIS: usize = 35;

pub(super) fn text(prefs: &Prefs, title: &str, summary: &ComparisonSummary) -> String {
    let (seed, pairs, first) =
        (summary.seed(), style::count(summary.pairs()), summary.first_pair());
    let mut heading = say!(prefs, "compare-heading", title, seed, pairs, first);
    if let Some(others) = summary.others().map(|name| style::excerpt(name, NAME_COLUMNS)) {
        heading = say!(prefs, "compare-others", heading, name = others);
    }
    let mut parts = vec![style::wrap(&heading)];
    if summary.pairs() > 0 {
        let report = Report::new(prefs, summary);
        let has_no_wins = report.players.iter().all(|player| player.share == 0.0);
        parts.push(report.standings());
        match &summary.matchups()[..] {
            [only] if has_no_wins && report.has_scores => parts.push(report.by_score(only)),
            [only] => parts.extend([report.picture(only), report.findings(only)]),
            all => parts.extend([report.pairings(all), report.leader(all)]),
        }
        parts.push(report.cautions());
    }
    parts.retain(|part| !part.is_empty());
    parts.join("\n\n")
}

/// Where a comparison stands, in a few columns beside its progress bar.
pub fn progress(prefs: &Prefs, summary: &ComparisonSummary) -> String {
    match summary.sprt() {
        Some(SprtStatus { llr, sprt, .. }) => {
            format!("LLR {llr:+.2}/{}{:.2}", prefs.glyph("±", "+-"), sprt.threshold())
        }
        None if summary.players().len() > 2 => String::new(),
        None => {
            let (lead, Interval { low, high }) = lead(&summary.matchup());
            format!("{} ({}, {})", signed(prefs, lead), signed(prefs, low), signed(prefs, high))
        }
    }
}

struct Report<'a> {
    prefs: &'a Prefs,
    summary: &'a ComparisonSummary,
    players: Vec<Contender>,
    /// The players' names for use in a sentence, numbered if two are the same.
    names: Vec<String>,
    /// Whether to show mean scores. False where they only repeat the share of wins, as in chess.
    has_scores: bool,
}

impl<'a> Report<'a> {
    fn new(prefs: &'a Prefs, summary: &'a ComparisonSummary) -> Self {
        let players = summary.players();
        let names: Vec<_> = players.iter().map(|player| &player.name).collect();
        let names = style::shortened(&names, NAME_COLUMNS);
        let differs =
            |it: &Contender| it.mean_score.is_some_and(|score| (score - it.share).abs() > 1e-9);
        Self { prefs, summary, has_scores: players.iter().any(differs), players, names }
    }

    fn standings(&self) -> String {
        let prefs = self.prefs;
        let mut heading = vec![say!(prefs, "run-player"), say!(prefs, "compare-share")];
        heading.push(say!(prefs, self.at_95_or("run-interval", "compare-rough-interval")));
        heading.extend(self.has_scores.then(|| say!(prefs, "run-mean-score")));
        let mut ranked: Vec<_> = self.players.iter().enumerate().collect();
        if ranked.len() > 2 {
            ranked.sort_by(|(_, a), (_, b)| b.share.total_cmp(&a.share));
        }
        let rows = ranked.into_iter().map(|(index, it)| {
            let mut row = share_cells(prefs, label(index, &it.name), it.share, it.share_95);
            row.extend(self.has_scores.then(|| mean_score(prefs, it.mean_score, it.mean_score_95)));
            row
        });
        table(prefs, heading, rows.collect())
    }

    /// The interval of the difference on an axis, with zero in the middle.
    fn picture(&self, matchup: &Matchup) -> String {
        let (prefs, Interval { low, high }) = (self.prefs, matchup.difference_95);
        let mut ends = [0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.5].into_iter();
        let end = ends.find(|&end| end >= low.abs().max(high.abs())).unwrap_or(1.0);
        let column = |value: f64| ((value / end + 1.0) * HALF_AXIS as f64).round() as usize;
        let (inside, estimate) = (column(low)..=column(high), column(matchup.difference));
        let axis = (0..=2 * HALF_AXIS).map(|at| match (at, inside.contains(&at)) {
            _ if at == estimate => prefs.glyph('●', 'o'),
            (HALF_AXIS, _) => prefs.glyph('┼', '|'),
            (_, true) => prefs.glyph('█', '#'),
            (_, false) => prefs.glyph('─', '-'),
        });
        let across = |left: String, middle: &str, right: String| {
            let (left, right) = (style::pad(&left, HALF_AXIS), style::pad_left(&right, HALF_AXIS));
            prefs.paint(FAINT, format!("{left}{middle}{right}"))
        };
        let ahead = |player: usize| {
            style::excerpt(&say!(prefs, "compare-ahead", name = self.names[player]), HALF_AXIS)
        };
        let end = (end * 1000.0).round() / 10.0;
        let scale = across(format!("-{end}%"), "0", format!("+{end}%"));
        [across(ahead(1), " ", ahead(0)), axis.collect(), scale].join("\n")
    }

    /// The verdict on two players, and the figures behind it.
    fn findings(&self, matchup: &Matchup) -> String {
        let prefs = self.prefs;
        let look = if matchup.verdict == Verdict::Undecided { STRONG } else { GOOD.bold() };
        let mut lines = vec![prefs.paint(look, self.verdict(matchup.winner()))];
        let by = self.estimate(points(matchup));
        lines.push(say!(prefs, "compare-difference", name = self.names[0], by));
        let elo = matchup.elo.zip(matchup.elo_95);
        lines.extend(elo.map(|elo| say!(prefs, "compare-elo", by = self.estimate(elo))));
        let counts = matchup.pentanomial.map(|all| all.map(|it| it.to_string()).join(" / "));
        lines.extend(counts.map(|counts| say!(prefs, "compare-pentanomial", counts)));
        if let Some(by) = self.score_lead(matchup).filter(|_| self.has_scores) {
            lines.push(match matchup.score_winner() {
                Some(it) => say!(prefs, "compare-score-better", by, name = self.names[it]),
                None => say!(prefs, "compare-score", by),
            });
        }
        let status = self.summary.sprt();
        lines.extend(status.map(|status| self.sequential_test(status)));
        let more = status.map_or(matchup.pairs_to_decide, |status| status.pairs_to_decide);
        if let Some(more) = more.filter(|_| !self.summary.is_repeating()) {
            lines.push(say!(prefs, "compare-more", pairs = style::count(roughly(more))));
        }
        style::wrap(&lines.join("\n"))
    }

    /// The verdict where nobody ever wins, as in an endless game, and only the scores differ.
    fn by_score(&self, matchup: &Matchup) -> String {
        let (prefs, verdict) = (self.prefs, self.verdict(matchup.score_winner()));
        let mut lines = vec![say!(prefs, "compare-no-wins"), prefs.paint(STRONG, verdict)];
        lines.extend(self.score_lead(matchup).map(|by| say!(prefs, "compare-score", by)));
        lines.extend(self.summary.sprt().map(|_| say!(prefs, "compare-test-no-wins")));
        style::wrap(&lines.join("\n"))
    }

    fn verdict(&self, winner: Option<usize>) -> String {
        match winner.map(|it| (&self.names[it], &self.names[1 - it])) {
            Some((it, other)) => say!(self.prefs, "compare-better", better = it, worse = other),
            None => say!(self.prefs, "compare-undecided"),
        }
    }

    fn sequential_test(&self, SprtStatus { sprt, llr, accepted, .. }: SprtStatus) -> String {
        let prefs = self.prefs;
        let unit = if self.summary.seats() == 2 { "compare-in-elo" } else { "compare-in-points" };
        let [low, high] = [sprt.low(), sprt.high()].map(|bound| say!(prefs, unit, amount = bound));
        let llr = format!("LLR {llr:+.2}");
        let (id, [taken, left]) = match accepted {
            None => return say!(prefs, "compare-test-open", low, high, llr),
            Some(Hypothesis::High) => ("compare-test-high", [high, low]),
            Some(Hypothesis::Low) => ("compare-test-low", [low, high]),
        };
        say!(prefs, id, taken, left, llr)
    }

    /// A table with a row for each pair of players, for a comparison of three or more.
    fn pairings(&self, matchups: &[Matchup]) -> String {
        let (prefs, is_elo) = (self.prefs, self.summary.seats() == 2);
        let unit = if is_elo { "Elo".to_owned() } else { say!(prefs, "compare-lead") };
        let mut heading = vec![say!(prefs, "compare-pairing"), unit];
        heading.extend([say!(prefs, "run-interval"), say!(prefs, "compare-winner")]);
        let rows = matchups.iter().map(|it| {
            let pairing =
                say!(prefs, "compare-versus", first = it.first + 1, second = it.second + 1);
            let winner = it.winner().map(|player| label(player, &self.players[player].name));
            let winner = winner.unwrap_or_else(|| say!(prefs, "compare-open"));
            let (lead, interval) = lead(it);
            vec![pairing, signed(prefs, lead), self.range(interval), winner]
        });
        table(prefs, heading, rows.collect())
    }

    fn leader(&self, matchups: &[Matchup]) -> String {
        let wins = |player| matchups.iter().filter(|it| it.winner() == Some(player)).count();
        let verdict = match (0..self.names.len()).find(|&it| wins(it) + 1 == self.names.len()) {
            Some(best) => say!(self.prefs, "compare-best", name = self.names[best]),
            None => say!(self.prefs, "compare-no-best"),
        };
        self.prefs.paint(STRONG, style::wrap(&verdict))
    }

    /// Tells of forfeits, and of games that are copies of others.
    fn cautions(&self) -> String {
        let (prefs, summary) = (self.prefs, self.summary);
        let mut lines = forfeits(prefs, self.players.iter().map(|it| (&*it.name, it.forfeits)));
        if let games @ 1.. = summary.others_forfeits() {
            lines.push(say!(prefs, "compare-others-forfeits", games = style::count(games)));
        }
        if summary.matchups().iter().any(|it| it.distinct_pairs < summary.pairs()) {
            let distinct = match summary.is_distinct_exact() {
                true => style::count(summary.distinct_games()),
                false => format!("~{}", style::count(roughly(summary.distinct_games()))),
            };
            let games = style::count(summary.games());
            lines.push(say!(prefs, "compare-copies", distinct, games));
        }
        style::wrap(&lines.join("\n"))
    }

    fn score_lead(&self, matchup: &Matchup) -> Option<String> {
        Some(self.estimate(matchup.score_difference.zip(matchup.score_difference_95)?))
    }

    fn estimate(&self, (value, interval): (f64, Interval)) -> String {
        let (prefs, range) = (self.prefs, self.range(interval));
        say!(
            prefs,
            self.at_95_or("compare-estimate", "compare-rough-estimate"),
            value = signed(prefs, value),
            range
        )
    }

    /// Picks the message for an interval: `rough` if a sequential test makes it less than 95%.
    fn at_95_or(&self, at_95: &'static str, rough: &'static str) -> &'static str {
        if self.summary.sprt().is_some() { rough } else { at_95 }
    }

    fn range(&self, interval: Interval) -> String {
        let [low, high] = [interval.low, interval.high].map(|end| signed(self.prefs, end));
        say!(self.prefs, "compare-range", low, high)
    }
}

/// The difference in share, in percentage points.
fn points(matchup: &Matchup) -> (f64, Interval) {
    let Interval { low, high } = matchup.difference_95;
    (matchup.difference * 100.0, Interval { low: low * 100.0, high: high * 100.0 })
}

/// The first player's lead: in Elo in a game of two seats, otherwise in percentage points.
fn lead(matchup: &Matchup) -> (f64, Interval) {
    matchup.elo.zip(matchup.elo_95).unwrap_or_else(|| points(matchup))
}

fn signed(prefs: &Prefs, value: f64) -> String {
    match value.abs() {
        ..1.0 => format!("{value:+.2}"),
        ..100.0 => format!("{value:+.1}"),
        _ => format!("{value:+.0}").replace("inf", prefs.glyph("∞", "inf")),
    }
}

/// Rounds up to two significant digits.
fn roughly(count: u64) -> u64 {
    let unit = 10u64.pow(count.max(1).ilog10().saturating_sub(1));
    count.div_ceil(unit).saturating_mul(unit)
}

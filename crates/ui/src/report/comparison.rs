//! A comparison for people to read.

use arena::{ComparisonSummary, Contender, Hypothesis, Interval, Matchup, SprtStatus, Verdict};

use super::summary::{NAME_COLUMNS, label, mean_score, percent, percent_interval};
use crate::{
    play::{game_text::GameText, wording},
    say,
    text::{
        prefs::Prefs,
        style::{
            FAINT, GOOD, STRONG, {self},
        },
    },
};

/// The columns on each side of zero in the picture.
const HALF_AXIS: usize = 35;

pub fn text<G: GameText>(prefs: &Prefs, summary: &ComparisonSummary) -> String {
    let (title, seed) = (prefs.paint(STRONG, wording::title::<G>(prefs)), summary.seed());
    let (pairs, first) = (style::count(summary.pairs()), summary.first_pair());
    let mut heading =
        say!(prefs, "compare-heading", title = title, seed = seed, pairs = pairs, first = first);
    if let Some(others) = summary.others() {
        heading = say!(
            prefs,
            "compare-others",
            heading = heading,
            name = style::excerpt(others, NAME_COLUMNS)
        );
    }
    let mut parts = vec![style::wrap(&heading)];
    if summary.pairs() > 0 {
        let report = Report::new(prefs, summary);
        parts.push(report.standings());
        match &summary.matchups()[..] {
            [only] if report.players.iter().all(|it| it.share == 0.0) && report.has_scores => {
                parts.push(report.by_score(only));
            }
            [only] => parts.extend([report.picture(only), report.findings(only)]),
            all => parts.extend([report.table(all), report.leader(all)]),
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
    names: Vec<String>,
    /// A score that only repeats the share, as in chess, is left out.
    has_scores: bool,
}

impl<'a> Report<'a> {
    fn new(prefs: &'a Prefs, summary: &'a ComparisonSummary) -> Self {
        let players = summary.players();
        let mut names: Vec<_> =
            players.iter().map(|it| style::excerpt(&it.name, NAME_COLUMNS)).collect();
        if (1..names.len()).any(|next| names[..next].contains(&names[next])) {
            names =
                names.iter().zip(1..).map(|(name, number)| format!("{name} ({number})")).collect();
        }
        let differs =
            |it: &Contender| it.mean_score.is_some_and(|score| (score - it.share).abs() > 1e-9);
        Self { prefs, summary, has_scores: players.iter().any(differs), players, names }
    }

    fn standings(&self) -> String {
        let prefs = self.prefs;
        let mut heading = vec![
            say!(prefs, "run-player"),
            say!(prefs, "compare-share"),
            say!(prefs, "run-interval"),
        ];
        heading.extend(self.has_scores.then(|| say!(prefs, "run-mean-score")));
        let mut ranked: Vec<_> = self.players.iter().zip(1..).collect();
        if ranked.len() > 2 {
            ranked.sort_by(|(a, _), (b, _)| b.share.total_cmp(&a.share));
        }
        let rows = ranked.into_iter().map(|(it, number)| {
            let mut row = vec![
                label(number, &it.name),
                percent(it.share),
                percent_interval(prefs, it.share_95),
            ];
            row.extend(self.has_scores.then(|| mean_score(prefs, it.mean_score, it.mean_score_95)));
            row
        });
        self.under(heading, rows)
    }

    /// The interval of the difference on an axis, with zero in the middle.
    fn picture(&self, matchup: &Matchup) -> String {
        let (prefs, Interval { low, high }) = (self.prefs, matchup.difference_95);
        let reach = low.abs().max(high.abs());
        let mut ends = [0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.5].into_iter();
        let end = ends.find(|&end| end >= reach).unwrap_or(1.0);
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

    /// The verdict on two players, and what else is known of them.
    fn findings(&self, matchup: &Matchup) -> String {
        let (prefs, [first, second]) = (self.prefs, [&self.names[0], &self.names[1]]);
        let verdict = match matchup.verdict {
            Verdict::First => say!(prefs, "compare-better", better = first, worse = second),
            Verdict::Second => say!(prefs, "compare-better", better = second, worse = first),
            Verdict::Undecided => say!(prefs, "compare-undecided"),
        };
        let look = if matchup.verdict == Verdict::Undecided { STRONG } else { GOOD.bold() };
        let mut lines = vec![prefs.paint(look, verdict)];
        let (points, interval) = points(matchup);
        let by = self.estimate(points, interval);
        lines.push(say!(prefs, "compare-difference", name = first, by = by));
        if let (Some(elo), Some(interval)) = (matchup.elo, matchup.elo_95) {
            lines.push(say!(prefs, "compare-elo", by = self.estimate(elo, interval)));
        }
        if let Some(counts) = matchup.pentanomial {
            let counts = counts.map(|count| count.to_string()).join(" / ");
            lines.push(say!(prefs, "compare-pentanomial", counts = counts));
        }
        if let (Some(score), Some(interval), true) =
            (matchup.score_difference, matchup.score_difference_95, self.has_scores)
        {
            let by = self.estimate(score, interval);
            lines.push(match self.winner(matchup, matchup.score_verdict) {
                Some(better) => {
                    say!(prefs, "compare-score-better", by = by, name = self.names[better])
                }
                None => say!(prefs, "compare-score", by = by),
            });
        }
        let status = self.summary.sprt();
        lines.extend(status.map(|status| self.test(status)));
        let more = status.map_or(matchup.pairs_to_decide, |status| status.pairs_to_decide);
        let more = more.filter(|_| !self.summary.is_repeating());
        lines.extend(
            more.map(|more| say!(prefs, "compare-more", pairs = style::count(roughly(more)))),
        );
        style::wrap(&lines.join("\n"))
    }

    /// Where nobody ever wins, as in an endless game, only the scores can tell.
    fn by_score(&self, matchup: &Matchup) -> String {
        let prefs = self.prefs;
        let verdict = match self.winner(matchup, matchup.score_verdict) {
            Some(better) => say!(
                prefs,
                "compare-better",
                better = self.names[better],
                worse = self.names[1 - better]
            ),
            None => say!(prefs, "compare-undecided"),
        };
        let mut lines = vec![say!(prefs, "compare-no-wins"), prefs.paint(STRONG, verdict)];
        let lead = matchup.score_difference.zip(matchup.score_difference_95);
        lines.extend(
            lead.map(|(by, range)| say!(prefs, "compare-score", by = self.estimate(by, range))),
        );
        lines.extend(self.summary.sprt().map(|_| say!(prefs, "compare-test-no-wins")));
        style::wrap(&lines.join("\n"))
    }

    fn test(&self, SprtStatus { sprt, llr, accepted, .. }: SprtStatus) -> String {
        let prefs = self.prefs;
        let amount = |amount: f64| match self.summary.seats() {
            2 => say!(prefs, "compare-in-elo", amount = amount),
            _ => say!(prefs, "compare-in-points", amount = amount),
        };
        let (low, high) = (amount(sprt.low()), amount(sprt.high()));
        let llr = format!("LLR {llr:+.2}");
        let (name, [taken, left]) = match accepted {
            None => return say!(prefs, "compare-test-open", low = low, high = high, llr = llr),
            Some(Hypothesis::High) => ("compare-test-high", [high, low]),
            Some(Hypothesis::Low) => ("compare-test-low", [low, high]),
        };
        say!(prefs, name, taken = taken, left = left, llr = llr)
    }

    /// Every two of three or more players.
    fn table(&self, matchups: &[Matchup]) -> String {
        let prefs = self.prefs;
        let unit = match self.summary.seats() {
            2 => "Elo".to_owned(),
            _ => say!(prefs, "compare-lead"),
        };
        let heading = vec![
            say!(prefs, "compare-pairing"),
            unit,
            say!(prefs, "run-interval"),
            say!(prefs, "compare-winner"),
        ];
        let rows = matchups.iter().map(|matchup| {
            let (lead, interval) = lead(matchup);
            let better = match self.winner(matchup, matchup.verdict) {
                Some(player) => label(player + 1, &self.players[player].name),
                None => say!(prefs, "compare-open"),
            };
            let pairing = say!(
                prefs,
                "compare-versus",
                first = matchup.first + 1,
                second = matchup.second + 1
            );
            vec![pairing, signed(prefs, lead), self.range(interval), better]
        });
        self.under(heading, rows)
    }

    fn leader(&self, matchups: &[Matchup]) -> String {
        let wins = |player| {
            matchups.iter().filter(|it| self.winner(it, it.verdict) == Some(player)).count()
        };
        let verdict =
            match (0..self.names.len()).find(|&player| wins(player) + 1 == self.names.len()) {
                Some(best) => say!(self.prefs, "compare-best", name = self.names[best]),
                None => say!(self.prefs, "compare-no-best"),
            };
        self.prefs.paint(STRONG, style::wrap(&verdict))
    }

    /// Forfeits and copies.
    fn cautions(&self) -> String {
        let (prefs, summary) = (self.prefs, self.summary);
        let forfeited = self.players.iter().zip(1..).filter(|(it, _)| it.forfeits > 0);
        let mut lines: Vec<_> = forfeited
            .map(|(it, number)| {
                say!(
                    prefs,
                    "run-forfeits",
                    name = label(number, &it.name),
                    games = style::count(it.forfeits)
                )
            })
            .collect();
        if summary.others_forfeits() > 0 {
            lines.push(say!(
                prefs,
                "compare-others-forfeits",
                games = style::count(summary.others_forfeits())
            ));
        }
        if summary.matchups().iter().any(|it| it.distinct_pairs < summary.pairs()) {
            let distinct = summary.distinct_games();
            let distinct = match summary.is_distinct_exact() {
                true => style::count(distinct),
                false => format!("~{}", style::count(roughly(distinct))),
            };
            lines.push(say!(
                prefs,
                "compare-copies",
                distinct = distinct,
                games = style::count(summary.games())
            ));
        }
        style::wrap(&lines.join("\n"))
    }

    fn winner(&self, matchup: &Matchup, verdict: Verdict) -> Option<usize> {
        match verdict {
            Verdict::First => Some(matchup.first),
            Verdict::Second => Some(matchup.second),
            Verdict::Undecided => None,
        }
    }

    fn estimate(&self, value: f64, interval: Interval) -> String {
        say!(
            self.prefs,
            "compare-estimate",
            value = signed(self.prefs, value),
            range = self.range(interval)
        )
    }

    fn range(&self, Interval { low, high }: Interval) -> String {
        say!(
            self.prefs,
            "compare-range",
            low = signed(self.prefs, low),
            high = signed(self.prefs, high)
        )
    }

    fn under(&self, heading: Vec<String>, rows: impl Iterator<Item = Vec<String>>) -> String {
        let heading = heading.into_iter().map(|cell| self.prefs.paint(FAINT, cell)).collect();
        style::table(&[heading].into_iter().chain(rows).collect::<Vec<_>>())
    }
}

/// The difference in share, in percentage points.
fn points(matchup: &Matchup) -> (f64, Interval) {
    let Interval { low, high } = matchup.difference_95;
    (matchup.difference * 100.0, Interval { low: low * 100.0, high: high * 100.0 })
}

/// The first player's lead in the game's usual unit.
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

/// Rounded up to two digits.
fn roughly(count: u64) -> u64 {
    let unit = 10u64.pow(count.max(1).ilog10().saturating_sub(1));
    count.div_ceil(unit).saturating_mul(unit)
}

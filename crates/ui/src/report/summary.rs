//! A summary for people to read.

use arena::{Interval, Summary};

use crate::{
    play::{game_text::GameText, wording},
    say,
    setup::game_setup::{Exact, GameSetup},
    text::{
        chart,
        prefs::Prefs,
        style::{
            FAINT, STRONG, {self},
        },
    },
};

pub(super) const NAME_COLUMNS: usize = 26;

pub fn text<G: GameText + GameSetup>(prefs: &Prefs, summary: &Summary) -> String {
    let (title, games) =
        (prefs.paint(STRONG, wording::title::<G>(prefs)), style::count(summary.games()));
    let (seed, first) = (summary.seed(), summary.first_game());
    let heading =
        say!(prefs, "run-heading", title = title, games = games, seed = seed, first = first);
    let mut lines = vec![style::wrap(&heading)];
    if summary.games() == 0 {
        return lines.concat();
    }
    let players = summary.players();
    let exact = summary.config::<G>().and_then(|config| G::exact(&config));
    let exact = exact.filter(|exact| exact.win_chances.len() == players.len());
    lines.push(format!("\n{}\n", standings(prefs, summary, exact.as_ref())));
    for (player, number) in players.iter().zip(1..).filter(|(player, _)| player.forfeits() > 0) {
        let games = style::count(player.forfeits());
        lines.push(say!(prefs, "run-forfeits", name = label(number, player.name()), games = games));
    }
    lines.push(style::wrap(&say!(prefs, "run-endings", endings = endings::<G>(prefs, summary))));
    let mean = format!("{:.2}", summary.actions() as f64 / summary.games() as f64);
    lines.push(match exact {
        Some(exact) => {
            say!(
                prefs,
                "run-length-exact",
                mean = mean,
                exact = format!("{:.2}", exact.mean_actions)
            )
        }
        None => say!(prefs, "run-length", mean = mean),
    });
    // Where every game is as long as the next, the scores say more.
    let charts = [
        (say!(prefs, "run-lengths"), summary.lengths()),
        (say!(prefs, "run-scores"), summary.scores()),
    ];
    if let Some((title, histogram)) = charts.iter().find(|(_, chart)| chart.bins().len() > 1) {
        let bins = histogram.bins().map(|bin| (bin.low..=bin.high, bin.count as f64));
        lines.push(format!("\n{title}\n{}", chart::chart(prefs, bins)));
    }
    let digest = format!("{:016x}", summary.digest());
    lines.push(prefs.paint(FAINT, say!(prefs, "run-digest", digest = digest)));
    lines.join("\n")
}

fn standings(prefs: &Prefs, summary: &Summary, exact: Option<&Exact>) -> String {
    let mut heading =
        vec![say!(prefs, "run-player"), say!(prefs, "run-wins"), say!(prefs, "run-interval")];
    heading.extend(exact.map(|_| say!(prefs, "run-exact")));
    heading.push(say!(prefs, "run-mean-score"));
    let mut rows = vec![heading.into_iter().map(|cell| prefs.paint(FAINT, cell)).collect()];
    for (index, player) in summary.players().iter().enumerate() {
        let (share, interval) = (player.win_share(), player.win_share_95());
        let mut row = vec![
            label(index + 1, player.name()),
            percent(share),
            percent_interval(prefs, interval),
        ];
        row.extend(exact.map(|exact| percent(exact_share(summary, exact, index))));
        row.push(mean_score(prefs, player.mean_score(), player.mean_score_95()));
        rows.push(row);
    }
    style::table(&rows)
}

/// A player that moves round the table has the mean chance of the seats that it had.
fn exact_share(summary: &Summary, exact: &Exact, player: usize) -> f64 {
    if !summary.is_rotated() {
        return exact.win_chances[player];
    }
    let (seats, games) = (exact.win_chances.len() as u64, summary.games());
    let shares = (0..seats.min(games)).map(|game| {
        let seat = (summary.first_game() % seats + game + player as u64) % seats;
        exact.win_chances[seat as usize] * (games - game).div_ceil(seats) as f64
    });
    shares.sum::<f64>() / games as f64
}

pub(super) fn label(number: usize, name: &str) -> String {
    format!("{number} {}", style::excerpt(name, NAME_COLUMNS))
}

pub(super) fn mean_score(prefs: &Prefs, mean: Option<f64>, interval: Option<Interval>) -> String {
    match (mean, interval) {
        (Some(mean), Some(interval)) => {
            format!("{mean:.2} {} {:.2}", prefs.glyph("±", "+/-"), interval.high - mean)
        }
        (Some(mean), None) => format!("{mean:.2}"),
        (None, _) => "-".to_owned(),
    }
}

fn endings<G: GameText>(prefs: &Prefs, summary: &Summary) -> String {
    let mut endings: Vec<_> = summary.endings().collect();
    endings.sort_by_key(|&(_, games)| std::cmp::Reverse(games));
    prefs.list(endings.into_iter().map(|(reason, games)| {
        let ids = [format!("{}-ending-{reason}", G::PREFIX), format!("ending-{reason}")];
        let worded = ids.iter().find_map(|id| prefs.try_say(id, &[]));
        let reason = worded.unwrap_or_else(|| style::excerpt(&reason.replace('_', " "), 40));
        format!("{reason} {}", percent(games as f64 / summary.games() as f64))
    }))
}

pub(super) fn percent_interval(prefs: &Prefs, Interval { low, high }: Interval) -> String {
    format!("{:.2}{}{}", low * 100.0, prefs.glyph("–", "-"), percent(high))
}

pub(super) fn percent(share: f64) -> String {
    format!("{:.2}%", share * 100.0)
}

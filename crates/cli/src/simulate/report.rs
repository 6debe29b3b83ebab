//! A summary for people to read.

use arena::{Standing, Summary};

use crate::{
    chart,
    failure::Result,
    front::{Exact, Front},
    out, play, say,
    style::{self, FAINT, STRONG},
    words,
};

const NAME_COLUMNS: usize = 26;

pub(super) fn print<F: Front>(summary: &Summary) -> Result {
    if out::is_json() {
        return out::json(summary);
    }
    let (title, games) = (style::paint(STRONG, play::title::<F>()), style::count(summary.games()));
    let (seed, first) = (summary.seed(), summary.first_game());
    let heading = say!("run-heading", title = title, games = games, seed = seed, first = first);
    out::line(style::wrap(&heading))?;
    if summary.games() == 0 {
        return Ok(());
    }
    let players = summary.players();
    let exact = summary.config::<F::Game>().and_then(|config| F::exact(&config));
    let exact = exact.filter(|exact| exact.win_chances.len() == players.len());
    out::line(format!("\n{}\n", standings(summary, exact.as_ref())))?;
    for (player, number) in players.iter().zip(1..).filter(|(player, _)| player.forfeits() > 0) {
        let games = style::count(player.forfeits());
        out::line(say!("run-forfeits", name = label(number, player), games = games))?;
    }
    out::line(style::wrap(&say!("run-endings", endings = endings::<F>(summary))))?;
    let mean = format!("{:.2}", summary.actions() as f64 / summary.games() as f64);
    out::line(match exact {
        Some(exact) => {
            say!("run-length-exact", mean = mean, exact = format!("{:.2}", exact.mean_actions))
        }
        None => say!("run-length", mean = mean),
    })?;
    // Where every game is as long as the next, the scores say more.
    let charts = [(say!("run-lengths"), summary.lengths()), (say!("run-scores"), summary.scores())];
    if let Some((title, histogram)) = charts.iter().find(|(_, chart)| chart.bins().len() > 1) {
        let bins = histogram.bins().map(|bin| (bin.low..=bin.high, bin.count as f64));
        out::line(format!("\n{title}\n{}", chart::chart(bins)))?;
    }
    let digest = format!("{:016x}", summary.digest());
    out::line(style::paint(FAINT, say!("run-digest", digest = digest)))
}

fn standings(summary: &Summary, exact: Option<&Exact>) -> String {
    let mut heading = vec![say!("run-player"), say!("run-wins"), say!("run-interval")];
    heading.extend(exact.map(|_| say!("run-exact")));
    heading.push(say!("run-mean-score"));
    let mut rows = vec![heading.into_iter().map(|cell| style::paint(FAINT, cell)).collect()];
    for (index, player) in summary.players().iter().enumerate() {
        let (low, high) = (player.win_share_95().low, player.win_share_95().high);
        let interval = format!("{:.2}{}{}", low * 100.0, style::glyph("–", "-"), percent(high));
        let mut row = vec![label(index + 1, player), percent(player.win_share()), interval];
        row.extend(exact.map(|exact| percent(exact_share(summary, exact, index))));
        row.push(mean_score(player));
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

fn label(number: usize, player: &Standing<'_>) -> String {
    format!("{number} {}", style::excerpt(player.name(), NAME_COLUMNS))
}

fn mean_score(player: &Standing<'_>) -> String {
    match (player.mean_score(), player.mean_score_95()) {
        (Some(mean), Some(interval)) => {
            format!("{mean:.2} {} {:.2}", style::glyph("±", "+/-"), interval.high - mean)
        }
        (Some(mean), None) => format!("{mean:.2}"),
        (None, _) => "-".to_owned(),
    }
}

fn endings<F: Front>(summary: &Summary) -> String {
    let mut endings: Vec<_> = summary.endings().collect();
    endings.sort_by_key(|&(_, games)| std::cmp::Reverse(games));
    words::list(endings.into_iter().map(|(reason, games)| {
        let ids = [format!("{}-ending-{reason}", F::PREFIX), format!("ending-{reason}")];
        let worded = ids.iter().find_map(|id| words::try_say(id, &[]));
        let reason = worded.unwrap_or_else(|| style::excerpt(&reason.replace('_', " "), 40));
        format!("{reason} {}", percent(games as f64 / summary.games() as f64))
    }))
}

fn percent(share: f64) -> String {
    format!("{:.2}%", share * 100.0)
}

//! A review for a terminal.

use arena::review::Grade;

use super::{Chart, Moment, Report};
use crate::text::{
    Prefs,
    style::{self, AnsiColor, BAD, COLUMNS, FAINT, STRONG, Style},
};

const NAME_COLUMNS: usize = 24;
const CHART_ROWS: usize = 6;
const CHART_COLUMNS: usize = 72;
/// The most columns that one move takes in the chart.
const WIDEST_MOVE: usize = 4;
/// The fewest columns in which the words of a moment go beside its diagram.
const NARROWEST_NOTES: usize = 32;

/// The overview and then each key moment, in parts that fit a screen.
pub fn screens(prefs: &Prefs, report: &Report) -> Vec<String> {
    let heading = format!("{}\n{}", prefs.paint(STRONG, &report.title), report.result);
    let chart = report.chart.iter().map(|it| chart(prefs, it, &report.moments));
    let mut parts: Vec<_> = [style::wrap(heading.trim_end())].into_iter().chain(chart).collect();
    let mut table = report.table.clone();
    let names: Vec<_> = report.table.iter().skip(1).map(|row| &row[0]).collect();
    let names = style::shortened(&names, NAME_COLUMNS);
    table.iter_mut().skip(1).zip(names).for_each(|(row, name)| row[0] = name);
    parts.push(style::table(&table));
    parts.extend(report.remarks.iter().map(|remark| style::wrap(remark)));
    parts.retain(|part| !part.is_empty());
    let moments = report.moments.iter().zip(1..).map(|(it, number)| moment(prefs, it, number));
    [parts.join("\n\n")].into_iter().chain(moments).collect()
}

/// Draws the chance of winning as an area chart, with the key moments' numbers under their moves.
fn chart(prefs: &Prefs, chart: &Chart, moments: &[Moment]) -> String {
    let steps = chart.chances.len();
    let columns = (steps * (CHART_COLUMNS / steps).clamp(1, WIDEST_MOVE)).min(CHART_COLUMNS);
    // A column shows the chance after the last of its moves.
    let chance_at = |column: usize| chart.chances[((column + 1) * steps - 1) / columns];
    let fills = prefs.glyph(
        [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'],
        [' ', ' ', '_', '_', '=', '=', '#', '#', '#'],
    );
    let row = |row: usize| {
        let fill = |column| {
            let height = chance_at(column) * CHART_ROWS as f64 - row as f64;
            fills[(height.clamp(0.0, 1.0) * 8.0).round() as usize]
        };
        let label = match row + 1 {
            CHART_ROWS => "100%",
            top if 2 * top == CHART_ROWS => "50%",
            _ => "",
        };
        let axis = prefs.paint(FAINT, format!("{label:>4} {}", prefs.glyph('│', '|')));
        axis + (0..columns).map(fill).collect::<String>().trim_end()
    };

    let mut axis = vec![prefs.paint(FAINT, prefs.glyph('─', '-')); columns];
    let mut free = 0;
    for (moment, number) in moments.iter().zip(1..) {
        let column = (moment.step * columns / steps).max(free);
        axis.resize(axis.len().max(column + 1), String::new());
        axis[column] = prefs.paint(colour(moment.grade), number);
        free = column + 1;
    }
    let axis = prefs.paint(FAINT, format!("  0% {}", prefs.glyph('└', '+'))) + &axis.concat();
    let rows = (0..CHART_ROWS).rev().map(row);
    [style::wrap(&chart.caption)]
        .into_iter()
        .chain(rows)
        .chain([axis])
        .collect::<Vec<_>>()
        .join("\n")
}

fn moment(prefs: &Prefs, moment: &Moment, number: usize) -> String {
    let heading = prefs.paint(colour(moment.grade), format!("[{number}] {}", moment.heading));
    let diagram: Vec<_> = moment.diagram.lines().map(str::to_owned).collect();
    let width = diagram.iter().map(|line| style::width(line) + 3).max().unwrap_or(COLUMNS);
    let room = (COLUMNS - 1).saturating_sub(width);
    let sentences = moment.sentences.join("\n");
    let body = if room >= NARROWEST_NOTES {
        let notes = textwrap::wrap(&sentences, room).into_iter().map(String::from);
        style::side_by_side(&[diagram, [String::new()].into_iter().chain(notes).collect()], width)
    } else {
        diagram.into_iter().chain([style::wrap(&sentences)]).collect::<Vec<_>>().join("\n")
    };
    format!("{}\n{body}", style::wrap(&heading))
}

fn colour(grade: Option<Grade>) -> Style {
    match grade {
        Some(Grade::Blunder) => BAD.bold(),
        Some(Grade::Mistake) => AnsiColor::Yellow.on_default().bold(),
        _ => STRONG,
    }
}

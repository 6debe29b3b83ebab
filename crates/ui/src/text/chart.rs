use std::ops::RangeInclusive;

use super::{Prefs, style};

const MOST_ROWS: usize = 10;
const LONGEST_BAR: f64 = 40.0;

/// The last bins are merged into the last row while they hold at most this share of the weight.
const THIN_TAIL: f64 = 0.005;

/// Draws a small histogram. The bins are adjacent and equally wide, and each has a weight.
pub fn chart(prefs: &Prefs, bins: impl IntoIterator<Item = (RangeInclusive<i64>, f64)>) -> String {
    let bins: Vec<_> = bins.into_iter().skip_while(|(_, weight)| *weight == 0.0).collect();
    let weight = |bins: &[(_, f64)]| bins.iter().map(|(_, weight)| weight).sum::<f64>();
    let total = weight(&bins);
    let is_body = |&start: &usize| weight(&bins[start..]) > total * THIN_TAIL;
    let body = (0..bins.len()).take_while(is_body).count().max(1);
    let step = body.div_ceil(MOST_ROWS);
    let groups: Vec<_> = (0..body.min(bins.len()))
        .step_by(step)
        .map(|start| if start + step < body { &bins[start..start + step] } else { &bins[start..] })
        .collect();

    let tallest = groups.iter().map(|group| weight(group)).fold(0.0, f64::max);
    let rows = groups.iter().map(|group| {
        let (low, high) = (group[0].0.start(), group[group.len() - 1].0.end());
        let label = match group.len() > step {
            true => format!("{low}+"),
            false if low == high => format!("{low}"),
            false => format!("{low}{}{high}", prefs.glyph("–", "-")),
        };
        let length = (weight(group) / tallest * LONGEST_BAR).round() as usize;
        let (share, bar) = (weight(group) / total * 100.0, prefs.glyph("█", "#").repeat(length));
        format!("{} {share:5.1}% {bar}", style::pad_left(&label, 13)).trim_end().to_owned()
    });
    rows.collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Language;

    #[test]
    fn a_thin_tail_is_folded_into_the_last_row() {
        let weights = [0.0, 750.0, 249.0, 0.0, 1.0];
        let prefs = &Prefs::new(Language::English, &[]);
        let text = chart(
            prefs,
            weights.into_iter().zip(0..).map(|(weight, value)| (value..=value, weight)),
        );
        let rows: Vec<_> = text.lines().map(str::trim).collect();
        let bar = |length| "█".repeat(length);
        assert_eq!(rows, [format!("1  75.0% {}", bar(40)), format!("2+  25.0% {}", bar(13))]);
    }
}

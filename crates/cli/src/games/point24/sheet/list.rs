//! A plain list, with a hand on each line: `2) 3 3 8 8 = 24  # a comment`.

use common::text::tidy;

use super::row::Entry;

/// The hand on a line, unless the line is a comment.
pub fn entry(line: &str) -> Option<Entry> {
    let line = tidy(line);
    if line.starts_with('#') && !starts_with_an_error_value(&line) {
        return None;
    }
    let line = line.split_once(" # ").map_or(&*line, |(line, _)| line);
    let (cards, target) =
        ["=", "->", "→"].iter().find_map(|sign| line.split_once(sign)).unwrap_or((line, ""));
    Some(Entry { cards: unnumbered(cards).into(), answer: String::new(), target: target.into() })
}

/// A spreadsheet writes `#N/A` or `#REF!` for a cell that has no value, and `###` for one too wide.
fn starts_with_an_error_value(line: &str) -> bool {
    let cell = line.split([',', ';', '|', ' ']).next().unwrap_or_default();
    let is_named = cell.len() > 3 && cell == cell.to_uppercase() && cell.ends_with(['!', '?']);
    cell == "#N/A"
        || is_named
        || cell.chars().all(|c| c == '#') && line[cell.len()..].starts_with([',', ';'])
}

/// Without the `1.`, `2)` or `(3)` of a numbered list. In `1. 10. 12. 13.` the dots number nothing.
fn unnumbered(line: &str) -> &str {
    let inside = line.strip_prefix('(').unwrap_or(line);
    let after_digits = inside.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = [". ", ")", ":", "、"].iter().find_map(|mark| {
        let rest = after_digits.strip_prefix(mark)?;
        let is_a_separator = *mark != ")" && rest.contains(mark);
        (!is_a_separator && rest.trim().contains([' ', ',', '、', ';'])).then_some(rest)
    });
    rest.filter(|_| after_digits.len() < inside.len()).unwrap_or(line)
}

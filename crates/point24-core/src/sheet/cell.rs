//! The values of single cells, as spreadsheets write them.

use alloc::{format, string::String, vec::Vec};

use common::text::{narrow, tidy};

use super::error::BadRow;
use crate::rules::Rules;

#[rustfmt::skip]
const MONTHS: [&str; 12] = [
    "january", "february", "march", "april", "may", "june", "july", "august", "september",
    "october", "november", "december",
];
/// How many bytes a date may take with its time.
const LONGEST_DATE: usize = 40;

/// The text of a cell. Spreadsheets leave out the empty cells at the end of a row, and put an
/// apostrophe before text that would otherwise be a formula.
pub(super) fn text(cells: &[String], column: usize) -> &str {
    let cell = cells.get(column).map_or("", |cell| cell.trim());
    cell.strip_prefix('\'').unwrap_or(cell)
}

/// A whole number, which may be written `24.0`, `24,00` or `2.4E+01`.
pub(super) fn whole_number(text: &str) -> Option<i64> {
    if let Ok(number) = text.parse() {
        return Some(number);
    }
    let text = tidy(text).replace('−', "-").to_ascii_lowercase();
    let (mantissa, exponent) = text.split_once('e').unwrap_or((&text, "0"));
    let (whole, decimals) = mantissa.split_once(['.', ',']).unwrap_or((mantissa, ""));
    let exponent = exponent.parse::<usize>().ok().filter(|&exponent| exponent < 19)?;
    let is_zero = |digits: &str| digits.bytes().all(|digit| digit == b'0');
    // `1.000` may be a thousand, and `1.23E+03` may have been rounded from 1234.
    let is_ambiguous = decimals.len() == 3 && !text.contains('e');
    let is_rounded = decimals.len() < exponent && !is_zero(decimals);
    let (shifted, fraction) = decimals.split_at_checked(exponent.min(decimals.len()))?;
    let is_whole = !whole.is_empty() && !is_ambiguous && !is_rounded && is_zero(fraction);
    format!("{whole}{shifted:0<exponent$}").parse().ok().filter(|_| is_whole)
}

/// The target in a cell, or `usual` if the cell is empty.
pub(super) fn target(text: &str, usual: i64) -> Result<i64, BadRow> {
    match text.trim() {
        "" => Ok(usual),
        text => whole_number(text).ok_or_else(|| BadRow::Target(tidy(text))),
    }
}

/// The rules in a cell, or `usual` if the cell is empty.
pub(super) fn rules(text: &str, usual: Rules) -> Result<Rules, BadRow> {
    let name = tidy(text);
    let named = Rules::ALL.iter().find(|rules| rules.name().eq_ignore_ascii_case(&name));
    named.copied().or(name.is_empty().then_some(usual)).ok_or(BadRow::Rules(name))
}

/// Whether a cell is `#N/A`, `#REF!` or another value that a spreadsheet writes for an error, or
/// the `###` of a cell that is too narrow.
pub(super) fn is_an_error_value(cell: &str) -> bool {
    let is_a_name = |name: &str| {
        name.len() > 2 && name.bytes().all(|it| it.is_ascii_uppercase() || b"/0".contains(&it))
    };
    cell.strip_prefix('#').is_some_and(|rest| {
        rest == "N/A"
            || rest.strip_suffix(['!', '?']).is_some_and(is_a_name)
            || rest.len() > 1 && rest.bytes().all(|it| it == b'#')
    })
}

/// Whether a cell is a date or a time, which is what a spreadsheet makes of `8/3`, `12-3-1` or
/// `8:3`. It takes a month's name, a year or a leading zero to tell one from an answer.
pub(super) fn is_a_date(cell: &str) -> bool {
    if cell.len() > LONGEST_DATE {
        return false;
    }
    let cell = cell.to_ascii_lowercase();
    let marks = ['-', '/', '.', ',', ':', ' ', '年', '月', '日'];
    let parts: Vec<_> = cell.split(marks).filter(|it| !["", "am", "pm"].contains(it)).collect();
    let is_a_month = |part: &&str| part.len() > 2 && MONTHS.iter().any(|it| it.starts_with(part));
    let is_a_year = |part: &&str| matches!(part.parse(), Ok(1900..2100));
    let is_small = |part: &&str| part.len() <= 2 && part.bytes().all(|it| it.is_ascii_digit());
    let is_padded = |part: &&str| part.len() == 2 && part.starts_with('0');
    let is_plainly_one = cell.contains('月')
        || parts.iter().any(is_a_month)
        || parts.len() > 2 && parts.iter().any(is_a_year)
        || !cell.contains('.') && parts.iter().any(is_padded);
    is_plainly_one
        && (2..=if cell.contains(':') { 6 } else { 3 }).contains(&parts.len())
        && parts.iter().all(|part| is_small(part) || is_a_year(part) || is_a_month(part))
}

/// Whether a cell is a number or a truth value, such as a count of tokens or a mark.
pub(super) fn is_a_figure(cell: &str) -> bool {
    cell.parse::<f64>().is_ok() || ["true", "false"].iter().any(|it| it.eq_ignore_ascii_case(cell))
}

/// Whether a cell seems to hold an answer.
pub(super) fn has_arithmetic(cell: &str) -> bool {
    let is_a_timestamp = cell.get(..10).is_some_and(is_a_date);
    if cell.starts_with('{') || is_a_timestamp || is_a_figure(cell) {
        return false;
    }
    // The signs of `+44 20` and `8+` join nothing.
    let inside = cell.trim_matches(['+', '*']);
    let has = |is_it: fn(char) -> bool| inside.chars().map(narrow).any(is_it);
    has(|c| c.is_ascii_digit()) && (has(|c| "+*×÷加乘".contains(c)) || has_a_chain(cell))
}

/// Whether three small numbers or more are joined by signs that dates, scores and codes have too.
fn has_a_chain(cell: &str) -> bool {
    const SIGNS: [char; 8] = ['-', '−', '–', '/', 'x', '减', '減', '除'];
    let is_small = |term: &str| {
        let term = term.trim_matches([' ', '(', ')']);
        !term.starts_with('0') && matches!(term.parse(), Ok(0..1000))
    };
    let cell: String = cell.chars().map(narrow).collect();
    cell.split(|c: char| !c.is_ascii_digit() && !" ()".contains(c) && !SIGNS.contains(&c))
        .any(|piece| piece.split(SIGNS).count() > 2 && piece.split(SIGNS).all(is_small))
}

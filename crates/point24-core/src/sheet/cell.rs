//! The values of single cells, as spreadsheets write them.

use alloc::{format, string::String};

use common::text::{narrow, tidy};

use super::error::BadRow;
use crate::rules::Rules;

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

/// Whether a cell is a date, which is what a spreadsheet makes of `8/3` or `12-3-1`.
pub(super) fn is_a_date(cell: &str) -> bool {
    let digits = |digit: u8| if digit.is_ascii_digit() { b'0' } else { digit };
    cell.starts_with(['1', '2']) && cell.bytes().map(digits).eq(*b"0000-00-00")
}

/// Whether a cell seems to hold an answer. Minus signs and slashes alone may be those of a date.
pub(super) fn has_arithmetic(cell: &str) -> bool {
    let has = |is_it: fn(char) -> bool| cell.chars().map(narrow).any(is_it);
    !cell.starts_with('{') && has(|c| c.is_ascii_digit()) && has(|c| "+*×÷加乘".contains(c))
}

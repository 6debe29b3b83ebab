//! Points typed as two numbers, which chess, Go and the free rules all read.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};
use core::fmt::Display;

/// A typed line, tidied, with each pair of numbers replaced by the name of its point:
/// `move 5 2 5 4` becomes `move e2 e4`.
///
/// The numbers are a column and a row from 1 at the bottom left, and `point` gets them counted
/// from 0. A pair that it has no point for is left as it is.
pub(crate) fn name_points<P: Display>(line: &str, point: impl Fn(u8, u8) -> Option<P>) -> String {
    let line = common::text::tidy(line);
    let mut words = line.split([' ', ',', '(', ')']).filter(|word| !word.is_empty()).peekable();
    let mut named = Vec::new();
    while let Some(word) = words.next() {
        match from_zero(word).zip(words.peek().copied().and_then(from_zero)) {
            Some((column, row)) if let Some(point) = point(column, row) => {
                named.push(point.to_string());
                words.next();
            }
            _ => named.push(word.into()),
        }
    }
    named.join(" ")
}

fn from_zero(word: &str) -> Option<u8> {
    word.parse::<u8>().ok().filter(|_| !word.starts_with('+'))?.checked_sub(1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::Square;

    #[test]
    fn pairs_of_numbers_become_points() {
        let named = |line| name_points(line, Square::new);
        assert_eq!(named("move 5 2 5 4"), "move e2 e4");
        assert_eq!(named(" Put Q (４，4)"), "Put Q d4");
        assert_eq!(named("capture a1 8,8"), "capture a1 h8");
        for unchanged in ["9 1", "0 4", "5", "300 1", "0-0", "Nf3"] {
            assert_eq!(named(unchanged), unchanged);
        }
    }
}

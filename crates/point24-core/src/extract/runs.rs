//! Telling the arithmetic in a text from the words round it.
//!
//! A power, a root or an unpaired bracket counts as arithmetic, so that an answer which has one is
//! found whole and refused, and is not cut down to a part that would pass.

use alloc::{vec, vec::Vec};
use core::ops::Range;

use crate::read::plain::is_space;

/// Operations that are written as a word before a bracket.
#[rustfmt::skip]
pub(super) const FUNCTIONS: &[&str] = &[
    "sqrt", "cbrt", "floor", "ceil", "round", "int", "abs", "pow", "exp", "log", "ln", "sin", "cos",
    "tan", "max", "min", "gcd", "lcm", "factorial",
];
/// Operations that are written in words after a number.
#[rustfmt::skip]
const OPERATIONS: &[&str] = &[
    "mod", "modulo", "div", "choose", "xor", "squared", "cubed", "factorial", "to the power",
    "的平方", "的立方", "的阶", "的階",
];

/// Where a [plain](crate::read::plain::plain) text has two numbers or more joined by signs.
pub(super) fn runs(text: &[char]) -> Vec<Range<usize>> {
    let mut is_maths = signs(text);
    drop_brackets_round_words(text, &mut is_maths);
    let (mut runs, mut start) = (Vec::new(), 0);
    for run in is_maths.chunk_by(|a, b| a == b) {
        let range = start..start + run.len();
        start = range.end;
        let range = if run[0] { trimmed(text, range) } else { continue };
        if joins_two_numbers(&text[range.clone()]) {
            runs.push(range);
        }
    }
    runs
}

fn is_operator(character: char) -> bool {
    matches!(character, '+' | '-' | '*' | '/' | '÷' | '^' | '%' | 'x' | 'X')
}

fn is_number(character: char) -> bool {
    matches!(character, '0'..='9' | 'A' | 'J' | 'Q' | 'K')
}

fn signs(text: &[char]) -> Vec<bool> {
    let mut is_maths = vec![false; text.len()];
    let mut at = 0;
    while at < text.len() {
        let alike =
            |belongs: fn(&char) -> bool| text[at..].iter().take_while(|c| belongs(c)).count();
        let length = alike(is_space).max(alike(char::is_ascii_alphabetic)).max(1);
        let (before, piece, after) = (&text[..at], &text[at..at + length], &text[at + length..]);
        is_maths[at..at + length].fill(is_a_sign(before, piece, after));
        at += length;
    }
    is_maths
}

/// Whether a word, a gap or any other character is part of some arithmetic.
fn is_a_sign(before: &[char], piece: &[char], after: &[char]) -> bool {
    let nearest = |side: &mut dyn Iterator<Item = &char>| {
        side.take(2).find(|&&c| c != ' ').map_or(' ', |&c| c)
    };
    let (last, next) = (nearest(&mut before.iter().rev()), nearest(&mut after.iter()));
    let touches = |side: Option<&char>| side.is_some_and(char::is_ascii_digit);
    let is_an_operand = || "+-*/÷^".contains(last) || "+-*/÷^".contains(next);
    let is_an_operation = || {
        let is_next = |name: &&str| {
            let mut rest = piece.iter().chain(after);
            name.chars().all(|c| rest.next() == Some(&c))
                && !rest.next().is_some_and(char::is_ascii_alphabetic)
        };
        (last.is_ascii_digit() || last == ')') && OPERATIONS.iter().any(is_next)
    };
    match piece {
        [' ' | '\n', ..] if piece.contains(&'\n') => last == '=' || next == '=',
        [' ', ..] => !(touches(before.last()) && touches(after.first())),
        ['.'] => {
            touches(before.last())
                && after.first().is_some_and(|&c| c.is_ascii_digit() || "+*/)".contains(c))
        }
        ['!'] => after.first() != Some(&'=') && "+-*/÷)=".contains(next),
        ['x' | 'X'] if (is_number(last) || last == ')') && (is_number(next) || next == '(') => true,
        // A variable or a constant. The `s` of "it's" is neither.
        ['b'..='h' | 'j'..='z' | 'π'] | ['p', 'i'] => last != '\'' && is_an_operand(),
        ['的'] => is_an_operation(),
        ['A' | 'J' | 'Q' | 'K'] => "+-*/÷x".contains(last) || "+-*/÷x".contains(next),
        [sign] if !sign.is_ascii_alphabetic() => {
            sign.is_ascii_digit() || "+-*/÷=()^%±√∛⌊⌋⌈⌉⁰¹²³⁴⁵⁶⁷⁸⁹".contains(*sign)
        }
        word => {
            let is_the_word = |name: &&str| name.chars().eq(word.iter().copied());
            after.first() == Some(&'(') && FUNCTIONS.iter().any(is_the_word) || is_an_operation()
        }
    }
}

/// Brackets round words, a list or an equation are punctuation, and so are those of `1)` and `(1)`.
fn drop_brackets_round_words(text: &[char], is_maths: &mut [bool]) {
    let (mut opened, mut last_word, mut line_start) = (Vec::new(), None, 0);
    for at in 0..text.len() {
        match text[at] {
            '(' => opened.push(at),
            ')' => {
                let mark = &text[line_start..at];
                let is_numbering = mark.len() < 8
                    && matches!(text[at + 1..], [' ', '0'..='9' | '(', ..])
                    && mark.iter().skip_while(|&&c| c == ' ' || c == '(').all(char::is_ascii_digit);
                let open = opened.pop();
                if is_numbering || open.is_some() && last_word > open {
                    is_maths[at] = false;
                    is_maths[open.unwrap_or(at)] = false;
                }
            }
            '\n' => (opened, line_start) = (Vec::new(), at + 1),
            _ => {}
        }
        if !is_maths[at] || text[at] == '=' {
            last_word = Some(at);
        }
    }
}

/// A run without bullets, dashes, stars for italics and the like at its ends.
fn trimmed(text: &[char], mut run: Range<usize>) -> Range<usize> {
    loop {
        match text[run.clone()] {
            ['-', ' ', ..] if is_a_spaced_minus(&text[..run.start], &text[run.clone()]) => {
                return run.start..trimmed(text, run.start + 1..run.end).end;
            }
            [' ' | '\n' | '+' | '*' | '=' | ')' | '!' | '.', ..] | ['-', ' ' | '-', ..] => {
                run.start += 1
            }
            [.., ' ' | '\n' | '-' | '*' | '=' | '(' | '!' | '.'] => run.end -= 1,
            _ => return run,
        }
    }
}

/// Whether the `- ` that begins a run negates it. It is taken for a bullet or a dash, unless it
/// stands within a line and the result is negative.
fn is_a_spaced_minus(before: &[char], run: &[char]) -> bool {
    let first_sign = |side: &[char]| side.iter().copied().find(|&c| c != ' ');
    run.get(2).is_some_and(|&c| is_number(c) || c == '(')
        && before.iter().rfind(|&&c| c != ' ').is_some_and(|&c| c != '\n')
        && run.iter().rposition(|&c| c == '=').and_then(|at| first_sign(&run[at + 1..]))
            == Some('-')
}

fn joins_two_numbers(run: &[char]) -> bool {
    let side_does = |side: &[char]| {
        let from_first = side.iter().skip_while(|&&c| !is_number(c));
        from_first.skip_while(|&&c| !is_operator(c) && c != '(').any(|&c| is_number(c))
    };
    run.split(|&c| c == '=').any(side_does)
}

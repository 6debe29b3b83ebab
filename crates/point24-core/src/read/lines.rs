//! Cutting a working into its lines.

use alloc::{format, vec::Vec};

use super::{frame::Span, plain::is_space};

/// No result is longer, and no step that follows a `、`.
const NEARBY: usize = 80;

/// The lines of a working, however they are set apart, and without their numbering.
pub(super) fn lines(mut text: Span<'_>) -> Vec<Span<'_>> {
    let mut lines = Vec::new();
    while !text.chars.is_empty() {
        let (line, rest) =
            text.split_at(end_of_line(text)).unwrap_or((text, Span { chars: &[], ..text }));
        lines.extend((!line.chars.is_empty()).then_some(line));
        text = rest;
    }
    let unnumbered: Option<Vec<_>> =
        (1..).zip(&lines).map(|(n, line)| unnumbered(*line, n)).collect();
    unnumbered.filter(|lines| lines.len() > 1).unwrap_or(lines)
}

fn end_of_line(text: Span<'_>) -> Option<usize> {
    let (chars, mut equals) = (text.chars, None);
    (0..chars.len()).find(|&at| {
        let after_result = || {
            let Some(start) = equals.filter(|start| at - start < NEARBY) else { return false };
            let result = Span { chars: &chars[start..at], ..text }.trimmed();
            !result.chars.is_empty() && result.is_claim()
        };
        let rest = &chars[at + 1..];
        match chars[at] {
            ',' | ';' | '。' => true,
            '.' => rest.first().is_some_and(is_space) && after_result(),
            '、' => after_result() && starts_with_a_step(rest),
            ' ' | '\n'
                if chars[..at].last().is_some_and(|&c| c.is_alphanumeric() || ").".contains(c)) =>
            {
                let (gap, rest) =
                    chars[at..].split_at(chars[at..].iter().take_while(|c| is_space(c)).count());
                match rest.first() {
                    Some('-') => gap.contains(&'\n') && after_result(),
                    Some('x' | 'X') | None => false,
                    Some(&next) => {
                        (next == '(' || next.is_alphanumeric())
                            && (gap.contains(&'\n') || after_result())
                    }
                }
            }
            '=' => {
                equals = Some(at + 1);
                false
            }
            _ => false,
        }
    })
}

/// Tells the `、` of a list, as in `9-5=4、2*3=6`, from that for a slash, as in `8*6=48、2=24`.
fn starts_with_a_step(rest: &[char]) -> bool {
    let side = rest.iter().take(NEARBY).take_while(|&&c| c != '=');
    side.skip(1).any(|&c| "+-*xX/÷、".contains(c))
}

fn unnumbered(mut line: Span<'_>, number: usize) -> Option<Span<'_>> {
    let marks =
        [format!("{number}. "), format!("{number})"), format!("({number})"), format!("{number}、")];
    line.take(marks.iter().find(|mark| line.starts_with(mark))?.chars().count());
    Some(line.trimmed())
}

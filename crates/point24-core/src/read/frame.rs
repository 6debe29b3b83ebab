//! What people write around an expression: `Answer: 24 = … = 24.`

use alloc::vec::Vec;

use common::text::narrow;

const LABELS: [&str; 4] = ["answer", "答案", "答", "解"];

/// A stretch of a line, with every character in its plainest form.
#[derive(Clone, Copy, Debug)]
pub(super) struct Span<'a> {
    pub(super) chars: &'a [char],
    /// The column of the first character.
    pub(super) column: usize,
}

/// The line with ASCII in place of other ways to write the same sign, one for one.
pub(super) fn plain(line: &str) -> Vec<char> {
    let plain = |character| match narrow(character) {
        '×' | '✕' | '✖' | '⨯' | '∗' | '·' | '⋅' | '∙' | '•' | '・' => '*',
        '÷' | '➗' | '∕' | '⁄' => '/',
        '−' | '–' | '—' | '‐' | '‑' | '➖' => '-',
        '➕' => '+',
        '[' | '{' | '【' | '〔' | '〖' | '⟨' | '〈' => '(',
        ']' | '}' | '】' | '〕' | '〗' | '⟩' | '〉' => ')',
        '。' => '.',
        // It only asks for the emoji form of the sign before it.
        '\u{fe0f}' => ' ',
        other => other,
    };
    line.chars().map(plain).collect()
}

impl<'a> Span<'a> {
    /// What is left of a line without its label, its claimed value and its full stop.
    pub(super) fn unframed(line: &'a [char]) -> Self {
        let mut span = Self { chars: line, column: 1 }.trimmed();
        if let Some((label, rest)) = span.split_at(span.chars.iter().position(|&c| c == ':'))
            && LABELS.iter().any(|known| label.is(known))
        {
            span = rest;
        }
        if let Some((rest, stop)) = span.split_at(span.chars.iter().rposition(|&c| c == '.'))
            && stop.chars.is_empty()
        {
            span = rest;
        }
        if let Some((rest, claim)) = span.split_at(span.chars.iter().rposition(|&c| c == '='))
            && claim.is_claim()
        {
            span = rest;
        }
        match span.split_at(span.chars.iter().position(|&c| c == '=')) {
            Some((claim, rest)) if claim.is_claim() => rest,
            _ => span,
        }
    }

    /// Whether this is `word`, in any case.
    pub(super) fn is(self, word: &str) -> bool {
        self.chars.iter().map(char::to_ascii_lowercase).eq(word.chars())
    }

    /// Takes the characters at the front that `belong`.
    pub(super) fn take_while(&mut self, belong: impl Fn(&char) -> bool) -> &'a [char] {
        let count = self.chars.iter().take_while(|&character| belong(character)).count();
        self.take(count)
    }

    pub(super) fn take(&mut self, count: usize) -> &'a [char] {
        let (taken, rest) = self.chars.split_at(count);
        *self = Self { chars: rest, column: self.column + count };
        taken
    }

    /// Whether this is one number (`24`, `-3`, `24.0`, `49/2`), or was left blank.
    fn is_claim(self) -> bool {
        let unsigned = self.chars.strip_prefix(&['-']).unwrap_or(self.chars);
        let is_digits = |part: &[char]| part.iter().all(char::is_ascii_digit);
        unsigned.splitn(2, |&c| c == '.' || c == '/').all(is_digits)
    }

    /// What stands before and after the sign at `index`.
    fn split_at(mut self, index: Option<usize>) -> Option<(Self, Self)> {
        let before = Self { column: self.column, chars: self.take(index?) };
        self.take(1);
        Some((before.trimmed(), self.trimmed()))
    }

    fn trimmed(mut self) -> Self {
        self.take_while(|&c| c == ' ');
        while let [rest @ .., ' '] = self.chars {
            self.chars = rest;
        }
        self
    }
}

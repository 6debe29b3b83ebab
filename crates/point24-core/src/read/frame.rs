//! What people write around an expression: `Answer: 24 = … = 24.`

use super::plain::is_space;

/// Those that end in a verb need no colon.
const LABELS: [&str; 10] = [
    "the answer is",
    "answer is",
    "答案是",
    "答案为",
    "答案為",
    "answer:",
    "答案:",
    "算式:",
    "答:",
    "解:",
];

/// A stretch of a [plain](super::plain::plain) text.
#[derive(Clone, Copy, Debug)]
pub(super) struct Span<'a> {
    pub(super) chars: &'a [char],
    /// The column of the first character.
    pub(super) column: usize,
}

impl<'a> Span<'a> {
    /// A text without its label, and without a full stop, a `!` or a tick at its end.
    pub(super) fn unlabelled(text: &'a [char]) -> Self {
        let mut span = Self { chars: text, column: 1 }.trimmed();
        if let Some((label, rest)) = span.split_at(span.find(':'))
            && LABELS.iter().any(|known| label.is(known.trim_end_matches(':')))
        {
            span = rest;
        } else if let Some(label) = LABELS.iter().find(|label| span.starts_with(label)) {
            span.take(label.chars().count());
        }
        // A tick has become a comma, unless it was typed as a root sign.
        span = span.without_last(&[',', '√', ' ', '\n']);
        if let [rest @ .., '.' | '。'] = span.chars {
            span.chars = rest;
        }
        // The `!` of `1*2*3*4=24!` is an exclamation, and that of `1*2*3*4!` is a factorial.
        let calm = span.without_last(&['!', ' ', '\n']);
        let last_side = calm.split_at(calm.chars.iter().rposition(|&c| c == '='));
        let is_exclaimed = last_side.is_some_and(|(_, side)| side.is_claim())
            || !calm.chars.iter().any(|&c| c.is_ascii_digit() || "+-*/÷".contains(c));
        if is_exclaimed { calm } else { span }.trimmed()
    }

    fn without_last(mut self, signs: &[char]) -> Self {
        while let [rest @ .., last] = self.chars
            && signs.contains(last)
        {
            self.chars = rest;
        }
        self
    }

    /// What is left without a value that is claimed before or after it, and that value.
    pub(super) fn unclaimed(self) -> (Self, Option<Self>) {
        let (span, after) = match self.split_at(self.chars.iter().rposition(|&c| c == '=')) {
            Some((rest, claim)) if claim.is_claim() => (rest, Some(claim)),
            _ => (self, None),
        };
        match span.split_at(span.find('=')) {
            Some((claim, rest)) if claim.is_claim() => (rest, after.or(Some(claim))),
            _ => (span, after),
        }
    }

    /// Whether this is `word`, in any case.
    pub(super) fn is(self, word: &str) -> bool {
        self.chars.iter().map(char::to_ascii_lowercase).eq(word.chars())
    }

    pub(super) fn starts_with(self, word: &str) -> bool {
        let mut chars = self.chars.iter().map(char::to_ascii_lowercase);
        word.chars().all(|letter| chars.next() == Some(letter))
    }

    pub(super) fn find(self, sign: char) -> Option<usize> {
        self.chars.iter().position(|&character| character == sign)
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
    pub(super) fn is_claim(self) -> bool {
        let unsigned = self.chars.strip_prefix(&['-']).unwrap_or(self.chars);
        let is_digits = |part: &[char]| part.iter().all(char::is_ascii_digit);
        unsigned.splitn(2, |c| matches!(c, '.' | '。' | '/' | '÷')).all(is_digits)
    }

    /// What stands before and after the sign at `index`.
    pub(super) fn split_at(mut self, index: Option<usize>) -> Option<(Self, Self)> {
        let before = Self { column: self.column, chars: self.take(index?) };
        self.take(1);
        Some((before.trimmed(), self.trimmed()))
    }

    pub(super) fn trimmed(mut self) -> Self {
        self.take_while(is_space);
        self.without_last(&[' ', '\n'])
    }
}

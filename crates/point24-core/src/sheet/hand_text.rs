//! A hand written in one piece: on a line of a list, in a cell, or as the title of a column.

use alloc::{
    format,
    string::{String, ToString},
};

use common::text::tidy;

use super::{cell, error::BadRow};
use crate::{numbers::Numbers, puzzle::Puzzle, read::han_number, rules::Rules};

/// Words that may stand before a hand's number. Of two that begin alike, the longer comes first.
#[rustfmt::skip]
const NUMBER_WORDS: &[&str] = &[
    "question", "problem", "puzzle", "answer", "hand", "task", "no.", "no", "#", "第", "题目",
    "題目", "题", "題", "答案",
];

/// The title of a hand's column in a blank answer sheet. A [`Sheet`](super::Sheet) needs nothing
/// else to mark that column.
///
/// ```
/// use point24_core::{Numbers, Puzzle, sheet::column_title};
///
/// let puzzle = Puzzle::new(Numbers::new([3, 3, 8, 8])?, 24);
/// assert_eq!(column_title(2, &puzzle), "2) 3 3 8 8 = 24");
/// # Ok::<(), point24_core::HandError>(())
/// ```
pub fn column_title(number: u32, puzzle: &Puzzle) -> String {
    let title = format!("{number}) {} = {}", puzzle.numbers(), puzzle.target());
    match puzzle.rules() {
        Rules::Classic => title,
        rules => format!("{title} ({rules})"),
    }
}

/// The parts of `2) 3 3 8 8 = 24 (countdown)`. Any of them may be absent.
#[derive(Clone, Debug, Default)]
pub(super) struct HandText {
    pub(super) number: Option<u32>,
    pub(super) cards: String,
    pub(super) target: String,
    rules: Option<Rules>,
}

impl HandText {
    pub(super) fn of_cards(cards: String) -> Self {
        Self { cards, ..Self::default() }
    }

    pub(super) fn of_cell(text: &str) -> Self {
        if text.starts_with('[') {
            return Self::of_cards(text.into());
        }
        let text = tidy(text);
        let named = |&rules: &Rules| {
            let rest = text.strip_suffix(')')?.strip_suffix(rules.name())?.strip_suffix('(')?;
            Some((rest, Some(rules)))
        };
        let (text, rules) = Rules::ALL.iter().find_map(named).unwrap_or((&text, None));
        let (text, target) =
            ["=", "->", "→"].iter().find_map(|sign| text.split_once(sign)).unwrap_or((text, ""));
        let (number, cards) = numbered(text).map_or((None, text), |(it, rest)| (Some(it), rest));
        Self { number, cards: cards.trim().into(), target: target.trim().into(), rules }
    }

    /// The hand on a line of a list, unless the line is a comment.
    pub(super) fn of_line(line: &str) -> Option<Self> {
        let line = tidy(line);
        let first = line.split([',', ';', '|', ' ']).next().unwrap_or_default();
        // `### Week 2` is a heading, and `###,2,3` is a row with a cell that was too narrow.
        let is_a_heading = first.ends_with('#') && !line[first.len()..].starts_with([',', ';']);
        if line.starts_with('#') && (is_a_heading || !cell::is_an_error_value(first)) {
            return None;
        }
        Some(Self::of_cell(line.split_once(" # ").map_or(&line, |(hand, _)| hand)))
    }

    /// The hand that a column's title names. The title may be a sentence, such as "Make 24 with
    /// 3 3 8 8", if its only other number is the `usual` target.
    pub(super) fn of_title(title: &str, usual: i64) -> Self {
        let text = Self::of_cell(title);
        // A letter that stands alone, as in `3 3 8 B`, is a mistyped card and no word.
        let is_mistyped = |word: &str| matches!(word.as_bytes(), [letter] if letter.is_ascii_alphabetic() && !b"AJQK".contains(letter));
        if text.has_cards() || text.cards.split(|c: char| !c.is_alphabetic()).any(is_mistyped) {
            return text;
        }
        let pieces = text
            .cards
            .split(|c: char| c.is_alphabetic() && !"AJQK".contains(c) || ":?。".contains(c));
        let mut with_digits = pieces
            .filter(|piece| piece.contains(|c: char| c.is_ascii_digit()))
            .filter(|piece| piece.trim_matches([' ', ',', '.']) != usual.to_string());
        match (with_digits.next(), with_digits.next()) {
            (Some(cards), None)
                if cards.parse::<Numbers>().is_ok_and(|it| it.numbers().len() > 2) =>
            {
                Self { cards: cards.into(), ..text.clone() }
            }
            _ => text,
        }
    }

    /// The hand's number, if a cell holds that and no more. The cell may also be a long prompt.
    pub(super) fn number_alone(text: &str) -> Option<u32> {
        let hand = (text.len() < 40).then(|| Self::of_cell(text));
        hand.filter(Self::is_a_number)?.number
    }

    pub(super) fn has_cards(&self) -> bool {
        self.cards.parse::<Numbers>().is_ok()
    }

    /// Whether it is a hand's number and no more.
    pub(super) fn is_a_number(&self) -> bool {
        self.number.is_some() && self.cards.is_empty()
    }

    /// The puzzle that the text describes. `target` and `rules` apply if it names none.
    pub(super) fn puzzle(&self, target: i64, rules: Rules) -> Result<Puzzle, BadRow> {
        self.applied_to(&Puzzle::new(self.cards.parse::<Numbers>()?, target).with_rules(rules))
    }

    /// A puzzle with the numbers of `puzzle`, and with any target and rules that this text names.
    pub(super) fn applied_to(&self, puzzle: &Puzzle) -> Result<Puzzle, BadRow> {
        let target = cell::target(&self.target, puzzle.target())?;
        let rules = self.rules.unwrap_or(puzzle.rules());
        Ok(Puzzle::new(puzzle.numbers().clone(), target).with_rules(rules))
    }
}

/// The number in `1.`, `2)`, `(3)`, `Q4` or `第五题`, and the text after it.
fn numbered(text: &str) -> Option<(u32, &str)> {
    // A spreadsheet may save 12 as `12.00` or `1.2E+01`.
    if let Some(number) = text.contains(['.', 'e', 'E']).then(|| cell::whole_number(text)).flatten()
    {
        return Some((number.try_into().ok()?, ""));
    }
    let after_word = |word: &&str| {
        let (front, rest) = text.split_at_checked(word.len())?;
        front.eq_ignore_ascii_case(word).then(|| rest.trim_start())
    };
    // `Q1` is a question, and `Q 1 2 3` begins with a queen.
    let after_q = text.strip_prefix(['q', 'Q']).filter(|rest| !rest.starts_with(' '));
    let worded = NUMBER_WORDS.iter().find_map(after_word).or(after_q);
    let start = worded.or(text.strip_prefix('(')).unwrap_or(text);
    let rest = start
        .trim_start_matches(|c: char| c.is_ascii_digit() || "一二三四五六七八九十".contains(c));
    let digits = &start[..start.len() - rest.len()];
    let number = digits.parse().ok().or_else(|| han_number(digits.chars()))?;

    if worded.is_some() {
        let rest = rest.trim_start().trim_start_matches(['题', '題']);
        return Some((number, rest.trim_start_matches([' ', '.', ':', ')', '、', '-'])));
    }
    if ["", ".", ".0", ")"].contains(&rest.trim_end()) {
        return Some((number, ""));
    }
    // In `1. 10. 12. 13.` and `3、3、8、8` the mark only separates cards.
    [". ", ")", ":", "、"].iter().find_map(|mark| {
        let cards = rest.strip_prefix(mark)?;
        let is_a_separator = *mark != ")" && cards.contains(mark);
        (!is_a_separator && cards.trim().contains([' ', ',', '、', ';'])).then_some((number, cards))
    })
}

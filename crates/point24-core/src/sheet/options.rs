//! The settings for marking a sheet, which supply what the sheet itself leaves out.

use alloc::{collections::BTreeMap, string::String};

use super::{entry::Entry, hand_text::HandText};
use crate::{puzzle::Puzzle, rules::Rules};

/// How to mark a [`Sheet`](super::Sheet). By default the target is 24 and the rules are classic.
#[derive(Clone, Debug)]
pub struct Options {
    pub(super) target: i64,
    pub(super) rules: Rules,
    pub(super) field: Option<String>,
    pub(super) extracts: bool,
    pub(super) has_answers: bool,
    pub(super) hands: BTreeMap<u32, Puzzle>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            target: 24,
            rules: Rules::Classic,
            field: None,
            extracts: false,
            has_answers: true,
            hands: BTreeMap::new(),
        }
    }
}

impl Options {
    /// Sets the target of the hands that name none.
    pub fn with_target(self, target: i64) -> Self {
        Self { target, ..self }
    }

    /// Sets the rules of the hands that name none.
    pub fn with_rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// Marks the column with this title, in any letter case, whatever others there are.
    pub fn with_field(self, title: Option<&str>) -> Self {
        Self { field: title.map(String::from), ..self }
    }

    /// With `true`, each answer is a longer [response](Puzzle::mark_response).
    pub fn with_extract(self, extracts: bool) -> Self {
        Self { extracts, ..self }
    }

    /// Adds hands under their numbers, for a sheet that gives only the numbers.
    pub fn with_hands(mut self, hands: impl IntoIterator<Item = (u32, Puzzle)>) -> Self {
        self.hands.extend(hands);
        self
    }

    /// Reads only the hands, from a sheet that need have no answers.
    pub fn without_answers(self) -> Self {
        Self { has_answers: false, ..self }
    }

    /// The hand on a line of a plain list, such as `2) 3 3 8 8 = 24  # a comment`. A line that is
    /// all comment has none.
    pub fn read_line(&self, line: &str) -> Option<Entry> {
        let text = HandText::of_line(line)?;
        Some(Entry { hand: text.number, ..Entry::of(text.puzzle(self.target, self.rules)) })
    }
}

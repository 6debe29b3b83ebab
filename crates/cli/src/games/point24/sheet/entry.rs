//! A hand and its answer, from the fields of a row.

use common::text::tidy;
use point24_core::{Answer, Hand};
use serde_json::{Map, Value};

use super::{encoding::decode, row::BadRow};
use crate::failure::Result;

pub struct Entry {
    pub cards: Hand,
    pub answer: String,
    pub target: Option<i64>,
}

/// What a column or a key may be called, in any case.
type Names = &'static [&'static str];

const CARDS: Names = &["cards", "牌", "手牌"];
const ANSWER: Names = &["answer", "答案"];
const TARGET: Names = &["target", "目标", "目標"];

fn is_one_of(names: Names, name: &str) -> bool {
    // Every row is tried as a header, so its long cells are not worth tidying.
    name.len() < 100 && names.contains(&tidy(name).to_lowercase().as_str())
}

impl Entry {
    fn new(cards: &str, answer: &str, target: &str) -> Result<Self, BadRow> {
        let target = tidy(target);
        let number = || {
            let whole = target.strip_suffix(".0").unwrap_or(&target);
            whole.parse().map_err(|_| BadRow::Target(target.clone()))
        };
        Ok(Self {
            cards: cards.parse().map_err(BadRow::Cards)?,
            answer: answer.to_owned(),
            target: (!target.is_empty()).then(number).transpose()?,
        })
    }

    pub fn from_json(line: &[u8]) -> Result<Self, BadRow> {
        let makes_sense = |line: &str| Self::from_object(line).is_ok_and(|e| is_answer(&e.answer));
        Self::from_object(&decode(line, makes_sense))
    }

    fn from_object(line: &str) -> Result<Self, BadRow> {
        let object: Map<String, Value> = serde_json::from_str(line).map_err(|_| BadRow::NotJson)?;
        let field = |names: Names| {
            let value = object.iter().find(|(key, _)| is_one_of(names, key)).map(|(_, v)| v);
            match value.ok_or(BadRow::MissingField(names[0]))? {
                Value::Null => Ok(String::new()),
                Value::String(text) => Ok(text.clone()),
                other => Ok(other.to_string()),
            }
        };
        Self::new(&field(CARDS)?, &field(ANSWER)?, &field(TARGET).unwrap_or_default())
    }
}

fn is_answer(text: &str) -> bool {
    text.parse::<Answer>().is_ok()
}

/// Where a table has its fields.
#[derive(Clone, Copy)]
pub struct Header {
    pub separator: u8,
    cards: usize,
    answer: usize,
    target: Option<usize>,
    width: usize,
    /// The name of a field that has two columns.
    pub doubled: Option<&'static str>,
}

impl Header {
    /// The header that these cells are, if they name the cards and the answer.
    pub fn new(cells: &[Vec<u8>], separator: u8) -> Option<Self> {
        let columns = |names: Names| {
            let is_it = move |name: &str| is_one_of(names, name);
            (0..cells.len()).filter(move |&column| is_it(&decode(&cells[column], is_it)))
        };
        Some(Self {
            separator,
            cards: columns(CARDS).next()?,
            answer: columns(ANSWER).next()?,
            target: columns(TARGET).next(),
            width: cells.len(),
            doubled: ([CARDS, ANSWER, TARGET].into_iter())
                .find(|&names| columns(names).count() > 1)
                .map(|names| names[0]),
        })
    }

    pub fn entry(&self, cells: &[Vec<u8>]) -> Result<Entry, BadRow> {
        if cells.iter().skip(self.width).any(|cell| !cell.is_empty()) {
            return Err(BadRow::TooManyCells);
        }
        // Spreadsheets leave out empty cells at the end of a row, and mark as text with an
        // apostrophe what would otherwise be a formula.
        let cell = |column: Option<usize>| {
            let cell = column.and_then(|column| cells.get(column)).map_or(&[][..], Vec::as_slice);
            cell.strip_prefix(b"'").unwrap_or(cell)
        };
        Entry::new(
            &decode(cell(Some(self.cards)), |text| text.parse::<Hand>().is_ok()),
            &decode(cell(Some(self.answer)), is_answer),
            &String::from_utf8_lossy(cell(self.target)),
        )
    }
}

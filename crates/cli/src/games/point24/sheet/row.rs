//! A row of any kind of file.

use std::str::FromStr;

use common::text::tidy;
use point24_core::HandError;
use serde::Serialize;
use serde_json::Value;
use ui::games::point24::bad_row::BadRow;

/// In JSON it is what tells the row from others.
#[derive(Serialize)]
pub struct Row {
    /// From 1, as an editor or a spreadsheet numbers it.
    #[serde(rename = "row")]
    pub number: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(skip)]
    pub entry: Result<Entry, BadRow>,
    /// What a marked sheet repeats.
    #[serde(skip)]
    pub cells: Vec<String>,
}

/// The fields as they are written. One that is not there is empty.
pub struct Entry {
    pub cards: String,
    pub answer: String,
    pub target: String,
}

impl Row {
    pub(super) fn of(entry: Result<Entry, BadRow>) -> Self {
        Self { number: 0, id: None, name: None, entry, cells: Vec::new() }
    }

    pub(super) fn bad(fault: BadRow) -> Self {
        Self::of(Err(fault))
    }

    /// The cards, the target and the answer.
    pub fn read<T: FromStr<Err = HandError>>(
        &self,
        usual_target: i64,
    ) -> Result<(T, i64, &str), BadRow> {
        let entry = self.entry.as_ref().map_err(BadRow::clone)?;
        let (cards, target) = (entry.cards.parse().map_err(BadRow::Cards)?, tidy(&entry.target));
        // Three zeros could be thousands.
        let whole = [".0", ".00", ",0", ",00"].iter().find_map(|zeros| target.strip_suffix(zeros));
        let target = match whole.unwrap_or(&target).parse() {
            Ok(target) => target,
            Err(_) if target.is_empty() => usual_target,
            Err(_) => return Err(BadRow::Target(target)),
        };
        Ok((cards, target, &entry.answer))
    }

    /// The row's own fields, and then those of `reply`.
    pub fn with<'a>(&'a self, reply: impl Serialize + 'a) -> impl Serialize + 'a {
        #[derive(Serialize)]
        struct Both<A, B> {
            #[serde(flatten)]
            row: A,
            #[serde(flatten)]
            reply: B,
        }
        Both { row: self, reply }
    }
}

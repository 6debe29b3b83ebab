//! What can be wrong with a sheet, or with one row of it.

use alloc::{string::String, vec::Vec};

use crate::hand::HandError;

/// Why a sheet cannot be marked at all.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SheetError {
    /// No row has the titles of a sheet.
    #[error("no row names the hands and the answers")]
    NoHeader,
    /// A row names the hands, but none of its titles, given here, names the answers.
    #[error("none of the columns {0:?} is known to hold the answers")]
    NoAnswers(Vec<String>),
    /// Any of the columns with these titles could hold the answers that are to be marked.
    #[error("the answers could be in any of the columns {0:?}")]
    WhichAnswers(Vec<String>),
    /// The columns with these titles stand for the same thing, such as the cards, and may disagree.
    #[error("the columns {0:?} stand for the same thing")]
    Doubled(Vec<String>),
    /// The hands are given by their numbers, and nothing says which cards those are.
    #[error("the hands are given only by their numbers")]
    NoHands,
    /// Several of a workbook's worksheets, which have these names, could be meant.
    #[error("any of the worksheets {0:?} could be meant")]
    WhichWorksheet(Vec<String>),
    /// The file has no text.
    #[error("the file is empty")]
    Empty,
    /// The file is one JSON array, where JSON Lines are expected.
    #[error("the file is a JSON array, and not an object on each line")]
    JsonArray,
    /// A workbook is past one of its limits.
    #[error("the workbook holds more than {bytes} bytes or {cells} cells")]
    WorkbookTooLarge {
        /// The most bytes, once it is unpacked.
        bytes: u64,
        /// The most cells.
        cells: u64,
    },
    /// The file cannot be read as an `.xlsx` workbook, for this reason.
    #[error("the file is no .xlsx workbook: {0}")]
    NotAWorkbook(String),
}

/// Why a row, or one answer in it, cannot be marked. It counts against nobody.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadRow {
    /// The row is longer than the reader of the file allows.
    #[error("the row is too long")]
    TooLong,
    /// A line of JSON Lines is no object.
    #[error("the row is not one JSON object")]
    NotJson,
    /// A quote in CSV is never closed.
    #[error("a quote is not closed")]
    Quotes,
    /// The field with this name lists several responses.
    #[error("{0:?} holds several responses")]
    SeveralResponses(String),
    /// The row has more cells than the header, so its cells may have shifted.
    #[error("the row has more cells than the header")]
    TooManyCells,
    /// A record lacks the field with this name.
    #[error("the row has no {0:?}")]
    MissingField(String),
    /// The cards cannot be read.
    #[error(transparent)]
    Cards(#[from] HandError),
    /// The column with this title should hold one card, and is empty or holds several.
    #[error("{0:?} does not hold one card")]
    NotOneCard(String),
    /// Nothing says which cards the hand with this number has, or two rows disagree.
    #[error("the cards of hand {0} are not known")]
    UnknownHand(u32),
    /// This target is no whole number.
    #[error("the target {0:?} is not a whole number")]
    Target(String),
    /// These rules are neither `classic` nor `countdown`.
    #[error("the rules {0:?} are neither classic nor countdown")]
    Rules(String),
    /// A spreadsheet turned the answer into this date or error value.
    #[error("a spreadsheet turned the answer into {0:?}")]
    LostAnswer(String),
}

impl BadRow {
    /// A stable word for the fault, such as `bad_cards`.
    pub fn reason(&self) -> &'static str {
        match self {
            Self::TooLong => "too_long",
            Self::NotJson => "not_json",
            Self::Quotes => "bad_quotes",
            Self::SeveralResponses(_) => "several_responses",
            Self::TooManyCells => "too_many_cells",
            Self::MissingField(_) => "missing_field",
            Self::Cards(_) | Self::NotOneCard(_) => "bad_cards",
            Self::UnknownHand(_) => "unknown_hand",
            Self::Target(_) => "bad_target",
            Self::Rules(_) => "bad_rules",
            Self::LostAnswer(_) => "lost_answer",
        }
    }
}

//! What is wrong with a sheet or with one of its rows, in words.

use point24_core::sheet::{BadRow, SheetError};

use super::wording;
use crate::{
    say,
    text::{Prefs, style},
};

/// The most titles that a message lists.
const MOST_TITLES: usize = 12;

pub fn of_sheet(prefs: &Prefs, error: &SheetError) -> String {
    match error {
        SheetError::NoHeader => say!(prefs, "point24-no-header"),
        SheetError::NoAnswers(titles) => {
            say!(prefs, "point24-no-answers", columns = quoted(prefs, titles))
        }
        SheetError::WhichAnswers(titles) => {
            say!(prefs, "point24-which-answers", columns = quoted(prefs, titles))
        }
        SheetError::Doubled(titles) => {
            say!(prefs, "point24-doubled", columns = quoted(prefs, titles))
        }
        SheetError::WhichWorksheet(names) => {
            say!(prefs, "point24-which-worksheet", worksheets = quoted(prefs, names))
        }
        SheetError::Empty => say!(prefs, "point24-empty-file"),
        SheetError::JsonArray => say!(prefs, "point24-json-array"),
        SheetError::WorkbookTooLarge { bytes, cells } => {
            let (mebibytes, cells) = (bytes >> 20, style::count(*cells));
            say!(prefs, "point24-xlsx-too-large", mebibytes, cells)
        }
        SheetError::NotAWorkbook(cause) => say!(prefs, "point24-not-xlsx", cause),
        SheetError::NoHands => say!(prefs, "point24-no-hands"),
        other => other.to_string(),
    }
}

pub fn of_row(prefs: &Prefs, fault: &BadRow) -> String {
    let about = |id: &str, text: &String| say!(prefs, id, text = quoted(prefs, [text]));
    match fault {
        BadRow::TooLong => say!(prefs, "point24-row-too-long"),
        BadRow::NotJson => say!(prefs, "point24-row-not-json"),
        BadRow::Quotes => say!(prefs, "point24-row-quotes"),
        BadRow::TooManyCells => say!(prefs, "point24-row-cells"),
        BadRow::Cards(error) => wording::bad_hand(prefs, error),
        BadRow::UnknownHand(number) => say!(prefs, "point24-row-hand", number),
        BadRow::SeveralResponses(name) => about("point24-row-several", name),
        BadRow::MissingField(name) => about("point24-row-field", name),
        BadRow::NotOneCard(title) => about("point24-row-card", title),
        BadRow::Target(text) => about("point24-row-target", text),
        BadRow::Rules(text) => about("point24-row-rules", text),
        BadRow::LostAnswer(text) => about("point24-row-lost", text),
        other => other.to_string(),
    }
}

/// A list of texts from a file, each in quotes.
pub fn quoted<'a>(prefs: &Prefs, texts: impl IntoIterator<Item = &'a String>) -> String {
    let quote =
        |text: &String| say!(prefs, "point24-quoted", text = style::excerpt(text.trim(), 40));
    let mut texts = texts.into_iter();
    let mut listed: Vec<_> = texts.by_ref().take(MOST_TITLES).map(quote).collect();
    listed.extend(texts.next().map(|_| say!(prefs, "point24-and-more")));
    prefs.list(listed)
}

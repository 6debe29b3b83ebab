//! What can be wrong with a row of a file.

use point24_core::HandError;

use super::wording;
use crate::{
    say,
    text::{prefs::Prefs, style},
};

#[derive(Clone, Debug, PartialEq)]
pub enum BadRow {
    TooLong,
    NotJson,
    Quotes,
    TooManyCells,
    MissingField(String),
    Cards(HandError),
    Target(String),
}

impl BadRow {
    /// A stable word for the fault.
    pub fn reason(&self) -> &'static str {
        match self {
            Self::TooLong => "too_long",
            Self::NotJson => "not_json",
            Self::Quotes => "bad_quotes",
            Self::TooManyCells => "too_many_cells",
            Self::MissingField(_) => "missing_field",
            Self::Cards(_) => "bad_cards",
            Self::Target(_) => "bad_target",
        }
    }

    pub fn message(&self, prefs: &Prefs) -> String {
        match self {
            Self::TooLong => say!(prefs, "point24-row-too-long"),
            Self::NotJson => say!(prefs, "point24-row-not-json"),
            Self::Quotes => say!(prefs, "point24-row-quotes"),
            Self::TooManyCells => say!(prefs, "point24-row-cells"),
            Self::MissingField(field) => say!(prefs, "point24-row-field", field = field),
            Self::Cards(error) => wording::bad_hand(prefs, error),
            Self::Target(text) => {
                say!(prefs, "point24-row-target", text = style::excerpt(text, 40))
            }
        }
    }
}

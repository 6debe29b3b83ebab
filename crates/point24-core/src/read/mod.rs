//! Reading answers as people write them.

mod claim;
mod error;
mod frame;
mod lines;
pub(crate) mod plain;
mod postfix;
mod symbol;
mod term;
mod trace;
pub(crate) mod working;

use core::str::FromStr;

pub use error::{Fault, ReadError};
use frame::Span;
pub(crate) use symbol::han_number;

use crate::expression::Expression;

/// Whether `text` says one of `words` and no more, but for a label and a full stop.
pub(crate) fn says(text: &str, words: &[&str]) -> bool {
    let text = plain::plain(text);
    let (said, _) = Span::unlabelled(&text).unclaimed();
    words.iter().any(|word| said.is(word))
}

impl FromStr for Expression {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let text = plain::plain(text);
        let (body, _) = Span::unlabelled(&text).unclaimed();
        term::expression(postfix::convert(body, &[])?)
    }
}

common::serde_as_text!(Expression);

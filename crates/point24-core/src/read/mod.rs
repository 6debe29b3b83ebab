//! Reading answers as people write them.

mod error;
mod frame;
mod postfix;
mod symbol;

use core::str::FromStr;

pub use error::{Fault, ReadError};
use frame::Span;

use crate::expression::Expression;

/// Whether `text` says one of `words` and no more, but for a label and a full stop.
pub(crate) fn says(text: &str, words: &[&str]) -> bool {
    let line = frame::plain(text);
    let said = Span::unframed(&line);
    words.iter().any(|word| said.is(word))
}

impl FromStr for Expression {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        postfix::convert(Span::unframed(&frame::plain(text)))
    }
}

common::serde_as_text!(Expression);

//! Deserialises the fixed identifiers, such as `checkmate`, that types hold as `&'static str`.

use alloc::string::String;

use serde::{Deserialize, Deserializer, de::Error};

const MAX_BYTES: usize = 64;

/// An identifier of at most 64 bytes, such as the reason of an [`Outcome`](crate::Outcome), read
/// into a `&'static str`.
///
/// A word is kept for as long as the program runs. With the feature `std` each is stored once, up
/// to 1,024 different ones; without it, every word that is read leaks its memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Word(pub &'static str);

impl<'de> Deserialize<'de> for Word {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let text = String::deserialize(from)?;
        if text.len() > MAX_BYTES {
            return Err(D::Error::invalid_length(text.len(), &"a word of at most 64 bytes"));
        }
        keep(text).map(Self).ok_or_else(|| D::Error::custom("more than 1,024 different words"))
    }
}

#[cfg(feature = "std")]
fn keep(text: String) -> Option<&'static str> {
    use std::sync::OnceLock;

    static WORDS: [OnceLock<String>; 1024] = [const { OnceLock::new() }; 1024];
    WORDS.iter().map(|slot| slot.get_or_init(|| text.clone()).as_str()).find(|&word| word == text)
}

#[cfg(not(feature = "std"))]
fn keep(text: String) -> Option<&'static str> {
    Some(text.leak())
}

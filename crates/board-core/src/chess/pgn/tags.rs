use alloc::{string::String, vec::Vec};
use core::{fmt, ops::Range};

use crate::chess::{ending::Ending, piece::Color, san::respell};

/// The results whose point would otherwise pass for that of a move number.
pub(super) const DECIMAL_DRAWS: [&[u8]; 4] = [b"0.5-0.5", b"0,5-0,5", b"0.5:0.5", b"0,5:0,5"];

/// The result that a game's moves end with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum GameResult {
    /// `1-0` or `0-1`.
    Win(Color),
    /// `1/2-1/2`.
    Draw,
    /// `*`: unfinished, or not known.
    #[default]
    Unknown,
}

impl GameResult {
    pub(super) fn parse(text: &[u8]) -> Option<Self> {
        match text {
            b"1-0" | b"1:0" | b"1-O" => Some(Self::Win(Color::White)),
            b"0-1" | b"0:1" | b"O-1" => Some(Self::Win(Color::Black)),
            b"1/2-1/2" | b"1/2:1/2" | b"1/2" => Some(Self::Draw),
            _ if DECIMAL_DRAWS.contains(&text) => Some(Self::Draw),
            b"*" => Some(Self::Unknown),
            _ => None,
        }
    }

    /// Reads a `Result` tag, however it is spelled.
    pub(super) fn of_tag(value: &str) -> Option<Self> {
        Self::parse(value.as_bytes())
            .or_else(|| Self::of_forfeit(value))
            .or_else(|| Self::parse(respell(&value.replace('½', "1/2")).as_bytes()))
    }

    /// Reads what arbiters write for a game that was not played.
    pub(super) fn of_forfeit(value: &str) -> Option<Self> {
        match value {
            "+/-" | "+:-" | "+-" | "+--" => Some(Self::Win(Color::White)),
            "-/+" | "-:+" | "-+" | "--+" => Some(Self::Win(Color::Black)),
            "0-0" | "0:0" | "-/-" | "-:-" | "---" => Some(Self::Unknown),
            _ => None,
        }
    }

    pub(super) fn as_str(self) -> &'static str {
        match self {
            Self::Win(Color::White) => "1-0",
            Self::Win(Color::Black) => "0-1",
            Self::Draw => "1/2-1/2",
            Self::Unknown => "*",
        }
    }
}

impl From<Ending> for GameResult {
    fn from(ending: Ending) -> Self {
        match ending.winner() {
            Some(winner) => Self::Win(winner),
            None if ending == Ending::Ended => Self::Unknown,
            None => Self::Draw,
        }
    }
}

impl fmt::Display for GameResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

/// Why a tag cannot be set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TagError {
    /// PGN could not hold that name.
    #[error("a tag's name is made of ASCII letters, digits and _+#=:-")]
    BadName,
    /// `FEN` and `Variant` follow from the game's starting position.
    #[error("that tag follows from the starting position")]
    Reserved,
}

pub(super) fn is_name_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'+' | b'#' | b'=' | b':' | b'-')
}

/// Where a tag's name and value are in some text.
#[derive(Clone, Debug)]
pub(super) struct TagSpan {
    pub name: Range<usize>,
    pub value: Range<usize>,
}

/// Names and values in their order. They share one string, which spares a reader two allocations
/// for each tag.
#[derive(Clone, Debug, Default)]
pub(super) struct Tags {
    text: String,
    spans: Vec<TagSpan>,
}

impl PartialEq for Tags {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}

impl Tags {
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> + Clone {
        self.spans.iter().map(|it| (&self.text[it.name.clone()], &self.text[it.value.clone()]))
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        let is_named = |it: &&TagSpan| {
            it.name.len() == name.len() && self.text[it.name.clone()].eq_ignore_ascii_case(name)
        };
        self.spans.iter().find(is_named).map(|it| &self.text[it.value.clone()])
    }

    pub fn push(&mut self, name: &str, value: &str) {
        if self.spans.is_empty() {
            self.text.reserve(640);
            self.spans.reserve(24);
        }
        let start = self.text.len();
        self.text.extend([name, value]);
        let middle = start + name.len();
        self.spans.push(TagSpan { name: start..middle, value: middle..self.text.len() });
    }

    /// Adds the tags that `read` finds, one after another, at the start of `source`, and copies all
    /// their lines at once. Returns how much of `source` they took.
    #[inline]
    pub fn push_lines(
        &mut self,
        source: &str,
        mut read: impl FnMut(&[u8]) -> Option<(TagSpan, usize)>,
    ) -> usize {
        let mut taken = 0;
        while let Some((TagSpan { name, value }, length)) = read(&source.as_bytes()[taken..]) {
            let start = self.text.len() + taken;
            let moved = |span: Range<usize>| start + span.start..start + span.end;
            self.spans.push(TagSpan { name: moved(name), value: moved(value) });
            taken += length;
        }
        self.text.push_str(&source[..taken]);
        taken
    }

    pub fn remove(&mut self, name: &str) {
        let old = core::mem::take(self);
        let kept = old.iter().filter(|(known, _)| !known.eq_ignore_ascii_case(name));
        kept.for_each(|(known, value)| self.push(known, value));
    }

    /// Changes a tag where it stands, or adds it at the end.
    pub fn set(&mut self, name: &str, value: &str) {
        if self.get(name).is_none() {
            return self.push(name, value);
        }
        let old = core::mem::take(self);
        for (known, old_value) in old.iter() {
            self.push(known, if known.eq_ignore_ascii_case(name) { value } else { old_value });
        }
    }
}

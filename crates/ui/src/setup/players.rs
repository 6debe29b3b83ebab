//! Reads and writes players in the notation of `--players` and of records.

use std::{fmt, path::Path};

use common::text::tidy;

use super::{BotKind, SetupError};
use crate::{
    say,
    text::{Prefs, style},
};

/// How a person with no name is written.
const UNNAMED: &str = "human";

/// The protocol that an outside program speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    /// `exec:`, Parlor's JSON replies.
    Exec,
    /// `uci:`, for chess engines.
    Uci,
    /// `gtp:`, for Go engines.
    Gtp,
}

/// Who is to take a seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PlayerSpec {
    Person(Option<String>),
    Bot(BotKind),
    Outside(Protocol, String),
    /// A player in a record that these programs do not know, such as a library user's own bot.
    Unknown(String),
}

impl PlayerSpec {
    /// Reads the value of `--players`.
    pub fn list(prefs: &Prefs, text: &str) -> Result<Vec<Self>, SetupError> {
        if let Ok(people) = tidy(text).parse::<i128>() {
            let people = u8::try_from(people)
                .map_err(|_| SetupError::Options(say!(prefs, "people", count = people)))?;
            return Ok(vec![Self::Person(None); people.into()]);
        }
        split_seats(text).into_iter().map(|seat| Self::read(prefs, seat)).collect()
    }

    /// Reads one seat.
    pub fn read(prefs: &Prefs, text: &str) -> Result<Self, SetupError> {
        let text = text.trim();
        let unknown =
            || SetupError::Options(say!(prefs, "unknown-seat", seat = style::excerpt(text, 40)));
        let Some((kind, rest)) = text.split_once(':') else {
            return match text {
                "" => Err(unknown()),
                UNNAMED => Ok(Self::Person(None)),
                name => Ok(Self::Person(Some(name.to_owned()))),
            };
        };
        let protocol = match kind.to_ascii_lowercase().as_str() {
            "bot" => return BotKind::read(rest).map(Self::Bot).ok_or_else(unknown),
            "exec" => Protocol::Exec,
            "uci" => Protocol::Uci,
            "gtp" => Protocol::Gtp,
            _ => return Err(unknown()),
        };
        match split_command(rest) {
            Some(words) if !words.is_empty() => Ok(Self::Outside(protocol, rest.trim().to_owned())),
            _ => Err(SetupError::Options(say!(
                prefs,
                "bad-command",
                seat = style::excerpt(text, 40)
            ))),
        }
    }

    pub(crate) fn name(&self, prefs: &Prefs) -> String {
        match self {
            Self::Person(None) => say!(prefs, "player"),
            Self::Bot(_) => say!(prefs, "bot"),
            Self::Person(Some(name)) | Self::Unknown(name) => name.clone(),
            Self::Outside(_, command) => {
                let words = split_command(command).unwrap_or_default();
                // For `python3 bot.py`, the script makes a better name than the program.
                let is_file = |word: &&String| Path::new(word).extension().is_some();
                let script = words.iter().filter(|word| !word.starts_with("option.")).find(is_file);
                let name = script.or(words.first()).and_then(|word| Path::new(word).file_stem());
                name.unwrap_or_default().to_string_lossy().into_owned()
            }
        }
    }
}

/// Whether a word, such as `computer`, means the game's default bot and not a person's name.
pub fn means_any_bot(word: &str) -> bool {
    ["bot", "computer", "电脑", "電腦"].contains(&&*word.to_lowercase())
}

/// Splits a command as a shell would. On Windows a backslash is part of a path.
pub fn split_command(command: &str) -> Option<Vec<String>> {
    if cfg!(windows) { split_keeping_backslashes(command) } else { shlex::split(command) }
}

fn split_keeping_backslashes(command: &str) -> Option<Vec<String>> {
    // NUL stands in for the backslash during the split, since no argument can contain a NUL.
    let words = shlex::split(&command.replace('\\', "\0"))?;
    Some(words.iter().map(|word| word.replace('\0', "\\")).collect())
}

/// Splits at commas, except for those in quotes inside a command.
fn split_seats(text: &str) -> Vec<&str> {
    let (mut seats, mut start, mut quote, mut is_command) = (Vec::new(), 0, None, false);
    for (index, character) in text.char_indices() {
        match (character, quote) {
            (':', _) => is_command = true,
            ('"' | '\'', None) if is_command => quote = Some(character),
            (_, Some(open)) if character == open => quote = None,
            (',' | '，', None) => {
                seats.push(&text[start..index]);
                (start, is_command) = (index + character.len_utf8(), false);
            }
            _ => {}
        }
    }
    seats.push(&text[start..]);
    seats
}

impl fmt::Display for Protocol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Exec => "exec",
            Self::Uci => "uci",
            Self::Gtp => "gtp",
        })
    }
}

impl fmt::Display for PlayerSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Person(None) => f.write_str(UNNAMED),
            Self::Person(Some(name)) | Self::Unknown(name) => f.write_str(name),
            Self::Bot(kind) => kind.fmt(f),
            Self::Outside(protocol, command) => write!(f, "{protocol}:{command}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_windows_path_keeps_its_backslashes() {
        let words = split_keeping_backslashes(r#""C:\my engines\sf.exe" C:\nets\a.nnue"#).unwrap();
        assert_eq!(words, [r"C:\my engines\sf.exe", r"C:\nets\a.nnue"]);
    }
}

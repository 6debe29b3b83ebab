//! Who sits where, as `--players` and records write it.

use std::{fmt, path::Path, str::FromStr};

use common::{Level, Seat, text::tidy};

use crate::{
    failure::{Failure, Result},
    say, style,
};

/// How a person with no name is written.
const UNNAMED: &str = "human";

/// The most columns in a name, so that tables keep their shape.
const NAME_LIMIT: usize = 24;

/// One of Parlor's own players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BotKind {
    /// `bot:random`
    Random,
    /// `bot:greedy`
    Greedy,
    /// `bot:search`
    Search(Effort),
}

/// How hard a search bot thinks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// `bot:search`: the game's default.
    Usual,
    /// `bot:search:500`
    Nodes(u32),
    /// `bot:search:level3`, or `--level 3`.
    Level(Level),
}

/// How an outside program is spoken to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    /// `exec:`, Parlor's JSON replies.
    Exec,
    /// `uci:`, for chess engines.
    Uci,
    /// `gtp:`, for Go engines.
    Gtp,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Occupant {
    Person(Option<String>),
    Bot(BotKind),
    Outside(Protocol, String),
    /// A player in a record that these programs do not know, such as a library user's own bot.
    Stranger(String),
}

/// The occupants of a table, and what they are called on the screen.
#[derive(Clone, Debug)]
pub struct Seating {
    occupants: Vec<Occupant>,
    names: Vec<String>,
}

impl Seating {
    pub(crate) fn new(occupants: Vec<Occupant>) -> Self {
        let plain: Vec<_> = occupants.iter().map(Occupant::name).collect();
        let is_shared = |name| plain.iter().filter(|other| *other == name).count() > 1;
        let numbered = plain.iter().zip(1..).map(|(name, number)| match is_shared(name) {
            true => format!("{name} {number}"),
            false => name.clone(),
        });
        Self { names: numbered.collect(), occupants }
    }

    /// The seating that a record's players stand for.
    pub fn recorded(players: &[String]) -> Self {
        let occupant = |text: &String| text.parse().unwrap_or(Occupant::Stranger(text.clone()));
        Self::new(players.iter().map(occupant).collect())
    }

    /// The same names with nobody at the keyboard, so that a replay asks no one to act.
    pub(crate) fn spectated(&self) -> Self {
        let occupants = self.names.iter().cloned().map(Occupant::Stranger).collect();
        Self { occupants, names: self.names.clone() }
    }

    /// What the player in `seat` is called. It is safe to print.
    pub fn name(&self, seat: Seat) -> &str {
        self.names.get(seat.index()).map_or("?", String::as_str)
    }

    /// Whether `seat` is played from standard input.
    pub fn is_person(&self, seat: Seat) -> bool {
        matches!(self.occupants.get(seat.index()), Some(Occupant::Person(_)))
    }

    /// The seats that are played from standard input.
    pub fn people(&self) -> impl Iterator<Item = Seat> + Clone {
        Seat::all(self.occupants.len()).filter(|&seat| self.is_person(seat))
    }

    /// Each seat as `--players` would give it.
    pub fn written(&self) -> Vec<String> {
        self.occupants.iter().map(Occupant::to_string).collect()
    }

    pub(crate) fn occupants(&self) -> &[Occupant] {
        &self.occupants
    }

    /// The seat with this name, or this number from 1.
    pub(crate) fn find(&self, name: &str) -> Option<Seat> {
        let key = |name: &str| tidy(name).to_lowercase();
        let mut seats = Seat::all(self.names.len());
        let named = seats.clone().find(|&seat| key(self.name(seat)) == key(name));
        named.or_else(|| seats.find(|seat| (seat.index() + 1).to_string() == key(name)))
    }
}

impl Occupant {
    /// Reads the value of `--players`.
    pub fn list(text: &str) -> Result<Vec<Self>> {
        if let Ok(people) = tidy(text).parse::<i128>() {
            let people = u8::try_from(people).map_err(|_| usage(say!("people", count = people)))?;
            return Ok(vec![Self::Person(None); people.into()]);
        }
        split_seats(text).into_iter().map(str::parse).collect()
    }

    fn name(&self) -> String {
        match self {
            Self::Person(None) => say!("player"),
            Self::Bot(_) => say!("bot"),
            Self::Person(Some(name)) | Self::Stranger(name) => style::excerpt(name, NAME_LIMIT),
            Self::Outside(_, command) => {
                let words = shlex::split(command).unwrap_or_default();
                // `python3 bot.py` is better known by its script.
                let script = words.iter().find(|word| Path::new(word).extension().is_some());
                let name = script.or(words.first()).and_then(|word| Path::new(word).file_stem());
                style::excerpt(&name.unwrap_or_default().to_string_lossy(), NAME_LIMIT)
            }
        }
    }
}

/// Whether a word stands for the game's usual bot, and is no name of a person.
pub fn means_any_bot(word: &str) -> bool {
    ["bot", "computer", "电脑", "電腦"].contains(&&*word.to_lowercase())
}

/// Splits at commas, but for those quoted inside a command.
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

fn usage(message: String) -> Failure {
    Failure::Usage(message)
}

impl FromStr for Occupant {
    type Err = Failure;

    fn from_str(text: &str) -> Result<Self> {
        let text = text.trim();
        let unknown = || usage(say!("unknown-seat", seat = style::excerpt(text, 40)));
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
        match shlex::split(rest) {
            Some(words) if !words.is_empty() => Ok(Self::Outside(protocol, rest.trim().to_owned())),
            _ => Err(usage(say!("bad-command", seat = style::excerpt(text, 40)))),
        }
    }
}

impl Effort {
    /// A game's search bot, by its three constructors.
    pub fn bot<B: Default>(self, with_nodes: fn(u64) -> B, at_level: fn(Level) -> B) -> B {
        match self {
            Self::Usual => B::default(),
            Self::Nodes(nodes) => with_nodes(nodes.into()),
            Self::Level(level) => at_level(level),
        }
    }
}

impl BotKind {
    fn read(text: &str) -> Option<Self> {
        let text = text.to_ascii_lowercase();
        Some(match text.split(':').collect::<Vec<_>>()[..] {
            ["random"] => Self::Random,
            ["greedy"] => Self::Greedy,
            ["search"] => Self::Search(Effort::Usual),
            ["search", effort] => Self::Search(match effort.strip_prefix("level") {
                Some(level) => Effort::Level(level.parse().ok()?),
                None => Effort::Nodes(effort.parse().ok().filter(|&nodes| nodes > 0)?),
            }),
            _ => return None,
        })
    }
}

impl fmt::Display for BotKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Random => write!(f, "bot:random"),
            Self::Greedy => write!(f, "bot:greedy"),
            Self::Search(Effort::Usual) => write!(f, "bot:search"),
            Self::Search(Effort::Nodes(nodes)) => write!(f, "bot:search:{nodes}"),
            Self::Search(Effort::Level(level)) => write!(f, "bot:search:level{level}"),
        }
    }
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

impl fmt::Display for Occupant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Person(None) => f.write_str(UNNAMED),
            Self::Person(Some(name)) | Self::Stranger(name) => f.write_str(name),
            Self::Bot(kind) => kind.fmt(f),
            Self::Outside(protocol, command) => write!(f, "{protocol}:{command}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seats_are_written_as_they_are_read() {
        let seats = ["O'Neil", "human", "bot:search:500", "bot:search:level3", "exec:run 'a,b' c"];
        let seating = Seating::new(Occupant::list(&seats.join(", ")).unwrap());
        assert_eq!(seating.written(), seats);
        assert_eq!(seating.people().count(), 2);
        assert_eq!(seating.find("ｏ'neil"), Some(Seat::FIRST));
    }

    #[test]
    fn what_is_no_seat_is_bad_usage() {
        for text in
            ["", "a,,b", "-1", "999", "bot:clever", "bot:search:0", "exec:", "exec:'a", "a:b"]
        {
            assert!(matches!(Occupant::list(text), Err(Failure::Usage(_))), "{text}");
        }
    }
}

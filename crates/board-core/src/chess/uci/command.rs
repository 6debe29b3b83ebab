//! A line from a GUI.

use alloc::{borrow::ToOwned, string::String, vec::Vec};

use super::{Go, Setup};

/// What a GUI tells an engine.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// `uci`: name the engine and list its options.
    Uci,
    /// `isready`: answer once the earlier commands have been carried out.
    IsReady,
    /// `ucinewgame`: forget the earlier searches.
    NewGame,
    /// `setoption`
    SetOption {
        /// The name, in lower case.
        name: String,
        /// The value, which is empty for a button.
        value: String,
    },
    /// `position`
    Position(Setup),
    /// `go`
    Go(Go),
    /// `stop`: give the best move so far.
    Stop,
    /// `ponderhit`: the opponent played the expected move, so the engine's clock starts.
    PonderHit,
    /// `quit`
    Quit,
}

impl Command {
    /// Parses a line. As the protocol asks, unknown words are skipped.
    pub fn parse(line: &str) -> Option<Self> {
        let words: Vec<&str> = line.trim_start_matches('\u{feff}').split_whitespace().collect();
        (0..words.len()).find_map(|at| Self::starting_with(words[at], &words[at + 1..]))
    }

    fn starting_with(word: &str, rest: &[&str]) -> Option<Self> {
        Some(match word {
            "uci" => Self::Uci,
            "isready" => Self::IsReady,
            "ucinewgame" => Self::NewGame,
            "setoption" => {
                let (name, value) = split_at_word(split_at_word(rest, "name").1, "value");
                Self::SetOption { name: name.join(" ").to_lowercase(), value: value.join(" ") }
            }
            "position" => {
                let (start, moves) = split_at_word(rest, "moves");
                let fen =
                    (!start.contains(&"startpos")).then(|| split_at_word(start, "fen").1.join(" "));
                Self::Position(Setup {
                    fen,
                    moves: moves.iter().map(|&mv| mv.to_owned()).collect(),
                })
            }
            "go" => Self::Go(Go::parse(rest)),
            "stop" => Self::Stop,
            "ponderhit" => Self::PonderHit,
            "quit" => Self::Quit,
            _ => return None,
        })
    }
}

/// The words before `marker`, and those after it.
fn split_at_word<'a, 'b>(words: &'a [&'b str], marker: &str) -> (&'a [&'b str], &'a [&'b str]) {
    match words.iter().position(|&word| word == marker) {
        Some(at) => (&words[..at], &words[at + 1..]),
        None => (words, &[]),
    }
}

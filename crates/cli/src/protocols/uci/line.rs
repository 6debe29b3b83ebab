//! Parses UCI commands. Nothing here does any I/O or keeps state.

use std::time::Duration;

use board_core::chess::{FenError, FenRepair, History, Move, MoveError, Position, Variant};

use crate::failure::Result;

/// What a GUI tells an engine.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Uci,
    IsReady,
    NewGame,
    /// The name is in lower case, and the value is empty for a button.
    SetOption {
        name: String,
        value: String,
    },
    Position(Setup),
    Go(Go),
    Stop,
    PonderHit,
    Quit,
}

/// A position, as a start and the moves since.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    /// `None` for `startpos`.
    pub fen: Option<String>,
    pub moves: Vec<String>,
}

/// The limits of one search. Times and increments are White's and then Black's.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Go {
    pub time: [Option<Duration>; 2],
    pub increment: [Option<Duration>; 2],
    pub moves_to_go: Option<u32>,
    pub move_time: Option<Duration>,
    pub depth: Option<u32>,
    pub nodes: Option<u64>,
    pub mate: Option<u32>,
    pub search_moves: Vec<Move>,
    pub is_infinite: bool,
    pub is_pondering: bool,
}

/// Why a `position` command gives no position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    #[error("bad FEN: {0}")]
    Fen(#[from] FenError),
    #[error("bad move {0}: {1}")]
    Move(String, MoveError),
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

impl Go {
    fn parse(words: &[&str]) -> Self {
        let mut go = Self::default();
        for (at, &word) in words.iter().enumerate() {
            let rest = &words[at + 1..];
            // A GUI may send a clock that has run below zero.
            let number = rest.first().and_then(|text| text.parse::<i128>().ok());
            let small = number.map(|number| number.clamp(0, u32::MAX.into()) as u32);
            let time = small.map(|millis| Duration::from_millis(millis.into()));
            match word {
                "wtime" => go.time[0] = time,
                "btime" => go.time[1] = time,
                "winc" => go.increment[0] = time,
                "binc" => go.increment[1] = time,
                "movestogo" => go.moves_to_go = small.filter(|&moves| moves > 0),
                "movetime" => go.move_time = time,
                "depth" => go.depth = small,
                "mate" => go.mate = small,
                "nodes" => go.nodes = number.map(|number| number.clamp(0, u64::MAX.into()) as u64),
                "searchmoves" => {
                    go.search_moves = rest.iter().map_while(|mv| mv.parse().ok()).collect()
                }
                "infinite" => go.is_infinite = true,
                "ponder" => go.is_pondering = true,
                _ => {}
            }
        }
        go
    }
}

impl Setup {
    /// The game that results from playing the moves from the start position.
    pub fn history(&self, variant: Variant) -> Result<History, SetupError> {
        let fen = self.fen.clone().unwrap_or_else(|| Position::default().to_string());
        let mut history = History::new(read_start(&fen, variant)?);
        for mv in &self.moves {
            let played = match &**mv {
                "0000" => (history.position().after_pass().ok_or(MoveError::StillInCheck))
                    .map(|passed| history = History::new(passed)),
                _ => history.play_san(mv).map(drop),
            };
            played.map_err(|error| SetupError::Move(mv.clone(), error))?;
        }
        Ok(history)
    }
}

/// Parses a FEN. Unless the GUI has asked for Chess960, castling rights that only Chess960 allows
/// are dropped, since the GUI could not read such a castling move.
fn read_start(fen: &str, variant: Variant) -> Result<Position, FenError> {
    let (start, repairs) = Position::from_fen(fen, variant)?;
    // Castling rights written as files, such as `HAha`, are standard if standard chess allows them.
    if let (Variant::Standard, Ok(plain)) = (variant, start.to_string().parse::<Position>())
        && plain.variant() == Variant::Standard
    {
        return Ok(plain);
    }
    let mut fields: Vec<String> = fen.split_whitespace().map(String::from).collect();
    if !repairs.contains(&FenRepair::Chess960) || fields.len() < 3 {
        return Ok(start);
    }
    let is_standard = |right: &char| {
        let alone = Position::from_fen(&format!("{} {} {right}", fields[0], fields[1]), variant);
        alone.is_ok_and(|(position, _)| position.variant() == Variant::Standard)
    };
    fields[2] = fields[2].chars().filter(is_standard).chain(['-']).collect();
    fields.join(" ").parse()
}

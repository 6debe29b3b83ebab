//! What differs from game to game, and the games by name.

use arena::Match;
use beetle_core::BeetleGame;
use board_core::{
    chess::{self, ChessGame},
    go::{self, GoGame},
};
use common::{Evaluator, Game, Judge, Level, Sample, Seat};
use pacman_core::PacmanGame;
use point24_core::Point24Game;
use pyo3::prelude::*;
use sevens_core::SevensGame;
use ui::{files::ReadOptions, report::review::GameReport, setup::GameSetup};

use crate::{
    errors::{bad_value, quoted},
    files,
    game::AnyEncoded,
};

pub trait Playable: GameSetup<Options: Send> + GameReport + Sample {
    /// The option that names a file, which the program would read.
    const FILE_OPTION: Option<&'static str> = None;

    fn read_file(_options: &mut Self::Options, _file: &Bound<'_, PyAny>) -> PyResult<()> {
        Ok(())
    }

    /// The same game, with any moves that its config holds as actions that can be undone.
    fn with_start_as_history(_start: &Match<Self>) -> Option<Match<Self>> {
        None
    }

    fn plain_diagram(&self, seat: Seat) -> String;

    fn svg(&self) -> Option<String> {
        None
    }

    fn own_evaluator(_level: Option<Level>) -> Option<Box<dyn Evaluator<Self> + Send>> {
        None
    }

    fn encoded(_played: &Match<Self>) -> Option<&dyn AnyEncoded> {
        None
    }

    fn encoded_mut(_played: &mut Match<Self>) -> Option<&mut dyn AnyEncoded> {
        None
    }
}

/// The methods of a game whose view has `Display`, and of one that has `Encode` and `Judge` too.
macro_rules! methods {
    (drawn) => {
        fn plain_diagram(&self, seat: Seat) -> String {
            self.view(seat).to_string()
        }
    };
    (drawn, encoded) => {
        methods!(drawn);

        fn own_evaluator(level: Option<Level>) -> Option<Box<dyn Evaluator<Self> + Send>> {
            Some(Box::new(<Self as Judge>::evaluator(level)))
        }

        fn encoded(played: &Match<Self>) -> Option<&dyn AnyEncoded> {
            Some(played)
        }

        fn encoded_mut(played: &mut Match<Self>) -> Option<&mut dyn AnyEncoded> {
            Some(played)
        }
    };
}

impl Playable for BeetleGame {
    methods!(drawn);
}

impl Playable for Point24Game {
    methods!(drawn);
}

impl Playable for SevensGame {
    methods!(drawn, encoded);
}

impl Playable for PacmanGame {
    const FILE_OPTION: Option<&'static str> = Some("maze");

    methods!(drawn, encoded);

    fn read_file(options: &mut Self::Options, file: &Bound<'_, PyAny>) -> PyResult<()> {
        files::mazes(file).map(|mazes| options.maze = mazes)
    }
}

impl Playable for ChessGame {
    const FILE_OPTION: Option<&'static str> = Some("pgn");

    methods!(drawn, encoded);

    fn read_file(options: &mut Self::Options, file: &Bound<'_, PyAny>) -> PyResult<()> {
        if options.fen.is_some() || options.chess960 != Default::default() {
            return Err(bad_value("pgn gives the start, so leave out fen and chess960"));
        }
        files::first_game("pgn", file, ReadOptions::default()).map(|game| options.pgn = Some(game))
    }

    fn svg(&self) -> Option<String> {
        let last_move = self.history().plies().next_back().map(|(_, mv)| mv);
        Some(chess::Svg::from(self.position()).with_last_move(last_move).to_string())
    }
}

impl Playable for GoGame {
    const FILE_OPTION: Option<&'static str> = Some("sgf");

    methods!(drawn, encoded);

    fn read_file(options: &mut Self::Options, file: &Bound<'_, PyAny>) -> PyResult<()> {
        if options.size.is_some() || options.handicap != 0 {
            return Err(bad_value("sgf gives the start, so leave out size and handicap"));
        }
        let (rules, komi) = (options.rules, options.komi);
        let read_options = ReadOptions { rules, komi, is_scored: true, ..ReadOptions::default() };
        files::first_game("sgf", file, read_options).map(|game| options.sgf = Some(game))
    }

    fn with_start_as_history(start: &Match<Self>) -> Option<Match<Self>> {
        let (mut position, mut moves) = (start.game().position().clone(), Vec::new());
        while let Some(go::Step::Move(..)) = position.steps().last() {
            moves.push(position.undo()?);
        }
        let begin =
            |from: &_| Match::new(start.config().clone().with_start(from), start.seed()).ok();
        let mut played = begin(&position).filter(|_| !moves.is_empty())?;
        for (color, mv) in moves.into_iter().rev() {
            position.force(go::Step::Move(color, mv)).ok()?;
            // A file may have a move that the rules refuse. The history then begins after it.
            if played.apply(color.seat(), mv.into()).is_err() {
                played = begin(&position)?;
            }
        }
        Some(played)
    }

    fn svg(&self) -> Option<String> {
        Some(go::Svg::from(self.position()).to_string())
    }
}

/// Evaluates `$body` with `$G` as the game of this name.
macro_rules! named {
    ($name:expr, $G:ident => $body:expr) => {
        match $name {
            "beetle" => $crate::games::with!($G = beetle_core::BeetleGame, $body),
            "point24" => $crate::games::with!($G = point24_core::Point24Game, $body),
            name => $crate::games::encoded_named!(name, $G => $body),
        }
    };
}

/// The same, among the games that have action numbers.
macro_rules! encoded_named {
    ($name:expr, $G:ident => $body:expr) => {
        match $name {
            "chess" => $crate::games::with!($G = board_core::chess::ChessGame, $body),
            "go" => $crate::games::with!($G = board_core::go::GoGame, $body),
            "pacman" => $crate::games::with!($G = pacman_core::PacmanGame, $body),
            "sevens" => $crate::games::with!($G = sevens_core::SevensGame, $body),
            name @ ("beetle" | "point24") => Err($crate::games::not_encoded(name)),
            name => Err($crate::games::unknown(name)),
        }
    };
}

macro_rules! with {
    ($G:ident = $game:ty, $body:expr) => {{
        type $G = $game;
        $body
    }};
}

pub(crate) use encoded_named;
pub(crate) use named;
pub(crate) use with;

pub fn not_encoded(name: &str) -> PyErr {
    bad_value(format!("{name} has no action numbers; chess, go, pacman and sevens have"))
}

pub fn unknown(name: &str) -> PyErr {
    let name = quoted(name);
    bad_value(format!("the games are beetle, chess, go, pacman, point24 and sevens, not {name}"))
}

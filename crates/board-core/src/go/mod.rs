//! Go: the rules of five rule sets, counting, life and death, [SGF](sgf) and an opponent.
//!
//! | Type | Is |
//! |---|---|
//! | [`Board`] | stones, captures and simple ko, with no allocation: the thing to copy in a search |
//! | [`Position`] | a board with turns, superko, a handicap, undo and a [`Count`] |
//! | [`GoGame`] | a position behind the [`Game`](common::Game) contract, with the talk over dead stones |
//! | [`SearchBot`], [`dead_stones`] | judgement, which may improve between releases |
//!
//! ```
//! use board_core::go::{self, Color, MoveError, Position, RuleSet, Size, sgf};
//!
//! // Play.
//! let mut position = Position::new(Size::square(9)?, RuleSet::Japanese);
//! position.play("E5".parse()?)?;
//! assert_eq!(position.play("E5".parse()?), Err(MoveError::Occupied));
//! assert!(sgf::Game::from(&position).to_string().contains(";B[ee]"));
//!
//! // Read a finished game, find its dead stones, and count it.
//! let file = b"(;SZ[7]RU[Japanese]KM[0]AB[da:dg]AW[ea:eg][bd];B[];W[])";
//! let finished = sgf::read(file).next().expect("one game")?.replay().into_position()?;
//! let dead = go::dead_stones(finished.board());
//! assert_eq!(dead, ["B4".parse()?]);
//!
//! let count = finished.count(&dead);
//! assert_eq!(count.to_string(), "B+8");
//! assert_eq!(count.tally(Color::Black).territory(), 21);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod areas;
mod around;
mod board;
mod color;
mod connections;
mod count;
mod diagram;
mod fault;
mod game;
mod grid;
pub mod gtp;
mod judge;
mod liberties;
mod moves;
mod opening;
mod point;
mod point_set;
mod position;
mod proposal;
mod result;
mod rules;
mod search;
mod seen;
mod seki;
pub mod sgf;
mod size;
mod step;
mod svg;

pub use board::Board;
pub use color::Color;
pub use count::{Count, Tally};
pub use diagram::ParseBoardError;
pub(crate) use diagram::write_diagram;
pub use fault::{Fault, fault};
pub use game::{Action, ActionError, Config, ConfigError, Event, GoGame, Phase, View};
pub use moves::{Captures, Move, MoveError};
pub use opening::seeded_opening;
pub use point::{ParsePointError, Point};
pub use position::{HandicapError, Position};
pub use proposal::corrected_dead_stones;
pub use result::GameResult;
pub use rules::{KoRule, Komi, ParseRuleError, Revision, RuleSet, Rules};
pub use search::training;
pub use search::{
    Analysis, Candidate, Estimate, Search, SearchBot, count_with_closed_borders, dead_stones,
    seki_stones,
};
pub use sgf::problems::problems;
pub use size::{Size, SizeError};
pub use step::{ParseStepError, Step};
pub use svg::{Mark, Svg};

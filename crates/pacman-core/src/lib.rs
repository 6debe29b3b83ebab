//! Pac-Man with a health bar: rules, mazes and bots.
//!
//! One [`Action`] is one tick. A game is its [`Config`], its seed and its actions, so the same
//! three give the same game on every platform and in every release.
//!
//! ```
//! use pacman_core::common::{Bot, Game, Seat, Seed};
//! use pacman_core::{Action, Config, Direction, Event, GreedyBot, Maze, PacmanGame};
//!
//! // A maze is text. `Config::default()` plays the four built-in ones in turn.
//! let maze: Maze = "%%%%%%%\n%P..o.%\n%%%%%%%".parse()?;
//! let seed = Seed::new(7);
//! let mut game = PacmanGame::new(&Config::default().with_mazes([maze]), seed)?;
//!
//! // A step tells what it caused. A step into a wall is refused, and no time passes.
//! let events = game.apply(Seat::FIRST, Action::Step(Direction::Right))?;
//! assert!(events.iter().any(|event| matches!(event, Event::Pellet { .. })));
//! assert!(game.apply(Seat::FIRST, "up".parse()?).is_err());
//!
//! // A bot sees a view, which holds everything but the ghosts' next whim.
//! let (mut bot, mut rng) = (GreedyBot::default(), seed.bot(Seat::FIRST, 0));
//! while let Some(action) = bot.choose(game.view(Seat::FIRST), &mut rng) {
//!     game.apply(Seat::FIRST, action)?;
//! }
//! assert_eq!(game.view(Seat::FIRST).score(), 80);
//! assert_eq!(game.outcome().map(|outcome| outcome.reason()), Some("cleared"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The crate is `no_std` with `alloc`.

#![no_std]

extern crate alloc;

mod action;
mod config;
mod diagram;
mod difficulty;
mod direction;
mod encode;
mod escape;
mod event;
mod fault;
mod game;
mod ghost;
mod greedy;
mod judge;
mod maze;
mod pellets;
mod preset;
mod rules;
mod rules_text;
mod score_table;
mod search;
mod steering;
mod steps;
mod view;

pub use action::{Action, ActionError};
pub use common;
pub use config::{Config, ConfigError};
pub use direction::Direction;
pub use event::Event;
pub use fault::Fault;
pub use game::PacmanGame;
pub use ghost::{Mode, Temper};
pub use greedy::GreedyBot;
pub use maze::{Maze, MazeError, Point, Tile};
pub use preset::Preset;
pub use score_table::{HighScore, ScoreTable};
pub use search::SearchBot;
pub use steering::Steering;
pub use steps::{Steps, StepsError};
pub use view::{Ghost, View};

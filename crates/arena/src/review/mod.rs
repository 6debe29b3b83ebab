//! Judges the moves of a game with an [`Evaluator`](common::Evaluator).
//!
//! A [`Choice`] is a move with the game as it stood. They come from a [`Match`](crate::Match), or
//! from a file whose moves no match could hold. Each gets a [`Judgement`] that rests only on the
//! mover's view, and a [`Review`] has those of a whole game.
//!
//! ```
//! use beetle_core::{BeetleGame, Config};
//! use parlor_arena::review::{Choice, Grade, Review};
//! use parlor_arena::{Entrant, Lineup, Match, Mcts, common::Seed};
//!
//! let mut played = Match::<BeetleGame>::new(Config::default(), Seed::new(7))?;
//! Lineup::new(vec![Entrant::random(); 2].iter().map(Some)).play_on(&mut played);
//!
//! let review = Review::new(Choice::all_of(&played), || Mcts::new(20));
//! // Nothing is chosen in Beetle, so nothing is done badly.
//! assert!(review.moves().iter().all(|judged| judged.grade() == Grade::Good));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod choice;
mod game;
mod judgement;

pub use choice::Choice;
pub use game::Review;
pub use judgement::{Grade, Judgement};

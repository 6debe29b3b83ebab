//! Judges the moves of a game with an [`Evaluator`](common::Evaluator).
//!
//! A [`Reviewer`] takes a [`GameTree`](common::GameTree) and gives a [`Review`], which has a
//! [`Judgement`] of each move. A judgement rests only on what the mover could see. A [`Choice`] is
//! a single move with the game as it stood.
//!
//! ```
//! use parlor_arena::common::{GameTree, Judge};
//! use parlor_arena::{Match, review::{ReviewError, Reviewer}};
//!
//! fn print_key_moments<G: Judge>(played: &Match<G>) -> Result<(), ReviewError> {
//!     let review = Reviewer::new(None).review(&GameTree::from(played))?;
//!     for moment in review.key_moments(3) {
//!         println!("{moment}");
//!     }
//!     Ok(())
//! }
//! ```

mod accuracy;
mod choice;
mod game;
mod judgement;
mod player;
mod positions;
mod reviewer;
mod significance;

pub use choice::Choice;
pub use common::Grade;
pub use game::Review;
pub use judgement::{Judgement, NoFault};
pub use player::{Errors, Example, PlayedGame, PlayerReport, RecurringFault, Results, Weakness};
pub use reviewer::{ReviewError, Reviewer};

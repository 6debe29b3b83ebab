//! Judges the moves of a game with an [`Evaluator`](common::Evaluator).
//!
//! A [`Choice`] is a move with the game as it stood. They come from a [`Match`](crate::Match), or
//! from a file whose moves no match could hold. Each gets a [`Judgement`] that rests only on the
//! mover's view, and a [`Review`] has those of a whole game.
//!
//! ```
//! use parlor_arena::review::{Choice, Review};
//! use parlor_arena::{Match, Mcts, common::Sample};
//!
//! fn print_key_moments<G: Sample>(played: &Match<G>) {
//!     let review = Review::new(Choice::all_of(played), || Mcts::new(2000));
//!     for moment in review.key_moments(3) {
//!         let (action, better) = (moment.played().action(), moment.best().action());
//!         println!("{action} cost {:.0}%, and {better} was better", 100.0 * moment.loss());
//!     }
//! }
//! ```

mod choice;
mod game;
mod judgement;

pub use choice::Choice;
pub use game::Review;
pub use judgement::{Grade, Judgement};

//! 24 points: use each of four cards once, with `+ − × ÷` and parentheses, to make 24.
//!
//! The solver, the judge and the measure of difficulty stand on their own. They take two to six
//! numbers and any target, and their arithmetic is exact.
//!
//! ```
//! use point24_core::{Grade, Hand, Verdict, difficulty, judge, solve};
//!
//! let hand: Hand = "3 3 8 8".parse()?;
//! assert_eq!(solve(&hand, 24)[0].to_string(), "8/(3-8/3)");
//! assert_eq!(difficulty(&hand, 24).map(Grade::of), Some(Grade::Hard));
//!
//! // Answers are read as people write them.
//! assert_eq!(judge(&hand, 24, "8 ÷ (3 − 8 ÷ 3) = 24"), Verdict::Correct);
//! assert_eq!(judge(&hand, 24, "8+8+3+3"), Verdict::WrongValue { value: 22.into() });
//! # Ok::<(), point24_core::HandError>(())
//! ```
//!
//! A [`Puzzle`] judges by either set of [`Rules`], on up to 16 numbers, and finds the answer in a
//! language model's response.
//!
//! ```
//! use point24_core::{Numbers, Puzzle, Rules};
//!
//! let puzzle = Puzzle::new(Numbers::new([75, 14, 8, 4, 3, 1])?, 308).with_rules(Rules::Countdown);
//! let answer = puzzle.extract(r"75 × 4 is close, so: $\boxed{75 \times 4 + 8}$").unwrap();
//! assert!(puzzle.judge(&answer).is_correct());
//! # Ok::<(), point24_core::HandError>(())
//! ```
//!
//! A [`Dealer`] makes tasks of any size, and the [`sheet`] module marks a class's answers to them.
//!
//! [`Point24Game`] is the race. It reads no clock: each action carries its elapsed time.
//!
//! ```
//! use point24_core::common::{Bot, Game, Seat, Seed};
//! use point24_core::{Config, Point24Game, SearchBot};
//!
//! let (seed, seat) = (Seed::new(7), Seat::FIRST);
//! let mut game = Point24Game::new(&Config::default().with_rounds(3), seed)?;
//! let mut rng = seed.bot(seat, 0);
//! while let Some(action) = SearchBot::default().choose(game.view(seat), &mut rng) {
//!     println!("{}: {action}", game.view(seat).cards());
//!     game.apply(seat, action)?;
//! }
//! assert_eq!(game.outcome().unwrap().scores()[0].points(), 3.0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The crate is `no_std` with `alloc`.

#![no_std]

extern crate alloc;
#[cfg(feature = "files")]
extern crate std;

mod bot;
pub mod countdown;
mod dealer;
mod difficulty;
mod evaluate;
mod expression;
mod extract;
mod game;
mod hand;
mod hint;
mod judge;
mod mark;
mod numbers;
mod puzzle;
mod race_review;
mod rational;
mod read;
mod rules;
mod school;
pub mod sheet;
mod solved;
mod solver;
mod working;

pub use bot::SearchBot;
pub use common;
pub use dealer::{Deal, DealError, Dealer, Task};
pub use difficulty::{Grade, difficulty};
pub use evaluate::{Operation, Step};
pub use expression::{Expression, Numeral, Token};
pub use game::{
    Action, ActionError, Config, ConfigError, Deals, Event, Point24Game, Summary, View,
};
pub use hand::{Hand, HandError};
pub use hint::{Hint, hint};
pub use judge::{Answer, Verdict, WrongStep, judge};
pub use mark::Mark;
pub use numbers::Numbers;
pub use puzzle::{Puzzle, Reading};
pub use race_review::{AnswerCount, MissedRound, RaceReview};
pub use rational::{EvaluateError, Operator, ParseRationalError, Rational};
pub use read::{Fault, ReadError};
pub use rules::Rules;
pub use solved::{Nearest, Solved};
pub use solver::{is_solvable, solve};
pub use working::Working;

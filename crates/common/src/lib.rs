//! The parts of every Parlor game: seeds, dice, cards, and the [`Game`] and [`Bot`] traits.
//!
//! ```
//! use parlor_common::{Card, CardSet, Deck, Die, Seed};
//!
//! // A seed gives the same draws on every platform and in every release.
//! let mut rng = Seed::new(7).chance();
//! let die = Die::roll(&mut rng);
//! assert_eq!(die, Die::roll(&mut Seed::new(7).chance()));
//!
//! // A hand is a 64-bit set.
//! let hand: CardSet = Deck::shuffled(&mut rng).take(13).collect();
//! assert_eq!(hand.len(), 13);
//!
//! let seven: Card = "S7".parse()?;
//! assert!(CardSet::FULL.contains(seven));
//! # Ok::<(), parlor_common::ParseCardError>(())
//! ```
//!
//! A game that also has [`Sample`] can be searched from any view, and an [`Evaluator`] says what each
//! action is worth. A game that is a [`Judge`] also says why a move was bad. A [`GameTree`] is a
//! recorded game, from any kind of file.
//!
//! The crate is `no_std` with `alloc`. The feature `rand_0_10` makes [`Rng`] a generator for rand 0.10.

#![no_std]

extern crate alloc;
#[cfg(any(test, feature = "std"))]
extern crate std;

mod bot;
mod card;
mod card_set;
mod clock;
mod date;
mod deck;
mod die;
mod encode;
mod evaluator;
mod events;
mod game;
mod judge;
mod layout;
mod level;
mod outcome;
mod problem;
mod refusal;
mod rng;
mod sample;
mod seat;
mod seed;
mod selection;
pub mod text;
mod tree;
mod word;

pub use bot::{Bot, RandomBot};
pub use card::{Card, ParseCardError, Rank, Suit};
pub use card_set::{CardSet, Cards};
pub use clock::{Clock, Overtime, TimeControl, TimeControlError};
pub use date::{Date, ParseDateError};
pub use deck::Deck;
pub use die::Die;
pub use encode::Encode;
pub use evaluator::{ActionValue, ActionValues, Effort, Evaluator};
pub use events::{Events, EventsIter};
pub use game::{Game, Turn, View};
pub use judge::{Grade, Judge, Phase};
pub use layout::{BufferError, Layout, Symmetry};
pub use level::{Level, ParseLevelError};
pub use outcome::{Outcome, Score, Scoring};
pub use problem::{Attempt, Problem, ProblemError};
pub use refusal::{Refusal, RefusalKind, Refused};
pub use rng::Rng;
pub use sample::Sample;
pub use seat::Seat;
pub use seed::{ParseSeedError, Seed};
pub use selection::{GameNumbers, ParseGameNumbersError, Selection};
pub use tree::{GameTree, Node, NodeId, Note, Source, Step};

#[doc(hidden)]
pub use serde as __serde;

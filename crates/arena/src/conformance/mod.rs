//! Checks by seeded random play that a game keeps the promises of its traits.
//!
//! ```
//! use beetle_core::{BeetleGame, Config};
//! use parlor_arena::{common::Seed, conformance};
//!
//! conformance::check::<BeetleGame>(&Config::default(), Seed::new(7))?;
//! # Ok::<(), conformance::Violation>(())
//! ```
//!
//! Only a game knows what it hides, so a game with secrets also needs a test of its own that
//! rearranges them and compares the views, and one that its samples agree with what was shown.

mod contract;
mod encoding;
mod evaluator;
mod sample;
mod sight;
mod violation;

pub use contract::check;
pub use encoding::{check_encoding, check_encoding_hides};
pub use evaluator::check_evaluator;
pub use sample::check_sample;
pub use violation::Violation;

//! The Go Text Protocol, version 2: Parlor's bot as an engine that answers lines of text.
//!
//! An [`Engine`] knows every command that needs no file. The caller reads and prints the lines.
//!
//! ```
//! use board_core::common::Seed;
//! use board_core::go::gtp::{Engine, Request};
//! use board_core::go::{RuleSet, SearchBot};
//!
//! let mut engine = Engine::new(RuleSet::Chinese.into(), SearchBot::with_nodes(10), Seed::new(7));
//! let mut respond = |line| Request::read(line).map(|it| it.response(engine.answer(&it)));
//! assert_eq!(respond("1 play black Q16").unwrap(), "=1 \n");
//! assert_eq!(respond("2 play white Q16").unwrap(), "?2 illegal move\n");
//! assert_eq!(respond("# A comment gets no response."), None);
//! ```

mod analysis;
mod engine;
mod request;
mod time;

pub use engine::Engine;
pub use request::{Answer, Request};

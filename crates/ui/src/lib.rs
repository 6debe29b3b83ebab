//! What people read and type in Parlor's games, as pure functions.
//!
//! Nothing here touches a stream, a file or a clock: the user's [`Prefs`](text::prefs::Prefs) and
//! the time come in as values, and what is to be done goes out as values. The folders import
//! downwards only, from [`games`] through [`report`] and [`session`] to [`text`].
//!
//! This library serves Parlor's own programs, and its API may change in any release.

#![allow(missing_docs, missing_debug_implementations)]

pub mod games;
pub mod report;
pub mod session;
pub mod text;

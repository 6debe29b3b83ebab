//! What people read and type in Parlor's games, as pure functions.
//!
//! Nothing here opens a file or reads a clock: the user's [`Prefs`](text::Prefs) and the
//! time are passed in, and requests for input and output are returned. Each folder imports only
//! from those before it in this list: [`text`], [`files`], [`setup`], [`prompt`], [`play`],
//! [`study`], [`report`], [`games`].
//!
//! This library serves Parlor's own programs, and its API may change in any release.

#![allow(missing_docs, missing_debug_implementations)]

pub mod files;
pub mod games;
pub mod play;
pub mod prompt;
pub mod report;
pub mod setup;
pub mod study;
pub mod text;

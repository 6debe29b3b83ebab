//! A program for each release, which uses what that release's docs show. It is only compiled.
//!
//! `.ci/promises` fails if one of them is edited, unless the edit is an upgrade step that the
//! changelog gives. To take such a step, put `//- ` before each old line, and end each new line
//! with ` //+ ` and some words that stand in `CHANGELOG.md`.

#![allow(unused, clippy::all)]

#[rustfmt::skip]
mod release_1_1;
#[rustfmt::skip]
mod release_1_2;

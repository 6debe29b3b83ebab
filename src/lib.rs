//! Holds the examples and tests that span the workspace.

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

#[cfg(doctest)]
#[doc = include_str!("../docs/bots.md")]
struct Bots;

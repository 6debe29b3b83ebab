//! Sevens through its public API.

mod bots;
mod notation;
mod rules;
mod setup;
mod support;

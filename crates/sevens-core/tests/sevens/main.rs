//! Sevens through its public API.

mod bots;
mod faults;
mod notation;
mod rules;
mod sample;
mod setup;
mod support;

//! The input and output of Parlor's five programs: flags, keys, clocks, files and processes.
//!
//! Each module imports only from those after it in this list: [`games`], [`commands`],
//! [`protocols`], [`storage`], [`terminal`], [`failure`]. This library serves those programs alone,
//! and its API may change in any release.

#![allow(missing_docs, missing_debug_implementations)]

pub mod commands;
pub mod failure;
pub mod games;
pub mod protocols;
pub mod storage;
pub mod terminal;

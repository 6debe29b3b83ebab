//! What touches the machine in Parlor's five programs: flags, keys, clocks, files and processes.
//!
//! The folders import downwards only, from [`games`] through [`commands`], [`protocols`],
//! [`storage`] and [`terminal`] to [`failure`]. This library serves those programs alone, and its
//! API may change in any release.

#![allow(missing_docs, missing_debug_implementations)]

pub mod commands;
pub mod failure;
pub mod games;
pub mod protocols;
pub mod storage;
pub mod terminal;

//! Matches, records and simulation.

//! A board with no move rules.

//! Go under five rule sets.

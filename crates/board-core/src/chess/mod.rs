//! Chess by the FIDE laws.

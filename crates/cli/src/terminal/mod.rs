//! Line input, output and signals.

pub mod console;
pub mod full_screen;
pub mod locale;
pub mod out;
pub mod progress;
pub mod signals;

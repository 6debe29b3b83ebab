//! Line input, output and signals.

pub mod console;
mod full_screen;
pub mod locale;
pub mod out;
pub mod progress;
pub mod shell;
pub mod signals;

pub use console::Console;
pub use full_screen::{FullScreen, ScreenInput};

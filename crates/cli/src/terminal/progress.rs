use indicatif::{ProgressBar, ProgressStyle};
use ui::text::Prefs;

/// A progress bar on standard error, which is drawn only if that is a terminal.
pub fn bar(prefs: &Prefs, length: u64) -> ProgressBar {
    let look = ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} {eta_precise}");
    let look = look.unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(length).with_style(look.progress_chars(prefs.glyph("█░", "#-")))
}

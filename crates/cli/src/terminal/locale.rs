//! The user's locale.

use ui::text::messages::Language;

/// The language to speak if none is asked for.
pub fn language() -> Language {
    Language::of_locale(&sys_locale::get_locale().unwrap_or_default())
}

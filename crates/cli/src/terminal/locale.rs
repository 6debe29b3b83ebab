//! The user's locale.

use std::env;

use board_core::text::Region;
use ui::text::Language;

/// The language to speak if none is asked for.
pub fn language() -> Language {
    Language::of_locales(locales().iter().map(String::as_str))
}

/// Where the user is, as a hint for guessing an encoding.
pub fn region() -> Option<Region> {
    Region::of_locale(locales().first()?)
}

/// The locales in order of preference. As in gettext, the C locale overrules `LANGUAGE`.
fn locales() -> Vec<String> {
    let set = |name| env::var(name).ok().filter(|value| !value.is_empty());
    match ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set).as_deref() {
        Some("C" | "POSIX") => Vec::new(),
        _ => sys_locale::get_locales().collect(),
    }
}

//! The words that players read, from the Fluent catalogues in `locales/`.
//!
//! A game's catalogue has the same messages in every language, each named with the game's prefix.

use std::sync::{LazyLock, OnceLock, PoisonError, RwLock};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

/// A language that Parlor speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Language {
    /// English
    #[value(name = "en")]
    English,
    /// 简体中文
    #[value(name = "zh-Hans", aliases = ["zh", "zh-CN", "zh_CN"])]
    Simplified,
    /// 繁體中文
    #[value(name = "zh-Hant", aliases = ["zh-TW", "zh_TW", "zh-HK", "zh_HK"])]
    Traditional,
}

impl Language {
    fn of_locale(locale: &str) -> Self {
        let locale = locale.to_ascii_lowercase();
        let tags: Vec<_> = locale.split(['-', '_', '.', '@']).collect();
        match tags[..] {
            ["zh", "hant" | "tw" | "hk" | "mo", ..] => Self::Traditional,
            ["zh", ..] => Self::Simplified,
            _ => Self::English,
        }
    }
}

/// One catalogue's source in each [`Language`]. See [`catalogue!`](crate::catalogue).
#[derive(Clone, Copy, Debug)]
pub struct Catalogue(pub [&'static str; 3]);

/// Embeds `locales/*/NAME.ftl` as a [`Catalogue`](crate::words::Catalogue).
#[macro_export]
macro_rules! catalogue {
    ($name:literal) => {
        $crate::words::Catalogue([
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/locales/en/", $name, ".ftl")),
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/locales/zh-Hans/", $name, ".ftl")),
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/locales/zh-Hant/", $name, ".ftl")),
        ])
    };
}

/// A message in the user's language: `say!("saved", file = path.display())`.
///
/// Any value that has `Display` will do. Whole numbers can select plurals.
#[macro_export]
macro_rules! say {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::words::say(&$id, &[$((stringify!($name), $value.to_string())),*])
    };
}

static LANGUAGE: OnceLock<Language> = OnceLock::new();

static BUNDLE: LazyLock<RwLock<FluentBundle<FluentResource>>> = LazyLock::new(|| {
    let tag = if language() == Language::English { "en" } else { "zh" };
    let mut bundle = FluentBundle::new_concurrent(tag.parse().into_iter().collect());
    // Terminals show the marks that isolate a value as boxes.
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(resource(catalogue!("shell")));
    RwLock::new(bundle)
});

pub(crate) fn set_language(language: Language) {
    LANGUAGE.get_or_init(|| language);
}

/// The language asked for, or else the locale's.
pub fn language() -> Language {
    *LANGUAGE.get_or_init(|| Language::of_locale(&sys_locale::get_locale().unwrap_or_default()))
}

/// Makes a catalogue's messages known.
pub fn load(catalogue: Catalogue) {
    let mut bundle = BUNDLE.write().unwrap_or_else(PoisonError::into_inner);
    bundle.add_resource_overriding(resource(catalogue));
}

fn resource(catalogue: Catalogue) -> FluentResource {
    let source = catalogue.0[language() as usize];
    FluentResource::try_new(source.to_owned()).unwrap_or_else(|(sound_part, _)| sound_part)
}

/// What [`say!`](crate::say) calls. A message that is missing comes out as its name.
pub fn say(id: &str, values: &[(&'static str, String)]) -> String {
    try_say(id, values).unwrap_or_else(|| id.to_owned())
}

/// A message that a catalogue may or may not have.
pub fn try_say(id: &str, values: &[(&'static str, String)]) -> Option<String> {
    let bundle = BUNDLE.read().unwrap_or_else(PoisonError::into_inner);
    let pattern = bundle.get_message(id)?.value()?;
    let args: FluentArgs<'_> = values.iter().map(|(name, text)| (*name, value(text))).collect();
    Some(bundle.format_pattern(pattern, Some(&args), &mut Vec::new()).into_owned())
}

fn value(text: &str) -> FluentValue<'_> {
    match text.parse::<i32>() {
        Ok(number) if number.to_string() == text => number.into(),
        _ => text.into(),
    }
}

/// The items with the language's commas between them.
pub fn list<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    items.join(&say!("list-separator"))
}

#[cfg(test)]
mod tests {
    use super::Language::{self, *};

    #[test]
    fn the_script_follows_the_locale() {
        let locales = ["zh_CN.UTF-8", "zh-Hans-HK", "zh_TW.UTF-8", "zh-Hant", "de-DE", "C", ""];
        let wanted = [Simplified, Simplified, Traditional, Traditional, English, English, English];
        assert_eq!(locales.map(Language::of_locale), wanted);
    }
}

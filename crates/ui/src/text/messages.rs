//! The words that players read, from the Fluent catalogues in `locales/`.
//!
//! A game's catalogue has the same messages in every language, each named with the game's prefix.

use std::str::FromStr;

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use unicode_width::UnicodeWidthChar;

/// A language that Parlor speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    /// English
    English,
    /// 简体中文
    Simplified,
    /// 繁體中文
    Traditional,
}

impl Language {
    /// The first supported language among `locales`, such as `zh_TW.UTF-8`, or else English.
    pub fn of_locales<'a>(locales: impl IntoIterator<Item = &'a str>) -> Self {
        let spoken = |locale: &str| {
            let locale = locale.to_ascii_lowercase();
            match locale.split(['-', '_', '.', '@']).collect::<Vec<_>>()[..] {
                ["zh", "hant" | "tw" | "hk" | "mo", ..] => Some(Self::Traditional),
                ["zh", ..] => Some(Self::Simplified),
                ["en", ..] => Some(Self::English),
                _ => None,
            }
        };
        locales.into_iter().find_map(spoken).unwrap_or(Self::English)
    }
}

impl FromStr for Language {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        match name.to_ascii_lowercase().replace('_', "-").as_str() {
            "en" => Ok(Self::English),
            "zh-hans" | "zh" | "zh-cn" => Ok(Self::Simplified),
            "zh-hant" | "zh-tw" | "zh-hk" => Ok(Self::Traditional),
            _ => Err("the languages are en, zh-Hans and zh-Hant"),
        }
    }
}

/// One catalogue's source in each [`Language`].
#[derive(Clone, Copy, Debug)]
pub struct Catalogue(pub(crate) [&'static str; 3]);

/// Embeds `locales/*/NAME.ftl` as a [`Catalogue`].
macro_rules! catalogue {
    ($name:literal) => {
        $crate::text::Catalogue([
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/locales/en/", $name, ".ftl")),
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/locales/zh-Hans/", $name, ".ftl")),
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/locales/zh-Hant/", $name, ".ftl")),
        ])
    };
}
pub(crate) use catalogue;

/// The catalogues that all games share.
const SHARED: &[Catalogue] = &[
    catalogue!("collection"),
    catalogue!("games"),
    catalogue!("practice"),
    catalogue!("runs"),
    catalogue!("shell"),
    catalogue!("review"),
];

/// The translations of `--help`.
pub const USAGE: Catalogue = catalogue!("usage");

/// A message in the user's language: `say!(prefs, "saved", file = path.display())`.
///
/// As in a struct, `file` is short for `file = file`. Any value that has `Display` will do. Whole
/// numbers can select plurals. A message that is missing comes out as its name.
#[macro_export]
macro_rules! say {
    (@value $name:ident) => { $name };
    (@value $name:ident = $value:expr) => { $value };
    ($prefs:expr, $id:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $prefs.say(&$id, &[$((stringify!($name), $crate::say!(@value $name $(= $value)?).to_string())),*])
    };
}

/// The messages of one language.
pub(super) struct Messages(FluentBundle<FluentResource>);

impl Messages {
    pub fn new(language: Language, catalogues: &[Catalogue]) -> Self {
        let tag = if language == Language::English { "en" } else { "zh" };
        let mut bundle = FluentBundle::new_concurrent(tag.parse().into_iter().collect());
        // Fluent would wrap each value in Unicode isolation marks, which terminals show as boxes.
        bundle.set_use_isolating(false);
        for catalogue in SHARED.iter().chain(catalogues) {
            let resource = FluentResource::try_new(catalogue.0[language as usize].to_owned());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(sound_part, _)| sound_part));
        }
        Self(bundle)
    }

    pub fn format(&self, id: &str, values: &[(&'static str, String)]) -> Option<String> {
        let pattern = self.0.get_message(id)?.value()?;
        let args: FluentArgs<'_> = values.iter().map(|(name, text)| (*name, value(text))).collect();
        let text = self.0.format_pattern(pattern, Some(&args), &mut Vec::new()).into_owned();
        let unknown_script = values.iter().filter(|(name, _)| IN_ANY_SCRIPT.contains(name));
        Some(unknown_script.fold(text, |text, (_, value)| close_up(&text, value)))
    }
}

/// The message arguments that may or may not be Chinese. Chinese messages put spaces around them.
const IN_ANY_SCRIPT: [&str; 5] = ["name", "names", "winner", "items", "last"];

/// Removes the space before or after `value` if there is a Chinese character on both sides of it.
fn close_up(text: &str, value: &str) -> String {
    let Some((mut before, mut after)) = text.split_once(value) else { return text.to_owned() };
    let is_wide = |character: char| character.width() == Some(2);
    let plain = anstream::adapter::strip_str(value).to_string();
    if plain.starts_with(is_wide) {
        before = before.strip_suffix(' ').filter(|it| it.ends_with(is_wide)).unwrap_or(before);
    }
    if plain.ends_with(is_wide) {
        after = after.strip_prefix(' ').filter(|it| it.starts_with(is_wide)).unwrap_or(after);
    }
    [before, value, after].concat()
}

fn value(text: &str) -> FluentValue<'_> {
    match text.parse::<i32>() {
        Ok(number) if number.to_string() == text => number.into(),
        _ => text.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::Language::{self, *};

    #[test]
    fn a_name_is_set_off_from_chinese_only_if_it_is_not_chinese() {
        let prefs = crate::text::Prefs::new(Simplified, &[]);
        let undone = ["玩家", "ann", "电脑 2"].map(|name| crate::say!(prefs, "undone", name));
        assert_eq!(
            undone,
            ["已撤销玩家的上一步。", "已撤销 ann 的上一步。", "已撤销电脑 2 的上一步。"]
        );
        assert_eq!(prefs.either(["♠6", "♠8", "红桃7"]), "♠6、♠8 或红桃7");
    }

    #[test]
    fn the_script_follows_the_locale() {
        let locales = ["zh_CN.UTF-8", "zh-Hans-HK", "zh_TW.UTF-8", "zh-Hant", "de-DE", "C", ""];
        let wanted = [Simplified, Simplified, Traditional, Traditional, English, English, English];
        assert_eq!(locales.map(|locale| Language::of_locales([locale])), wanted);
    }
}

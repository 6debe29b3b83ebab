//! The values of flags are refused, or survive their text.

#![no_main]

use std::sync::LazyLock;

use board_core::chess::Rating;
use common::{Date, GameNumbers};
use ui::{
    setup::PlayerSpec,
    text::{Language, Prefs},
};

static PREFS: LazyLock<Prefs> = LazyLock::new(|| Prefs::new(Language::English, &[]));

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(date) = text.parse::<Date>() {
        assert_eq!(date.to_string().parse().ok(), Some(date));
    }
    if let Ok(rating) = text.parse::<Rating>() {
        assert_eq!(rating.to_string().parse().ok(), Some(rating));
    }
    if let Ok(numbers) = text.parse::<GameNumbers>() {
        assert!(numbers.first_after(0).is_some_and(|first| first <= numbers.last()));
    }
    for player in PlayerSpec::list(&PREFS, text).unwrap_or_default() {
        assert!(PlayerSpec::read(&PREFS, &player.to_string()).is_ok(), "{player}");
    }
});

//! The names in the `Variant` tag.

use alloc::string::String;

use crate::chess::position::Variant;

/// Parts of the names of variants that servers offer and whose rules are not those of chess.
const OTHER_RULES: [&str; 26] = [
    "3check",
    "antichess",
    "atomic",
    "bughouse",
    "capablanca",
    "crazyhouse",
    "darkchess",
    "duck",
    "extinction",
    "fivecheck",
    "fogofwar",
    "giveaway",
    "gothic",
    "horde",
    "janggi",
    "kingofthehill",
    "koth",
    "kriegspiel",
    "losers",
    "makruk",
    "racingkings",
    "seirawan",
    "shogi",
    "suicide",
    "threecheck",
    "xiangqi",
];

/// What a `Variant` tag means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Named {
    Known(Variant),
    /// The tag is empty, or `?`.
    Unstated,
    OtherRules,
    Unknown,
}

pub(super) fn read(name: &str) -> Named {
    let word: String = name.chars().filter(char::is_ascii_alphanumeric).collect();
    let word = word.to_ascii_lowercase();
    let has_any = |parts: &[&str]| parts.iter().any(|part| word.contains(part));
    match &*word {
        "" => Named::Unstated,
        "standard" | "chess" | "normal" | "classical" | "fromposition" => {
            Named::Known(Variant::Standard)
        }
        _ if has_any(&OTHER_RULES) => Named::OtherRules,
        "frc" => Named::Known(Variant::Chess960),
        _ if has_any(&["960", "fischer", "freestyle"]) => Named::Known(Variant::Chess960),
        _ => Named::Unknown,
    }
}

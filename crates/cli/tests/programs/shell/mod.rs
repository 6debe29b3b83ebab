//! What all the games share, tried on each of them from outside.

mod beetle;
mod collections;
#[cfg(unix)]
mod comparison;
mod files;
mod languages;
mod learning;
#[cfg(unix)]
mod long_runs;
#[cfg(unix)]
mod outside;
mod paths;
mod prompt;
#[cfg(unix)]
mod review;
mod saves;
mod simulation;
#[cfg(unix)]
mod terminal;
mod whole;

use serde_json::Value;

/// Each game's command, and options that are not its defaults.
const GAMES: [(&str, &str); 6] = [
    ("beetle", "--own-dice"),
    ("pacman-game", "--damage 40"),
    ("sevens", "--rules fan-tan"),
    ("board chess", "--chess960 100"),
    ("board go", "--size 7 --rules japanese --handicap 2"),
    ("point24", "--target 10"),
];

/// An action that does not end a young game.
fn any_action(state: &Value) -> String {
    let first = state["legal"].as_array().and_then(|legal| legal[0].as_str());
    first.unwrap_or("skip").to_owned()
}

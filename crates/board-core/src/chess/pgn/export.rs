//! The standard's export format, which every program reads.

use alloc::{
    collections::BTreeSet,
    format,
    string::{String, ToString},
    vec::Vec,
};
use core::fmt;

use super::{
    tags::GameResult,
    tree::Game,
    variant::{self, Named},
    writer::{Comments, write_movetext, write_tag},
};
use crate::chess::position::{Position, Variant};

impl Game {
    /// The game in export format: the Seven Tag Roster first, each tag once, the `FEN` as it was
    /// repaired, one result, and movetext in lines of 79 characters. `Display` changes none of these.
    ///
    /// ```
    /// let entry = board_core::chess::pgn::read("[result \"½-½\"] 1. d4 d5".as_bytes()).next();
    /// let text = entry.unwrap().game().export().to_string();
    /// assert!(text.starts_with("[Event \"?\"]\n[Site \"?\"]\n"));
    /// assert!(text.ends_with("[Result \"1/2-1/2\"]\n\n1. d4 d5 1/2-1/2\n"));
    /// ```
    pub fn export(&self) -> impl fmt::Display {
        fmt::from_fn(move |f| {
            let result = self.known_result();
            let mut written = BTreeSet::new();
            let derived = self.roster(result).into_iter().chain(self.setup());
            let others = self.tags().filter(|(name, _)| !is_setup(name));
            let others = others.map(|(name, value)| (name, value.into()));
            for (name, value) in derived.chain(others).chain(self.forfeit()) {
                if written.insert(name.to_ascii_lowercase()) {
                    write_tag(f, name, &value.replace(char::is_control, " "))?;
                }
            }
            writeln!(f)?;
            write_movetext(f, self, result, Comments::Wrapped)
        })
    }

    fn known_result(&self) -> GameResult {
        match self.result() {
            GameResult::Unknown => {
                self.tag("Result").and_then(GameResult::of_tag).unwrap_or_default()
            }
            known => known,
        }
    }

    fn roster(&self, result: GameResult) -> [(&str, String); 7] {
        ["Event", "Site", "Date", "Round", "White", "Black", "Result"].map(|name| {
            let value = self.tag(name).filter(|value| !value.trim().is_empty());
            let value = match name {
                "Date" => date(value.unwrap_or("????")),
                "Result" => result.to_string(),
                _ => value.unwrap_or("?").into(),
            };
            (name, value)
        })
    }

    fn setup(&self) -> Vec<(&str, String)> {
        let (start, mut tags) = (self.start(), Vec::new());
        let is_chess960 = start.variant() == Variant::Chess960;
        if is_chess960
            && self.tag("Variant").map(variant::read) != Some(Named::Known(start.variant()))
        {
            tags.push(("Variant", "Chess960".into()));
        }
        if is_chess960 || *start != Position::default() || self.tag("FEN").is_some() {
            tags.extend([("SetUp", "1".into()), ("FEN", start.to_string())]);
        }
        tags
    }

    /// The standard has no result for a forfeit, so a tag keeps the fact.
    fn forfeit(&self) -> Option<(&str, String)> {
        GameResult::of_forfeit(self.tag("Result")?).map(|_| ("Termination", "forfeit".into()))
    }
}

fn is_setup(name: &str) -> bool {
    name.eq_ignore_ascii_case("FEN") || name.eq_ignore_ascii_case("SetUp")
}

/// `2024-3-9` and `2024` become `2024.03.09` and `2024.??.??`. What is not year first is kept.
fn date(text: &str) -> String {
    let parts: Vec<&str> = text.trim().split(['.', '-', '/']).collect();
    let is_number = |part: &&str| part.bytes().all(|byte| byte.is_ascii_digit() || byte == b'?');
    let two = |at: usize| match parts.get(at).copied() {
        None | Some("" | "?") => "??".into(),
        Some(part) => format!("{part:0>2}"),
    };
    match parts[..] {
        [year, ..] if year.len() == 4 && parts.len() <= 3 && parts.iter().all(is_number) => {
            format!("{year}.{}.{}", two(1), two(2))
        }
        _ => text.into(),
    }
}

//! `board` on its own asks which game to play, and who plays it.

use std::ops::RangeInclusive;

use board_core::{
    chess::{ChessGame, Rating},
    go::{GoGame, Komi},
};
use common::Level;
use ui::{
    prompt::ReadAnswer,
    say,
    setup::{GameSetup, players},
    text::Prefs,
};

use crate::{
    failure::{Failure, Result},
    terminal::{Console, out},
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    Chess,
    Go,
    BeginnerGo,
    /// The lessons of the named game.
    Learn(&'static str),
    /// The free board of the named game.
    Free(&'static str),
}

/// Shows the menu, and turns the answers into a command line. [`Failure::Left`] if the user quits.
pub fn ask(prefs: &Prefs) -> Result<Vec<String>> {
    if prefs.is_json() {
        return Err(Failure::Usage(say!(prefs, "board-name-the-game")));
    }
    let mut menu = Menu { prefs, console: Console::open(prefs) };
    out::line(say!(prefs, "board-games"))?;
    let choice = menu.ask(&say!(prefs, "board-which"), &|answer| read_game(prefs, answer))?;
    let (game, sides, level) = match choice {
        Choice::Chess => ("chess", ["board-white", "board-black"], ChessGame::BOTS.usual_level),
        Choice::Go => ("go", ["board-black", "board-white"], GoGame::BOTS.usual_level),
        Choice::BeginnerGo => ("go", ["board-black", "board-white"], Some(Level::MIN)),
        Choice::Learn(game) => return Ok(["board", game, "learn"].map(String::from).into()),
        Choice::Free(game) => {
            return Ok(["board", game, "--rules=free", "--players=2"].map(String::from).into());
        }
    };
    out::line(say!(prefs, "board-names"))?;
    let seats = [
        menu.seat(sides[0], "human", say!(prefs, "player"))?,
        menu.seat(sides[1], "computer", say!(prefs, "board-computer"))?,
    ];
    let mut words = vec!["board".into(), game.into(), format!("--players={}", seats.join(","))];
    let size = if choice == Choice::Go { menu.number("board-size", 1..=25, 19)? } else { 9 };
    words.extend((choice != Choice::Chess).then(|| format!("--size={size}")));
    if let Some(level) = level.filter(|_| seats.iter().any(|seat| players::means_any_bot(seat))) {
        if choice == Choice::Chess {
            let ratings = (1..=8).filter_map(Level::new).map(Rating::of_level);
            out::line(say!(prefs, "board-ratings", ratings = prefs.list(ratings)))?;
        }
        words.push(format!("--level={}", menu.number("board-level", 1..=8, level.get())?));
    }
    // Ordinary Go asks for no handicap on a pipe, where the next lines of a script are its moves.
    let asks_handicap =
        choice == Choice::BeginnerGo || choice == Choice::Go && prefs.is_interactive();
    if asks_handicap && size >= 7 {
        words.extend(menu.handicap(size)?);
    }
    Ok(words)
}

struct Menu<'a> {
    prefs: &'a Prefs,
    console: Console,
}

impl Menu<'_> {
    fn ask<T>(&mut self, prompt: &str, read: ReadAnswer<'_, T>) -> Result<T> {
        self.console.question(prompt, read)?.ok_or(Failure::Left)
    }

    /// Who plays a side. Enter gives the `usual` seat, which is shown as `usual_name`.
    fn seat(&mut self, side: &str, usual: &str, usual_name: String) -> Result<String> {
        let prefs = self.prefs;
        let prompt = say!(prefs, "board-who", side = say!(prefs, side), usual = usual_name);
        self.ask(&prompt, &|name| match name {
            "" => Ok(usual.to_owned()),
            _ if name.contains([',', ':']) => Err(say!(prefs, "board-plain-name")),
            _ => Ok(name.to_owned()),
        })
    }

    fn number(&mut self, question: &str, range: RangeInclusive<u8>, usual: u8) -> Result<u8> {
        let prefs = self.prefs;
        self.ask(&format!("{} [{usual}]", say!(prefs, question)), &|answer| {
            let number = if answer.is_empty() { Some(usual) } else { answer.parse().ok() };
            let advice = || say!(prefs, "board-number", least = range.start(), most = range.end());
            number.filter(|number| range.contains(number)).ok_or_else(advice)
        })
    }

    /// The flags for the handicap and its komi.
    fn handicap(&mut self, size: u8) -> Result<Vec<String>> {
        let (prefs, most) = (self.prefs, if size >= 9 && size % 2 == 1 { 9 } else { 4 });
        let stones = self.number("board-handicap", 0..=most, 0)?;
        // A handicap of one stone places none: Black just moves first, against a small komi.
        let mut flags = Vec::from_iter((stones > 1).then(|| format!("--handicap={stones}")));
        if stones > 0 {
            flags.push(self.ask(&say!(prefs, "board-komi"), &|answer| {
                let komi = if answer.is_empty() { "0.5" } else { answer };
                let flag = komi.parse::<Komi>().map(|_| format!("--komi={komi}"));
                flag.map_err(|_| say!(prefs, "board-bad-komi"))
            })?);
        }
        Ok(flags)
    }
}

fn read_game(prefs: &Prefs, answer: &str) -> Result<Choice, String> {
    match answer.to_lowercase().as_str() {
        "1" | "c" | "chess" | "国际象棋" | "國際象棋" | "西洋棋" => Ok(Choice::Chess),
        "2" | "g" | "go" | "围棋" | "圍棋" => Ok(Choice::Go),
        "3" | "b" | "beginner" | "入门" | "入門" => Ok(Choice::BeginnerGo),
        "4" | "learn" | "learn chess" | "学习" | "學習" => Ok(Choice::Learn("chess")),
        "5" | "learn go" => Ok(Choice::Learn("go")),
        "6" | "free" | "free chess" => Ok(Choice::Free("chess")),
        "7" | "free go" => Ok(Choice::Free("go")),
        _ => Err(say!(prefs, "board-one-or-two")),
    }
}

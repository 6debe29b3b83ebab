//! `board` on its own: which game, and who plays it.

use std::ops::RangeInclusive;

use board_core::{
    chess::ChessGame,
    go::{GoGame, Komi},
};
use common::{Level, text::tidy};
use ui::{
    prompt::line::Input,
    say,
    setup::{game_setup::GameSetup, players},
    text::prefs::Prefs,
};

use crate::{
    failure::{Failure, Result},
    terminal::{console::Console, out},
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    Chess,
    Go,
    BeginnerGo,
}

/// The command line that the answers come to, or `None` if the user leaves.
pub fn ask(prefs: &Prefs) -> Result<Option<Vec<String>>> {
    if prefs.is_json() {
        return Err(Failure::Usage(say!(prefs, "board-name-the-game")));
    }
    let mut console = Console::open(prefs);
    out::line(say!(prefs, "board-games"))?;
    let which = say!(prefs, "board-which");
    let Some(choice) = ask_until(prefs, &mut console, &which, |it| read_game(prefs, it))? else {
        return Ok(None);
    };
    let (white, black) = (say!(prefs, "board-white"), say!(prefs, "board-black"));
    let (game, sides, level) = match choice {
        Choice::Chess => ("chess", [white, black], ChessGame::USUAL_LEVEL),
        Choice::Go => ("go", [black, white], GoGame::USUAL_LEVEL),
        Choice::BeginnerGo => ("go", [black, white], Some(Level::MIN)),
    };
    out::line(say!(prefs, "board-names"))?;
    let mut seats = Vec::new();
    for (side, usual) in sides.into_iter().zip(["human", "computer"]) {
        let usual_name =
            if usual == "human" { say!(prefs, "player") } else { say!(prefs, "board-computer") };
        let prompt = say!(prefs, "board-who", side = side, usual = usual_name);
        let read = |name: &str| read_seat(prefs, name, usual);
        let Some(seat) = ask_until(prefs, &mut console, &prompt, read)? else { return Ok(None) };
        seats.push(seat);
    }
    let mut words =
        vec!["board".to_owned(), game.to_owned(), format!("--players={}", seats.join(","))];
    let has_bot = seats.iter().any(|seat| players::means_any_bot(seat));
    let mut number = |question: &str, range: RangeInclusive<u8>, usual: u8| {
        let read = |answer: &str| read_number(prefs, answer, &range, usual);
        ask_until(prefs, &mut console, &format!("{} [{usual}]", say!(prefs, question)), read)
    };
    let size = match choice {
        Choice::Go => number("board-size", 1..=25, 19)?,
        Choice::BeginnerGo | Choice::Chess => Some(9),
    };
    let Some(size) = size else { return Ok(None) };
    words.extend((choice != Choice::Chess).then(|| format!("--size={size}")));
    if let Some(level) = level.filter(|_| has_bot) {
        let Some(level) = number("board-level", 1..=8, level.get())? else { return Ok(None) };
        words.push(format!("--level={level}"));
    }
    // A script that answers the menu goes straight on to its moves.
    let asks_handicap =
        choice == Choice::BeginnerGo || choice == Choice::Go && prefs.is_interactive();
    if asks_handicap && size >= 7 {
        let most = if size >= 9 && size % 2 == 1 { 9 } else { 4 };
        let Some(stones) = number("board-handicap", 0..=most, 0)? else { return Ok(None) };
        // One stone's handicap is the first move with no komi.
        words.extend((stones > 1).then(|| format!("--handicap={stones}")));
        if stones > 0 {
            let read = |answer: &str| match if answer.is_empty() { "0.5" } else { answer } {
                komi if komi.parse::<Komi>().is_ok() => Ok(format!("--komi={komi}")),
                _ => Err(say!(prefs, "board-bad-komi")),
            };
            let Some(komi) = ask_until(prefs, &mut console, &say!(prefs, "board-komi"), read)?
            else {
                return Ok(None);
            };
            words.push(komi);
        }
    }
    Ok(Some(words))
}

/// Asks until `read` takes the answer. Its error says what would do.
fn ask_until<T>(
    prefs: &Prefs,
    console: &mut Console,
    prompt: &str,
    read: impl Fn(&str) -> Result<T, String>,
) -> Result<Option<T>> {
    loop {
        let answer = match console.ask(&format!("{prompt} "))? {
            Input::End => return Ok(None),
            Input::TooLong => Err(say!(prefs, "too-long")),
            Input::Line(line) => match tidy(&line) {
                line if ["quit", "退出", "離開"].contains(&&*line.to_lowercase()) => {
                    return Ok(None);
                }
                line => read(&line),
            },
        };
        match answer {
            Ok(answer) => return Ok(Some(answer)),
            Err(advice) => out::line(advice)?,
        }
    }
}

fn read_game(prefs: &Prefs, answer: &str) -> Result<Choice, String> {
    match answer.to_lowercase().as_str() {
        "1" | "c" | "chess" | "国际象棋" | "國際象棋" | "西洋棋" => Ok(Choice::Chess),
        "2" | "g" | "go" | "围棋" | "圍棋" => Ok(Choice::Go),
        "3" | "b" | "beginner" | "入门" | "入門" => Ok(Choice::BeginnerGo),
        _ => Err(say!(prefs, "board-one-or-two")),
    }
}

fn read_seat(prefs: &Prefs, name: &str, usual: &str) -> Result<String, String> {
    match name.to_lowercase().as_str() {
        "" => Ok(usual.to_owned()),

        _ if name.contains([',', ':']) => Err(say!(prefs, "board-plain-name")),
        _ => Ok(name.to_owned()),
    }
}

fn read_number(
    prefs: &Prefs,
    answer: &str,
    range: &RangeInclusive<u8>,
    usual: u8,
) -> Result<u8, String> {
    let number = if answer.is_empty() { Some(usual) } else { answer.parse().ok() };
    let advice = || say!(prefs, "board-number", least = range.start(), most = range.end());
    number.filter(|number| range.contains(number)).ok_or_else(advice)
}

//! `board` on its own: which game, and who plays it.

use std::ops::RangeInclusive;

use common::text::tidy;
use ui::{
    say,
    session::{line::Input, players},
    text::prefs::Prefs,
};

use crate::{
    failure::{Failure, Result},
    terminal::{console::Console, out},
};

/// The command line that the answers come to, or `None` if the user leaves.
pub fn ask(prefs: &Prefs) -> Result<Option<Vec<String>>> {
    if prefs.is_json() {
        return Err(Failure::Usage(say!(prefs, "board-name-the-game")));
    }
    let mut console = Console::open(prefs);
    out::line(say!(prefs, "board-games"))?;
    let Some((game, sides)) =
        ask_until(prefs, &mut console, &say!(prefs, "board-which"), |it| read_game(prefs, it))?
    else {
        return Ok(None);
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
    let numbers = [
        (game == "go").then(|| ("size", say!(prefs, "board-size"), 1..=25, 19)),
        has_bot.then(|| ("level", say!(prefs, "board-level"), 1..=8, 3)),
    ];
    for (flag, question, range, usual) in numbers.into_iter().flatten() {
        let read = |answer: &str| read_number(prefs, answer, &range, usual);
        let prompt = format!("{question} [{usual}]");
        let Some(number) = ask_until(prefs, &mut console, &prompt, read)? else { return Ok(None) };
        words.push(format!("--{flag}={number}"));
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

/// The game, and its sides in the order that they move.
fn read_game(prefs: &Prefs, answer: &str) -> Result<(&'static str, [String; 2]), String> {
    let (white, black) = (say!(prefs, "board-white"), say!(prefs, "board-black"));
    match answer.to_lowercase().as_str() {
        "1" | "c" | "chess" | "国际象棋" | "國際象棋" | "西洋棋" => {
            Ok(("chess", [white, black]))
        }
        "2" | "g" | "go" | "围棋" | "圍棋" => Ok(("go", [black, white])),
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

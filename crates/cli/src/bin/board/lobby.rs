//! `board` on its own: which game, and who plays it.

use std::ops::RangeInclusive;

use cli::{Console, Failure, Input, Result, out, say};
use common::text::tidy;

/// The command line that the answers come to, or `None` if the user leaves.
pub fn ask() -> Result<Option<Vec<String>>> {
    if out::is_json() {
        return Err(Failure::Usage(say!("board-name-the-game")));
    }
    let mut console = Console::open();
    out::line(say!("board-games"))?;
    let Some((game, sides)) = ask_until(&mut console, &say!("board-which"), read_game)? else {
        return Ok(None);
    };
    out::line(say!("board-names"))?;
    let mut seats = Vec::new();
    for (side, usual) in sides.into_iter().zip(["human", "computer"]) {
        let usual_name = if usual == "human" { say!("player") } else { say!("board-computer") };
        let prompt = say!("board-who", side = side, usual = usual_name);
        let read = |name: &str| read_seat(name, usual);
        let Some(seat) = ask_until(&mut console, &prompt, read)? else { return Ok(None) };
        seats.push(seat);
    }
    let mut words =
        vec!["board".to_owned(), game.to_owned(), format!("--players={}", seats.join(","))];
    let has_bot = seats.iter().any(|seat| cli::means_any_bot(seat));
    let numbers = [
        (game == "go").then(|| ("size", say!("board-size"), 1..=25, 19)),
        has_bot.then(|| ("level", say!("board-level"), 1..=8, 3)),
    ];
    for (flag, question, range, usual) in numbers.into_iter().flatten() {
        let read = |answer: &str| read_number(answer, &range, usual);
        let prompt = format!("{question} [{usual}]");
        let Some(number) = ask_until(&mut console, &prompt, read)? else { return Ok(None) };
        words.push(format!("--{flag}={number}"));
    }
    Ok(Some(words))
}

/// Asks until `read` takes the answer. Its error says what would do.
fn ask_until<T>(
    console: &mut Console,
    prompt: &str,
    read: impl Fn(&str) -> Result<T, String>,
) -> Result<Option<T>> {
    loop {
        let answer = match console.ask(&format!("{prompt} "))? {
            Input::End => return Ok(None),
            Input::TooLong => Err(say!("too-long")),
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
fn read_game(answer: &str) -> Result<(&'static str, [String; 2]), String> {
    let (white, black) = (say!("board-white"), say!("board-black"));
    match answer.to_lowercase().as_str() {
        "1" | "c" | "chess" | "国际象棋" | "國際象棋" | "西洋棋" => {
            Ok(("chess", [white, black]))
        }
        "2" | "g" | "go" | "围棋" | "圍棋" => Ok(("go", [black, white])),
        _ => Err(say!("board-one-or-two")),
    }
}

fn read_seat(name: &str, usual: &str) -> Result<String, String> {
    match name.to_lowercase().as_str() {
        "" => Ok(usual.to_owned()),

        _ if name.contains([',', ':']) => Err(say!("board-plain-name")),
        _ => Ok(name.to_owned()),
    }
}

fn read_number(answer: &str, range: &RangeInclusive<u8>, usual: u8) -> Result<u8, String> {
    let number = if answer.is_empty() { Some(usual) } else { answer.parse().ok() };
    let advice = || say!("board-number", least = range.start(), most = range.end());
    number.filter(|number| range.contains(number)).ok_or_else(advice)
}

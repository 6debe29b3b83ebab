//! `board` on its own: which game, and who plays it.

use cli::{Console, Failure, Input, Result, out, say};
use common::text::tidy;

/// The command line that the answers come to, or `None` if the user leaves.
pub fn ask() -> Result<Option<[String; 3]>> {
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
    for (side, usual) in sides.into_iter().zip(["human", "bot:search"]) {
        let usual_name = if usual == "human" { say!("player") } else { say!("board-computer") };
        let prompt = say!("board-who", side = side, usual = usual_name);
        let read = |name: &str| read_seat(name, usual);
        let Some(seat) = ask_until(&mut console, &prompt, read)? else { return Ok(None) };
        seats.push(seat);
    }
    Ok(Some(["board".to_owned(), game.to_owned(), format!("--players={}", seats.join(","))]))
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
        "computer" | "bot" | "电脑" | "電腦" => Ok("bot:search".to_owned()),
        _ if name.contains([',', ':']) => Err(say!("board-plain-name")),
        _ => Ok(name.to_owned()),
    }
}

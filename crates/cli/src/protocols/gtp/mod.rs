//! `board go gtp`: the loop that reads commands and prints responses, and the commands for files.

mod rules;

use std::{
    io,
    path::Path,
    sync::atomic::{AtomicBool, Ordering},
    thread,
    time::Duration,
};

use board_core::go::{
    GoGame, Position,
    gtp::{Answer, Engine, Request},
    sgf::Game,
};
use ui::{files::ReadOptions, games::go::wording, prompt::Input, text::Prefs};

use crate::{
    failure::Result,
    storage::{EncodingArg, Existing, files, game_files, input},
    terminal::{console, out},
};

const OWN_COMMANDS: &[&str] = &["kata-get-rules", "kata-set-rules", "loadsgf", "printsgf"];
/// How long a search that has reached its playout limit sleeps between two checks of the input.
const REST: Duration = Duration::from_millis(20);

pub fn serve(prefs: &Prefs, engine: Engine) -> Result {
    let mut engine = engine.with_time(console::uptime).with_other_commands(OWN_COMMANDS);
    loop {
        let request = match next_line(&mut engine)? {
            Input::End => return Ok(()),
            Input::TooLong => {
                out::line(Request::default().response(Err("line longer than 64 KiB".into())))?;
                continue;
            }
            Input::Line(line) => Request::read(&line),
        };
        let Some(request) = request else { continue };
        let response = request.response(answer(prefs, &mut engine, &request));
        out::line(if engine.is_analysing() { response.trim_end() } else { &response })?;
        if request.command() == "quit" {
            return Ok(());
        }
    }
}

/// Waits for a line, while any analysis runs and reports.
fn next_line(engine: &mut Engine) -> Result<Input> {
    let (is_analysing, has_come) = (engine.is_analysing(), AtomicBool::new(false));
    let is_stopped = |is_idle| {
        thread::sleep(if is_idle { REST } else { Duration::ZERO });
        has_come.load(Ordering::Relaxed)
    };
    thread::scope(|scope| {
        let analyse = || engine.analyse(is_stopped, |line| out::line(line));
        let search = is_analysing.then(|| scope.spawn(analyse));
        let input = console::read_line(&mut io::stdin().lock());
        has_come.store(true, Ordering::Relaxed);
        let joined =
            search.map(|it| it.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        joined.transpose().and(Ok(input))
    })
}

fn answer(prefs: &Prefs, engine: &mut Engine, request: &Request) -> Answer {
    let (position, words) = (engine.position(), request.arguments());
    match request.command() {
        "kata-get-rules" => Ok(rules::write(position.rules())),
        "kata-set-rules" => {
            position.set_rules(rules::read(&words.join(" "), position.rules())?);
            Ok(String::new())
        }
        "loadsgf" => load(prefs, position, words),
        "printsgf" => {
            let text = Game::from(&*position).to_string();
            let Some(path) = words.first().filter(|&name| name != "-") else { return Ok(text) };
            let written = files::write(Path::new(path), text.as_bytes(), Existing::Replace);
            written.map(|()| String::new()).map_err(|why| why.words(prefs))
        }
        _ => engine.answer(request),
    }
}

/// Loads an SGF game up to the given move number, and answers with the colour to move.
fn load(prefs: &Prefs, position: &mut Position, words: &[String]) -> Answer {
    const CANNOT_LOAD: &str = "cannot load file";
    let before = words.get(1).map_or(Some(usize::MAX), |word| word.parse().ok());
    let (path, before) = words.first().map(Path::new).zip(before).ok_or("syntax error")?;
    let cannot_load = |why: String| {
        out::note(why);
        CANNOT_LOAD
    };
    if input::is_stdin(path) {
        return Err(CANNOT_LOAD.into());
    }
    let options = ReadOptions { decoding: EncodingArg::default().decoding(), ..Default::default() };
    let game = game_files::first::<GoGame>(prefs, path, options);
    let game = game.map_err(|why| cannot_load(why.words(prefs)))?;
    let (record, rules) = (game.tree.source::<Game>().ok_or(CANNOT_LOAD)?, position.rules());
    let loaded = record.replay_to(before.saturating_sub(1)).into_position();
    *position = loaded.map_err(|it| cannot_load(wording::error_in(&game.file, &it)))?;
    position.set_rules(rules.with_komi(record.komi().unwrap_or(rules.komi())));
    Ok(position.turn().to_string().to_lowercase())
}

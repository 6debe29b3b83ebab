//! The loop of `board go gtp`, which reads commands and prints responses.

use std::io;

use board_core::go::{Rules, SearchBot};
use common::Seed;
use ui::{prompt::Input, text::Prefs};

use super::{
    commands::Engine,
    line::{self, Request},
};
use crate::{
    failure::Result,
    terminal::{console, out},
};

pub fn serve(prefs: &Prefs, rules: Rules, bot: SearchBot, seed: Seed) -> Result {
    let mut engine = Engine::new(prefs, rules, bot, seed);
    loop {
        let read = || console::read_line(&mut io::stdin().lock());
        let input = match engine.analyser.take() {
            Some(analyser) if analyser.makes_move => {
                engine.genmove_with(&analyser).map(|()| read())?
            }
            // The analysis reports continue the last response, so an empty line must end them.
            Some(analyser) => {
                let rng = engine.stream(analyser.position.turn());
                analyser.run_during(rng, read).and_then(|it| out::line("").and(Ok(it)))?
            }
            None => read(),
        };
        let request = match input {
            Input::End => return Ok(()),
            Input::TooLong => {
                out::line(line::response(None, Err("line longer than 64 KiB")))?;
                continue;
            }
            Input::Line(line) => Request::read(&line),
        };
        if let Some(Request { id, command, arguments }) = request {
            let answer = engine.answer(&command, &arguments);
            let response = line::response(id.as_deref(), answer.as_deref().map_err(String::as_str));
            out::line(if engine.analyser.is_some() { response.trim_end() } else { &response })?;
            if command == "quit" {
                return Ok(());
            }
        }
    }
}

//! `board go gtp`.

use std::io;

use board_core::go::{Rules, SearchBot};
use common::Seed;
use ui::{session::line::Input, text::prefs::Prefs};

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
        let input = console::read_line(&mut io::stdin().lock());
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
            out::line(line::response(id.as_deref(), answer.as_deref().map_err(String::as_str)))?;
            if command == "quit" {
                return Ok(());
            }
        }
    }
}

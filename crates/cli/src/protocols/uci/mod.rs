//! `board chess uci`. Its output belongs to the protocol, so it is not translated.

mod thinker;

use std::{io, sync::Arc};

use board_core::chess::{
    Engine,
    uci::{Command, Options},
};
use ui::{
    prompt::{Input, line::LINE_LIMIT},
    text::style,
};

use crate::{
    failure::Result,
    terminal::{console, out},
};
use thinker::{Question, Thinker};

const NAME: &str =
    concat!("id name Parlor ", env!("CARGO_PKG_VERSION"), "\nid author the Parlor project");

pub fn serve() -> Result {
    let (mut thinker, mut options) = (Thinker::start(), Options::default());
    let (mut history, mut input) = (Some(Arc::default()), io::stdin().lock());
    loop {
        let line = match console::read_line(&mut input) {
            Input::Line(line) => line,
            Input::TooLong => {
                // Only a `position` line gets too long. Forget the old position, so that the next
                // `go` does not search it by mistake.
                history = None;
                complain(format!("a line may have {LINE_LIMIT} bytes at most"))?;
                continue;
            }
            Input::End => break,
        };
        match Command::parse(&line) {
            Some(Command::Uci) => out::line(format!("{NAME}\n{}\nuciok", Options::DECLARATIONS))?,
            Some(Command::IsReady) => {
                thinker.wait_until_ready();
                out::line("readyok")?;
            }
            Some(Command::NewGame) => thinker.then(Engine::clear),
            Some(Command::SetOption { name, value }) => {
                match (options.set(&name, &value), &*name) {
                    (Err(error), _) => complain(error)?,
                    (_, "hash") => {
                        thinker.then(move |it| *it = Engine::with_table_bytes(options.table_bytes))
                    }
                    (_, "clear hash") => thinker.then(Engine::clear),
                    _ => {}
                }
            }
            Some(Command::Position(setup)) => {
                let game = setup.history(options.variant);
                game.as_ref().err().map_or(Ok(()), complain)?;
                history = game.ok().map(Arc::new);
            }
            Some(Command::Go(go)) => {
                thinker.search(Question { history: history.clone(), go, options })
            }
            Some(Command::PonderHit) => thinker.start_clock(),
            Some(Command::Stop) => thinker.stop(),
            Some(Command::Quit) => {
                thinker.stop();
                break;
            }
            None if line.trim().is_empty() || line.starts_with("debug") => {}
            None => complain(format!("unknown command {}", style::excerpt(&line, 40)))?,
        }
    }
    thinker.finish();
    Ok(())
}

fn complain(fault: impl ToString) -> Result {
    out::line(format!("info string {}", style::excerpt(&fault.to_string(), 200)))
}

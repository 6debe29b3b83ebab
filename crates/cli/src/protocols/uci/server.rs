//! `board chess uci`. Its output belongs to the protocol, so it is not translated.

use std::{io, sync::Arc, time::Duration};

use board_core::chess::{Engine, History, Rating, Variant};
use ui::{
    prompt::{Input, line::LINE_LIMIT},
    text::style,
};

use super::{
    line::{Command, Go},
    thinker::{Options, Question, Thinker},
};
use crate::{
    failure::Result,
    terminal::{console, out},
};

const GREETING: &str = concat!(
    "id name Parlor ",
    env!("CARGO_PKG_VERSION"),
    "
id author the Parlor project
option name Hash type spin default 16 min 1 max 1024
option name Clear Hash type button
option name Threads type spin default 1 min 1 max 256
option name MultiPV type spin default 1 min 1 max 256
option name Move Overhead type spin default 10 min 0 max 5000
option name Ponder type check default false
option name SyzygyPath type string default <empty>
option name UCI_Chess960 type check default false
option name UCI_LimitStrength type check default false
option name UCI_Elo type spin default 1350 min 600 max 2350
option name UCI_ShowWDL type check default false
uciok"
);

struct Server {
    thinker: Thinker,
    history: Option<Arc<History>>,
    variant: Variant,
    options: Options,
}

pub fn serve() -> Result {
    let mut server = Server {
        thinker: Thinker::start(),
        history: Some(Arc::default()),
        variant: Variant::Standard,
        options: Options::default(),
    };
    let mut input = io::stdin().lock();
    loop {
        match console::read_line(&mut input) {
            Input::Line(line) => match Command::parse(&line) {
                Some(Command::Quit) => {
                    server.thinker.stop();
                    break;
                }
                Some(command) => server.obey(command)?,
                None if line.trim().is_empty() || line.starts_with("debug") => {}
                None => complain(format!("unknown command {}", style::excerpt(&line, 40)))?,
            },
            Input::TooLong => {
                // Only a `position` line gets too long. Forget the old position, so that the next
                // `go` does not search it by mistake.
                server.history = None;
                complain(format!("a line may have {LINE_LIMIT} bytes at most"))?;
            }
            Input::End => break,
        }
    }
    server.thinker.finish();
    Ok(())
}

fn complain(fault: impl ToString) -> Result {
    out::line(format!("info string {}", style::excerpt(&fault.to_string(), 200)))
}

impl Server {
    fn obey(&mut self, command: Command) -> Result {
        match command {
            Command::Uci => out::line(GREETING)?,
            Command::IsReady => {
                self.thinker.wait_until_ready();
                out::line("readyok")?;
            }
            Command::NewGame => self.thinker.then(Engine::clear),
            Command::SetOption { name, value } => self.set_option(&name, &value)?,
            Command::Position(setup) => {
                let history = setup.history(self.variant);
                history.as_ref().err().map_or(Ok(()), complain)?;
                self.history = history.ok().map(Arc::new);
            }
            Command::Go(go) => self.go(go),
            Command::Stop | Command::Quit => self.thinker.stop(),
            Command::PonderHit => self.thinker.start_clock(),
        }
        Ok(())
    }

    fn set_option(&mut self, name: &str, value: &str) -> Result {
        let (number, is_on) =
            (value.parse::<u32>().ok(), value.to_lowercase().parse::<bool>().ok());
        let options = &mut self.options;
        match (name, number, is_on) {
            ("hash", Some(mebibytes @ 1..=1024), _) => {
                let bytes = (mebibytes as usize) << 20;
                self.thinker.then(move |engine| *engine = Engine::with_table_bytes(bytes));
            }
            ("clear hash", ..) => self.thinker.then(Engine::clear),
            ("threads", Some(threads @ 1..=256), _) => options.threads = threads as usize,
            ("multipv", Some(lines @ 1..=256), _) => options.lines = lines as usize,
            ("move overhead", Some(millis @ ..=5000), _) => {
                options.overhead = Duration::from_millis(millis.into());
            }
            ("uci_chess960", _, Some(true)) => self.variant = Variant::Chess960,
            ("uci_chess960", _, Some(false)) => self.variant = Variant::Standard,
            ("uci_limitstrength", _, Some(is_on)) => options.limits_strength = is_on,
            ("uci_elo", Some(points), _) => {
                // A rating out of range may be meant for another engine, so it is clamped.
                let nearest =
                    if points < Rating::MIN.get().into() { Rating::MIN } else { Rating::MAX };
                options.rating = value.parse().unwrap_or(nearest);
            }
            ("uci_showwdl", _, Some(is_on)) => options.shows_wdl = is_on,
            // `Ponder` only says that `go ponder` may come.
            ("ponder", _, Some(_)) => {}
            ("syzygypath", ..) if matches!(value, "" | "<empty>") => {}
            ("syzygypath", ..) => {
                complain("SyzygyPath is unused: the engine computes its own tables of up to 4 men")?
            }
            _ => complain(format!("no option {name} takes the value {value:?}"))?,
        }
        Ok(())
    }

    fn go(&mut self, go: Go) {
        self.thinker.search(Question { history: self.history.clone(), go, options: self.options });
    }
}

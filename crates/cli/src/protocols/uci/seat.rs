//! `uci:` seats.

use std::time::{Duration, Instant};

use arena::{Entrant, Forfeit, ForfeitCause, Match, Player};
use board_core::chess::{Action, ChessGame, Color, Variant};
use common::{Overtime, Seat};
use ui::{setup::players, text::style};

use super::line::{Reply, Setup};
use crate::{
    failure::Result,
    protocols::program::{Engine, Program},
};

/// A word of the command such as `option.Hash=64` sets an option, as in cutechess.
const OPTION: &str = "option.";
const CHESS960: &str = "UCI_Chess960";

pub struct UciPlayer {
    engine: Engine,
    /// Kept from game to game.
    running: Option<Running>,
    is_in_game: bool,
}

struct Running {
    program: Program,
    /// The names of the options that it has.
    options: Vec<String>,
    variant: Variant,
}

impl UciPlayer {
    pub fn entrant(engine: Engine) -> Entrant<ChessGame> {
        let name = engine.to_string();
        Entrant::player(name, move || Self {
            engine: engine.clone(),
            running: None,
            is_in_game: false,
        })
    }

    /// The program, ready for a game of `variant`.
    fn ready(&mut self, variant: Variant) -> Result<&mut Program, Forfeit> {
        let timeout = self.engine.timeout;
        let running = match self.running.take() {
            Some(running) => self.running.insert(running),
            None => {
                let words = players::split_command(&self.engine.command).unwrap_or_default();
                let (settings, words): (Vec<_>, Vec<_>) =
                    words.into_iter().partition(|word| word.starts_with(OPTION));
                let (program, options) = (Program::spawn(&words)?, Vec::new());
                let running = Running { program, options, variant: Variant::Standard };
                let running = self.running.insert(running);
                running.greet(&settings, timeout)?;
                running
            }
        };
        if !std::mem::replace(&mut self.is_in_game, true) {
            running.begin_game(variant, timeout)?;
        }
        Ok(&mut running.program)
    }

    fn kill(&mut self) {
        self.is_in_game = false;
        self.running.take().into_iter().for_each(|running| running.program.kill());
    }
}

impl Running {
    fn greet(&mut self, settings: &[String], timeout: Duration) -> Result<(), Forfeit> {
        let options = &mut self.options;
        ask(&mut self.program, "uci", timeout, |reply| {
            // An engine that lists options without end must not fill the memory.
            if let (Reply::Option(name), ..1000) = (reply, options.len()) {
                options.push(name.to_owned());
            }
            (reply == Reply::UciOk).then_some(())
        })?;
        for setting in settings.iter().map(|word| &word[OPTION.len()..]) {
            let (name, value) = setting.split_once('=').unwrap_or((setting, ""));
            self.set(name, value)?;
        }
        Ok(())
    }

    fn set(&mut self, name: &str, value: &str) -> Result<(), Forfeit> {
        let Some(name) = self.options.iter().find(|known| known.eq_ignore_ascii_case(name)) else {
            let detail = format!("no option {name} among {}", self.options.join(", "));
            return Err(Forfeit::new(ForfeitCause::Missing, detail));
        };
        match style::clean(value) {
            value if value.is_empty() => self.program.send(format!("setoption name {name}")),
            value => self.program.send(format!("setoption name {name} value {value}")),
        }
    }

    fn begin_game(&mut self, variant: Variant, timeout: Duration) -> Result<(), Forfeit> {
        if std::mem::replace(&mut self.variant, variant) != variant {
            self.set(CHESS960, &(variant == Variant::Chess960).to_string())?;
        }
        self.program.send("ucinewgame")?;
        ask(&mut self.program, "isready", timeout, |reply| (reply == Reply::ReadyOk).then_some(()))
    }
}

/// Sends a line, and reads until `wanted` takes a reply.
fn ask<T>(
    program: &mut Program,
    line: &str,
    timeout: Duration,
    mut wanted: impl FnMut(Reply) -> Option<T>,
) -> Result<T, Forfeit> {
    let deadline = Instant::now() + timeout;
    program.send(line)?;
    loop {
        if let Some(answer) = Reply::parse(&program.receive(deadline)?).and_then(&mut wanted) {
            return Ok(answer);
        }
    }
}

/// The `go` command, and how long its answer may take.
fn go(played: &Match<ChessGame>, engine: &Engine) -> (String, Duration) {
    // Some engines take a time of 0 for no limit.
    let millis = |time: Duration| time.as_millis().max(1);
    let Some((_, clock)) = played.running_clock() else {
        return (
            format!("go movetime {}", millis(engine.movetime)),
            engine.movetime + engine.timeout,
        );
    };
    let left = |color: Color| millis(played.clock(color.seat()).unwrap_or(clock).main());
    let clocks = format!("go wtime {} btime {}", left(Color::White), left(Color::Black));
    let line = match clock.overtime() {
        Overtime::None => clocks,
        Overtime::Increment(time) => format!("{clocks} winc {0} binc {0}", time.as_millis()),
        _ => format!("go movetime {}", millis(played.allowance().unwrap_or_default())),
    };
    (line, clock.time_left())
}

impl Player<ChessGame> for UciPlayer {
    fn prepare(&mut self, played: &Match<ChessGame>, _: Seat) -> Result<(), Forfeit> {
        self.is_in_game = false;
        self.ready(played.game().position().variant()).map(drop).inspect_err(|_| self.kill())
    }

    fn act(&mut self, played: &Match<ChessGame>, _: Seat) -> Result<Action, Forfeit> {
        let (history, position) = (played.game().history(), played.game().position());
        // UCI has no word for a claim: an engine takes it that the draw is made for it.
        if history.claimable_draw().is_some() {
            return Ok(Action::Claim);
        }
        let (go, time) = go(played, &self.engine);
        let program = self.ready(position.variant())?;
        program.send(Setup::of(history))?;
        let answer = ask(program, &go, time, |reply| match reply {
            Reply::BestMove(mv) => Some(mv.to_owned()),
            _ => None,
        })?;
        position.parse_san(&answer).map(Action::Move).map_err(|error| {
            Forfeit::new(ForfeitCause::Illegal, format!("{}: {error}", style::excerpt(&answer, 60)))
        })
    }

    fn finish(&mut self, played: &Match<ChessGame>, seat: Seat) {
        self.is_in_game = false;
        if played.forfeited().is_some_and(|(loser, _)| loser == seat) {
            self.kill();
        }
    }
}

impl Drop for UciPlayer {
    fn drop(&mut self) {
        // If it does not hear this, dropping the program ends it.
        let _ = self.running.as_mut().map(|running| running.program.send("quit"));
    }
}

//! `uci:` seats.

use std::time::{Duration, Instant};

use arena::{Entrant, Forfeit, ForfeitCause, Match, Player};
use board_core::chess::{Action, ChessGame, Variant};
use common::Seat;
use ui::text::style;

use super::line::{Reply, Setup};
use crate::{
    failure::Result,
    protocols::program::{Engine, Program},
};

pub struct UciPlayer {
    engine: Engine,
    /// Started at its first move, and kept from game to game.
    program: Option<Program>,
    is_in_game: bool,
}

impl UciPlayer {
    pub fn entrant(engine: Engine) -> Entrant<ChessGame> {
        let name = engine.to_string();
        Entrant::player(name, move || Self {
            engine: engine.clone(),
            program: None,
            is_in_game: false,
        })
    }

    /// The program, ready for a game of `variant`.
    fn ready(&mut self, variant: Variant) -> Result<&mut Program, Forfeit> {
        let timeout = self.engine.timeout;
        let program = match self.program.take() {
            Some(program) => self.program.insert(program),
            None => {
                let program = self.program.insert(Program::start(&self.engine)?);
                ask(program, "uci", timeout, |reply| (reply == Reply::UciOk).then_some(()))?;
                program
            }
        };
        if !std::mem::replace(&mut self.is_in_game, true) {
            if variant == Variant::Chess960 {
                program.send("setoption name UCI_Chess960 value true")?;
            }
            program.send("ucinewgame")?;
            ask(program, "isready", timeout, |reply| (reply == Reply::ReadyOk).then_some(()))?;
        }
        Ok(program)
    }
}

/// Sends a line, and reads until `wanted` takes a reply.
fn ask<T>(
    program: &mut Program,
    line: &str,
    timeout: Duration,
    wanted: impl Fn(Reply) -> Option<T>,
) -> Result<T, Forfeit> {
    let deadline = Instant::now() + timeout;
    program.send(line)?;
    loop {
        if let Some(answer) = Reply::parse(&program.receive(deadline)?).and_then(&wanted) {
            return Ok(answer);
        }
    }
}

impl Player<ChessGame> for UciPlayer {
    fn act(&mut self, played: &Match<ChessGame>, _: Seat) -> Result<Action, Forfeit> {
        let (history, position) = (played.game().history(), played.game().position());
        // UCI has no word for a claim: an engine takes it that the draw is made for it.
        if history.claimable_draw().is_some() {
            return Ok(Action::Claim);
        }
        let Engine { movetime, timeout, .. } = self.engine;
        let program = self.ready(position.variant())?;
        program.send(Setup::of(history))?;
        // Some engines take a time of 0 for no limit.
        let go = format!("go movetime {}", movetime.as_millis().max(1));
        let answer = ask(program, &go, movetime + timeout, |reply| match reply {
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
            self.program.take().into_iter().for_each(Program::kill);
        }
    }
}

impl Drop for UciPlayer {
    fn drop(&mut self) {
        // If it does not hear this, dropping the program ends it.
        let _ = self.program.as_mut().map(|program| program.send("quit"));
    }
}

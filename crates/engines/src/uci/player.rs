use std::time::Duration;

use arena::{Forfeit, Match};
use board_core::chess::{Action, ChessGame, Color};
use common::{Overtime, Seat};

use super::link::Link;
use crate::engine::Engine;

pub struct Player {
    engine: Engine,
    /// The running engine, which is kept from game to game.
    link: Option<Link>,
    is_in_game: bool,
    score: Option<f64>,
}

impl Player {
    pub fn new(engine: &Engine) -> Self {
        Self { engine: engine.clone(), link: None, is_in_game: false, score: None }
    }

    /// The engine, started if need be, and told that a game has begun.
    fn ready(&mut self, played: &Match<ChessGame>) -> Result<&mut Link, Forfeit> {
        let mut link = self.link.take().map_or_else(|| Link::start(&self.engine, &[]), Ok)?;
        if !self.is_in_game {
            link.new_game(played.game().position().variant())?;
            self.is_in_game = true;
        }
        Ok(self.link.insert(link))
    }

    /// The `go` command, and how long its answer may take.
    fn go(&self, played: &Match<ChessGame>) -> (String, Duration) {
        // Some engines take a time of 0 to mean no limit.
        let millis = |time: Duration| time.as_millis().max(1);
        let Some((_, clock)) = played.running_clock() else {
            let Engine { movetime, timeout, .. } = self.engine;
            return (format!("go movetime {}", millis(movetime)), movetime + timeout);
        };
        let left = |color: Color| millis(played.clock(color.seat()).unwrap_or(clock).main());
        let clocks = format!("go wtime {} btime {}", left(Color::White), left(Color::Black));
        let command = match clock.overtime() {
            Overtime::None => clocks,
            Overtime::Increment(time) => format!("{clocks} winc {0} binc {0}", time.as_millis()),
            _ => format!("go movetime {}", millis(played.allowance().unwrap_or_default())),
        };
        (command, clock.time_left())
    }
}

impl arena::Player<ChessGame> for Player {
    fn prepare(&mut self, played: &Match<ChessGame>, _: Seat) -> Result<(), Forfeit> {
        self.is_in_game = false;
        self.ready(played).map(drop)
    }

    fn act(&mut self, played: &Match<ChessGame>, _: Seat) -> Result<Action, Forfeit> {
        let history = played.game().history();
        // UCI has no way to claim a draw, and engines expect the GUI to do it for them.
        if history.claimable_draw().is_some() {
            return Ok(Action::Claim);
        }
        let (go, time) = self.go(played);
        let answer = self.ready(played)?.search(history, &go, time)?;
        let action = Action::Move(answer.best);
        self.score = answer.analysis.and_then(|(score, _)| score.to_value(action).score());
        Ok(action)
    }

    fn score(&self) -> Option<f64> {
        self.score
    }

    fn finish(&mut self, played: &Match<ChessGame>, seat: Seat) {
        self.is_in_game = false;
        let has_forfeited = played.forfeited().is_some_and(|(loser, _)| loser == seat);
        if let Some(mut link) = self.link.take_if(|_| has_forfeited) {
            link.program.abandon();
        }
    }
}

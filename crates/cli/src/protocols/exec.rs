//! `exec:` seats: an outside program is sent a JSON reply, and answers with an action on a line.

use std::time::{Duration, Instant};

use arena::{Entrant, Forfeit, ForfeitCause, Match, Player, Snapshot};
use common::{Game, Seat, text::tidy};
use engines::Program;
use ui::text::style;

use crate::failure::Result;

pub struct ExecPlayer<G: Game> {
    command: String,
    timeout: Duration,
    program: Option<Program>,
    /// Whether the program was kept from an earlier game, and has not yet moved in this one.
    has_stayed: bool,
    /// The match as last sent to the program, and the match's count of undos at that time.
    heard: Option<(Match<G>, usize)>,
}

impl<G: Game> ExecPlayer<G> {
    pub fn entrant(command: String, timeout: Duration) -> Entrant<G> {
        Entrant::player(format!("exec:{command}"), move || Self {
            command: command.clone(),
            timeout,
            program: None,
            has_stayed: false,
            heard: None,
        })
    }

    /// The JSON to send to the program, with all the events since the last one that was sent.
    fn reply(&mut self, played: &Match<G>, seat: Seat) -> String {
        let heard = self.heard.take().filter(|(_, undos)| *undos == played.undos());
        let mut heard = heard.map_or_else(|| played.at(0), |(heard, _)| heard);
        let mut events = Vec::new();
        for ply in played.history().iter().skip(heard.history().len()) {
            events.extend(heard.apply(ply.seat, ply.action.clone()).into_iter().flatten());
        }
        self.heard = Some((heard, played.undos()));
        let reply = Snapshot::new(played, seat, &events).without_seed();
        serde_json::to_string(&reply).unwrap_or_default()
    }

    fn ask(&mut self, reply: &str) -> Result<String, Forfeit> {
        let deadline = Instant::now() + self.timeout;
        let program = match &mut self.program {
            Some(program) => program,
            None => self.program.insert(Program::start(&self.command)?),
        };
        program.send(reply)?;
        loop {
            let answer = tidy(&program.receive(deadline)?);
            if !answer.is_empty() {
                return Ok(answer);
            }
        }
    }
}

impl<G: Game> Player<G> for ExecPlayer<G> {
    fn prepare(&mut self, _: &Match<G>, _: Seat) -> Result<(), Forfeit> {
        if self.program.is_none() {
            self.program = Some(Program::start(&self.command)?);
        }
        Ok(())
    }

    fn act(&mut self, played: &Match<G>, seat: Seat) -> Result<G::Action, Forfeit> {
        let is_from_last_game = std::mem::take(&mut self.has_stayed);
        let (reply, start) = (self.reply(played, seat), Instant::now());
        let is_farewell = |answer: &Result<String, Forfeit>| match answer {
            Ok(line) => played.game().read(seat, line).is_err(),
            Err(forfeit) => forfeit.cause() == ForfeitCause::Silent,
        };
        let answer = match self.ask(&reply) {
            // A program may exit after each game. Restart it, so that it does not forfeit this one.
            answer if is_from_last_game && is_farewell(&answer) => {
                self.program = None;
                self.ask(&reply)?
            }
            answer => answer?,
        };
        let action = played.game().read(seat, &answer).map_err(|error| {
            let detail = format!("{}: {error}", style::excerpt(&answer, 60));
            Forfeit::new(ForfeitCause::Illegal, detail)
        })?;
        let suspended = self.program.as_ref().map(Program::suspended).unwrap_or_default();
        let elapsed =
            G::elapsed(&action).max(played.race_time() + start.elapsed().saturating_sub(suspended));
        Ok(G::with_elapsed(action, elapsed))
    }

    fn finish(&mut self, played: &Match<G>, seat: Seat) {
        if let Some(mut program) = self.program.take() {
            let has_forfeited = played.forfeited().is_some_and(|(loser, _)| loser == seat);
            if has_forfeited || program.send(self.reply(played, seat)).is_err() {
                program.abandon();
            } else {
                (self.program, self.has_stayed) = (Some(program), true);
            }
        }
        self.heard = None;
    }
}

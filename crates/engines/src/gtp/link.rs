use std::time::{Duration, Instant};

use arena::Forfeit;
use board_core::go::{Color, Position, Step};

use crate::{engine::Engine, error::bad_answer, program::Program};

/// The first line of a GTP response: `Ok` for `=`, and `Err` for `?`.
pub type Response = Result<String, String>;

/// A running GTP engine.
pub struct Link {
    pub program: Program,
    timeout: Duration,
    /// What is on the engine's board, if we know.
    pub board: Option<Position>,
}

impl Link {
    pub fn start(engine: &Engine) -> Result<Self, Forfeit> {
        let program = Program::spawn(&engine.words())?;
        Ok(Self { program, timeout: engine.movetime + engine.timeout, board: None })
    }

    /// Puts `position` on the engine's board. If that takes a new game, the engine is also sent
    /// the `time_settings` command.
    pub fn show(
        &mut self,
        position: &Position,
        time_settings: Option<&str>,
    ) -> Result<(), Forfeit> {
        let steps = position.steps();
        let is_setup = |step: &Step| matches!(step, Step::Setup(..));
        let setup = steps.iter().rposition(is_setup).map_or(0, |index| index + 1);
        let earlier = self.board.take().filter(|board| {
            (board.board().size(), board.rules()) == (position.board().size(), position.rules())
                && board.steps().len() >= setup
                && steps.starts_with(board.steps())
        });
        if earlier.is_none() {
            self.new_game(position, &steps[..setup], time_settings)?;
        }
        for step in &steps[earlier.map_or(setup, |board| board.steps().len())..] {
            if let Step::Move(color, played) = *step {
                self.require(&format!("play {} {played}", color.letter()))?;
            }
        }
        self.board = Some(position.clone());
        Ok(())
    }

    /// Starts a game under the rules of `position`, with the stones that `setup` leaves.
    fn new_game(
        &mut self,
        position: &Position,
        setup: &[Step],
        time_settings: Option<&str>,
    ) -> Result<(), Forfeit> {
        let (size, rules) = (position.board().size(), position.rules());
        self.require(&match (size.width(), size.height()) {
            (width, height) if width == height => format!("boardsize {width}"),
            (width, height) => format!("rectangular_boardsize {width} {height}"),
        })?;
        self.require("clear_board")?;
        let kgs_rules = format!("kgs-rules {}", rules.set().name().replace('-', "_"));
        for optional in [kgs_rules.as_str()].into_iter().chain(time_settings) {
            let _ = self.ask(optional)?;
        }
        self.require(&format!("komi {}", rules.komi()))?;

        let mut start = Position::new(size, rules);
        setup.iter().for_each(|&step| _ = start.force(step));
        let [black, white] = Color::ALL
            .map(|color| start.board().stones(color).map(|at| at.to_string()).collect::<Vec<_>>());
        let is_handicap =
            white.is_empty() && black.len() == position.handicap() && !black.is_empty();
        if !is_handicap || self.ask(&format!("set_free_handicap {}", black.join(" ")))?.is_err() {
            black.iter().try_for_each(|at| self.require(&format!("play B {at}")))?;
            white.iter().try_for_each(|at| self.require(&format!("play W {at}")))?;
        }
        Ok(())
    }

    /// Sends a command that must succeed.
    pub fn require(&mut self, command: &str) -> Result<(), Forfeit> {
        self.ask(command)?.map(drop).map_err(|why| bad_answer(&format!("{command}: {why}")))
    }

    pub fn ask(&mut self, command: &str) -> Result<Response, Forfeit> {
        self.ask_within(command, self.timeout)
    }

    /// Sends a command and waits up to `time` for its response. Lines that start no response, such
    /// as the rest of the previous one, are skipped.
    pub fn ask_within(&mut self, command: &str, time: Duration) -> Result<Response, Forfeit> {
        let deadline = Instant::now() + time;
        self.program.send(command)?;
        loop {
            let line = self.program.receive(deadline).inspect_err(|_| self.program.abandon())?;
            let text = |rest: &str| rest.trim_start_matches(char::is_numeric).trim().to_owned();
            match line.split_at_checked(1) {
                Some(("=", rest)) => return Ok(Ok(text(rest))),
                Some(("?", rest)) => return Ok(Err(text(rest))),
                _ => {}
            }
        }
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        let _ = self.program.send("quit");
    }
}

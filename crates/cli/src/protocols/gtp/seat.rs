//! `gtp:` seats: another engine as a player.

use std::time::{Duration, Instant};

use arena::{Entrant, Forfeit, ForfeitCause, Match, Player};
use board_core::go::{Action, Color, GoGame, Move, Phase, Position, SearchBot, Step, View};
use common::{Bot, Clock, Game, Overtime, Seat, TimeControl};
use ui::text::style;

use super::{clock, line};
use crate::{
    failure::Result,
    protocols::program::{Engine, Program},
};

/// The first line of a success or of a failure.
type Response = Result<String, String>;

pub struct GtpPlayer {
    engine: Engine,
    link: Option<Link>,
}

/// A running engine, which is kept from game to game.
struct Link {
    /// `None` once it has been ended.
    program: Option<Program>,
    /// The clock that it is shown in a match that has none: `--movetime` for every move.
    per_move: Clock,
    timeout: Duration,
    /// The steps that its board has taken, once it has been set up for this game.
    known: Option<Vec<Step>>,
}

impl GtpPlayer {
    pub fn entrant(engine: &Engine) -> Entrant<GoGame> {
        let engine = engine.clone();
        Entrant::player(engine.to_string(), move || Self { engine: engine.clone(), link: None })
    }

    /// The engine, with the match's position on its board.
    fn ready(&mut self, played: &Match<GoGame>) -> Result<&mut Link, Forfeit> {
        let link = self.link.take().map_or_else(|| Link::start(&self.engine), Ok)?;
        let link = self.link.insert(link);
        link.catch_up(played.game().position(), played.time_control())?;
        Ok(link)
    }
}

impl Player<GoGame> for GtpPlayer {
    fn prepare(&mut self, played: &Match<GoGame>, _: Seat) -> Result<(), Forfeit> {
        self.ready(played).map(drop)
    }

    fn act(&mut self, played: &Match<GoGame>, seat: Seat) -> Result<Action, Forfeit> {
        let view = played.game().view(seat);
        if view.phase() == Phase::Counting || !view.disputed().is_empty() {
            // GTP has no way to talk over dead stones, so Parlor does it for the engine.
            let action = SearchBot::default().choose(view, &mut played.stream(seat));
            return Ok(action.unwrap_or(Action::Accept));
        }
        self.ready(played)?.genmove(view, played.clock(seat))
    }

    fn finish(&mut self, played: &Match<GoGame>, seat: Seat) {
        let Some(mut link) = self.link.take() else { return };
        link.known = None;
        match played.forfeited() {
            Some((loser, _)) if loser == seat => {
                link.program.take().into_iter().for_each(Program::kill)
            }
            _ => self.link = Some(link),
        }
    }
}

impl Link {
    fn start(engine: &Engine) -> Result<Self, Forfeit> {
        // GTP knows no unit finer than a second.
        let length = Duration::from_secs_f64(engine.movetime.as_secs_f64().ceil().max(1.0));
        let overtime = Overtime::Canadian { moves: 1, length: length.min(TimeControl::MAX_TIME) };
        let control = TimeControl::new(Duration::ZERO, overtime).expect("it is within the limits");
        let (program, per_move) = (Some(Program::start(engine)?), Clock::new(control));
        Ok(Self { program, per_move, timeout: engine.timeout, known: None })
    }

    fn catch_up(
        &mut self,
        position: &Position,
        control: Option<TimeControl>,
    ) -> Result<(), Forfeit> {
        let steps = position.steps();
        let known = match self.known.take().filter(|known| steps.starts_with(known)) {
            Some(known) => known.len(),
            None => self.set_up(position, control.map_or(self.per_move, Clock::new))?,
        };
        for step in &steps[known..] {
            if let Step::Move(color, played) = *step {
                self.require(format!("play {} {played}", color.letter()))?;
            }
        }
        self.known = Some(steps.to_vec());
        Ok(())
    }

    fn genmove(&mut self, view: View<'_>, clock: Option<Clock>) -> Result<Action, Forfeit> {
        let color = view.position().turn();
        let wait = clock.map_or(self.per_move.time_left() + self.timeout, Clock::time_left);
        let time_left = clock::time_left(color.letter(), clock.unwrap_or(self.per_move));
        let mut generate = |command: &str| {
            // An engine need not keep time.
            let _ = self.ask(&time_left)?;
            self.ask_within(&format!("{command} {}", color.letter()), wait)
        };
        // Left to itself an engine passes over dead stones. Not all know how to be told otherwise.
        let cleanup =
            view.calls_for_cleanup().then(|| generate("kgs-genmove_cleanup")).transpose()?;
        let answer = match cleanup {
            Some(Ok(answer)) => answer,
            _ => generate("genmove")?.map_err(|failure| refused("genmove", &failure))?,
        };
        if answer.eq_ignore_ascii_case("resign") {
            return Ok(Action::Resign);
        }
        let played: Move = answer.parse().map_err(|_| refused("genmove", &answer))?;
        self.known.iter_mut().for_each(|known| known.push(Step::Move(color, played)));
        Ok(played.into())
    }

    /// Starts a game and lays out its last setup. Tells how many steps that stands for.
    fn set_up(&mut self, position: &Position, clock: Clock) -> Result<usize, Forfeit> {
        let (size, rules) = (position.board().size(), position.rules());
        self.require(match (size.width(), size.height()) {
            (width, height) if width == height => format!("boardsize {width}"),
            (width, height) => format!("rectangular_boardsize {width} {height}"),
        })?;
        self.require("clear_board".to_owned())?;
        // An engine need not know these two.
        let _ = self.ask(&format!("kgs-rules {}", rules.set().name().replace('-', "_")))?;
        let _ = self.ask(&clock::time_settings(clock))?;
        self.require(format!("komi {}", rules.komi()))?;

        let steps = position.steps();
        let setup =
            steps.iter().rposition(|step| matches!(step, Step::Setup(..))).map_or(0, |at| at + 1);
        let mut start = Position::new(size, rules);
        steps[..setup].iter().for_each(|&step| _ = start.force(step));
        let [black, white] = Color::ALL
            .map(|color| start.board().stones(color).map(|at| at.to_string()).collect::<Vec<_>>());
        let is_handicap =
            white.is_empty() && black.len() == position.handicap() && !black.is_empty();
        if !is_handicap || self.ask(&format!("set_free_handicap {}", black.join(" ")))?.is_err() {
            black.iter().try_for_each(|at| self.require(format!("play B {at}")).map(drop))?;
            white.iter().try_for_each(|at| self.require(format!("play W {at}")).map(drop))?;
        }
        Ok(setup)
    }

    fn require(&mut self, command: String) -> Result<String, Forfeit> {
        self.ask(&command)?.map_err(|failure| refused(&command, &failure))
    }

    fn ask(&mut self, command: &str) -> Result<Response, Forfeit> {
        self.ask_within(command, self.per_move.time_left() + self.timeout)
    }

    /// The other lines of the response, and any chatter, are skipped by the next call.
    fn ask_within(&mut self, command: &str, time: Duration) -> Result<Response, Forfeit> {
        let program = self.program.as_mut().ok_or(Forfeit::new(ForfeitCause::Silent, ""))?;
        let deadline = Instant::now() + time;
        program.send(command)?;
        loop {
            if let Some(response) = line::read_response(&program.receive(deadline)?) {
                return Ok(response.map(str::to_owned).map_err(str::to_owned));
            }
        }
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        // If it does not hear this, dropping the program ends it.
        let _ = self.program.as_mut().map(|program| program.send("quit"));
    }
}

fn refused(command: &str, answer: &str) -> Forfeit {
    Forfeit::new(ForfeitCause::Illegal, style::excerpt(&format!("{command}: {answer}"), 60))
}

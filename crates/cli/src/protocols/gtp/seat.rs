//! `gtp:` seats: another engine as a player.

use std::time::{Duration, Instant};

use arena::{Entrant, Forfeit, ForfeitCause, Match, Player};
use board_core::go::{Action, Color, GoGame, Move, Phase, Position, SearchBot, Step};
use common::{Bot, Game, Seat};
use ui::text::style;

use super::line;
use crate::{
    failure::Result,
    protocols::program::{Engine, Program},
};

pub struct GtpPlayer {
    engine: Engine,
    link: Option<Link>,
}

/// A running engine.
struct Link {
    program: Program,
    /// The whole seconds that it may think, as GTP knows no finer unit.
    seconds: u64,
    timeout: Duration,
    /// The steps that its board has taken, once it has been set up for this game.
    known: Option<Vec<Step>>,
}

impl GtpPlayer {
    pub fn entrant(engine: &Engine) -> Entrant<GoGame> {
        let engine = engine.clone();
        Entrant::player(engine.to_string(), move || Self { engine: engine.clone(), link: None })
    }
}

impl Player<GoGame> for GtpPlayer {
    fn act(&mut self, played: &Match<GoGame>, seat: Seat) -> Result<Action, Forfeit> {
        let view = played.game().view(seat);
        if view.phase() == Phase::Counting {
            // GTP has no way to talk over dead stones, so Parlor does it for the engine.
            let action = SearchBot::default().choose(view, &mut played.seed().bot(seat, 0));
            return Ok(action.unwrap_or(Action::Accept));
        }
        let link = match &mut self.link {
            Some(link) => link,
            None => self.link.insert(Link::start(&self.engine)?),
        };
        link.genmove(view.position())
    }

    fn finish(&mut self, played: &Match<GoGame>, seat: Seat) {
        let Some(link) = self.link.take() else { return };
        match played.forfeited() {
            Some((loser, _)) if loser == seat => link.program.kill(),
            _ => self.link = Some(Link { known: None, ..link }),
        }
    }
}

impl Link {
    fn start(engine: &Engine) -> Result<Self, Forfeit> {
        let seconds = (engine.movetime.as_secs_f64().ceil() as u64).max(1);
        Ok(Self { program: Program::start(engine)?, seconds, timeout: engine.timeout, known: None })
    }

    fn genmove(&mut self, position: &Position) -> Result<Action, Forfeit> {
        let (steps, color) = (position.steps(), position.turn());
        let known = match self.known.take().filter(|known| steps.starts_with(known)) {
            Some(known) => known.len(),
            None => self.set_up(position)?,
        };
        for step in &steps[known..] {
            if let Step::Move(color, played) = *step {
                self.require(format!("play {} {played}", color.letter()))?;
            }
        }
        let answer = self.require(format!("genmove {}", color.letter()))?;
        if answer.eq_ignore_ascii_case("resign") {
            return Ok(Action::Resign);
        }
        let played: Move = answer.parse().map_err(|_| refused("genmove", &answer))?;
        self.known = Some([steps, &[Step::Move(color, played)]].concat());
        Ok(played.into())
    }

    /// Starts a game and lays out its last setup. Tells how many steps that stands for.
    fn set_up(&mut self, position: &Position) -> Result<usize, Forfeit> {
        let (size, rules) = (position.board().size(), position.rules());
        self.require(match (size.width(), size.height()) {
            (width, height) if width == height => format!("boardsize {width}"),
            (width, height) => format!("rectangular_boardsize {width} {height}"),
        })?;
        self.require("clear_board".to_owned())?;
        // An engine need not know these two.
        let _ = self.ask(&format!("kgs-rules {}", rules.set().name().replace('-', "_")))?;
        let _ = self.ask(&format!("time_settings 0 {} 1", self.seconds))?;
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

    /// The first line of the response. Its other lines and any chatter are skipped by the next call.
    fn ask(&mut self, command: &str) -> Result<Result<String, String>, Forfeit> {
        let deadline = Instant::now() + self.timeout + Duration::from_secs(self.seconds);
        self.program.send(command)?;
        loop {
            if let Some(response) = line::read_response(&self.program.receive(deadline)?) {
                return Ok(response.map(str::to_owned).map_err(str::to_owned));
            }
        }
    }
}

fn refused(command: &str, answer: &str) -> Forfeit {
    Forfeit::new(ForfeitCause::Illegal, style::excerpt(&format!("{command}: {answer}"), 60))
}

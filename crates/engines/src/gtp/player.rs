use std::time::Duration;

use arena::{Forfeit, Match};
use board_core::go::{Action, GoGame, Move, Phase, SearchBot, Step};
use common::{Bot, Clock, Game, Overtime, Seat, TimeControl};

use super::link::Link;
use crate::{engine::Engine, error::bad_answer};

pub struct Player {
    engine: Engine,
    /// The running engine, which is kept from game to game.
    link: Option<Link>,
    /// The clock that the engine is shown in a match that has none.
    per_move: Clock,
}

impl Player {
    pub fn new(engine: &Engine) -> Self {
        // GTP has no unit finer than a second.
        let length = Duration::from_secs_f64(engine.movetime.as_secs_f64().ceil().max(1.0));
        let control = TimeControl::new(Duration::ZERO, Overtime::Canadian { moves: 1, length });
        let per_move = Clock::new(control.expect("a movetime is within a clock's limits"));
        Self { engine: engine.clone(), link: None, per_move }
    }

    /// The engine, with the match's position on its board.
    fn ready(&mut self, played: &Match<GoGame>) -> Result<&mut Link, Forfeit> {
        let link = self.link.take().map_or_else(|| Link::start(&self.engine), Ok)?;
        let link = self.link.insert(link);
        let clock = played.time_control().map_or(self.per_move, Clock::new);
        link.show(played.game().position(), Some(&time_settings(clock)))?;
        Ok(link)
    }
}

impl arena::Player<GoGame> for Player {
    fn prepare(&mut self, played: &Match<GoGame>, _: Seat) -> Result<(), Forfeit> {
        self.ready(played).map(drop)
    }

    fn act(&mut self, played: &Match<GoGame>, seat: Seat) -> Result<Action, Forfeit> {
        let view = played.game().view(seat);
        if view.phase() == Phase::Counting || !view.disputed().is_empty() {
            // GTP has no way to agree on dead stones, so our own bot does it for the engine.
            let action = SearchBot::default().choose(view, &mut played.stream(seat));
            return Ok(action.unwrap_or(Action::Accept));
        }
        let (color, clock) = (view.position().turn(), played.clock(seat));
        let wait = clock.map_or(self.per_move.time_left() + self.engine.timeout, Clock::time_left);
        let time_left = time_left(color.letter(), clock.unwrap_or(self.per_move));
        let link = self.ready(played)?;
        let mut generate = |command: &str| {
            // Ignore a refusal, since GTP does not require an engine to know `time_left`.
            let _ = link.ask(&time_left)?;
            link.ask_within(&format!("{command} {}", color.letter()), wait)
        };
        // With `genmove` an engine may pass and leave dead stones on the board.
        // `kgs-genmove_cleanup` makes it capture them, but not every engine knows that command.
        let cleanup = view.calls_for_cleanup().then(|| generate("kgs-genmove_cleanup"));
        let refused = |answer: &str| bad_answer(&format!("genmove: {answer}"));
        let answer = match cleanup.transpose()? {
            Some(Ok(answer)) => answer,
            _ => generate("genmove")?.map_err(|failure| refused(&failure))?,
        };
        if answer.eq_ignore_ascii_case("resign") {
            return Ok(Action::Resign);
        }
        let chosen: Move = answer.parse().map_err(|_| refused(&answer))?;
        link.board.take_if(|board| board.force(Step::Move(color, chosen)).is_err());
        Ok(chosen.into())
    }

    fn finish(&mut self, played: &Match<GoGame>, seat: Seat) {
        let has_forfeited = played.forfeited().is_some_and(|(loser, _)| loser == seat);
        if let Some(mut link) = self.link.take_if(|_| has_forfeited) {
            link.program.abandon();
        }
        self.link.iter_mut().for_each(|link| link.board = None);
    }
}

/// The `time_settings` command for a clock. GTP cannot express an increment, which shows only in
/// [`time_left`], or several periods of byo-yomi, so the engine is told of one period.
fn time_settings(clock: Clock) -> String {
    let main = clock.main().as_secs();
    let (main, length, moves) = match clock.overtime() {
        Overtime::ByoYomi { length, .. } => (main, length.as_secs().max(1), 1),
        Overtime::Canadian { moves, length } => (main, length.as_secs().max(1), moves),
        _ => (main.max(1), 0, 0),
    };
    format!("time_settings {main} {length} {moves}")
}

fn time_left(color: char, clock: Clock) -> String {
    let (time, moves) = match (clock.period(), clock.overtime()) {
        (None, _) => (clock.main(), 0),
        (Some((time, _)), Overtime::ByoYomi { .. }) => (time, 1),
        (Some(period), _) => period,
    };
    format!("time_left {color} {} {moves}", time.as_secs())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_engine_is_told_of_one_period_of_byo_yomi() {
        let mut clock = Clock::new("1+5x30".parse().unwrap());
        assert_eq!(time_settings(clock), "time_settings 60 30 1");
        assert_eq!(time_left('B', clock), "time_left B 60 0");
        clock.run(Duration::from_secs(70));
        clock.press();
        assert_eq!(time_left('W', clock), "time_left W 30 1");
    }
}

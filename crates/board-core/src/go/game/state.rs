use alloc::vec::Vec;

use common::{Outcome, Score};

use super::{Action, ActionError, Config, ConfigError, Event, marks::Marks};
use crate::go::{Color, Count, KoRule, Move, Point, Position};

/// How far a game has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Phase {
    /// Stones are being played.
    Playing,
    /// Both players have passed, and are agreeing on the dead stones.
    Counting,
    /// The game has an outcome.
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Ending {
    Counted,
    Resigned(Color),
    NoResult(&'static str),
}

/// The course of a game: play, marking, and the end.
#[derive(Clone, Debug)]
pub(super) struct State {
    pub position: Position,
    /// Whether one more pass ends play.
    pub has_passed: bool,
    /// Whether the players have ever gone back from counting to play.
    pub was_resumed: bool,
    pub marks: Option<Marks>,
    ending: Option<Ending>,
    actions_left: u32,
}

impl State {
    pub fn new(config: &Config) -> Result<Self, ConfigError> {
        let position = config.position()?;
        let has_passed = matches!(position.moves().next_back(), Some((_, Move::Pass)));
        let actions_left = config.max_actions();
        Ok(Self {
            position,
            has_passed,
            was_resumed: false,
            marks: None,
            ending: None,
            actions_left,
        })
    }

    #[inline]
    pub fn phase(&self) -> Phase {
        match (&self.ending, &self.marks) {
            (Some(_), _) => Phase::Over,
            (None, Some(_)) => Phase::Counting,
            (None, None) => Phase::Playing,
        }
    }

    #[inline]
    pub fn to_act(&self) -> Option<Color> {
        let color = self.marks.as_ref().map_or(self.position.turn(), |marks| marks.to_act);
        self.ending.is_none().then_some(color)
    }

    /// The count by the marks so far, or the final one.
    pub fn count(&self) -> Option<Count> {
        let marks =
            self.marks.as_ref().filter(|_| matches!(self.ending, None | Some(Ending::Counted)))?;
        Some(self.position.count(&marks.dead.iter().collect::<Vec<Point>>()))
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let nothing = [Score::default(); 2];
        Some(match self.ending? {
            Ending::Counted => {
                let count = self.count()?;
                let scores = Color::ALL.map(|color| count.tally(color).total());
                Outcome::new(count.winner().map(Color::seat), scores, "counted")
            }
            Ending::Resigned(loser) => {
                Outcome::new([loser.opponent().seat()], nothing, "resignation")
            }
            Ending::NoResult(reason) => Outcome::new([], nothing, reason),
        })
    }

    /// Carries out an action for `color`, whose turn it is.
    #[inline]
    pub fn apply(&mut self, color: Color, action: Action) -> Result<Event, ActionError> {
        let event = match (action, &self.marks) {
            (Action::Play(point), None) => self.play(color, point)?,
            (Action::Pass, None) => self.pass(color),
            (action, _) => self.talk(color, action)?,
        };
        self.actions_left -= 1;
        if self.actions_left == 0 {
            self.ending.get_or_insert(Ending::NoResult("action_limit"));
        }
        Ok(event)
    }

    #[inline]
    fn play(&mut self, color: Color, point: Point) -> Result<Event, ActionError> {
        let played = self.position.play(point.into());
        let captures = played.map_err(|fault| ActionError::Illegal { point, fault })?;
        self.has_passed = false;
        if self.position.rules().ko() == KoRule::Simple && self.position.repetitions() >= 3 {
            self.ending = Some(Ending::NoResult("repetition"));
        }
        let (captured, lost) = (captures.taken() as u16, captures.lost() as u16);
        Ok(Event::Played { seat: color.seat(), point, captured, lost })
    }

    fn pass(&mut self, color: Color) -> Event {
        self.position.pass();
        let ends_play = self.has_passed;
        self.has_passed = !ends_play;
        if ends_play {
            self.marks = Some(Marks::new(color.opponent()));
            if !self.position.rules().set().removes_dead_stones() {
                self.ending = Some(Ending::Counted);
            }
        }
        Event::Passed { seat: color.seat(), ends_play }
    }

    /// Everything but a move in play.
    fn talk(&mut self, color: Color, action: Action) -> Result<Event, ActionError> {
        let (seat, board) = (color.seat(), self.position.board());
        Ok(match (action, &mut self.marks) {
            (Action::Resign, _) => {
                self.ending = Some(Ending::Resigned(color));
                Event::Resigned { seat }
            }
            (Action::End, _) => {
                self.ending = Some(Ending::NoResult("ended"));
                Event::Ended { seat }
            }
            (_, None) => return Err(ActionError::StillPlaying),
            (Action::Play(_) | Action::Pass, Some(_)) => return Err(ActionError::Counting),
            (Action::Dead(points), Some(marks)) => {
                marks.mark(board, &points, |dead, chains| dead | chains)?;
                Event::Marked { seat, dead: marks.dead.len() as u16 }
            }
            (Action::Alive(points), Some(marks)) => {
                marks.mark(board, &points, |dead, chains| dead - chains)?;
                Event::Marked { seat, dead: marks.dead.len() as u16 }
            }
            (Action::Accept, Some(marks)) => {
                self.ending = marks.accept().then_some(Ending::Counted);
                Event::Accepted { seat }
            }
            (Action::Resume, Some(_)) => {
                (self.marks, self.was_resumed) = (None, true);
                Event::Resumed { seat }
            }
        })
    }
}

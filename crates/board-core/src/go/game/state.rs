use alloc::{boxed::Box, sync::Arc, vec::Vec};

use common::{Outcome, Rng, Score};

use super::{Action, ActionError, Config, Event, dispute::Dispute, marks::Marks};
use crate::go::{Color, Count, KoRule, Move, Point, Position, Revision, RuleSet};

/// How far a game has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Ending {
    Counted,
    Resigned(Color),
    NoResult(&'static str),
}

/// The course of a game: play, marking, and the end.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct State {
    pub config: Arc<Config>,
    pub position: Position,
    /// Whether one more pass ends play.
    pub has_passed: bool,
    /// Whether the players have ever gone back from counting to play.
    pub was_resumed: bool,
    pub marks: Option<Marks>,
    pub dispute: Option<Box<Dispute>>,
    ending: Option<Ending>,
    actions_left: u32,
}

impl State {
    /// Play goes on from `position`, which is the one that `config` gives.
    pub fn new(config: Config, position: Position) -> Self {
        let has_passed = matches!(position.moves().next_back(), Some((_, Move::Pass)));
        Self {
            position,
            has_passed,
            was_resumed: false,
            marks: None,
            dispute: None,
            ending: None,
            actions_left: config.max_actions(),
            config: Arc::new(config),
        }
    }

    /// A copy to play on in.
    pub fn sample(&self) -> Self {
        Self {
            config: Arc::clone(&self.config),
            position: self.position.clone_with_room(),
            marks: self.marks.clone(),
            dispute: self.dispute.clone(),
            ..*self
        }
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
        self.count_action();
        Ok(event)
    }

    /// Makes the position's random move for `color`, whose turn it is, without checking it again.
    #[inline]
    pub fn play_random(&mut self, color: Color, rng: &mut Rng) {
        match self.position.random_move(rng) {
            Move::Pass => _ = self.pass(color),
            stone => {
                self.position.make(color, stone);
                self.note_stone(color);
            }
        }
        self.count_action();
    }

    #[inline]
    fn count_action(&mut self) {
        self.actions_left -= 1;
        if self.actions_left == 0 && self.ending.is_none() {
            self.end(Ending::NoResult("action_limit"));
        }
    }

    #[inline]
    fn play(&mut self, color: Color, point: Point) -> Result<Event, ActionError> {
        let played = self.position.play(point.into());
        let captures = played.map_err(|fault| ActionError::Illegal { point, fault })?;
        self.note_stone(color);
        let (captured, lost) = (captures.taken() as u16, captures.lost() as u16);
        Ok(Event::Played { seat: color.seat(), point, captured, lost })
    }

    /// After a stone is played: one pass no longer ends play, and a third repetition does.
    #[inline]
    fn note_stone(&mut self, color: Color) {
        self.has_passed = false;
        if self.position.rules().ko() == KoRule::Simple && self.position.repetitions() >= 3 {
            match self.dispute {
                // Going round in circles shows that nothing more can be captured.
                Some(_) => self.stop_play(color),
                None => self.end(Ending::NoResult("repetition")),
            }
        }
    }

    fn pass(&mut self, color: Color) -> Event {
        self.position.pass();
        let ends_play = self.has_passed;
        self.has_passed = !ends_play;
        if ends_play {
            self.stop_play(color);
        }
        Event::Passed { seat: color.seat(), ends_play }
    }

    /// Begins the marking, or counts at once if there is nothing to agree on.
    fn stop_play(&mut self, last: Color) {
        let mut marks = Marks::new(last.opponent());
        if let Some(dispute) = self.dispute.take() {
            marks.dead = dispute.settle(&mut self.position);
            self.ending = Some(Ending::Counted);
        } else if !self.config.has_marking() || self.both_passed_twice() {
            self.ending = Some(Ending::Counted);
        }
        self.marks = Some(marks);
    }

    /// AGA rule 10: if both pass again after resuming, every stone on the board is alive.
    fn both_passed_twice(&self) -> bool {
        let passes = self.position.moves().rev().take_while(|last| last.1 == Move::Pass);
        self.follows_text_of(RuleSet::Aga) && self.was_resumed && passes.take(4).count() == 4
    }

    /// Japanese article 9.3: the opponent of whoever asks to resume moves first.
    fn resume(&mut self, color: Color) {
        self.was_resumed = true;
        let Some(marks) = self.marks.take() else { return };
        if self.follows_text_of(RuleSet::Japanese) {
            let stones = Some(marks.disputed()).filter(|stones| !stones.is_empty());
            self.dispute = stones.map(|it| Box::new(Dispute::new(&self.position, it, marks.dead)));
            self.position.give_turn(color.opponent());
        }
    }

    fn follows_text_of(&self, set: RuleSet) -> bool {
        let rules = self.position.rules();
        rules.set() == set && rules.revision() >= Revision::Second
    }

    /// Ends the game uncounted. Hypothetical play is no part of it.
    fn end(&mut self, ending: Ending) {
        if let Some(dispute) = self.dispute.take() {
            dispute.settle(&mut self.position);
        }
        self.ending = Some(ending);
    }

    /// Everything but a move in play.
    fn talk(&mut self, color: Color, action: Action) -> Result<Event, ActionError> {
        let (seat, board) = (color.seat(), self.position.board());
        Ok(match (action, &mut self.marks) {
            (Action::Resign, _) => {
                self.end(Ending::Resigned(color));
                Event::Resigned { seat }
            }
            (Action::End, _) => {
                self.end(Ending::NoResult("ended"));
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
                self.resume(color);
                Event::Resumed { seat }
            }
        })
    }
}

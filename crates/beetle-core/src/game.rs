use alloc::vec::Vec;
use core::hint::{cold_path, select_unpredictable};

use common::{Die, Game, Outcome, Rng, Score, Seat, Seed, Turn};
use serde::{Serialize, Serializer, ser::SerializeStruct};

use crate::{Action, ActionError, Beetle, Config, ConfigError, Dice, Event, Odds, Part};

/// A game of Beetle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BeetleGame {
    beetles: [Beetle; Config::MAX_PLAYERS],
    seats: usize,
    /// Who has the die. A winner keeps it.
    roller: Seat,
    /// Winning uses them up too.
    rolls_left: u32,
    dice: Dice,
    chance: Rng,
}

impl BeetleGame {
    /// Each seat's beetle.
    #[inline]
    pub fn beetles(&self) -> &[Beetle] {
        &self.beetles[..self.seats]
    }

    /// The exact odds from here.
    pub fn odds(&self) -> Odds {
        Odds::new(self.beetles(), self.roller)
    }

    #[inline]
    fn roll(&mut self, action: Action) -> Result<Die, ActionError> {
        match (self.dice, action) {
            (Dice::Seeded, Action::Roll) => Ok(Die::roll(&mut self.chance)),
            (Dice::Seeded, Action::Report(_)) => Err(ActionError::SeededDie),
            (Dice::Own, Action::Report(die)) => Ok(die),
            (Dice::Own, Action::Roll) => Err(ActionError::FaceNeeded),
        }
    }
}

impl Game for BeetleGame {
    const NAME: &'static str = "beetle";

    type Config = Config;
    type ConfigError = ConfigError;
    type Action = Action;
    type View<'a> = View<'a>;
    type Event = Event;
    type Events = [Event; 1];
    type Error = ActionError;

    #[inline]
    fn new(config: &Config, seed: Seed) -> Result<Self, ConfigError> {
        config.validate()?;
        Ok(Self {
            beetles: [Beetle::new(); _],
            seats: config.players(),
            roller: Seat::FIRST,
            rolls_left: config.max_rolls(),
            dice: config.dice(),
            chance: seed.chance(),
        })
    }

    #[inline]
    fn seats(&self) -> usize {
        self.seats
    }

    #[inline]
    fn turn(&self) -> Turn {
        if self.rolls_left == 0 {
            cold_path();
            return Turn::Over;
        }
        Turn::Seat(self.roller)
    }

    #[inline]
    fn view(&self, seat: Seat) -> View<'_> {
        View { game: self, seat }
    }

    // A call would cost as much as the roll.
    #[inline(always)]
    fn apply(&mut self, seat: Seat, action: Action) -> Result<[Event; 1], ActionError> {
        if self.rolls_left == 0 {
            return Err(ActionError::GameOver);
        }
        if seat != self.roller {
            return Err(ActionError::NotYourTurn);
        }
        let face = self.roll(action)?;
        let (beetle, part) = (&mut self.beetles[seat.index()], Part::of(face));
        let is_added = beetle.add(part);
        self.rolls_left -= 1;
        if beetle.is_whole() {
            // As a branch, this keeps the next roll from waiting for the answer.
            cold_path();
            self.rolls_left = 0;
        }
        let next = seat.index() + usize::from(!is_added);
        self.roller = Seat::new(select_unpredictable(next == self.seats, 0, next) as u8);
        Ok([Event::Rolled { seat, face, added: is_added.then_some(part) }])
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        if self.turn() != Turn::Over {
            return None;
        }
        let scores = self.beetles().iter().map(|beetle| Score::new(beetle.parts().into()));
        Some(match self.beetles[self.roller.index()].is_whole() {
            true => Outcome::new([self.roller], scores, "whole_beetle"),
            false => Outcome::new([], scores, "roll_limit"),
        })
    }

    fn read(&self, _: Seat, text: &str) -> Result<Action, ActionError> {
        Action::read(text)
    }
}

/// What a seat may know: everything but the rolls to come.
#[derive(Clone, Copy)]
pub struct View<'a> {
    game: &'a BeetleGame,
    seat: Seat,
}

impl<'a> View<'a> {
    /// Each seat's beetle.
    pub fn beetles(&self) -> &'a [Beetle] {
        self.game.beetles()
    }

    /// The exact odds from here.
    pub fn odds(&self) -> Odds {
        self.game.odds()
    }

    #[inline]
    fn may_act(&self) -> bool {
        self.game.rolls_left > 0 && self.game.roller == self.seat
    }
}

impl common::View for View<'_> {
    type Action = Action;

    fn legal_actions(&self) -> Option<Vec<Action>> {
        Some(match self.game.dice {
            _ if !self.may_act() => Vec::new(),
            Dice::Seeded => [Action::Roll].into(),
            Dice::Own => Die::ALL.map(Action::Report).into(),
        })
    }

    #[inline]
    fn random_action(&self, rng: &mut Rng) -> Option<Action> {
        self.may_act().then(|| match self.game.dice {
            Dice::Seeded => Action::Roll,
            Dice::Own => Action::Report(Die::roll(rng)),
        })
    }
}

impl Serialize for View<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut view = serializer.serialize_struct("View", 1)?;
        view.serialize_field("beetles", self.beetles())?;
        view.end()
    }
}

// By hand, to keep the state of the die out of sight.
impl core::fmt::Debug for View<'_> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("View").field("seat", &self.seat).field("beetles", &self.beetles()).finish()
    }
}

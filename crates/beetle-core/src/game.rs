use core::hint::{cold_path, select_unpredictable};

use common::{Die, Game, Outcome, Rng, Sample, Score, Seat, Seed, Turn};

use crate::{
    action::{Action, ActionError, Event},
    config::{Config, ConfigError, Dice},
    odds::Odds,
    rules::{Beetle, Part},
    view::View,
};

/// A game of Beetle.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct BeetleGame {
    beetles: [Beetle; Config::MAX_PLAYERS],
    config: Config,
    /// Who has the die. A winner keeps it.
    roller: Seat,
    /// Winning uses them up too.
    rolls_left: u32,
    chance: Rng,
}

impl BeetleGame {
    /// The setup of this game.
    #[inline]
    pub fn config(&self) -> &Config {
        &self.config
    }

    /// Each seat's beetle.
    #[inline]
    pub fn beetles(&self) -> &[Beetle] {
        &self.beetles[..self.seats()]
    }

    /// The exact odds from here.
    pub fn odds(&self) -> Odds {
        Odds::new(self.beetles(), self.roller)
    }

    #[inline]
    pub(crate) fn has_the_die(&self, seat: Seat) -> bool {
        self.rolls_left > 0 && self.roller == seat
    }

    #[inline]
    fn roll(&mut self, action: Action) -> Result<Die, ActionError> {
        match (self.config.dice(), action) {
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
            config: config.clone(),
            roller: Seat::FIRST,
            rolls_left: config.max_rolls(),
            chance: seed.chance(),
        })
    }

    #[inline]
    fn seats(&self) -> usize {
        self.config.players()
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
        self.roller = Seat::new(select_unpredictable(next == self.seats(), 0, next) as u8);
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

impl Sample for BeetleGame {
    fn sample(view: &View<'_>, rng: &mut Rng) -> Self {
        Self { chance: Seed::new(rng.next_u64()).chance(), ..view.game.clone() }
    }

    fn awaits_chance(&self) -> bool {
        self.config.dice() == Dice::Own
    }
}

//! How other players are expected to choose: the model behind both the guessing and the playouts.

use common::{CardSet, Rng};

use crate::{Action, greedy, rules::Duty};

/// How often a careful player departs from the rule of thumb.
const SLIP: f64 = 0.1;

/// A way of playing. Nobody says which one a seat has: its turns are evidence.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Style {
    /// Mostly as the greedy bot does.
    #[default]
    Careful,
    /// At random.
    Careless,
}

impl Style {
    #[inline]
    pub fn choose(self, duty: Duty, hand: CardSet, rng: &mut Rng) -> Action {
        match self {
            Self::Careful => greedy::choice(duty, hand),
            Self::Careless => duty.at_random(rng),
        }
    }
}

/// The chance that a seat's turns went as they did, under each style.
#[derive(Clone, Copy, Debug)]
pub(super) struct Likelihood {
    careful: f64,
    careless: f64,
}

impl Likelihood {
    /// Before any turn, the styles are as likely as each other.
    pub const PRIOR: Self = Self { careful: 0.5, careless: 0.5 };

    /// Takes in one more turn, which `duty` allowed.
    #[inline]
    pub fn observe(&mut self, duty: Duty, hand: CardSet, action: Action) {
        let choices = duty.cards().len();
        if choices > 1 {
            let at_random = 1.0 / choices as f64;
            let by_rule = if greedy::choice(duty, hand) == action { 1.0 - SLIP } else { 0.0 };
            self.careless *= at_random;
            self.careful *= by_rule + SLIP * at_random;
        }
    }

    pub fn total(self) -> f64 {
        self.careful + self.careless
    }

    /// A style, each as often as it explains the turns.
    pub fn style(self, rng: &mut Rng) -> Style {
        if rng.fraction() * self.total() < self.careful { Style::Careful } else { Style::Careless }
    }
}

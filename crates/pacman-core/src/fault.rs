//! Why one step is worse than another, whatever random choices the ghosts go on to make.

use alloc::vec::Vec;
use core::fmt;

use common::{Rng, Seed};
use serde::Serialize;

use crate::{
    action::Action,
    escape::{self, HORIZON},
    event::Event,
    ghost::Mode,
    view::View,
};

/// How many samples of the ghosts' random choices are tried. A fault must show in more than half.
const GUESSES: u64 = 9;

/// What is wrong with a step, beside a better one. Ghosts are numbered as a view lists them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Fault {
    /// A ghost touches Pac-Man in this very tick.
    #[non_exhaustive]
    Touched {
        /// The ghost.
        ghost: u16,
    },
    /// No way out is left, where the better step kept one.
    #[non_exhaustive]
    Cornered {
        /// For how many ticks Pac-Man can still avoid a ghost's touch.
        ticks: u32,
    },
    /// The better step would have eaten the last pellet.
    MissesLastPellet,
    /// The better step would have eaten a frightened ghost.
    #[non_exhaustive]
    MissesGhost {
        /// The ghost.
        ghost: u16,
    },
    /// The better step would have eaten the fruit.
    MissesFruit,
    /// Pac-Man eats a big pellet with no hunting ghost to frighten.
    WastesBigPellet,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Touched { ghost } => write!(f, "lets ghost {ghost} catch Pac-Man"),
            Self::Cornered { .. } => f.write_str("leaves no way out from the ghosts"),
            Self::MissesLastPellet => f.write_str("passes up the last pellet"),
            Self::MissesGhost { ghost } => write!(f, "lets the frightened ghost {ghost} get away"),
            Self::MissesFruit => f.write_str("passes up the fruit"),
            Self::WastesBigPellet => f.write_str("spends a big pellet while no ghost is hunting"),
        }
    }
}

impl Fault {
    /// The gravest way in which `played` falls short of `better`. There is none if a short look
    /// ahead shows none, or if either step is not legal.
    pub fn of(view: View<'_>, played: Action, better: Action) -> Option<Self> {
        let is_legal = |action| view.may_act() && view.actions().any(|legal| legal == action);
        if !is_legal(played) || !is_legal(better) {
            return None;
        }
        let is_hunted = view.ghosts().any(|ghost| ghost.mode() == Mode::Hunting);
        let judge = |guess| {
            let whims = Seed::new(guess).chance();
            let [played, better] = [played, better].map(|step| Sequel::of(view, step, &whims));
            played.fault(&better, is_hunted)
        };
        let faults: Vec<_> = (0..GUESSES).filter_map(judge).collect();
        let kind = core::mem::discriminant::<Self>;
        let is_usual = |fault: &&Self| {
            2 * faults.iter().filter(|other| kind(other) == kind(fault)).count() as u64 > GUESSES
        };
        faults.iter().find(is_usual).copied()
    }
}

/// What follows a step, in one sample of the ghosts' random choices.
struct Sequel {
    events: Vec<Event>,
    /// For how many ticks, this one included, Pac-Man can stay unhurt, up to [`HORIZON`].
    unhurt: u32,
}

impl Sequel {
    fn of(view: View<'_>, step: Action, whims: &Rng) -> Self {
        let mut events = Vec::new();
        view.board
            .clone()
            .tick(view.stage, step, &mut whims.clone(), &mut |event| events.push(event));
        Self { events, unhurt: escape::ticks_unhurt(view, step, whims) }
    }

    fn fault(&self, better: &Self, is_hunted: bool) -> Option<Fault> {
        let harm = |event: &Event| match *event {
            Event::Hurt { ghost, .. } if better.unhurt > 0 => Some(Fault::Touched { ghost }),
            _ => None,
        };
        let is_cornered = self.unhurt < HORIZON && better.unhurt == HORIZON;
        let gain = |event: &Event| match *event {
            Event::LevelCleared { .. } => Some(Fault::MissesLastPellet),
            Event::GhostEaten { ghost, .. } => Some(Fault::MissesGhost { ghost }),
            Event::FruitEaten { .. } => Some(Fault::MissesFruit),
            _ => None,
        };
        let gains_too = self.events.iter().find_map(gain).is_some();
        let eats_big_pellet = |sequel: &Self| {
            sequel.events.iter().any(|event| matches!(event, Event::BigPellet { .. }))
        };
        let is_waste =
            !is_hunted && !gains_too && eats_big_pellet(self) && !eats_big_pellet(better);
        (self.events.iter().find_map(harm))
            .or(is_cornered.then_some(Fault::Cornered { ticks: self.unhurt }))
            .or(better.events.iter().find_map(gain).filter(|_| !gains_too))
            .or(is_waste.then_some(Fault::WastesBigPellet))
    }
}

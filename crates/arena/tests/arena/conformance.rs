//! The suite catches a game that breaks its contract.

use std::sync::atomic::{AtomicU64, Ordering};

use beetle_core::{Action, ActionError, BeetleGame, Config, ConfigError, Event, View};
use parlor_arena::{
    common::{Game, Outcome, Seat, Seed, Turn},
    conformance,
};

const IMPURE: u8 = 0;
const LAX: u8 = 1;
const LEAKY: u8 = 2;
const PANICKY: u8 = 3;

/// Beetle with one fault.
#[derive(Clone)]
struct Faulty<const FAULT: u8>(BeetleGame);

impl<const FAULT: u8> Game for Faulty<FAULT> {
    const NAME: &'static str = "faulty";
    type Config = Config;
    type ConfigError = ConfigError;
    type Action = Action;
    type View<'a> = View<'a>;
    type Event = Event;
    type Events = [Event; 1];
    type Error = ActionError;

    fn new(config: &Config, seed: Seed) -> Result<Self, ConfigError> {
        static GAMES: AtomicU64 = AtomicU64::new(0);
        let seed =
            if FAULT == IMPURE { seed.derive(GAMES.fetch_add(1, Ordering::Relaxed)) } else { seed };
        BeetleGame::new(config, seed).map(Self)
    }

    fn seats(&self) -> usize {
        self.0.seats()
    }

    fn turn(&self) -> Turn {
        self.0.turn()
    }

    fn view(&self, seat: Seat) -> View<'_> {
        self.0.view(seat)
    }

    fn apply(&mut self, seat: Seat, action: Action) -> Result<[Event; 1], ActionError> {
        match self.turn() {
            Turn::Seat(roller) if roller != Seat::FIRST && FAULT == PANICKY => {
                panic!("no second die")
            }
            Turn::Seat(roller) if roller != seat && FAULT == LAX => self.0.apply(roller, action),
            Turn::Seat(roller) if roller != seat && FAULT == LEAKY => {
                self.0.apply(roller, action).and(Err(ActionError::NotYourTurn))
            }
            _ => self.0.apply(seat, action),
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        self.0.outcome()
    }
}

fn violation<const FAULT: u8>() -> String {
    conformance::check::<Faulty<FAULT>>(&Config::default(), Seed::new(1)).unwrap_err().to_string()
}

#[test]
fn each_fault_is_named() {
    assert!(violation::<IMPURE>().contains("its record"));
    assert!(violation::<LAX>().contains("out of turn"));
    assert!(violation::<LEAKY>().contains("changed the game"));
}

#[test]
fn a_panic_is_reported_with_its_seed_and_ply() {
    let told = violation::<PANICKY>();
    assert_eq!(told, "faulty, seed 1, after 1 actions: it panicked: no second die");
}

//! A game small enough that every answer about it is known.

use std::{
    convert::Infallible,
    fmt,
    str::FromStr,
    sync::atomic::{AtomicU64, Ordering},
};

use parlor_arena::common::{self, Game, Outcome, RefusalKind, Refused, Score, Seat, Seed, Turn};
use serde::{Deserialize, Serialize};

/// How many actions were applied in games whose config is `metered`.
pub static APPLIED: AtomicU64 = AtomicU64::new(0);

/// The seats take turns to add 0 to 3 to their totals. The highest total wins, alone.
#[derive(Clone, Debug, PartialEq)]
pub struct Counter {
    config: Config,
    pub totals: Vec<u32>,
    plies: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Config {
    pub seats: usize,
    pub plies: usize,
    pub metered: bool,
    /// Tells configs apart, and changes nothing.
    pub label: u32,
}

impl Default for Config {
    fn default() -> Self {
        Self { seats: 2, plies: 10, metered: false, label: 0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Add(pub u32);

impl fmt::Display for Add {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Add {
    type Err = Refused;

    fn from_str(text: &str) -> Result<Self, Refused> {
        text.parse().map(Self).map_err(|_| Refused::new(RefusalKind::Unreadable, "unreadable"))
    }
}

#[derive(Serialize)]
pub struct View {
    may_act: bool,
}

impl common::View for View {
    type Action = Add;

    fn legal_actions(&self) -> Option<Vec<Add>> {
        Some((0..4).filter(|_| self.may_act).map(Add).collect())
    }
}

impl Game for Counter {
    const NAME: &'static str = "counter";

    type Config = Config;
    type ConfigError = Infallible;
    type Action = Add;
    type View<'a> = View;
    type Event = ();
    type Events = [(); 0];
    type Error = Refused;

    fn new(config: &Config, _: Seed) -> Result<Self, Infallible> {
        Ok(Self { config: config.clone(), totals: vec![0; config.seats], plies: 0 })
    }

    fn seats(&self) -> usize {
        self.config.seats
    }

    fn turn(&self) -> Turn {
        let seat = Seat::new((self.plies % self.seats()) as u8);
        if self.plies < self.config.plies { Turn::Seat(seat) } else { Turn::Over }
    }

    fn view(&self, seat: Seat) -> View {
        View { may_act: self.may_act(seat) }
    }

    fn apply(&mut self, seat: Seat, Add(amount): Add) -> Result<[(); 0], Refused> {
        self.turn().require(seat)?;
        if amount > 3 {
            return Err(Refused::new(RefusalKind::Illegal, "too_much"));
        }
        APPLIED.fetch_add(self.config.metered.into(), Ordering::Relaxed);
        self.totals[seat.index()] += amount;
        self.plies += 1;
        Ok([])
    }

    fn outcome(&self) -> Option<Outcome> {
        let is_ahead = |seat: &Seat| {
            self.totals.iter().filter(|&&total| total >= self.totals[seat.index()]).count() == 1
        };
        let scores = self.totals.iter().map(|&total| Score::new(total.into()));
        let winner = Seat::all(self.seats()).filter(is_ahead);
        (self.turn() == Turn::Over).then(|| Outcome::new(winner, scores, "counted"))
    }

    /// Nobody wins on time before anything has been added.
    fn outcome_on_time(&self, _: Seat) -> Option<Outcome> {
        let is_blank = self.totals.iter().all(|&total| total == 0);
        is_blank.then(|| Outcome::new([], vec![Score::new(0); self.seats()], "blank"))
    }
}

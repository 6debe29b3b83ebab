//! A sixth game, Nim: take one to three sticks, and whoever takes the last one wins.
//! These lines are all that it takes to be checked, recorded, replayed and simulated, and to
//! have an opponent.
//!
//!     cargo run --example sixth_game

use std::{convert::Infallible, fmt, str::FromStr};

use arena::{Entrant, Lineup, Match, Mcts, Record, Simulation, conformance};
use common::{Game, Outcome, RefusalKind, Refused, Rng, Sample, Score, Seat, Seed, Turn, View};

#[derive(Clone, serde::Serialize)]
struct Nim {
    sticks: u32,
    to_act: Seat,
}

#[derive(Clone, Debug, PartialEq)]
struct Take(u32);

impl fmt::Display for Take {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "take {}", self.0)
    }
}

impl FromStr for Take {
    type Err = Refused;

    fn from_str(text: &str) -> Result<Self, Refused> {
        let sticks = text.strip_prefix("take ").and_then(|number| number.parse().ok());
        sticks.map(Self).ok_or(Refused::new(RefusalKind::Unreadable, "not_a_take"))
    }
}

/// Nothing is hidden in Nim, so a view is the game and who looks at it.
#[derive(serde::Serialize)]
struct Sight<'a>(&'a Nim, Seat);

impl View for Sight<'_> {
    type Action = Take;

    fn legal_actions(&self) -> Option<Vec<Take>> {
        let most = if self.0.may_act(self.1) { self.0.sticks.min(3) } else { 0 };
        Some((1..=most).map(Take).collect())
    }
}

impl Game for Nim {
    const NAME: &'static str = "nim";
    type Config = ();
    type ConfigError = Infallible;
    type Action = Take;
    type View<'a> = Sight<'a>;
    type Event = ();
    type Events = [(); 0];
    type Error = Refused;

    fn new(_: &(), seed: Seed) -> Result<Self, Infallible> {
        Ok(Self { sticks: 15 + seed.chance().below(10), to_act: Seat::FIRST })
    }

    fn seats(&self) -> usize {
        2
    }

    fn turn(&self) -> Turn {
        if self.sticks == 0 { Turn::Over } else { Turn::Seat(self.to_act) }
    }

    fn view(&self, seat: Seat) -> Sight<'_> {
        Sight(self, seat)
    }

    fn apply(&mut self, seat: Seat, Take(sticks): Take) -> Result<[(); 0], Refused> {
        self.turn().require(seat)?;
        if !(1..=self.sticks.min(3)).contains(&sticks) {
            return Err(Refused::new(RefusalKind::Illegal, "one_to_three"));
        }
        *self = Self { sticks: self.sticks - sticks, to_act: seat.next(2) };
        Ok([])
    }

    fn outcome(&self) -> Option<Outcome> {
        let scores = Seat::all(2).map(|seat| Score::new((seat != self.to_act).into()));
        (self.sticks == 0).then(|| Outcome::new([self.to_act.next(2)], scores, "last_stick"))
    }
}

/// One function gives the game a tree-search opponent. With secrets, it would deal them afresh.
impl Sample for Nim {
    fn sample(view: &Sight<'_>, _: &mut Rng) -> Self {
        view.0.clone()
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let seed = Seed::new(7);
    let entrants = vec![Entrant::<Nim>::bot("mcts", Mcts::new(200)), Entrant::random()];
    conformance::check::<Nim>(&(), seed)?;
    conformance::check_sample::<Nim>(&(), seed)?;

    let mut played = Match::new((), seed)?;
    Lineup::new(entrants.iter().map(Some)).play_on(&mut played);
    let record = Record::text_of(&played, &["ann", "bob"]);
    println!("{record}{:?}", Record::<Nim>::read(record.as_bytes())?.played().outcome());

    let summary = Simulation::new((), seed, entrants).with_games(200).run()?;
    println!("The search wins {:.3}", summary.players()[0].win_share());
    assert!(summary.players()[0].win_share() > 0.9);
    Ok(())
}

#[test]
fn nim_conforms_replays_and_is_simulated() -> Result<(), Box<dyn std::error::Error>> {
    main()
}

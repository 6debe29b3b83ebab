//! A match as JSON, for a program that plays in it.

use std::{fmt, time::Duration};

use common::{Clock, Game, Outcome, Seat, Seed, Turn, View};
use serde::Serialize;
use serde_json::{Value, json};

use crate::Match;

/// A match as one seat may see it, with the events that led to it. It serializes as the
/// state of the JSON protocol, which is what a program in a seat is sent.
#[derive(Serialize)]
#[serde(bound = "")]
pub struct Snapshot<'a, G: Game> {
    ok: bool,
    seed: Option<Seed>,
    turn: Value,
    seat: Seat,
    legal: Option<Vec<String>>,
    events: &'a [G::Event],
    view: G::View<'a>,
    outcome: Option<Outcome>,
    #[serde(skip_serializing_if = "Option::is_none")]
    clock: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    forfeit: Option<Value>,
}

impl<'a, G: Game> Snapshot<'a, G> {
    /// What `seat` sees of the match now.
    pub fn new(played: &'a Match<G>, seat: Seat, events: &'a [G::Event]) -> Self {
        let view = played.game().view(seat);
        let (turn, legal) = match played.turn() {
            Turn::Seat(seat) => (json!(seat), view.legal_actions()),
            Turn::Race(_) => (json!("any"), view.legal_actions()),
            Turn::Over => (Value::Null, view.legal_actions().map(|_| Vec::new())),
        };
        let legal = legal.map(|legal| legal.iter().map(ToString::to_string).collect());
        let forfeit = played.forfeited().map(|(seat, forfeit)| {
            json!({"seat": seat, "cause": forfeit.cause(), "detail": forfeit.detail()})
        });
        let (seed, outcome) = (Some(played.seed()), played.outcome());
        Self {
            ok: true,
            seed,
            turn,
            seat,
            legal,
            events,
            view,
            outcome,
            clock: clocks(played),
            forfeit,
        }
    }

    /// Leaves out the seed, which would tell an opponent the hidden cards and the rolls to come.
    pub fn without_seed(self) -> Self {
        Self { seed: None, ..self }
    }
}

impl<G: Game> fmt::Debug for Snapshot<'_, G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Snapshot").field("seat", &self.seat).finish_non_exhaustive()
    }
}

/// The time control and each seat's clock, if the match is timed.
fn clocks<G: Game>(played: &Match<G>) -> Option<Value> {
    let seat = |clock: Clock| {
        let period = clock.period().map(|(time, count)| json!({"ms": ms(time), "count": count}));
        json!({"main_ms": ms(clock.main()), "period": period, "left_ms": ms(clock.time_left())})
    };
    let clocks = Seat::all(played.game().seats()).filter_map(|it| played.clock(it));
    Some(json!({"control": played.time_control()?, "seats": clocks.map(seat).collect::<Value>()}))
}

fn ms(time: Duration) -> u64 {
    time.as_millis() as u64
}

//! The JSON protocol: one reply at the start, and one for each line.

use arena::Match;
use common::{Game, Outcome, Seat, Seed, Turn, View};
use serde::Serialize;
use serde_json::{Value, json};

use super::{GameText, MatchContext, game_clock, interpreter::Response};

/// What has happened since the last reply.
pub(super) struct JsonReplies<G: Game> {
    pub response: Option<Response>,
    pub events: Vec<G::Event>,
}

impl<G: Game> Default for JsonReplies<G> {
    fn default() -> Self {
        Self { response: None, events: Vec::new() }
    }
}

impl<G: GameText> JsonReplies<G> {
    pub fn take(&mut self, context: MatchContext<'_, G>) -> Value {
        let Self { response, events } = std::mem::take(self);
        match response {
            Some(Response::Refused(error)) => json!({"ok": false, "error": error}),
            Some(Response::Reply(reply)) => reply.added_to(current(context, &events)),
            _ => current(context, &events),
        }
    }
}

/// The JSON reply that shows the match to the seat that is to act.
pub fn current<G: GameText>(context: MatchContext<'_, G>, events: &[G::Event]) -> Value {
    let seat = if let Turn::Seat(seat) = context.played.turn() { seat } else { context.viewer() };
    let mut reply = state(context.played, seat, events);
    if G::KIND.is_board() && context.is_over() {
        let fields = G::history(context, seat).fields;
        fields.into_iter().for_each(|(field, value)| reply[field] = value);
    }
    reply
}

/// A match as one seat may see it, with the events that led to it.
#[derive(Serialize)]
#[serde(bound = "")]
pub struct State<'a, G: Game> {
    ok: bool,
    pub seed: Option<Seed>,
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

impl<'a, G: Game> State<'a, G> {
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
            clock: game_clock::json(played),
            forfeit,
        }
    }
}

/// The match as `seat` may see it, as a value that more fields can be added to.
pub fn state<G: Game>(played: &Match<G>, seat: Seat, events: &[G::Event]) -> Value {
    json!(State::new(played, seat, events))
}

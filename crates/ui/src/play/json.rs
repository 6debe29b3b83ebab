//! The JSON protocol: one reply at the start, and one for each line.

use arena::Snapshot;
use common::{Game, Turn};
use serde_json::{Value, json};

use super::{GameText, MatchContext, interpreter::Response};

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
    let mut reply = json!(Snapshot::new(context.played, seat, events));
    if G::KIND.is_board() && context.is_over() {
        let fields = G::history(context, seat).fields;
        fields.into_iter().for_each(|(field, value)| reply[field] = value);
    }
    reply
}

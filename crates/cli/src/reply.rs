//! The replies of the JSON protocol.

use arena::Match;
use common::{Game, Seat, Turn, View};
use serde_json::{Value, json};

/// The match as `seat` may see it, with the events that led to it.
pub(crate) fn state<G: Game>(played: &Match<G>, seat: Seat, events: &[G::Event]) -> Value {
    let view = played.game().view(seat);
    let (turn, legal) = match played.turn() {
        Turn::Seat(seat) => (json!(seat), view.legal_actions()),
        Turn::Race(_) => (json!("any"), view.legal_actions()),
        Turn::Over => (Value::Null, view.legal_actions().map(|_| Vec::new())),
    };
    let legal: Option<Vec<_>> = legal.map(|legal| legal.iter().map(ToString::to_string).collect());
    let mut reply = json!({
        "ok": true,
        "seed": played.seed(),
        "turn": turn,
        "seat": seat,
        "legal": legal,
        "events": events,
        "view": view,
        "outcome": played.outcome(),
    });
    if let Some((seat, forfeit)) = played.forfeited() {
        reply["forfeit"] =
            json!({"seat": seat, "cause": forfeit.cause(), "detail": forfeit.detail()});
    }
    reply
}

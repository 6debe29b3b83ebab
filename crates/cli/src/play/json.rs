//! Play for programs: one reply at the start, and one for each line.

use std::io;

use common::{Game, Turn};
use serde_json::{Value, json};

use super::{
    session::{Response, Session},
    wording,
};
use crate::{
    console,
    failure::Result,
    front::Front,
    out,
    remark::Remark,
    reply,
    scene::{Scene, Step},
};

pub(super) fn play<F: Front>(mut session: Session<'_, F>) -> Result {
    let (mut response, mut events) = (Response::Moved, Vec::new());
    loop {
        session.advance(&mut |_, step| hear(&mut events, step))?;
        let scene = session.scene();
        out::json(&match response {
            Response::Quit => return Ok(()),
            Response::Mistake(mistake) => json!({"ok": false, "error": mistake}),
            Response::Remark(Remark { text, fields }) => {
                let mut reply = state::<F>(scene, &events);
                reply["text"] = text.into();
                fields.into_iter().for_each(|(field, value)| reply[field] = value);
                reply
            }
            Response::Moved | Response::Show | Response::Undone(_) => state::<F>(scene, &events),
        })?;
        events.clear();
        let input = console::read_line(&mut io::stdin().lock());
        response = session.respond(input, &mut |_, step| hear(&mut events, step))?;
    }
}

/// The reply for the seat that is to act.
pub(crate) fn state<F: Front>(
    scene: Scene<'_, F::Game>,
    events: &[<F::Game as Game>::Event],
) -> Value {
    let seat = if let Turn::Seat(seat) = scene.played.turn() { seat } else { scene.viewer() };
    let mut reply = reply::state(scene.played, seat, events);
    if F::ENDS_WITH_HISTORY && scene.is_over() {
        let fields = wording::history::<F>(scene, seat).fields;
        fields.into_iter().for_each(|(field, value)| reply[field] = value);
    }
    reply
}

fn hear<G: Game>(events: &mut Vec<G::Event>, step: Step<G>) -> Result {
    events.extend(step.events);
    Ok(())
}

//! Why a move was bad, in words.

use board_core::chess::{Ending, Fault, Gain, Material, Role};

use super::wording;
use crate::{say, text::Prefs};

/// A clause such as "loses the knight to Qxa6".
pub fn reason(prefs: &Prefs, fault: &Fault) -> Option<String> {
    let (side, gain) = match fault {
        Fault::Allows(gain) => ("allows", gain),
        Fault::Misses(gain) => ("misses", gain),
        _ => return None,
    };
    let id = |kind: &str| format!("chess-fault-{side}-{kind}");
    Some(match gain {
        Gain::Mate { first, moves, .. } => say!(prefs, id("mate"), first, moves),
        Gain::Draw(Ending::ThreefoldRepetition) => {
            say!(prefs, id("draw"), ending = say!(prefs, "chess-fault-repetition"))
        }
        Gain::Draw(ending) => {
            say!(
                prefs,
                id("draw"),
                ending = say!(prefs, format!("chess-ending-{}", ending.reason()))
            )
        }
        Gain::Promotion { by, .. } => say!(prefs, id("promotion"), by),
        Gain::MateThreat { by, .. } => say!(prefs, id("threat"), by),
        Gain::Weakness { weakness, first, .. } => {
            say!(prefs, id("weakness"), weakness = weakness.name(), first)
        }
        Gain::Material(material) => {
            let Material { first, capture, tactic, .. } = material;
            let (how, by) = match tactic {
                _ if material.is_recapture => ("recapture", first),
                // The move that was missed is the first of its line, whatever tactic comes later.
                Some((tactic, by)) if side == "allows" || by == first => (tactic.name(), by),
                _ => (if capture.is_some() { "later" } else { "at_once" }, first),
            };
            let (what, capture) = (balance(prefs, material), capture.as_ref().unwrap_or(first));
            let id = id("material");
            let reason = say!(prefs, id, what, how, first, by, capture);
            let Some((taking, role)) = &material.poisoned else { return Some(reason) };
            let role = wording::role(prefs, *role);
            say!(prefs, "chess-fault-poisoned", reason, taking, role)
        }
        _ => return None,
    })
}

/// The material that changes hands, as in "the rook for a knight and a pawn".
fn balance(prefs: &Prefs, material: &Material) -> String {
    let taken = pieces(prefs, &material.taken, "chess-fault-piece");
    match &material.given[..] {
        [] => taken,
        given => {
            let given = pieces(prefs, given, "chess-fault-any-piece");
            say!(prefs, "chess-fault-trade", taken, given)
        }
    }
}

fn pieces(prefs: &Prefs, roles: &[Role], id: &str) -> String {
    let kinds = roles.chunk_by(Role::eq).map(|same| {
        let id = if same[0] == Role::Pawn { "chess-fault-any-piece" } else { id };
        say!(prefs, id, role = wording::role(prefs, same[0]), count = same.len())
    });
    kinds.reduce(|one, other| say!(prefs, "chess-fault-both", one, other)).unwrap_or_default()
}

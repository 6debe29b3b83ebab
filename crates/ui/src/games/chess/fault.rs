//! Why a move was bad, in words.

use board_core::chess::{self, Action, Fault, Move, Role, View};
use common::ActionValue;

use super::wording;
use crate::{say, text::prefs::Prefs};

/// A clause such as "loses the knight to Qa4+", if the search's lines show the reason.
pub fn reason(
    prefs: &Prefs,
    view: View<'_>,
    played: &ActionValue<Action>,
    best: &ActionValue<Action>,
) -> Option<String> {
    let (position, &Action::Move(mv)) = (view.position(), played.action()) else { return None };
    let answer = |reply: Move| position.after(mv).ok()?.san(reply).ok();
    let better = || match *best.action() {
        Action::Move(mv) => position.san(mv).ok(),
        _ => None,
    };
    Some(match chess::fault(view, played, best)? {
        Fault::AllowsMate { reply, moves, .. } => {
            say!(prefs, "chess-fault-allows-mate", moves = moves, reply = answer(reply)?)
        }
        Fault::MissesMate { moves, .. } => {
            say!(prefs, "chess-fault-misses-mate", moves = moves, best = better()?)
        }
        Fault::Stalemates => say!(prefs, "chess-fault-stalemate"),
        Fault::Loses { role, in_return, reply, .. } => {
            let what = material(prefs, role, in_return);
            say!(prefs, "chess-fault-loses", what = what, reply = answer(reply)?)
        }
        Fault::MissesMaterial { role, in_return, .. } => {
            let what = material(prefs, role, in_return);
            say!(prefs, "chess-fault-misses", what = what, best = better()?)
        }
        _ => return None,
    })
}

fn material(prefs: &Prefs, role: Role, in_return: Option<Role>) -> String {
    let piece = match role {
        Role::Pawn => say!(prefs, "chess-fault-pawn"),
        _ => say!(prefs, "chess-fault-piece", role = wording::role(prefs, role)),
    };
    match in_return.map(|role| wording::role(prefs, role)) {
        Some(other) => say!(prefs, "chess-fault-trade", piece = piece, other = other),
        None => piece,
    }
}

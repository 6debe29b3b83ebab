//! Why a move was bad, in words.

use board_core::go::Fault;

use crate::{say, text::Prefs};

/// A clause such as "leaves the group at C3 in atari".
pub(super) fn reason(prefs: &Prefs, fault: &Fault) -> Option<String> {
    Some(match *fault {
        Fault::LeavesInAtari { chain, stones, .. } => {
            say!(prefs, "go-fault-atari", point = chain, count = stones)
        }
        Fault::SelfAtari { reply, stones, .. } => {
            say!(prefs, "go-fault-self-atari", reply, count = stones)
        }
        Fault::MissesCapture { chain, stones, .. } => {
            say!(prefs, "go-fault-capture", point = chain, count = stones)
        }
        Fault::FillsOwnEye => say!(prefs, "go-fault-eye"),
        Fault::LosesChain { chain, stones, reply, .. } => {
            say!(prefs, "go-fault-chain", point = chain, count = stones, reply)
        }
        Fault::RunsInLadder => say!(prefs, "go-fault-ladder-run"),
        Fault::LadderFails(chain) => say!(prefs, "go-fault-ladder-chase", point = chain),
        Fault::CutOff { group, stones, reply, .. } => {
            say!(prefs, "go-fault-cut", point = group, count = stones, reply)
        }
        Fault::GroupDies { group, stones, reply, .. } => {
            say!(prefs, "go-fault-dies", point = group, count = stones, reply)
        }
        Fault::MissesKill { group, stones, .. } => {
            say!(prefs, "go-fault-kill", point = group, count = stones)
        }
        Fault::FillsOwnArea => say!(prefs, "go-fault-own-area"),
        Fault::DeadStone => say!(prefs, "go-fault-dead-stone"),
        Fault::TooSmall(point) => say!(prefs, "go-fault-small", point),
        Fault::YieldsPoint(point) => say!(prefs, "go-fault-point", point),
        Fault::PassesEarly(point) => say!(prefs, "go-fault-pass", point),
        _ => return None,
    })
}

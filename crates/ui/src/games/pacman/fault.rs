//! Why a step was bad, in words.

use pacman_core::{Fault, View};

use super::message::ghost_name;
use crate::{say, text::Prefs};

pub(super) fn reason(prefs: &Prefs, view: View<'_>, fault: &Fault) -> Option<String> {
    let name = |ghost| ghost_name(prefs, view, ghost);
    Some(match *fault {
        Fault::Touched { ghost, .. } => say!(prefs, "pacman-fault-touched", ghost = name(ghost)),
        Fault::Cornered { .. } => say!(prefs, "pacman-fault-cornered"),
        Fault::MissesLastPellet => say!(prefs, "pacman-fault-last-pellet"),
        Fault::MissesGhost { ghost, .. } => say!(prefs, "pacman-fault-ghost", ghost = name(ghost)),
        Fault::MissesFruit => say!(prefs, "pacman-fault-fruit"),
        Fault::WastesBigPellet => say!(prefs, "pacman-fault-big-pellet"),
        _ => return None,
    })
}

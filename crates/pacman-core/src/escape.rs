//! A depth-first look for steps that no ghost touches.

use alloc::collections::BTreeSet;

use common::Rng;

use crate::{
    action::Action,
    event::Event,
    rules::{Board, Stage},
    view::View,
};

/// How many ticks ahead an escape is looked for.
pub(crate) const HORIZON: u32 = 16;

/// For how many ticks, up to [`HORIZON`], Pac-Man can stay unhurt if he starts with `step` and the
/// ghosts have these whims.
pub(crate) fn ticks_unhurt(view: View<'_>, step: Action, whims: &Rng) -> u32 {
    Escape { stage: view.stage, tried: BTreeSet::new() }.unhurt(view.board, step, whims, HORIZON)
}

struct Escape<'a> {
    stage: Stage<'a>,
    /// The ticks to go, Pac-Man's tile and his heading. The ghosts are much the same however he
    /// came there, so each is tried once.
    tried: BTreeSet<(u32, usize, Option<u8>)>,
}

impl Escape<'_> {
    fn unhurt(&mut self, board: &Board, step: Action, whims: &Rng, ticks: u32) -> u32 {
        let (mut board, mut whims, mut is_hurt) = (board.clone(), whims.clone(), false);
        board.tick(self.stage, step, &mut whims, &mut |event| {
            is_hurt |= matches!(event, Event::Hurt { .. });
        });
        let place = (ticks, board.pacman.at.index(), board.pacman.heading.map(|way| way as u8));
        if is_hurt || !self.tried.insert(place) {
            return 0;
        }
        if ticks == 1 || board.is_cleared() {
            return ticks;
        }
        let mut longest = 0;
        for step in board.actions(self.stage.maze) {
            longest = longest.max(self.unhurt(&board, step, &whims, ticks - 1));
            if longest == ticks - 1 {
                break;
            }
        }
        1 + longest
    }
}

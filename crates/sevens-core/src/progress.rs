use alloc::vec::Vec;
use core::slice;

use arrayvec::ArrayVec;
use common::Seat;

use crate::{Action, Deal, hands::MAX_SEATS};

/// Somebody plays a card in every round of Fan Tan, so no deal has more turns than this.
const MAX_TURNS: usize = 52 * MAX_SEATS;

/// How far a match has come. The game changes it, and a view shows what one seat may know of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Progress {
    /// How many deals the match has.
    pub deals: usize,
    /// The deals that have ended, if there is more than one to play.
    pub ended: Vec<Deal>,
    /// The deal in play, or the last one.
    pub deal: Deal,
    /// The actions of that deal.
    pub log: ArrayVec<Action, MAX_TURNS>,
}

impl Progress {
    #[inline]
    pub fn seats(&self) -> usize {
        self.deal.hands().seats()
    }

    /// The deals that have ended. A single deal is its own sheet, which spares it an allocation.
    #[inline]
    pub fn sheet(&self) -> &[Deal] {
        match (self.deals, self.deal.turn()) {
            (1, None) => slice::from_ref(&self.deal),
            _ => &self.ended,
        }
    }

    #[inline]
    pub fn total(&self, seat: Seat) -> u32 {
        self.sheet().iter().map(|deal| deal.points(seat)).sum()
    }
}

use alloc::{sync::Arc, vec::Vec};
use core::slice;

use arrayvec::ArrayVec;
use common::Seat;

use crate::{action::Action, deal::Deal, hands::MAX_SEATS};

/// Somebody plays a card in every round of Fan Tan, so no deal has more turns than this.
const MAX_TURNS: usize = 52 * MAX_SEATS;

/// How far a match has come. The game changes it, and a view shows what one seat may know of it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Progress {
    /// How many deals the match has.
    pub deals: usize,
    /// The deals that have ended, if there is more than one to play. Copies of a match share them.
    pub ended: Option<Arc<Sheet>>,
    /// The deal in play, or the last one.
    pub deal: Deal,
    /// The actions of that deal.
    pub log: ArrayVec<Action, MAX_TURNS>,
}

/// Finished deals, and each seat's points in them all.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Sheet {
    deals: Vec<Deal>,
    totals: [u32; MAX_SEATS],
}

impl Progress {
    #[inline]
    pub fn seats(&self) -> usize {
        self.deal.hands().seats()
    }

    /// The deals that have ended. A single deal is its own sheet, which spares it an allocation.
    #[inline]
    pub fn sheet(&self) -> &[Deal] {
        match &self.ended {
            Some(sheet) => &sheet.deals,
            None if self.deal.turn().is_none() => slice::from_ref(&self.deal),
            None => &[],
        }
    }

    #[inline]
    pub fn total(&self, seat: Seat) -> u32 {
        match &self.ended {
            Some(sheet) => sheet.totals.get(seat.index()).copied().unwrap_or(0),
            None if self.deal.turn().is_none() => self.deal.points(seat),
            None => 0,
        }
    }

    /// Puts the deal that has just ended on the sheet.
    pub fn write_down(&mut self) {
        let sheet = Arc::make_mut(self.ended.get_or_insert_default());
        sheet.deals.push(self.deal);
        for (seat, total) in Seat::all(MAX_SEATS).zip(&mut sheet.totals) {
            *total += self.deal.points(seat);
        }
    }
}

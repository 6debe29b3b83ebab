//! Plays a guessed deal to its end, and says how good that end is.

use common::{CardSet, Rng, Seat};

use super::style::Style;
use crate::{Action, Deal, View, greedy, hands::MAX_SEATS, rules::Duty, table::blocked_by};

/// Plays `first` for the seat to act, and then the rest of the deal.
pub(super) fn play_out(
    mut deal: Deal,
    me: Seat,
    first: Action,
    styles: &[Style],
    rng: &mut Rng,
) -> Deal {
    deal.advance(me, first);
    while let Some(seat) = deal.turn()
        && let Some(duty) = deal.duty(seat)
    {
        let hand = deal.hand(seat);
        let action = match duty.cards().len() {
            0 | 1 => duty.with(duty.cards().first()),
            _ if seat == me => own_choice(duty, hand, deal.covered(me)),
            _ => styles[seat.index()].choose(duty, hand, rng),
        };
        deal.advance(seat, action);
    }
    deal
}

/// The greedy choice, improved by the thought that a blocked card is lost already.
fn own_choice(duty: Duty, hand: CardSet, covered: CardSet) -> Action {
    let blocked = hand & blocked_by(covered);
    match blocked.first() {
        Some(card) if duty.must_cover() => Action::Cover(card),
        _ => greedy::choice(duty, hand - blocked),
    }
}

/// With one deal to come, each lead of this many points makes a seat about e times as likely to win.
/// It suits a deal's points, whose standard deviation is 9 to 13 under either rules.
const SWING: f64 = 10.0;

/// What rides on a deal for one seat, given the score sheet.
#[derive(Debug)]
pub(super) struct Stakes {
    me: Seat,
    totals: [u32; MAX_SEATS],
    /// The lead that is worth half as much as a certain win.
    scale: f64,
    /// [`SWING`] for all the deals to come.
    swing: f64,
}

/// How a deal ended for the seat that searches.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Payoff {
    /// From −1 to 1: the seat's prospects in the match. The search makes this large.
    pub worth: f64,
    /// Its share of the win of this deal alone.
    pub win: f64,
    pub points: f64,
}

impl Stakes {
    pub fn new(view: View<'_>) -> Self {
        let totals = core::array::from_fn(|seat| view.total(Seat::new(seat as u8)));
        // A lead counts for less while there are deals to come. In the last one a point decides,
        // but a little slope still tells a near miss from a rout.
        let deals_to_come = (view.deals() - view.deal()) as f64;
        let spread = libm::sqrt(deals_to_come);
        Self { me: view.seat(), totals, scale: 2.0 + 15.0 * spread, swing: SWING * spread }
    }

    /// The seat's share of the win of the match once `deal` has ended: exact if it is the last.
    pub fn share_of_match(&self, deal: &Deal) -> f64 {
        let seats = Seat::all(deal.hands().seats());
        let total = |seat: Seat| self.totals[seat.index()] + deal.points(seat);
        let lowest = seats.clone().map(total).min().unwrap_or(0);
        let weight = |seat| match total(seat) - lowest {
            0 => 1.0,
            _ if self.swing == 0.0 => 0.0,
            behind => libm::exp(-f64::from(behind) / self.swing),
        };
        weight(self.me) / seats.map(weight).sum::<f64>()
    }

    pub fn payoff(&self, deal: &Deal) -> Payoff {
        let own = deal.points(self.me);
        let (mut best_total, mut is_beaten, mut winners) = (u32::MAX, false, 1);
        for rival in Seat::all(deal.hands().seats()).filter(|&seat| seat != self.me) {
            let points = deal.points(rival);
            best_total = best_total.min(self.totals[rival.index()] + points);
            is_beaten |= points < own;
            winners += u32::from(points == own);
        }
        let lead = f64::from(best_total) - f64::from(self.totals[self.me.index()] + own);
        Payoff {
            worth: lead / (lead.abs() + self.scale),
            win: if is_beaten { 0.0 } else { 1.0 / f64::from(winners) },
            points: own.into(),
        }
    }
}

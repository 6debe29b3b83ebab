//! Deals the cards that a seat has not seen afresh, in keeping with all that it has.
//!
//! A rival that covered or passed held no card that was open then. An unseen card that was once open
//! stays open, so each such turn rules out all that the turns before it did. Going back through the
//! deal therefore meets the strictest demand first, and the cards to draw from only ever grow. The
//! number of choices at each draw does not depend on the earlier draws, so every deal that could
//! have gone this way is as likely as another.

use arrayvec::ArrayVec;
use common::{Card, CardSet, Rng, Seat};

use crate::{
    action::Action,
    deal::Deal,
    hands::{Hands, MAX_SEATS},
    progress::Progress,
    table::{SEVEN_OF_SPADES, Table},
};

/// The match as it might be for all that `viewer` knows, with the rivals' covers in its log to match.
#[inline]
pub(crate) fn redeal(real: &Progress, viewer: Seat, rng: &mut Rng) -> Progress {
    let mut sample = real.clone();
    // A deal that has ended has shown every card.
    let Some(turn) = real.deal.turn() else { return sample };
    let (deal, seats) = (&real.deal, real.seats());

    let mut dealt = [CardSet::EMPTY; MAX_SEATS];
    let mut to_deal = [0; MAX_SEATS];
    for seat in Seat::all(seats) {
        let known = if seat == viewer { CardSet::FULL } else { deal.table().cards() };
        dealt[seat.index()] = deal.hands().of(seat) & known;
        to_deal[seat.index()] = (deal.hand(seat) - known).len();
    }
    let mut pack = Pack::new(!(deal.table().cards() | deal.unplayed(viewer)));
    if real.log.is_empty() && turn != viewer {
        // Only the seven of spades gives a seat the first turn.
        pack.ruled_out.remove(SEVEN_OF_SPADES);
        dealt[turn.index()].insert(SEVEN_OF_SPADES);
        to_deal[turn.index()] -= 1;
    }

    let (mut seat, mut table, mut covered) = (turn.index(), deal.table(), deal.covered(viewer));
    for action in sample.log.iter_mut().rev() {
        seat = seat.checked_sub(1).unwrap_or(seats - 1);
        if let Action::Play(card) = *action {
            table.lift(card);
        } else if seat != viewer.index() {
            pack.allow_all_but_open(table);
            dealt[seat] = dealt[seat] | pack.draw_many(core::mem::take(&mut to_deal[seat]), rng);
            if let Action::Cover(card) = action {
                *card = pack.draw(rng);
                covered.insert(*card);
                dealt[seat].insert(*card);
            }
        }
    }
    pack.allow(CardSet::FULL);
    for (hand, count) in dealt.iter_mut().zip(to_deal) {
        *hand = *hand | pack.draw_many(count, rng);
    }

    let hands = Hands::trusted(seats, |seat| dealt[seat]);
    sample.deal = Deal::resume(deal.rules(), hands, deal.table(), covered, turn);
    sample
}

/// The unseen cards that are still to be dealt.
struct Pack {
    allowed: ArrayVec<Card, 52>,
    ruled_out: CardSet,
}

impl Pack {
    #[inline]
    fn new(unseen: CardSet) -> Self {
        Self { allowed: ArrayVec::new(), ruled_out: unseen }
    }

    #[inline]
    fn allow(&mut self, cards: CardSet) {
        self.allowed.extend(self.ruled_out & cards);
        self.ruled_out = self.ruled_out - cards;
    }

    #[inline]
    fn allow_all_but_open(&mut self, table: Table) {
        self.allow(!table.open());
    }

    /// The real deal meets every demand, so an allowed card is always left.
    #[inline]
    fn draw(&mut self, rng: &mut Rng) -> Card {
        self.allowed.swap_remove(rng.below(self.allowed.len() as u32) as usize)
    }

    #[inline]
    fn draw_many(&mut self, count: usize, rng: &mut Rng) -> CardSet {
        (0..count).map(|_| self.draw(rng)).collect()
    }
}

use alloc::vec::Vec;
use core::{fmt, iter};

use common::{CardSet, Rng, Seat};
use serde::{Serialize, Serializer};

use crate::{
    Action, Deal, Event, Rules, Table,
    progress::Progress,
    rules::Duty,
    table::{self, SEVEN_OF_SPADES},
};

/// What one seat may know: its own cards, and all that has happened face up.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub(crate) progress: &'a Progress,
    seat: Seat,
}

impl<'a> View<'a> {
    #[inline]
    pub(crate) const fn new(progress: &'a Progress, seat: Seat) -> Self {
        Self { progress, seat }
    }

    /// Whose view this is.
    pub const fn seat(&self) -> Seat {
        self.seat
    }

    /// Whether it is the seat's turn.
    #[inline]
    pub fn may_act(&self) -> bool {
        self.duty().is_some()
    }

    /// How many play.
    pub fn seats(&self) -> usize {
        self.progress.seats()
    }

    /// The rules in force.
    pub const fn rules(&self) -> Rules {
        self.progress.deal.rules()
    }

    /// The cards that the seat holds.
    #[inline]
    pub fn hand(&self) -> CardSet {
        self.progress.deal.hand(self.seat)
    }

    /// The cards in hand that can be played on the table now.
    pub fn playable(&self) -> CardSet {
        self.hand() & self.table().open()
    }

    /// The cards in hand that can never be played, as they lie beyond one that the seat covered.
    pub fn blocked(&self) -> CardSet {
        self.hand() & table::blocked_by(self.covered())
    }

    /// The cards that the seat has covered in this deal.
    pub fn covered(&self) -> CardSet {
        self.progress.deal.covered(self.seat)
    }

    /// The cards that the other seats hold or have covered, taken together.
    pub fn unseen(&self) -> CardSet {
        !(self.table().cards() | self.hand() | self.covered())
    }

    /// The cards that have been played in this deal.
    pub const fn table(&self) -> Table {
        self.progress.deal.table()
    }

    /// How many cards `seat` holds.
    pub fn hand_size(&self, seat: Seat) -> usize {
        self.progress.deal.hand(seat).len()
    }

    /// How many cards `seat` has covered in this deal.
    pub fn covered_count(&self, seat: Seat) -> usize {
        self.progress.deal.covered(seat).len()
    }

    /// The cards that the others have played since this seat last acted.
    pub fn played_since_own_turn(&self) -> CardSet {
        let follow = |cards, event| match event {
            Event::Played { seat, .. }
            | Event::Covered { seat, .. }
            | Event::Passed { seat, .. }
                if seat == self.seat() =>
            {
                CardSet::EMPTY
            }
            Event::Played { card, .. } => cards | CardSet::of(card),
            _ => cards,
        };
        self.history().fold(CardSet::EMPTY, follow)
    }

    /// Every turn of this deal so far: who played what, and who covered or passed when.
    pub fn history(&self) -> impl Iterator<Item = Event> + use<'a> {
        let Progress { deal, log, .. } = self.progress;
        let (opener, seats) = (deal.hands().holder(SEVEN_OF_SPADES), self.seats());
        let round_the_table = iter::successors(Some(opener), move |seat| Some(seat.next(seats)));
        round_the_table.zip(log).map(|(seat, &action)| Event::of(seat, action))
    }

    /// The number of this deal, counted from 1.
    pub fn deal(&self) -> usize {
        self.deals().min(self.sheet().len() + 1)
    }

    /// How many deals the match has.
    pub const fn deals(&self) -> usize {
        self.progress.deals
    }

    /// The score sheet: the deals that have ended, whose cards everyone has seen.
    pub fn sheet(&self) -> &'a [Deal] {
        self.progress.sheet()
    }

    /// The points of `seat` in the deals that have ended.
    pub fn total(&self, seat: Seat) -> u32 {
        self.progress.total(seat)
    }

    /// What the seat has to choose from, if it is to act.
    #[inline]
    pub(crate) fn duty(&self) -> Option<Duty> {
        self.progress.deal.duty(self.seat)
    }

    /// The view as plain data, so that neither JSON nor `Debug` can reach a hidden card.
    fn fields(&self) -> Fields<'a> {
        let seats = || Seat::all(self.seats());
        let ended = self.sheet().len();
        let first_row = if ended < self.deals() { ended.saturating_sub(ROWS_IN_PLAY) } else { 0 };
        Fields {
            seat: self.seat,
            rules: self.rules(),
            hand: self.hand(),
            covered: self.covered(),
            table: self.table().cards(),
            open: self.table().open(),
            hand_sizes: seats().map(|seat| self.hand_size(seat)).collect(),
            covered_counts: seats().map(|seat| self.covered_count(seat)).collect(),
            history: self.history().collect(),
            deal: self.deal(),
            deals: self.deals(),
            sheet: self.sheet()[first_row..].iter().map(Points).collect(),
            totals: seats().map(|seat| self.total(seat)).collect(),
        }
    }
}

impl common::View for View<'_> {
    type Action = Action;

    fn legal_actions(&self) -> Option<Vec<Action>> {
        Some(self.duty().map(Duty::actions).unwrap_or_default())
    }

    #[inline(always)]
    fn random_action(&self, rng: &mut Rng) -> Option<Action> {
        Some(self.duty()?.at_random(rng))
    }
}

/// Until the match ends, a serialised view has only this many of the sheet's last rows. With all of
/// them, the total size of a match's views would grow with the square of its length.
const ROWS_IN_PLAY: usize = 20;

#[derive(Debug, Serialize)]
struct Fields<'a> {
    seat: Seat,
    rules: Rules,
    hand: CardSet,
    covered: CardSet,
    table: CardSet,
    open: CardSet,
    hand_sizes: Vec<usize>,
    covered_counts: Vec<usize>,
    history: Vec<Event>,
    deal: usize,
    deals: usize,
    sheet: Vec<Points<'a>>,
    totals: Vec<u32>,
}

/// A row of the score sheet.
struct Points<'a>(&'a Deal);

impl Points<'_> {
    fn by_seat(&self) -> impl Iterator<Item = u32> {
        Seat::all(self.0.hands().seats()).map(|seat| self.0.points(seat))
    }
}

impl Serialize for Points<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.by_seat())
    }
}

impl fmt::Debug for Points<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.by_seat()).finish()
    }
}

impl Serialize for View<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.fields().serialize(serializer)
    }
}

impl fmt::Debug for View<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("View").field(&self.fields()).finish()
    }
}

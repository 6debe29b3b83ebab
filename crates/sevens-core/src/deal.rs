use alloc::vec::Vec;
use core::hint::{cold_path, select_unpredictable};

use common::{CardSet, Seat};

use crate::{
    Action, ActionError, ConfigError, Hands, Rules, Table,
    rules::{self, Duty},
    table::SEVEN_OF_SPADES,
};

/// One deal with every card face up, for analysis. Copy it to try a line of play.
///
/// ```
/// use sevens_core::{Deal, Rules, common::Seat};
///
/// let hands = "S1 S2 S3 S4 S5 S6 S7 S8 S9 ST SJ SQ SK / H1 H2 H3 H4 H5 H6 H7 H8 H9 HT HJ HQ HK /
///              D1 D2 D3 D4 D5 D6 D7 D8 D9 DT DJ DQ DK / C1 C2 C3 C4 C5 C6 C7 C8 C9 CT CJ CQ CK";
/// let mut deal = Deal::new(Rules::FanTan, hands.parse()?)?;
/// while let Some(&action) = deal.legal_actions().first() {
///     deal.apply(action)?;
/// }
/// assert_eq!(deal.points(Seat::new(0)), 0);
/// assert_eq!(deal.unplayed(Seat::new(1)).to_string(), "HK");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Deal {
    rules: Rules,
    hands: Hands,
    table: Table,
    /// Every card that has left a hand, face up or face down.
    spent: CardSet,
    turn: Option<Seat>,
    /// What the seat to act has to do. It is asked for twice a turn, to choose and to check.
    duty: Duty,
}

impl Deal {
    /// Starts a deal, with the holder of the seven of spades to act.
    #[inline]
    pub fn new(rules: Rules, hands: Hands) -> Result<Self, ConfigError> {
        if !rules.players().contains(&hands.seats()) {
            return Err(ConfigError::Players(hands.seats()));
        }
        Ok(Self::start(rules, hands))
    }

    #[inline]
    pub(crate) fn start(rules: Rules, hands: Hands) -> Self {
        Self::resume(rules, hands, Table::default(), CardSet::EMPTY, hands.holder(SEVEN_OF_SPADES))
    }

    /// A deal in which `table` has been played, `covered` covered, and `turn` is to act.
    #[inline]
    pub(crate) fn resume(
        rules: Rules,
        hands: Hands,
        table: Table,
        covered: CardSet,
        turn: Seat,
    ) -> Self {
        let spent = table.cards() | covered;
        let duty = rules::must_play_if_able(rules, hands.of(turn) - spent, table);
        Self { rules, hands, table, spent, turn: Some(turn), duty }
    }

    /// The rules in force.
    #[inline]
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The hands as they were dealt.
    #[inline]
    pub const fn hands(&self) -> &Hands {
        &self.hands
    }

    /// The cards that have been played.
    #[inline]
    pub const fn table(&self) -> Table {
        self.table
    }

    /// Who is to act, until the deal ends.
    #[inline]
    pub const fn turn(&self) -> Option<Seat> {
        self.turn
    }

    /// The cards that `seat` holds now.
    #[inline]
    pub fn hand(&self, seat: Seat) -> CardSet {
        self.hands.of(seat) - self.spent
    }

    /// The cards that `seat` has covered.
    #[inline]
    pub fn covered(&self, seat: Seat) -> CardSet {
        self.unplayed(seat) & self.spent
    }

    /// The cards that `seat` holds or has covered. Those that are left at the end count against it.
    #[inline]
    pub fn unplayed(&self, seat: Seat) -> CardSet {
        self.hands.of(seat) - self.table.cards()
    }

    /// The sum of the ranks of the [unplayed](Self::unplayed) cards: at the end, the seat's score.
    #[inline]
    pub fn points(&self, seat: Seat) -> u32 {
        rules::points(self.unplayed(seat))
    }

    /// What the seat to act may do, in card order.
    pub fn legal_actions(&self) -> Vec<Action> {
        if self.turn.is_some() { self.duty.actions() } else { Vec::new() }
    }

    /// Carries out an action for the seat to act, or refuses it and changes nothing.
    #[inline(always)]
    pub fn apply(&mut self, action: Action) -> Result<(), ActionError> {
        let seat = self.turn.ok_or(ActionError::GameOver)?;
        if !self.duty.allows(action) {
            return Err(rules::fault(self.rules, self.hand(seat), self.table, action));
        }
        self.advance(seat, action);
        Ok(())
    }

    #[inline]
    pub(crate) fn duty(&self, seat: Seat) -> Option<Duty> {
        (self.turn == Some(seat)).then_some(self.duty)
    }

    /// Carries out a legal action by the seat to act.
    #[inline(always)]
    pub(crate) fn advance(&mut self, seat: Seat, action: Action) {
        let card = action.card().map_or(CardSet::EMPTY, CardSet::of);
        self.spent = self.spent | card;
        self.table.lay(select_unpredictable(action.is_play(), card, CardSet::EMPTY));
        let is_over = match self.rules {
            Rules::Taiwan => self.spent == CardSet::FULL,
            Rules::FanTan => self.hand(seat).is_empty(),
        };
        if is_over {
            // As a branch, this lets the next turn begin before this one's card is known.
            cold_path();
            (self.turn, self.duty) = (None, Duty::default());
            return;
        }
        let next = seat.next(self.hands.seats());
        self.duty = rules::must_play_if_able(self.rules, self.hand(next), self.table);
        self.turn = Some(next);
    }
}

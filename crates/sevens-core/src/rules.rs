//! What a seat may do with its hand, and what the cards that are left cost.

use alloc::vec::Vec;
use core::{hint::select_unpredictable, ops::RangeInclusive};

use common::{Card, CardSet, Rng};
use serde::{Deserialize, Serialize};

use crate::{Action, ActionError, Table, table};

/// Which game of Sevens is played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Rules {
    /// One who cannot play covers a card. The covered cards count when every hand is empty.
    #[default]
    Taiwan,
    /// One who cannot play passes. The cards in hand count when the first hand is empty.
    FanTan,
}

impl Rules {
    /// How many may play.
    pub const fn players(self) -> RangeInclusive<usize> {
        match self {
            Self::Taiwan => 4..=4,
            Self::FanTan => 3..=8,
        }
    }
}

/// What a seat has to do: play one of some cards, cover one of them, or pass.
///
/// Whether a seat can play is a coin toss to the processor, so nothing here branches on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Duty {
    can_play: bool,
    /// The cards to choose from: none for a pass.
    cards: CardSet,
}

/// A player who can play must. One who cannot covers a card, or in Fan Tan passes.
#[inline]
pub(crate) fn must_play_if_able(rules: Rules, hand: CardSet, table: Table) -> Duty {
    let playable = hand & table.reach();
    let coverable = match rules {
        Rules::Taiwan => hand,
        Rules::FanTan => CardSet::EMPTY,
    };
    let can_play = !playable.is_empty();
    Duty { can_play, cards: select_unpredictable(can_play, playable, coverable) }
}

impl Duty {
    #[inline]
    pub(crate) fn can_play(self) -> bool {
        self.can_play
    }

    #[inline]
    pub(crate) fn must_cover(self) -> bool {
        !self.can_play && !self.cards.is_empty()
    }

    #[inline]
    pub(crate) fn cards(self) -> CardSet {
        self.cards
    }

    #[inline]
    pub(crate) fn allows(self, action: Action) -> bool {
        match action.card() {
            Some(card) => self.cards.contains(card) && self.can_play == action.is_play(),
            None => self.cards.is_empty(),
        }
    }

    /// The action that does the duty with one of its cards, or with none.
    #[inline]
    pub(crate) fn with(self, card: Option<Card>) -> Action {
        let Some(card) = card else { return Action::Pass };
        select_unpredictable(self.can_play, Action::Play(card), Action::Cover(card))
    }

    pub(crate) fn actions(self) -> Vec<Action> {
        if self.cards.is_empty() {
            return [Action::Pass].into();
        }
        self.cards.iter().map(|card| self.with(Some(card))).collect()
    }

    #[inline(always)]
    pub(crate) fn at_random(self, rng: &mut Rng) -> Action {
        self.with(self.cards.pick(rng))
    }
}

/// The rule that an action breaks, given that its seat's duty does not allow it.
#[cold]
pub(crate) fn fault(rules: Rules, hand: CardSet, table: Table, action: Action) -> ActionError {
    if let Some(card) = action.card().filter(|&card| !hand.contains(card)) {
        return ActionError::NotInHand(card);
    }
    if table.cards().is_empty() {
        return ActionError::MustOpen;
    }
    if let Action::Play(card) = action
        && let Some(after) = table::before(card)
    {
        return ActionError::NotPlayable { card, after };
    }
    match must_play_if_able(rules, hand, table) {
        duty if duty.can_play => ActionError::MustPlay(duty.cards),
        duty if duty.must_cover() => ActionError::MustCover,
        _ => ActionError::MustPass,
    }
}

/// What cards cost: the sum of their ranks, ace 1 to king 13.
#[inline]
pub(crate) fn points(cards: CardSet) -> u32 {
    // A suit is two bytes of the set: ace to seven, then eight to king.
    const BY_BYTE: [[u8; 256]; 2] = {
        let mut sums = [[0; 256]; 2];
        let mut byte = 1usize;
        while byte < 256 {
            let (lowest, rest) = (byte.trailing_zeros() as u8, byte & (byte - 1));
            sums[0][byte] = sums[0][rest] + lowest;
            sums[1][byte] = sums[1][rest] + lowest + 8;
            byte += 1;
        }
        sums
    };
    let bytes = cards.bits().to_le_bytes();
    (0..8).map(|index| u32::from(BY_BYTE[index % 2][usize::from(bytes[index])])).sum()
}

#[cfg(test)]
mod tests {
    use alloc::string::{String, ToString};

    use super::*;

    fn cards(text: &str) -> CardSet {
        text.split(' ').map(|card| card.parse::<Card>().unwrap()).collect()
    }

    fn choices(rules: Rules, hand: &str, laid: &str) -> Vec<String> {
        let mut table = Table::default();
        table.lay(cards(laid));
        let duty = must_play_if_able(rules, cards(hand), table);
        duty.actions().iter().map(Action::to_string).collect()
    }

    #[test]
    fn a_player_who_can_play_must() {
        for rules in [Rules::Taiwan, Rules::FanTan] {
            assert_eq!(
                choices(rules, "S5 S6 S9 H7 D8", "S7 S8"),
                ["play S6", "play S9", "play H7"]
            );
        }
    }

    #[test]
    fn one_who_cannot_play_covers_or_in_fan_tan_passes() {
        assert_eq!(choices(Rules::Taiwan, "S5 D8", "S7"), ["cover S5", "cover D8"]);
        assert_eq!(choices(Rules::FanTan, "S5 D8", "S7"), ["pass"]);
    }

    #[test]
    fn a_run_neither_wraps_round_nor_spills_into_the_next_suit() {
        assert_eq!(choices(Rules::FanTan, "S1 H1", "S7 S8 S9 ST SJ SQ SK"), ["pass"]);
        assert_eq!(choices(Rules::FanTan, "SK HK", "S7 H1 H2 H3 H4 H5 H6 H7"), ["pass"]);
    }

    #[test]
    fn cards_cost_their_ranks() {
        assert_eq!(points(cards("S1 H7 D8 CK")), 29);
        assert_eq!(points(CardSet::FULL), 364);
    }
}

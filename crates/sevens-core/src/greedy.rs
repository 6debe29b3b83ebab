//! **Stability:** the greedy bot's choices are frozen.

use common::{Bot, Card, CardSet, Rng};

use crate::{
    Action, SevensGame, View,
    rules::{Duty, points},
    table::beyond,
};

/// Plays by a rule of thumb: clear the way for your own costly cards, and cover what loses least.
///
/// Let B be the sum of the ranks in hand that lie beyond a card in its suit, away from the seven.
/// The bot plays the card with the largest B, and covers the one with the smallest rank + B.
/// Ties go to the first in card order. Its choices are the same in every release.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GreedyBot;

impl Bot<SevensGame> for GreedyBot {
    #[inline]
    fn choose(&mut self, view: View<'_>, _: &mut Rng) -> Option<Action> {
        Some(choice(view.duty()?, view.hand()))
    }
}

/// The greedy way to do a duty, caring for the cards in `hand`.
#[inline]
pub(crate) fn choice(duty: Duty, hand: CardSet) -> Action {
    let behind = |card: Card| points(hand & beyond(card)) as i32;
    let cost = |&card: &Card| {
        if duty.can_play() { -behind(card) } else { i32::from(card.rank().value()) + behind(card) }
    };
    duty.with(duty.cards().iter().min_by_key(cost))
}

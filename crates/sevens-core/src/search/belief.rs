//! Where the unseen cards may be, judged from a view alone.
//!
//! A guess puts each unseen card in a slot: a place in a rival's hand, or one of its covers. The
//! first guess merely keeps the rules. From there a Metropolis walk swaps cards, so that each guess
//! comes up as often as it explains what the rivals chose to do.

use alloc::vec::Vec;
use core::cmp::Reverse;

use common::{Card, CardSet, Rng, Seat};

use super::style::{Likelihood, Style};
use crate::{Action, Deal, Event, Hands, Table, View, hands::MAX_SEATS, rules::must_play_if_able};

/// Steps of the walk before the first guess is used, and between two guesses.
const FIRST_STEPS: usize = 200;
const STEPS: usize = 6;

/// A place for one unseen card.
#[derive(Clone, Copy, Debug)]
struct Slot {
    seat: Seat,
    /// The card was still in hand when its seat could play none of these, so it is none of them.
    barred: CardSet,
    /// Which of its seat's turns covered the card, if one did.
    covered_on: Option<usize>,
}

/// A turn that a rival took, and the table that it faced.
#[derive(Clone, Copy, Debug)]
struct Turn {
    table: Table,
    action: Action,
}

/// The whole deal of one rival, as guessed.
#[derive(Clone, Debug)]
struct Rival {
    dealt: CardSet,
    turns: Vec<Turn>,
    likelihood: Likelihood,
}

/// A walk through the deals that agree with a view.
#[derive(Debug)]
pub(super) struct Belief<'a> {
    view: View<'a>,
    slots: Vec<(Slot, Card)>,
    /// By seat. The entry of the view's own seat has only its cards.
    rivals: Vec<Rival>,
}

impl<'a> Belief<'a> {
    pub fn new(view: View<'a>, rng: &mut Rng) -> Self {
        let (rivals, mut slots) = recall(view);
        let mut belief = Self { view, slots: Vec::new(), rivals };

        // An unseen card that was once open stays open, so the barred sets nest. Filling the
        // strictest slot first therefore never runs out of cards.
        let mut unseen = view.unseen();
        slots.sort_by_key(|slot| Reverse((slot.barred & unseen).len()));
        for slot in slots {
            let card = (unseen - slot.barred).pick(rng).expect("the true deal fills every slot");
            unseen.remove(card);
            belief.slots.push((slot, card));
            belief.put(slot, card);
        }
        for seat in Seat::all(view.seats()) {
            belief.rivals[seat.index()].likelihood = belief.likelihood(seat);
        }
        belief.walk(FIRST_STEPS, rng);
        belief
    }

    /// The next guess at the deal as it stands, and at each seat's style.
    pub fn guess(&mut self, rng: &mut Rng) -> (Deal, [Style; MAX_SEATS]) {
        self.walk(STEPS, rng);
        let view = self.view;
        let hands = Hands::trusted(view.seats(), |seat| self.rivals[seat].dealt);
        let covers = self.slots.iter().filter(|(slot, _)| slot.covered_on.is_some());
        let covered = view.covered() | covers.map(|&(_, card)| card).collect();

        let mut styles = [Style::default(); MAX_SEATS];
        for (style, rival) in styles.iter_mut().zip(&self.rivals) {
            *style = rival.likelihood.style(rng);
        }
        (Deal::resume(view.rules(), hands, view.table(), covered, view.seat()), styles)
    }

    fn walk(&mut self, steps: usize, rng: &mut Rng) {
        let count = self.slots.len() as u32;
        if count > 1 {
            for _ in 0..steps {
                self.try_swap(rng.below(count) as usize, rng.below(count) as usize, rng);
            }
        }
    }

    fn try_swap(&mut self, one: usize, other: usize, rng: &mut Rng) {
        let ((slot_a, card_a), (slot_b, card_b)) = (self.slots[one], self.slots[other]);
        let (a, b) = (slot_a.seat, slot_b.seat);
        let changes_nothing = a == b && slot_a.covered_on == slot_b.covered_on;
        if changes_nothing || slot_a.barred.contains(card_b) || slot_b.barred.contains(card_a) {
            return;
        }
        let weight = |for_a: Likelihood, for_b: Likelihood| {
            if a == b { for_a.total() } else { for_a.total() * for_b.total() }
        };
        let before = weight(self.rivals[a.index()].likelihood, self.rivals[b.index()].likelihood);
        self.swap(one, other);
        let (for_a, for_b) = (self.likelihood(a), self.likelihood(b));
        if rng.fraction() * before < weight(for_a, for_b) {
            self.rivals[a.index()].likelihood = for_a;
            self.rivals[b.index()].likelihood = for_b;
        } else {
            self.swap(one, other);
        }
    }

    fn swap(&mut self, one: usize, other: usize) {
        let ((slot_a, card_a), (slot_b, card_b)) = (self.slots[one], self.slots[other]);
        self.rivals[slot_a.seat.index()].dealt.remove(card_a);
        self.rivals[slot_b.seat.index()].dealt.remove(card_b);
        self.put(slot_a, card_b);
        self.put(slot_b, card_a);
        (self.slots[one].1, self.slots[other].1) = (card_b, card_a);
    }

    fn put(&mut self, slot: Slot, card: Card) {
        let rival = &mut self.rivals[slot.seat.index()];
        rival.dealt.insert(card);
        if let Some(turn) = slot.covered_on {
            rival.turns[turn].action = Action::Cover(card);
        }
    }

    /// Replays a rival's turns with the cards that it is now guessed to have had.
    fn likelihood(&self, seat: Seat) -> Likelihood {
        let rival = &self.rivals[seat.index()];
        let (mut hand, mut likelihood) = (rival.dealt, Likelihood::PRIOR);
        for &Turn { table, action } in &rival.turns {
            likelihood.observe(must_play_if_able(self.view.rules(), hand, table), hand, action);
            hand = hand - action.card().map_or(CardSet::EMPTY, CardSet::of);
        }
        likelihood
    }
}

/// Goes through the history for what each rival is known to have done, and for the slots to fill.
fn recall(view: View<'_>) -> (Vec<Rival>, Vec<Slot>) {
    let unknown = Rival { dealt: CardSet::EMPTY, turns: Vec::new(), likelihood: Likelihood::PRIOR };
    let mut rivals = alloc::vec![unknown; view.seats()];
    let mut barred = [CardSet::EMPTY; MAX_SEATS];
    let (mut table, mut slots) = (Table::default(), Vec::new());

    for event in view.history() {
        match event {
            Event::Played { seat, card } => {
                let rival = &mut rivals[seat.index()];
                rival.dealt.insert(card);
                rival.turns.push(Turn { table, action: Action::Play(card) });
                table.lay(CardSet::of(card));
            }
            Event::Covered { seat } => {
                let turns = &mut rivals[seat.index()].turns;
                barred[seat.index()] = table.open();
                slots.push(Slot { seat, barred: table.open(), covered_on: Some(turns.len()) });
                // The pass holds the turn's place until its card is guessed.
                turns.push(Turn { table, action: Action::Pass });
            }
            Event::Passed { seat } => barred[seat.index()] = table.open(),
            Event::DealEnded { .. } | Event::Scored { .. } => {}
        }
    }
    for seat in Seat::all(view.seats()) {
        let slot = Slot { seat, barred: barred[seat.index()], covered_on: None };
        slots.extend(core::iter::repeat_n(slot, view.hand_size(seat)));
    }

    slots.retain(|slot| slot.seat != view.seat());
    let own = &mut rivals[view.seat().index()];
    own.dealt = own.dealt | view.hand() | view.covered();
    own.turns.clear();
    (rivals, slots)
}

#[cfg(test)]
mod tests {
    use common::{Game, Seed, View as _};

    use super::*;
    use crate::{Config, Rules, SevensGame};

    /// Plays a guess from its first card, by the rules.
    fn replay(belief: &Belief<'_>, guess: &Deal, game: &SevensGame, actions: &[Action]) -> Deal {
        let mut deal = Deal::new(game.deal().rules(), *guess.hands()).unwrap();
        let mut turns: Vec<_> = belief.rivals.iter().map(|rival| rival.turns.iter()).collect();
        for &action in actions {
            let seat = deal.turn().unwrap();
            let is_own = seat == belief.view.seat() || action == Action::Pass;
            let action = if is_own { action } else { turns[seat.index()].next().unwrap().action };
            deal.apply(action).unwrap();
        }
        deal
    }

    #[test]
    fn every_guess_is_a_deal_that_could_have_gone_as_this_one_did() {
        let fan_tan = Config::default().with_rules(Rules::FanTan);
        let configs = [Config::default(), fan_tan.clone().with_players(3), fan_tan.with_players(8)];
        for (number, config) in (0..30).zip(configs.iter().cycle()) {
            let mut rng = Seed::new(number).chance();
            let mut game = SevensGame::new(config, Seed::new(number)).unwrap();
            let mut actions = Vec::new();
            while let Some(seat) = game.deal().turn() {
                let mut belief = Belief::new(game.view(seat), &mut rng);
                let (guess, _) = belief.guess(&mut rng);
                assert_eq!(replay(&belief, &guess, &game, &actions), guess);
                assert_eq!(guess.hand(seat), game.deal().hand(seat));

                let action = game.view(seat).random_action(&mut rng).unwrap();
                game.apply(seat, action).unwrap();
                actions.push(action);
            }
        }
    }
}

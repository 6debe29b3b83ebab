use std::collections::HashMap;

use serde_json::json;
use sevens_core::{
    Action, Config, Deal, Event, Hands, Rules, SevensGame,
    common::{Card, Game, Sample, Seat, Seed, View as _},
};

use crate::support::{HANDS, act, after, card, fan_tan, hands, to_act};

/// Every position of a random game, the last one included.
fn positions(config: &Config, seed: u64) -> Vec<SevensGame> {
    let mut game = SevensGame::new(config, Seed::new(seed)).unwrap();
    let (mut positions, mut rng) = (vec![game.clone()], Seed::new(seed).chance());
    while let Some(seat) = game.deal().turn() {
        game.apply(seat, game.view(seat).random_action(&mut rng).unwrap()).unwrap();
        positions.push(game.clone());
    }
    positions
}

fn sample(game: &SevensGame, viewer: Seat, seed: u64) -> SevensGame {
    SevensGame::sample(&game.view(viewer), &mut Seed::new(seed).chance())
}

/// Whether the rules lead from the deal's hands to where it is, by the turns that `game` has shown.
fn could_have_gone_so(game: &SevensGame) -> bool {
    let now = game.deal();
    let mut deal = Deal::new(now.rules(), *now.hands()).unwrap();
    let mut turns = game.view(Seat::FIRST).history().enumerate();
    let is_legal = turns.all(|(number, turn)| {
        let action = match turn {
            Event::Played { card, .. } => Action::Play(card),
            // A seat could not have kept an open card, so it covered them in the order they opened.
            Event::Covered { seat, .. } => {
                let to_cover = now.covered(seat) & deal.hand(seat);
                Action::Cover(to_cover.iter().min_by_key(|&card| opens(game, card)).unwrap())
            }
            _ => Action::Pass,
        };
        deal.apply(action).inspect_err(|error| println!("turn {number}: {error}")).is_ok()
    });
    is_legal && deal == *now
}

/// The turn that laid a neighbour of `card`, if any did.
fn opens(game: &SevensGame, card: Card) -> usize {
    let is_neighbour = |turn| {
        matches!(turn, Event::Played { card: laid, .. }
            if laid.suit() == card.suit() && laid.rank().value().abs_diff(card.rank().value()) == 1)
    };
    game.view(Seat::FIRST).history().position(is_neighbour).unwrap_or(usize::MAX)
}

#[test]
fn any_viewer_at_any_point_gets_the_same_view_of_a_deal_that_could_have_gone_so() {
    let configs = [Config::default().with_deals(2), fan_tan(3), fan_tan(8), Config::default()];
    for (seed, config) in (0..8).zip(configs.iter().cycle()) {
        for game in positions(config, seed) {
            // The last viewer is not at the table.
            for viewer in Seat::all(game.seats() + 1) {
                let sample = sample(&game, viewer, seed);
                assert_eq!(json!(sample.view(viewer)), json!(game.view(viewer)));
                assert_eq!((sample.turn(), sample.outcome()), (game.turn(), game.outcome()));
                let dealt: Vec<_> =
                    Seat::all(game.seats()).map(|seat| sample.deal().hands().of(seat)).collect();
                assert!(Hands::new(&dealt).is_ok() && could_have_gone_so(&sample), "{sample:?}");
            }
        }
    }
}

#[test]
fn a_sample_owes_nothing_to_the_hidden_cards_the_covered_ones_or_the_seed() {
    let game = |dealt: &str, cover: &str, seed| {
        let config = Config::default().with_hands(hands(dealt)).with_deals(2);
        let mut game = SevensGame::new(&config, Seed::new(seed)).unwrap();
        for line in ["S7", cover, "S8"] {
            act(&mut game, line).unwrap();
        }
        game
    };
    let swapped = HANDS.replace("DK", "??").replace("CK", "DK").replace("??", "CK");
    let (one, other) = (game(HANDS, "DK", 1), game(&swapped, "S1", 2));
    assert_eq!(sample(&one, Seat::FIRST, 5), sample(&other, Seat::FIRST, 5));
    assert_ne!(sample(&one, Seat::FIRST, 5), sample(&one, Seat::FIRST, 6));
}

#[test]
fn later_deals_are_shuffled_afresh() {
    let positions = positions(&Config::default().with_deals(2), 1);
    let (mut sample, real) = (sample(&positions[51], Seat::FIRST, 1), &positions[52]);
    sample.apply(to_act(&sample), sample.deal().legal_actions()[0]).unwrap();
    assert_eq!(sample.view(Seat::FIRST).deal(), 2);
    assert_ne!(sample.deal().hands(), real.deal().hands());
}

#[test]
fn each_unseen_card_is_as_likely_in_each_place_as_the_rules_make_it() {
    // Seat 1 has covered, so of the 39 unseen cards it holds 13 of the 34 that were not open.
    let game = after(Rules::Taiwan, &["S7", "DK"]);
    let (mut counts, mut rng) = (HashMap::<_, f64>::new(), Seed::new(1).chance());
    const SAMPLES: usize = 4000;
    for _ in 0..SAMPLES {
        let sample = SevensGame::sample(&game.view(Seat::FIRST), &mut rng);
        for seat in Seat::all(4) {
            for card in sample.deal().hands().of(seat) {
                *counts.entry((seat.index(), card)).or_default() += 1.0 / SAMPLES as f64;
            }
        }
    }
    let expected = [(1, "H7", 0.0), (2, "H7", 0.5), (1, "DK", 13.0 / 34.0), (3, "S1", 10.5 / 34.0)];
    for (seat, name, chance) in expected {
        let found = counts.get(&(seat, card(name))).copied().unwrap_or(0.0);
        assert!((found - chance).abs() <= 0.07 * chance, "{name} with seat {seat}: {found}");
    }
}

//! Cards, sets of cards and the deck.

use std::collections::BTreeSet;

use parlor_common::{Card, CardSet, Deck, Rank, Seed, Suit};
use proptest::{prelude::*, test_runner::RngSeed};

#[test]
fn every_card_survives_its_text_and_its_json() {
    let names = "SHDC"
        .chars()
        .flat_map(|suit| "123456789TJQK".chars().map(move |rank| format!("{suit}{rank}")));
    let cards =
        Suit::ALL.into_iter().flat_map(|suit| Rank::all().map(move |rank| Card::new(suit, rank)));
    assert!(cards.clone().eq(CardSet::FULL));
    for (name, card) in names.zip(cards) {
        assert_eq!((card.to_string(), name.parse()), (name.clone(), Ok(card)));
        assert_eq!(serde_json::to_value(card).unwrap(), name);
        assert_eq!(serde_json::from_value::<Card>(name.into()).unwrap(), card);
    }
}

#[test]
fn a_set_that_lists_a_card_twice_is_refused() {
    let error = serde_json::from_str::<CardSet>(r#"["S7","HK","S7"]"#).unwrap_err();
    assert!(error.to_string().contains("S7 is listed twice"), "{error}");
}

/// Worked out apart from this crate, from the published SplitMix64 and xoshiro256++.
#[test]
fn the_order_of_a_shuffle_is_frozen() {
    let deck: Vec<_> =
        Deck::shuffled(&mut Seed::new(7).chance()).map(|card| card.to_string()).collect();
    assert_eq!(
        deck.join(" "),
        "S4 D8 HQ C8 S8 S2 HT H7 SK CJ DJ SQ H1 C4 D9 D6 C7 H2 H8 D5 C3 H3 DT D7 C1 ST \
         S5 H4 DK SJ DQ H9 HJ C5 H5 S3 CQ S9 D1 D2 C6 D4 S7 S6 H6 HK CT C2 S1 C9 D3 CK"
    );
}

#[test]
fn a_shuffle_puts_any_card_anywhere_equally_often() {
    let mut counts = [[0; 52]; 52];
    let mut rng = Seed::new(1).chance();
    for _ in 0..52 * 400 {
        for (place, card) in Deck::shuffled(&mut rng).enumerate() {
            counts[place][card.suit() as usize * 13 + usize::from(card.rank().value()) - 1] += 1;
        }
    }
    // The standard deviation of a count is 20.
    assert!(counts.as_flattened().iter().all(|count| (300..500).contains(count)));
}

/// Sets of every size: the more words are intersected, the fewer cards are left.
fn sets() -> impl Strategy<Value = CardSet> {
    prop::collection::vec(any::<u64>(), 0..7).prop_map(|words| {
        CardSet::from_bits(words.into_iter().fold(u64::MAX, |all, word| all & word))
    })
}

fn model(set: CardSet) -> BTreeSet<Card> {
    CardSet::FULL.iter().filter(|&card| set.contains(card)).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn only_its_own_text_is_read_as_a_card(text in "[SHDCsx0-9TJQKA♠]{0,3}") {
        if let Ok(card) = text.parse::<Card>() {
            prop_assert_eq!(card.to_string(), text);
        }
    }

    #[test]
    fn a_card_set_is_a_sorted_set(a in sets(), b in sets()) {
        prop_assert!(a.iter().eq(model(a)));
        prop_assert_eq!((a.len(), a.first()), (model(a).len(), model(a).first().copied()));
        prop_assert_eq!(model(a | b), &model(a) | &model(b));
        prop_assert_eq!(model(a & b), &model(a) & &model(b));
        prop_assert_eq!(model(a - b), &model(a) - &model(b));
        prop_assert_eq!((!a).len(), 52 - a.len());
    }

    #[test]
    fn a_card_set_survives_json(set in sets()) {
        let json = serde_json::to_string(&set).unwrap();
        prop_assert_eq!(serde_json::from_str::<CardSet>(&json).unwrap(), set);
    }

    #[test]
    fn a_pick_is_the_card_at_the_place_drawn(set in sets(), seed: u64) {
        let (mut rng, mut twin) = (Seed::new(seed).chance(), Seed::new(seed).chance());
        for _ in 0..20 {
            let place = twin.below(set.len() as u32) as usize;
            prop_assert_eq!(set.pick(&mut rng), model(set).into_iter().nth(place));
        }
    }

    #[test]
    fn dealing_out_is_shuffling_and_dealing_singly(seed: u64, seats in 0..60usize) {
        let (mut rng, mut twin) = (Seed::new(seed).chance(), Seed::new(seed).chance());
        let mut hands = vec![CardSet::EMPTY; seats];
        Deck::deal(&mut rng, &mut hands);
        let deck = Deck::shuffled(&mut twin);
        for (seat, hand) in hands.into_iter().enumerate() {
            prop_assert_eq!(hand, deck.clone().skip(seat).step_by(seats).collect());
            prop_assert_eq!(&rng, &twin);
        }
    }

    #[test]
    fn a_deck_holds_every_card_once(seed: u64) {
        let deck = Deck::shuffled(&mut Seed::new(seed).chance());
        prop_assert_eq!((deck.len(), deck.collect::<CardSet>()), (52, CardSet::FULL));
    }
}

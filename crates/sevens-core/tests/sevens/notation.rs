use proptest::{prelude::*, test_runner::RngSeed};
use sevens_core::{
    Action, ActionError, Hands, Rules,
    common::{CardSet, Game, Seat},
};

use crate::support::{after, card, cards};

fn read(text: &str) -> Result<Action, ActionError> {
    after(Rules::Taiwan, &[]).read(Seat::FIRST, text)
}

#[test]
fn cards_are_read_as_people_type_them() {
    let spellings = [
        (
            "S7",
            &[
                "S7",
                "s7",
                "7s",
                "7 S",
                "♠7",
                "7♠\u{fe0f}",
                "黑桃7",
                "黑桃七",
                "Ｓ７",
                "seven of spades",
            ][..],
        ),
        ("HT", &["HT", "th", "10h", "H10", "♥10", "红桃10", "紅心十", "10 of hearts"]),
        ("D1", &["D1", "DA", "ad", "♦A", "方块A", "方塊1", "紅磚A", "红砖1", "ace of diamonds"]),
        ("CK", &["ck", "KC", "c13", "梅花K", "king of clubs"]),
    ];
    for (name, spellings) in spellings {
        for text in spellings {
            assert_eq!(read(text), Ok(Action::Play(card(name))), "{text}");
        }
    }
}

#[test]
fn verbs_are_read_in_english_and_chinese() {
    for text in ["play S7", "\u{feff} PLAY  7s\r\n", "出黑桃7", "出牌　黑桃７"] {
        assert_eq!(read(text), Ok(Action::Play(card("S7"))), "{text}");
    }
    for text in ["cover CK", "Cover kc", "盖梅花K", "蓋牌 梅花K"] {
        assert_eq!(read(text), Ok(Action::Cover(card("CK"))), "{text}");
    }
    for text in ["pass", "PASS", "过", "過"] {
        assert_eq!(read(text), Ok(Action::Pass), "{text}");
    }
}

#[test]
fn a_bare_card_is_covered_only_by_a_seat_that_must_cover() {
    let seat = Seat::new(1);
    assert_eq!(after(Rules::Taiwan, &["S7"]).read(seat, "kd"), Ok(Action::Cover(card("DK"))));
    assert_eq!(after(Rules::FanTan, &["S7"]).read(seat, "kd"), Ok(Action::Play(card("DK"))));
}

#[test]
fn a_rank_alone_is_enough_where_one_card_fits() {
    let (covering, seat) = (after(Rules::Taiwan, &["7"]), Seat::new(1));
    for text in ["k", "13", "cover K", "蓋K"] {
        assert_eq!(covering.read(seat, text), Ok(Action::Cover(card("DK"))), "{text}");
    }
    assert_eq!(covering.read(seat, "2"), Err(ActionError::WhichSuit(cards("S2 H2 D2"))));

    // Seat 2 holds three sixes, and the table is open to one of them.
    let (playing, seat) = (after(Rules::Taiwan, &["7", "K"]), Seat::new(2));
    assert_eq!(playing.read(seat, "6"), Ok(Action::Play(card("S6"))));
    assert_eq!(playing.read(seat, "出八"), Ok(Action::Play(card("S8"))));
    assert_eq!(playing.read(seat, "9"), Err(ActionError::NoCardOfRank(card("D9").rank())));
}

#[test]
fn what_is_no_card_is_unreadable() {
    for text in [
        "", "play", "S", "S0", "S14", "S07", "S+7", "X7", "S7 S8", "S1 2", "1 0h", "pass S7",
        "S256",
    ] {
        assert_eq!(read(text), Err(ActionError::Unreadable), "{text:?}");
    }
}

#[test]
fn every_action_survives_its_text_and_its_json() {
    let with_cards =
        CardSet::FULL.iter().flat_map(|card| [Action::Play(card), Action::Cover(card)]);
    for action in with_cards.chain([Action::Pass]) {
        assert_eq!(action.to_string().parse(), Ok(action));
        assert_eq!(read(&action.to_string()), Ok(action));
        let json = serde_json::to_string(&action).unwrap();
        assert_eq!(serde_json::from_str::<Action>(&json).unwrap(), action);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn whatever_is_read_is_written_back(text in "(play|cover|蓋)? ?[SHsdc♠黑桃0-9TK]{1,3}|\\PC{0,12}") {
        if let Ok(action) = read(&text) {
            prop_assert_eq!(action.to_string().parse(), Ok(action));
        }
    }

    #[test]
    fn a_few_cards_are_never_a_deal(text in "[SHDC1-9TJQK/, 桃]{0,60}") {
        prop_assert!(text.parse::<Hands>().is_err());
    }

    #[test]
    fn hands_survive_their_text(deck in Just(CardSet::FULL.iter().collect::<Vec<_>>()).prop_shuffle(), seats in 3..=8usize) {
        let hand = |seat| deck.iter().copied().skip(seat).step_by(seats).collect();
        let hands = Hands::new(&(0..seats).map(hand).collect::<Vec<_>>()).unwrap();
        prop_assert_eq!(hands.to_string().parse(), Ok(hands));
        prop_assert_eq!(hands.to_string().to_lowercase().replace(' ', ", ").parse(), Ok(hands));
    }
}

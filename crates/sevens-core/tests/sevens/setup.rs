use sevens_core::{
    Config, ConfigError, Deal, Hands, HandsError, Rules, SevensGame,
    common::{CardSet, Deck, Game, Seat, Seed},
};

use crate::support::{HANDS, card, cards, fan_tan, hands};

#[test]
fn cards_are_dealt_singly_from_seat_0() {
    for players in 3..=8 {
        let game = SevensGame::new(&fan_tan(players), Seed::new(7)).unwrap();
        let deck = Deck::shuffled(&mut Seed::new(7).derive(0).chance());
        for seat in Seat::all(players) {
            let dealt: CardSet = deck.clone().skip(seat.index()).step_by(players).collect();
            assert_eq!(game.view(seat).hand(), dealt);
        }
    }
}

#[test]
fn a_bad_deal_is_refused_by_name() {
    let fault = |text: &str| text.parse::<Hands>().unwrap_err();
    assert_eq!(fault(&HANDS.replace("S9", "S0")), HandsError::NotACard("S0".into()));
    assert_eq!(fault(&HANDS.replace("S9", "S7")), HandsError::Twice(card("S7")));
    assert_eq!(fault(&HANDS.replace("S9", "CK")), HandsError::Twice(card("CK")));
    assert_eq!(fault(&HANDS.replace("S9", "")), HandsError::Missing(cards("S9")));
    assert_eq!(fault(&HANDS.replace('/', "")), HandsError::Count(1));
    let uneven = HandsError::Uneven { seat: Seat::FIRST, cards: 12 };
    assert_eq!(fault(&HANDS.replace("C8 /", "/ C8")), uneven);
}

#[test]
fn a_config_that_cannot_be_played_is_refused() {
    let fault = |config: Config| SevensGame::new(&config, Seed::new(1)).unwrap_err();
    assert_eq!(fault(Config::default().with_players(3)), ConfigError::Players(3));
    for players in [0, 2, 9, usize::MAX] {
        assert_eq!(fault(fan_tan(players)), ConfigError::Players(players));
    }
    for deals in [0, 1001] {
        assert_eq!(fault(Config::default().with_deals(deals)), ConfigError::Deals(deals));
    }
    let mismatch = fan_tan(4).with_hands(hands(HANDS)).with_players(5);
    assert_eq!(fault(mismatch), ConfigError::HandsForPlayers { hands: 4, players: 5 });

    let five = *SevensGame::new(&fan_tan(5), Seed::new(1)).unwrap().deal().hands();
    assert_eq!(Deal::new(Rules::Taiwan, five), Err(ConfigError::Players(5)));
}

#[test]
fn a_config_survives_json_and_bad_json_is_refused() {
    let read = serde_json::from_str::<Config>;
    let config = fan_tan(4).with_deals(9).with_hands(hands(HANDS));
    let json = serde_json::to_string(&config).unwrap();
    assert_eq!(read(&json).unwrap(), config);
    assert_eq!(read("{}").unwrap(), Config::default());
    assert_eq!(read(r#"{"rules":"fan-tan","players":6}"#).unwrap(), fan_tan(6));
    for bad in [r#"{"hands":"S7/S7/S7"}"#, r#"{"rules":"poker"}"#, r#"{"jokers":2}"#] {
        assert!(read(bad).is_err(), "{bad}");
    }
}

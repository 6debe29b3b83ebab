use sevens_core::{
    Action, ActionError, Config, Event, GreedyBot, Rules, SevensGame,
    common::{Card, CardSet, Game, RandomBot, Rank, Seat, Seed, View},
};

use crate::support::{act, after, card, cards, fan_tan, play, to_act};

#[track_caller]
fn assert_refused(mut game: SevensGame, line: &str, error: ActionError) {
    let before = game.clone();
    assert_eq!(act(&mut game, line), Err(error));
    assert_eq!(game, before);
}

#[test]
fn the_seven_of_spades_opens() {
    let game = after(Rules::Taiwan, &[]);
    assert_eq!(game.view(Seat::FIRST).legal_actions().unwrap(), [Action::Play(card("S7"))]);
    for line in ["play H8", "cover H8", "cover S7", "pass"] {
        assert_refused(game.clone(), line, ActionError::MustOpen);
    }
}

#[test]
fn a_player_who_can_play_must() {
    let must_play = ActionError::MustPlay(cards("S6 S8 H7"));
    assert_refused(after(Rules::Taiwan, &["S7", "D1"]), "cover D3", must_play);
    assert_refused(after(Rules::FanTan, &["S7", "pass"]), "pass", must_play);
}

#[test]
fn nobody_passes_in_taiwan_and_nobody_covers_in_fan_tan() {
    assert_refused(after(Rules::Taiwan, &["S7"]), "pass", ActionError::MustCover);
    assert_refused(after(Rules::FanTan, &["S7"]), "cover D1", ActionError::MustPass);
}

#[test]
fn a_refusal_names_the_card_at_fault() {
    let game = after(Rules::Taiwan, &["S7", "D1"]);
    let not_playable =
        |tried, after| ActionError::NotPlayable { card: card(tried), after: card(after) };
    assert_refused(game.clone(), "play D3", not_playable("D3", "D4"));
    assert_refused(game.clone(), "DQ", not_playable("DQ", "DJ"));
    assert_refused(game.clone(), "play D7", ActionError::NotInHand(card("D7")));
    assert_refused(game, "play S7", ActionError::NotInHand(card("S7")));
}

#[test]
fn only_the_seat_to_act_may_act() {
    let mut game = after(Rules::Taiwan, &["S7"]);
    for seat in [0, 2, 4, 255].map(Seat::new) {
        assert_eq!(game.apply(seat, Action::Play(card("S6"))), Err(ActionError::NotYourTurn));
        assert_eq!(game.view(seat).legal_actions(), Some(vec![]));
    }
    let (mut game, _) =
        play(&Config::default(), Seed::new(1), (Seat::FIRST, &mut GreedyBot), &mut GreedyBot);
    assert_eq!(game.apply(Seat::FIRST, Action::Pass), Err(ActionError::GameOver));
}

#[test]
fn a_covered_card_is_shown_to_its_owner_alone() {
    let mut game = after(Rules::Taiwan, &["S7"]);
    let events = serde_json::json!(act(&mut game, "S3").unwrap());
    assert_eq!(events, serde_json::json!([{"type": "covered", "seat": 1}]));
    assert_eq!(game.view(Seat::new(1)).covered(), cards("S3"));
    assert_eq!(game.view(Seat::new(1)).blocked(), cards("S1 S2"));

    let other = after(Rules::Taiwan, &["S7", "DK"]);
    for seat in [0, 2, 3, 9].map(Seat::new) {
        let json = |game: &SevensGame| serde_json::to_string(&game.view(seat)).unwrap();
        assert_eq!(json(&game), json(&other));
        assert_eq!(format!("{:?}", game.view(seat)), format!("{:?}", other.view(seat)));
    }
}

/// The rule book again, card by card.
fn is_playable(card: Card, table: CardSet) -> bool {
    let is_down = |rank| table.contains(Card::new(card.suit(), Rank::new(rank).unwrap()));
    match card.rank().value() {
        _ if table.is_empty() => card.to_string() == "S7",
        7 => true,
        rank @ ..7 => is_down(rank + 1),
        rank => is_down(rank - 1),
    }
}

#[test]
fn every_conceivable_action_is_judged_as_the_rule_book_says() {
    let configs = (3..=8).map(fan_tan).chain([Config::default(), Config::default()]);
    for (number, config) in (0..80).zip(configs.cycle()) {
        let mut game = SevensGame::new(&config, Seed::new(number)).unwrap();
        let mut rng = Seed::new(number).chance();
        while let Some(seat) = game.deal().turn() {
            let (hand, table) = (game.deal().hand(seat), game.deal().table().cards());
            let plays: Vec<_> =
                hand.iter().filter(|&card| is_playable(card, table)).map(Action::Play).collect();
            let legal = match config.rules() {
                _ if !plays.is_empty() => plays,
                Rules::Taiwan => hand.iter().map(Action::Cover).collect(),
                _ => vec![Action::Pass],
            };
            assert_eq!(game.view(seat).legal_actions().unwrap(), legal);

            let with_cards =
                CardSet::FULL.iter().flat_map(|card| [Action::Play(card), Action::Cover(card)]);
            for action in with_cards.chain([Action::Pass]) {
                assert_eq!({ *game.deal() }.apply(action).is_ok(), legal.contains(&action));
            }
            let expected = legal[rng.clone().below(legal.len() as u32) as usize];
            assert_eq!(game.view(seat).random_action(&mut rng), Some(expected));
            game.apply(seat, expected).unwrap();
        }
    }
}

#[test]
fn fan_tan_ends_with_the_first_empty_hand() {
    for players in 3..=8 {
        let (game, _) =
            play(&fan_tan(players), Seed::new(5), (Seat::FIRST, &mut RandomBot), &mut RandomBot);
        let outcome = game.outcome().unwrap();
        let empty: Vec<_> =
            Seat::all(players).filter(|&seat| game.deal().hand(seat).is_empty()).collect();
        assert_eq!((empty.len(), outcome.winners()), (1, &empty[..]));
        for seat in Seat::all(players) {
            let held: i64 =
                game.deal().hand(seat).iter().map(|card| i64::from(card.rank().value())).sum();
            assert_eq!(outcome.scores()[seat.index()].halves(), 2 * held);
        }
    }
}

#[test]
fn a_match_adds_up_its_deals_and_the_lowest_total_wins() {
    let mut game = SevensGame::new(&Config::default().with_deals(3), Seed::new(2)).unwrap();
    let mut totals = [0; 4];
    for turn in 0..3 * 52 {
        let seat = to_act(&game);
        assert_eq!(game.view(seat).deal(), turn / 52 + 1);
        assert_eq!(game.view(seat).history().count(), turn % 52);
        let action = game.deal().legal_actions()[0];
        if let Action::Cover(card) = action {
            totals[seat.index()] += u32::from(card.rank().value());
        }
        let events: Vec<_> = game.apply(seat, action).unwrap().into_iter().collect();
        if turn % 52 == 51 {
            assert_eq!(events.len(), 6);
            assert!(matches!(events[1], Event::DealEnded { deal, .. } if deal == turn / 52 + 1));
        }
    }
    let outcome = game.outcome().unwrap();
    assert!(outcome.scores().iter().map(|score| score.points()).eq(totals.map(f64::from)));
    let lowest: Vec<_> =
        Seat::all(4).filter(|seat| totals.iter().min() == Some(&totals[seat.index()])).collect();
    assert_eq!(outcome.winners(), lowest);
}

#[test]
fn each_deal_of_a_match_is_new_and_owes_nothing_to_the_play() {
    let (config, seed) = (Config::default().with_deals(3), Seed::new(2));
    let dealt = |game: SevensGame| -> Vec<_> {
        game.view(Seat::FIRST).sheet().iter().map(|deal| *deal.hands()).collect()
    };
    let greedy = dealt(play(&config, seed, (Seat::FIRST, &mut GreedyBot), &mut GreedyBot).0);
    assert_eq!(greedy, dealt(play(&config, seed, (Seat::FIRST, &mut RandomBot), &mut RandomBot).0));
    assert!(greedy[0] != greedy[1] && greedy[1] != greedy[2]);
}

#[test]
fn random_play_costs_each_seat_its_known_average() {
    let games = 40_000;
    let mut sums = [0; 4];
    for number in 0..games {
        let seed = Seed::new(3).derive(number);
        let (game, _) =
            play(&Config::default(), seed, (Seat::FIRST, &mut RandomBot), &mut RandomBot);
        let mut seat = to_act(&SevensGame::new(&Config::default(), seed).unwrap());
        for sum in &mut sums {
            *sum += game.deal().points(seat);
            seat = seat.next(4);
        }
    }
    for (sum, known) in sums.into_iter().zip([17.20, 19.83, 17.85, 15.96]) {
        let mean = f64::from(sum) / games as f64;
        assert!((mean - known).abs() < 0.3, "{mean} is not {known}");
    }
}

#[test]
fn a_view_in_a_long_match_has_the_last_rows_of_the_sheet_and_the_final_view_has_all() {
    let (config, seed) = (Config::default().with_deals(50), Seed::new(2));
    let (whole, actions) = play(&config, seed, (Seat::FIRST, &mut RandomBot), &mut RandomBot);
    let mut game = SevensGame::new(&config, seed).unwrap();
    for &action in &actions[..actions.len() - 1] {
        game.apply(to_act(&game), action).unwrap();
    }
    let [late, last] =
        [game, whole].map(|game| serde_json::json!(game.view(Seat::FIRST))["sheet"].clone());
    assert_eq!(last.as_array().unwrap().len(), 50);
    assert_eq!(late.as_array().unwrap()[..], last.as_array().unwrap()[29..49]);
}

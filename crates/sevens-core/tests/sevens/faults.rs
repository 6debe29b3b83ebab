//! The value of each action, and why one is worse than another.

use serde_json::{Value, json};
use sevens_core::{
    Config, Fault, Rules, SearchBot, SevensGame,
    common::{Evaluator, Game, Seat, Seed, View as _},
};

use crate::support::{after, share_of, to_act};

fn fault(lines: &[&str], played: &str, better: &str) -> Value {
    let game = after(Rules::Taiwan, lines);
    let read = |text| game.read(to_act(&game), text).unwrap();
    json!(Fault::of(game.view(to_act(&game)), read(played), read(better)))
}

#[test]
fn a_bad_cover_is_explained_by_what_it_costs() {
    let blocks = json!({"type": "blocks_own", "card": "H3", "cards": ["H1", "H2"]});
    assert_eq!(fault(&["S7"], "H3", "H1"), blocks);
    let costs = json!({"type": "costs_more", "card": "DK", "cheaper": "D1"});
    assert_eq!(fault(&["S7"], "DK", "D1"), costs);
    let keeps = json!({"type": "keeps_lost_card", "card": "D1", "lost": "H2"});
    assert_eq!(fault(&["S7", "H3", "S8", "C7", "S9"], "D1", "H2"), keeps);
}

#[test]
fn a_bad_play_is_explained_by_whom_it_helps() {
    let opens =
        json!({"type": "opens_for_rivals", "card": "S8", "cards": ["S9", "ST", "SJ", "SQ", "SK"]});
    assert_eq!(fault(&["S7", "DK"], "S8", "S6"), opens);
    assert_eq!(fault(&["S7", "DK", "S8"], "D7", "C7")["type"], "opens_for_rivals");
    let waiting = json!({"type": "leaves_own_waiting", "better": "H7", "cards": ["H6"]});
    assert_eq!(fault(&["S7", "DK"], "S6", "H7"), waiting);
}

#[test]
fn no_reason_is_made_up() {
    assert_eq!(fault(&["S7"], "D1", "DK"), Value::Null);
    assert_eq!(fault(&["S7"], "DK", "DK"), Value::Null);
    assert_eq!(fault(&["S7"], "CK", "D1"), Value::Null);
}

#[test]
fn every_action_is_weighed_and_the_error_is_the_spread_between_streams() {
    let (game, seat) = (after(Rules::Taiwan, &["S7", "DK"]), Seat::new(2));
    let evaluate = |seat, seed| {
        SearchBot::with_nodes(64).evaluate(game.view(seat), &mut Seed::new(seed).chance())
    };
    assert!(evaluate(Seat::FIRST, 0).is_empty());
    assert_eq!(evaluate(seat, 0).len(), 3);

    let action = "play H7".parse().unwrap();
    let runs: Vec<_> =
        (0..24).map(|seed| evaluate(seat, seed).of(&action).unwrap().clone()).collect();
    let mean = |figure: &dyn Fn(&_) -> f64| runs.iter().map(figure).sum::<f64>() / 24.0;
    let value = mean(&|run| run.value());
    let spread = mean(&|run| (run.value() - value).powi(2)).sqrt();
    assert!((0.6..1.6).contains(&(spread / mean(&|run| run.error()))), "{spread}");
}

#[test]
fn the_last_action_of_a_match_is_worth_its_share_of_the_win() {
    for seed in (0..6).map(Seed::new) {
        let mut game =
            SevensGame::new(&Config::default().with_rules(Rules::FanTan).with_players(3), seed)
                .unwrap();
        let (mut rng, mut before) = (seed.chance(), game.clone());
        while let Some(seat) = game.deal().turn() {
            before = game.clone();
            game.apply(seat, game.view(seat).random_action(&mut rng).unwrap()).unwrap();
        }
        let seat = to_act(&before);
        let values = SearchBot::with_nodes(1).evaluate(before.view(seat), &mut rng);
        let best = values.best().unwrap();
        assert_eq!(best.value(), share_of(&game.outcome().unwrap(), seat));
        assert_eq!((best.error(), best.score()), (0.0, Some(0.0)));
    }
}

#[test]
fn a_deal_counts_for_less_while_more_are_to_come() {
    let stake = |deals| {
        let config = after(Rules::Taiwan, &[]).config().clone().with_deals(deals);
        let game = SevensGame::new(&config, Seed::new(1)).unwrap();
        let values =
            SearchBot::with_nodes(200).evaluate(game.view(Seat::FIRST), &mut Seed::new(1).chance());
        (values.best().unwrap().value() - 0.25).abs()
    };
    assert!(stake(1000) < 0.03 && stake(1) > 0.05, "{} and {}", stake(1000), stake(1));
}

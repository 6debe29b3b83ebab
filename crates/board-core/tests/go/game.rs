use board_core::{
    common::{Game, Refusal, Seat, Seed, Turn, View},
    go::{Action, Config, ConfigError, GoGame, Phase, RuleSet, Step},
};
use serde_json::json;

use crate::{diagram, point, replay, size};

pub fn start(config: &Config) -> GoGame {
    GoGame::new(config, Seed::new(1)).unwrap()
}

/// Types each action for whoever is to act, and gives the reason if one is refused.
pub fn act(game: &mut GoGame, actions: &str) -> Result<(), &'static str> {
    actions.split(',').try_for_each(|typed| {
        let seat = if let Turn::Seat(seat) = game.turn() { seat } else { Seat::FIRST };
        let done = game.read(seat, typed).and_then(|action| game.apply(seat, action));
        done.map(drop).map_err(|fault| fault.reason())
    })
}

/// Black has four columns and a dead white stone, White has three. There is no komi.
pub fn finished(set: &str) -> GoGame {
    let file = format!("(;SZ[7]RU[{set}]KM[0]AB[da:dg]AW[ea:eg][bd])");
    start(&Config::default().with_start(&replay(file)))
}

fn outcome(game: &GoGame) -> serde_json::Value {
    json!(game.outcome())
}

#[test]
fn a_game_is_counted_once_both_accept_the_same_marks() {
    let mut game = finished("Chinese");
    act(&mut game, "pass,skip,accept,dead B4,accept").unwrap();
    assert_eq!((game.turn(), game.outcome()), (Turn::Seat(Seat::FIRST), None));
    act(&mut game, "accept").unwrap();
    assert_eq!(outcome(&game), json!({"winners": [0], "scores": [28, 21], "reason": "counted"}));
    assert_eq!(act(&mut game, "pass"), Err("game_over"));
}

#[test]
fn marks_can_be_taken_back_and_resuming_drops_them() {
    let mut game = finished("Chinese");
    let dead = |game: &GoGame| game.view(Seat::FIRST).count().map(|count| count.dead().len());
    act(&mut game, "pass,pass,dead B4 E1,alive 5 7").unwrap();
    assert_eq!(dead(&game), Some(1));
    act(&mut game, "resume,pass").unwrap();
    assert_eq!((game.view(Seat::FIRST).phase(), dead(&game)), (Phase::Playing, None));
    act(&mut game, "pass").unwrap();
    assert_eq!(dead(&game), Some(0));
    assert_eq!(game.view(Seat::FIRST).legal_actions(), Some(vec![Action::Accept]));
}

#[test]
fn tromp_taylor_counts_at_once() {
    let mut game = finished("Tromp-Taylor");
    act(&mut game, "pass,pass").unwrap();
    assert_eq!(outcome(&game), json!({"winners": [1], "scores": [7, 22], "reason": "counted"}));
}

#[test]
fn each_refusal_has_its_reason_and_changes_nothing() {
    let mut game = finished("Chinese");
    let refuses = |game: &mut GoGame, cases: &[(&str, &'static str)]| {
        let before = json!(game.view(Seat::FIRST));
        for &(typed, reason) in cases {
            assert_eq!(act(game, typed), Err(reason), "{typed}");
            assert_eq!(json!(game.view(Seat::FIRST)), before);
        }
    };
    refuses(&mut game, &[("D4", "occupied"), ("H1", "off_board"), ("i3", "column_i")]);
    refuses(&mut game, &[("dead B4", "still_playing"), ("dead", "unreadable"), ("", "unreadable")]);
    assert_eq!(game.apply(Seat::new(1), Action::Pass).unwrap_err().reason(), "not_your_turn");
    act(&mut game, "pass,pass").unwrap();
    refuses(
        &mut game,
        &[("A1", "counting"), ("dead B4 A1", "no_stone"), ("alive T19", "off_board")],
    );
}

#[test]
fn a_cycle_under_simple_ko_ends_with_no_result_the_third_time() {
    let board = diagram("..... ..... ..... OOX.. .X.X.", RuleSet::Japanese);
    let mut game = start(&Config::default().with_start(&board));
    // The first position comes back after a pass, so it is Black's stone that completes the cycle.
    act(&mut game, "A1,C1,B1,pass,A1,C1,B1,pass").unwrap();
    assert_eq!(game.outcome(), None);
    act(&mut game, "A1").unwrap();
    assert_eq!(outcome(&game), json!({"winners": [], "scores": [0, 0], "reason": "repetition"}));
}

#[test]
fn a_game_also_ends_by_resignation_by_end_and_at_its_limit() {
    let ending = |actions| {
        let mut game = start(&Config::default().with_max_actions(3));
        act(&mut game, actions).unwrap();
        game.outcome().map(|outcome| (outcome.winners().len(), outcome.reason()))
    };
    assert_eq!(ending("D4,D5,resign"), Some((1, "resignation")));
    assert_eq!(ending("end"), Some((0, "ended")));
    assert_eq!(ending("D4,D5,D6"), Some((0, "action_limit")));
}

#[test]
fn white_moves_first_after_a_handicap_that_fits() {
    let config = Config::default().with_size(size("7"));
    assert_eq!(start(&config.clone().with_handicap(4)).turn(), Turn::Seat(Seat::new(1)));
    for stones in [1, 5, usize::MAX] {
        let refused = GoGame::new(&config.clone().with_handicap(stones), Seed::new(1)).unwrap_err();
        assert_eq!(refused, ConfigError::Handicap { stones, size: size("7") });
    }
}

#[test]
fn a_config_survives_json_and_is_checked_when_it_comes_back() {
    let config =
        Config::default().with_start(&replay("(;SZ[9:7]RU[AGA]KM[0.5]HA[2]AB[aa][bb];W[cc])"));
    let saved = json!({
        "size": "9x7", "rules": "aga", "komi": 0.5, "handicap": 2,
        "start": ["AB A7", "AB B6", "W C5"], "max_actions": 20000, "revision": 2,
    });
    assert_eq!(json!(config), saved);
    assert_eq!(serde_json::from_value::<Config>(saved).unwrap(), config);

    for bad in
        [json!({"size": "26"}), json!({"komi": 0.3}), json!({"rules": "ing"}), json!({"x": 1})]
    {
        assert!(serde_json::from_value::<Config>(bad).is_err());
    }
    let off_board = serde_json::from_value(json!({"size": "5", "start": ["AW F1"]})).unwrap();
    let refused = GoGame::new(&off_board, Seed::new(1)).unwrap_err();
    assert!(
        matches!(refused, ConfigError::Start { step: Step::Setup(at, _), .. } if at == point("F1"))
    );
}

#[test]
fn events_and_views_have_their_json_form() {
    let mut game = start(&Config::default().with_size(size("3x2")));
    act(&mut game, "A2,A1").unwrap();
    let events = game.apply(Seat::FIRST, Action::Play(point("B1"))).unwrap();
    assert_eq!(
        json!(events),
        json!([{"type": "played", "seat": 0, "point": "B1", "captured": 1, "lost": 0}])
    );
    let view = json!({
        "rows": ["X..", ".X."], "phase": "playing", "to_move": "white", "last_move": "B1",
        "prisoners": [1, 0], "rules": "chinese", "ko": "positional", "komi": 7.5, "handicap": 0,
        "score": null, "disputed": [],
    });
    assert_eq!(json!(game.view(Seat::FIRST)), view);
}

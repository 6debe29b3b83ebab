//! Actions, configs, views and events as text and as JSON.

use pacman_core::{
    Action, ActionError, Config, ConfigError, Direction, PacmanGame,
    common::{Game, Seat, Seed},
};
use proptest::{prelude::*, test_runner::RngSeed};
use serde_json::{from_value, json, to_value};

use crate::table::{Table, config};

#[test]
fn an_action_has_one_text_but_is_typed_in_several_ways() {
    let game = Table::new("P.").game;
    let actions = Direction::ALL.map(Action::from).into_iter().chain([Action::Wait]);
    let texts =
        [("up", "W"), ("down", "s"), ("left", " ＬＥＦＴ\r"), ("right", "d"), ("wait", ".")];
    for (action, (text, typed)) in actions.zip(texts) {
        assert_eq!((action.to_string().as_str(), text.parse()), (text, Ok(action)));
        assert_eq!(from_value::<Action>(to_value(action).unwrap()).unwrap(), action);
        assert_eq!(game.read(Seat::FIRST, typed), Ok(action));
        assert_eq!(typed.parse::<Action>(), Err(ActionError::Unreadable));
    }
}

#[test]
fn a_stored_config_holds_the_text_of_its_mazes_unless_they_are_built_in() {
    let stored = json!({
        "mazes": null, "damage": 25, "heal": 25, "fright": 48, "cage": 32, "max_ticks": 20000,
        "lasting_fright": true,
    });
    assert_eq!(to_value(Config::default()).unwrap(), stored);
    let first_rules = Config::default().with_lasting_fright(false);
    assert_eq!(from_value::<Config>(json!({})).unwrap(), first_rules);
    assert_eq!(to_value(config("#P.#\r\n")).unwrap()["mazes"], json!(["%P.%"]));
}

#[test]
fn a_config_that_cannot_be_played_is_neither_started_nor_read() {
    let faults = [
        (Config::default().with_damage(101), ConfigError::Damage(101)),
        (Config::default().with_heal(200), ConfigError::Heal(200)),
        (Config::default().with_max_ticks(0), ConfigError::NoTicks),
        (Config::default().with_mazes([]), ConfigError::NoMaze),
        (Config::default().with_first_level(0), ConfigError::FirstLevel { level: 0, levels: 4 }),
        (Config::default().with_first_level(5), ConfigError::FirstLevel { level: 5, levels: 4 }),
    ];
    for (config, fault) in faults {
        assert_eq!(PacmanGame::new(&config, Seed::new(0)), Err(fault));
        let read = from_value::<Config>(to_value(config).unwrap());
        assert_eq!(read.unwrap_err().to_string(), fault.to_string());
    }
    assert!(from_value::<Config>(json!({"mazes": ["%%%"]})).is_err());
    assert!(from_value::<Config>(json!({"lives": 3})).is_err());
}

#[test]
fn the_json_of_a_view_and_of_events() {
    let mut table = Table::new("%%%%%%%\n%P.o-G\n%%%%%%%");
    let events = json!([
        {"type": "pellet", "at": [2, 1]},
        {"type": "fruit_appeared", "at": [1, 1]},
    ]);
    assert_eq!(to_value(table.play("d")).unwrap(), events);
    let ghost = json!({"at": [5, 1], "mode": "caged", "temper": "chaser", "heading": null, "cage_left": 31});
    let view = json!({
        "level": 1, "levels": 1, "endless": false, "ticks": 1, "score": 10, "health": 100, "pellets": 1,
        "pacman": [2, 1], "heading": "right", "ghosts": [ghost], "scattering": true,
        "fruit": [1, 1], "fruit_left": 96, "fright_left": 0, "grace_left": 0,
        "rows": ["%%%%%%%", "%  o-  ", "%%%%%%%"],
    });
    assert_eq!(to_value(table.view()).unwrap(), view);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_figures_survive_json_and_can_be_played(
        damage in 0..=100u8,
        heal in 0..=100u8,
        fright in prop_oneof![Just(0), Just(u32::MAX), 1..100u32],
        cage in prop_oneof![Just(0), Just(u32::MAX), 1..100u32],
    ) {
        let config = Config::default().with_damage(damage).with_heal(heal);
        let config = config.with_fright(fright).with_cage(cage).with_max_ticks(300);
        prop_assert_eq!(&from_value::<Config>(to_value(&config)?)?, &config);
        let table = Table::with(&config, 0).finish(&mut pacman_core::GreedyBot::default());
        prop_assert!(table.view().health() <= 100 && table.view().ticks() <= 300);
    }
}

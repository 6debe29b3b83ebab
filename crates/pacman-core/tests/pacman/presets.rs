//! The settings that the presets are made of.

use pacman_core::{Config, Event, GreedyBot, Mode, Preset, SearchBot};
use serde_json::{from_value, to_value};

use crate::table::{RELEASE_GAP, Table, config, xy};

const CAGED_PAIR: &str =
    "%%%%%%%%%%%%%\n%.Po       .%\n%%%%%%%%%-%%%\n%%%%%%%%1 2%%\n%%%%%%%%%%%%%";

#[test]
fn the_red_ghost_can_start_outside_its_door_and_the_others_move_up() {
    let table = Table::with(&config(CAGED_PAIR).with_red_outside(true), 0);
    assert_eq!((table.ghost(0).mode(), xy(table.ghost(0).at())), (Mode::Hunting, (9, 1)));
    assert_eq!((table.ghost(1).mode(), table.ghost(1).cage_left()), (Mode::Caged, RELEASE_GAP));
}

#[test]
fn a_red_ghost_with_no_way_out_or_only_onto_pacman_stays_caged() {
    for maze in ["%P.%G%", "%.P-G%"] {
        let table = Table::with(&config(maze).with_red_outside(true), 0);
        assert_eq!(table.ghost(0).mode(), Mode::Caged, "{maze}");
    }
}

#[test]
fn a_fright_lasts_under_every_preset_but_not_in_a_stored_config_that_does_not_say_so() {
    assert!(Preset::ALL.iter().all(|preset| preset.config().lasting_fright()));
    let stored = |text: &str| serde_json::from_str::<Config>(text).unwrap();
    assert_eq!(stored(&serde_json::to_string(&Config::default()).unwrap()), Config::default());
    assert_eq!(
        stored(r#"{"mazes":null,"damage":25}"#),
        Config::default().with_lasting_fright(false)
    );
}

#[test]
fn a_lasting_fright_takes_the_ghosts_that_are_let_out_while_it_lasts() {
    for (is_lasting, mode) in [(false, Mode::Hunting), (true, Mode::Frightened)] {
        let mut table = Table::with(&config(CAGED_PAIR).with_lasting_fright(is_lasting), 0);
        table.play("da");
        table.wait(RELEASE_GAP - 2);
        assert_eq!(table.ghost(0).mode(), mode);
        table.wait(RELEASE_GAP);
        assert_eq!([0, 1].map(|ghost| table.ghost(ghost).mode()), [Mode::Hunting; 2]);
    }
}

#[test]
fn a_game_can_start_at_a_later_level() {
    let table = Table::with(&Config::default().with_first_level(3), 0);
    assert_eq!((table.view().level(), table.view().maze()), (3, &Config::default().mazes()[2]));
    assert_eq!(table.ghost(0).cage_left(), 10);
}

/// An endless game at the start of `level`. One step clears a level, and the ghost has a long
/// corridor to itself.
fn endless_at(level: usize) -> Table {
    let wall = "%".repeat(80);
    let maze = format!("{wall}\n%P.{}\n{wall}\n%G{}%\n{wall}", &wall[3..], " ".repeat(77));
    let mut table = Table::with(&config(&maze).with_endless(true), 0);
    table.play(&"d".repeat(level - 1));
    table
}

#[test]
fn endless_ghosts_gain_a_step_in_sixteen_each_level_until_they_are_twice_as_fast() {
    for (level, pace) in [(4, 14), (5, 15), (6, 16), (7, 17), (22, 32), (40, 32)] {
        let mut table = endless_at(level);
        assert_eq!((table.view().level(), table.reason()), (level as u32, None));
        table.wait(8);
        let start = i32::from(table.ghost(0).at().x());
        table.wait(16);
        assert_eq!((i32::from(table.ghost(0).at().x()) - start).abs(), pace, "level {level}");
    }
}

#[test]
fn a_ghost_that_takes_two_steps_does_not_jump_over_pacman() {
    for gap in 3..5 {
        let maze = format!("%.{}P{}G%", " ".repeat(9), " ".repeat(gap));
        let mut table = Table::with(&config(&maze).with_harder(30), 0);
        assert!(table.wait(7).iter().any(|event| matches!(event, Event::Hurt { .. })));
    }
}

#[test]
fn frights_shorten_once_the_ghosts_speed_up() {
    for (harder, ticks) in [(3, 48), (7, 36), (19, 0)] {
        let mut table = Table::with(&config(CAGED_PAIR).with_harder(harder), 0);
        table.play("d");
        assert_eq!(table.view().fright_left(), ticks);
    }
}

#[test]
fn the_autopilot_is_caught_in_the_end() {
    let table = Table::with(&Preset::Endless.config(), 1).finish(&mut SearchBot::with_nodes(150));
    assert_eq!(table.reason(), Some("caught"));
    assert!(table.view().level() > 4, "{}", table.view());
}

#[test]
fn the_presets_are_in_order_of_difficulty_and_survive_json() {
    let wins = |preset: Preset| {
        let config = preset.config();
        assert_eq!(Preset::of(&from_value(to_value(&config).unwrap()).unwrap()), Some(preset));
        let games =
            (0..20).map(|seed| Table::with(&config, seed).finish(&mut GreedyBot::default()));
        games.filter(|table| table.reason() == Some("cleared")).count()
    };
    let wins: Vec<_> = Preset::ALL.iter().copied().map(wins).collect();
    assert!(wins.is_sorted_by(|easier, harder| easier > harder), "{wins:?}");
    assert_eq!(Preset::of(&Config::default().with_damage(1)), None);
}

//! What a bot's author leans on: samples, undo, equality, keys and diagrams.

use std::collections::HashSet;

use board_core::{
    common::{Game, Sample, Seat, Seed},
    go::{
        self, Action, ActionError, Board, Color, Config, ConfigError, Event, GoGame, Move,
        MoveError, Position, RuleSet, Step,
    },
};
use proptest::{collection::vec, prelude::*, sample::select};
use serde_json::json;

use crate::{
    diagram,
    game::{act, finished, start},
    play, point, points, seeded, size,
    text::any_step,
};

#[test]
fn a_sample_keeps_the_positions_that_superko_bars() {
    let mut game = GoGame::from(diagram("..... ..... ..... OOX.. .X.X.", RuleSet::Chinese));
    act(&mut game, "A1,C1").unwrap();
    let mut sample = GoGame::sample(&game.view(Seat::new(1)), &mut Seed::new(1).chance());
    assert_eq!(sample, game);
    assert_eq!(act(&mut sample, "B1"), Err("superko"));
}

#[test]
fn undo_brings_back_prisoners_and_the_ko() {
    let mut position = diagram(".XO. XO.O .XO.", RuleSet::Japanese);
    play(&mut position, "b C2");
    assert!(position.last_captured().eq(points("B2")) && position.board().is_in_atari(point("C2")));
    position.pass();
    assert_eq!(position.last_captured().count(), 0);
    assert_eq!(position.undo(), Some((Color::White, Move::Pass)));
    assert_eq!(position.check(point("B2").into()), Err(MoveError::Ko));
    position.undo();
    assert_eq!(position.board(), &".XO. XO.O .XO.".parse().unwrap());
}

#[test]
fn a_transposition_has_the_same_key_but_is_another_position() {
    let [one, other, third] = ["b A1 w B2 b C3", "b C3 w B2 b A1", "b A1 C3 w B2"].map(|moves| {
        let mut position = Position::new(size("3"), RuleSet::Chinese);
        play(&mut position, moves);
        position
    });
    assert_eq!((one.key(), one.board()), (other.key(), other.board()));
    assert_ne!(one.key(), third.key());
    assert_eq!(HashSet::from([one.clone(), one, other, third]).len(), 3);
}

#[test]
fn text_that_is_no_board_is_refused() {
    for text in ["", "XO X", "X#", "é", &"X ".repeat(26), &".".repeat(26)] {
        assert!(text.parse::<Board>().is_err(), "{text}");
    }
}

#[test]
fn a_view_is_a_diagram() {
    let mut game = start(&Config::default().with_size(size("3x2")));
    act(&mut game, "A1,C2").unwrap();
    let board = "    A B C\n 2  . .(O)\n 1  X . .\nPrisoners: Black 0, White 0\n";
    assert_eq!(game.view(Seat::FIRST).to_string(), format!("{board}Black to play"));
    act(&mut game, "resign").unwrap();
    assert_eq!(game.view(Seat::FIRST).to_string(), format!("{board}Result: W+R"));
}

#[test]
fn a_config_is_validated_with_no_game() {
    let config = Config::default().with_handicap(9);
    assert_eq!((config.validate(), start(&config).config()), (Ok(()), &config));
    assert_eq!(config.with_max_actions(0).validate(), Err(ConfigError::NoActions));
}

#[test]
fn an_event_survives_json() {
    let [event] = finished("Chinese").apply(Seat::FIRST, Action::Play(point("A1"))).unwrap();
    assert_eq!(serde_json::from_value::<Event>(json!(event)).unwrap(), event);
}

#[test]
fn dead_stones_are_proposed_once_and_can_be_corrected() {
    let mut game = finished("Chinese");
    assert_eq!(game.view(Seat::FIRST).proposal(), None);
    act(&mut game, "pass,pass").unwrap();
    assert_eq!(game.view(Seat::FIRST).proposal(), Some(Action::Dead(points("B4").into())));
    act(&mut game, "alive B4").unwrap();
    assert_eq!(game.view(Seat::FIRST).proposal(), None);

    let (position, board) = (game.position(), game.position().board());
    let corrected = |dead, alive| go::corrected_dead_stones(board, &points(dead), &points(alive));
    assert_eq!(corrected("E1", "B4"), Ok(board.chain(point("E7"))));
    assert_eq!(corrected("", "A1"), Err(ActionError::NoStone(point("A1"))));
    assert!(board.is_unfinished(&position.count(&[])));
    assert!(!board.is_unfinished(&position.count(&points("B4"))));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn undo_gives_what_replaying_gives(steps in vec(any_step(), 0..80), set in select(RuleSet::ALL)) {
        let replayed = |steps: &[Step]| {
            let mut position = Position::new(size("4x3"), set);
            steps.iter().for_each(|&step| _ = position.force(step));
            position
        };
        let gist = |it: &Position| {
            (it.board().clone(), it.key(), it.repetitions(), it.legal_moves().collect::<Vec<_>>())
        };
        let mut position = replayed(&steps);
        while let Some((color, _)) = position.undo() {
            prop_assert_eq!(position.turn(), color);
            prop_assert_eq!(gist(&position), gist(&replayed(position.steps())));
        }
        prop_assert_eq!(position.moves().count(), 0);
    }
}

//! What a GUI sends.

use std::time::Duration;

use board_core::chess::{
    Color, History, Position,
    uci::{Command, Go, OptionError, Options},
};
use common::Seed;
use proptest::prelude::*;

fn go(limits: &str) -> Go {
    let Some(Command::Go(go)) = Command::parse(&format!("go {limits}")) else { panic!("{limits}") };
    go
}

#[test]
fn a_move_never_takes_the_whole_clock_whatever_the_increment() {
    for (millis, moves_to_go) in [(0, 0), (300, 0), (300, 1), (60_000, 40)] {
        let go = go(&format!("wtime 600000 btime {millis} binc 5000 movestogo {moves_to_go}"));
        let time = go.allowance(&Options::default(), Color::Black).unwrap();
        assert!(time.usual <= time.most && time.most <= Duration::from_millis(millis) * 3 / 4);
    }
}

#[test]
fn an_infinite_search_has_no_other_limit() {
    let go = go("infinite depth 3 movetime 10");
    assert!(!go.has_count() && go.allowance(&Options::default(), Color::White).is_none());
}

#[test]
fn every_declared_default_is_accepted_and_is_the_default() {
    let mut options = Options::default();
    for line in Options::DECLARATIONS.lines() {
        let (name, kind) = line["option name ".len()..].split_once(" type ").unwrap();
        let value = kind.split(' ').nth(2).unwrap_or_default();
        assert_eq!(options.set(&name.to_lowercase(), value), Ok(()), "{line}");
    }
    assert_eq!(options, Options::default());
    assert!(matches!(options.set("threads", "0"), Err(OptionError::Unknown(..))));
}

proptest! {
    #![proptest_config(crate::seeded(256))]

    #[test]
    fn a_game_survives_its_position_command(seed: u64, plies in 0..60) {
        let mut rng = Seed::new(seed).chance();
        let mut history = History::new(Position::chess960(rng.below(1920) as u16).unwrap_or_default());
        for _ in 0..plies {
            let moves = history.position().legal_moves();
            moves.get(rng.below(moves.len() as u32) as usize).map(|mv| history.play(mv)).transpose()?;
        }
        let moves: String = history.plies().map(|(_, mv)| format!(" {mv}")).collect();
        let command = format!("position fen {} moves{moves}", history.start().shredder_fen());
        let Some(Command::Position(setup)) = Command::parse(&command) else { panic!("{command}") };
        prop_assert_eq!(setup.history(history.start().variant()), Ok(history));
    }

    #[test]
    fn unknown_words_and_spacing_change_no_command(junk in "[A-Z?]{1,6}", gap in "[ \t]{1,3}", time: i64) {
        let plain = format!("go wtime {time} movestogo 9 searchmoves e2e4 d2d4 depth 3");
        let noisy = format!("{junk} {plain} {junk}\r").replace(' ', &gap);
        prop_assert!(matches!(Command::parse(&plain), Some(Command::Go(go)) if go.has_count()));
        prop_assert_eq!(Command::parse(&noisy), Command::parse(&plain));
    }
}

//! The engine, through the lines of GTP.

use std::convert::Infallible;

use board_core::go::{
    RuleSet, SearchBot,
    gtp::{Engine, Request},
};
use common::Seed;
use proptest::{collection::vec, option, prelude::*};

/// The lines of the responses to a script, with each analysis stopped at once.
fn run(engine: &mut Engine, script: &str) -> Vec<String> {
    let mut lines = Vec::new();
    for request in script.lines().filter_map(Request::read) {
        lines.extend(request.response(engine.answer(&request)).lines().map(String::from));
        let print = |line: &str| {
            lines.push(line.to_owned());
            Ok::<_, Infallible>(())
        };
        let Ok(()) = engine.analyse(|_| true, print);
    }
    lines
}

fn engine() -> Engine {
    Engine::new(RuleSet::Chinese.into(), SearchBot::with_nodes(8), Seed::new(7))
}

#[test]
fn comments_tabs_and_control_characters_are_dropped() {
    assert_eq!(Request::read("\u{feff}12 pl\x07ay\tb  D4\r # why"), Request::read("12 play b D4"));
    assert_eq!(Request::read(" \t# only a comment"), None);
}

#[test]
fn the_callers_commands_are_known_but_not_answered() {
    let mut engine = engine().with_other_commands(&["loadsgf"]);
    let script = "known_command loadsgf\nknown_command printsgf\nloadsgf a.sgf";
    assert_eq!(run(&mut engine, script), ["= true", "= false", "? unknown command"]);
}

#[test]
fn only_an_analysis_with_genmove_changes_the_board() {
    let mut engine = engine();
    let lines = run(&mut engine, "boardsize 9\nlz-analyze b");
    assert!(matches!(&lines[2..], [info, end] if info.starts_with("info move") && end.is_empty()));
    assert_eq!(engine.position().moves().count(), 0);

    let lines = run(&mut engine, "lz-genmove_analyze b");
    let (_, made) = engine.position().moves().next().unwrap();
    assert_eq!(lines[2..], [format!("play {made}"), String::new()]);
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn a_request_survives_its_line(
        id in option::of("[0-9]{1,12}"),
        command in "[a-z_-]{1,9}",
        arguments in vec("[!$-~]{1,5}", 0..4),
    ) {
        let id = id.unwrap_or_default();
        let request = Request::read(&format!("{id} {command}\t{}", arguments.join("  "))).unwrap();
        prop_assert_eq!((request.command(), request.arguments()), (&*command, &*arguments));
        prop_assert_eq!(request.response(Ok("x".into())), format!("={id} x\n"));
    }

    #[test]
    fn a_response_has_no_empty_line_and_starts_with_its_sign(text in "[a1 é\n\r]{0,12}", is_success: bool) {
        let answer = if is_success { Ok(text.clone()) } else { Err(text.clone()) };
        let written = Request::read("7 name").unwrap().response(answer);
        prop_assert!(written.lines().all(|line| !line.trim().is_empty()));
        let first = text.split('\n').next().unwrap().trim();
        let sign = if is_success { '=' } else { '?' };
        prop_assert_eq!(written.lines().next().unwrap()[2..].trim(), first);
        prop_assert!(written.starts_with([sign]));
    }
}

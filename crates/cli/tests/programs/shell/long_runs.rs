//! Whatever cuts a run short, nothing that it did is lost.

use std::{
    fs,
    process::{Child, Command},
};

use rustix::process::{Pid, Signal, kill_process};
use serde_json::Value;

use crate::support::{Done, Home, wait_until, words};

const RUN: &str = "beetle simulate --seed 1 --json";
const ENDLESS: &str = "--games 1000000000000";

fn signal_once_there_is(home: &Home, file: &str, child: &Child, signal: Signal) {
    wait_until(|| home.path(file).metadata().is_ok_and(|file| file.len() > 0));
    kill_process(Pid::from_child(child), signal).unwrap();
}

/// The arguments of the command that plays the rest.
fn advice(done: &Done) -> &str {
    let mut lines = done.err.lines().skip_while(|line| !line.contains("plays the rest"));
    lines.nth(1).unwrap().trim().split_once(' ').unwrap().1
}

fn summary_of(home: &Home, line: &str) -> Value {
    let done = home.run(line, "");
    assert_eq!(done.status, Some(0), "{done:?}");
    done.json().remove(0)
}

/// Asserts that the file has just the rows of the summary, which is that of an unbroken run.
fn assert_whole(home: &Home, summary: &Value) {
    let unbroken = format!("{RUN} --games {} --csv unbroken.csv --force", summary["games"]);
    assert_eq!(*summary, summary_of(home, &unbroken));
    assert!(home.read("games.csv") == home.read("unbroken.csv"));
}

/// Runs a command line that may write files of no more than 10,240 bytes, or twice that.
fn with_small_disk(home: &Home, line: &str) -> Done {
    let (program, arguments) = words(line);
    let mut shell = Command::new("sh");
    shell.args(["-c", r#"ulimit -f 20; exec "$0" "$@""#]).arg(program).args(arguments);
    shell.current_dir(home.path(".")).env_clear().envs(home.environment());
    Done::running(&mut shell)
}

#[test]
fn a_signal_leaves_whole_rows_their_summary_and_the_command_for_the_rest() {
    for (signal, status) in [(Signal::INT, 130), (Signal::TERM, 143), (Signal::HUP, 129)] {
        let home = Home::new();
        let child =
            home.command(&format!("{RUN} {ENDLESS} --csv games.csv --force")).spawn().unwrap();
        signal_once_there_is(&home, "games.csv", &child, signal);
        let done = Done::of(child);
        done.fails(status, "Interrupted");
        assert_whole(&home, &done.json()[0]);
        let games = done.json()[0]["games"].as_u64().unwrap();
        let left = 1_000_000_000_000 - games;
        let rest =
            format!("simulate --json --csv games.csv --seed 1 --first-game {games} --games {left}");
        assert_eq!(advice(&done), rest);
    }
}

#[test]
fn the_summary_goes_to_standard_error_if_ctrl_c_closed_the_pipe() {
    let home = Home::new();
    let mut child = home.command(&format!("{RUN} {ENDLESS} --csv games.csv")).spawn().unwrap();
    drop(child.stdout.take());
    signal_once_there_is(&home, "games.csv", &child, Signal::INT);
    let done = Done::of(child);
    done.fails(130, "plays the rest");
    assert_whole(&home, &serde_json::from_str(done.err.lines().next().unwrap()).unwrap());
}

#[test]
fn after_a_full_disk_the_advised_command_completes_the_file() {
    let home = Home::new();
    let done =
        with_small_disk(&home, &format!("{RUN} --games=1000 --csv games.csv --records games"));
    done.fails(1, "cannot write games.csv");
    assert_whole(&home, &done.json()[0]);
    assert_eq!(done.json()[0]["games"], fs::read_dir(home.path("games")).unwrap().count());

    let rest = home.run(&format!("beetle {}", advice(&done)), "");
    assert_whole(
        &home,
        &home.run("beetle merge - --games 1000 --json", done.out + &rest.out).json()[0],
    );
    assert_eq!(fs::read_dir(home.path("games")).unwrap().count(), 1000);
}

#[test]
fn a_record_that_cannot_be_written_ends_the_run_before_its_row() {
    let home = Home::new();
    fs::create_dir_all(home.path("games/200.jsonl")).unwrap();
    let done = home.run(&format!("{RUN} --csv games.csv --records games"), "");
    done.fails(1, "200.jsonl");
    assert_whole(&home, &done.json()[0]);
    assert!(advice(&done).contains("--first-game"));
}

#[test]
fn rows_are_added_only_where_the_file_ends_even_with_force_or_after_a_torn_row() {
    let home = Home::new();
    summary_of(&home, &format!("{RUN} --games 10 --csv games.csv"));
    let head = home.read("games.csv");
    home.run(&format!("{RUN} --first-game 12 --csv games.csv"), "").fails(1, "--first-game 10");
    home.run("beetle simulate --seed 2 --first-game 10 --csv games.csv", "").fails(1, "exists");
    home.write("games.csv", head + "10,1234");
    summary_of(&home, &format!("{RUN} --first-game 10 --games 5 --csv games.csv --force"));
    assert_whole(&home, &summary_of(&home, &format!("{RUN} --games 15")));
}

#[test]
fn rows_are_added_to_their_own_run_alone_and_keep_its_line_ends() {
    let home = Home::new();
    summary_of(&home, &format!("{RUN} --games 10 --csv games.csv"));
    home.write("games.csv", home.read("games.csv").replace('\n', "\r\n"));
    let rest = "simulate --seed 1 --json --first-game 10 --games 5 --csv games.csv";
    for other in [format!("beetle {rest} --rotate"), format!("board chess {rest}")] {
        home.run(&other, "").fails(1, "not games of this run");
    }
    summary_of(&home, &format!("beetle {rest}"));
    assert_eq!(home.read("games.csv").matches("\r\n").count(), 16);
    home.run(&format!("{RUN} --records r --csv r/0.jsonl --force"), "").fails(2, ".jsonl");
}

#[test]
fn a_run_that_cannot_start_replaces_nothing() {
    let home = Home::new();
    home.write("games.csv", "precious");
    let line = "sevens simulate --players exec:no-such-program --csv games.csv --force";
    home.run(line, "").fails(1, "no-such-program");
    assert_eq!(home.read("games.csv"), "precious");
}

#[test]
fn records_never_replace_a_save_that_is_in_play() {
    let home = Home::new();
    let mut table = home.table("beetle --seed 1 --save 0.jsonl");
    table.act("roll");
    let saved = home.read("0.jsonl");
    let done = home.run(&format!("{RUN} --records . --force"), "");
    done.fails(1, "0.jsonl");
    assert_eq!(home.read("0.jsonl"), saved);
}

#[test]
fn an_interrupted_comparison_prints_what_is_known_and_goes_on_to_the_same_end() {
    let home = Home::new();
    let line = "sevens compare --seed 3 --players bot:greedy,bot:random --json";
    let child =
        home.command(&format!("{line} --pairs 1000000000 --records games")).spawn().unwrap();
    signal_once_there_is(&home, "games/1-0.jsonl", &child, Signal::INT);
    let done = Done::of(child);
    done.fails(130, "--resume");
    let pairs = done.json()[0]["pairs"].as_u64().unwrap();
    assert_eq!(done.json()[0], summary_of(&home, &format!("{line} --pairs {pairs}")));

    let more = (pairs + 5).to_string();
    let rest = home.run(&format!("sevens {}", advice(&done).replace("1000000000", &more)), "");
    assert_eq!(rest.json()[0], summary_of(&home, &format!("{line} --pairs {more}")));
}

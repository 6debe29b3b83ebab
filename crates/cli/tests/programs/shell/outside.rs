//! `exec:` seats.

use std::process::Command;

use rustix::process::{Pid, Signal, kill_process};
use serde_json::{Value, json};

use crate::support::{Done, Home, wait_until};

/// A script that starts a child of its own, and notes both ids.
const WITH_A_CHILD: &str = "sleep 600 & echo $$ $! >ids.part; mv ids.part ids\n";

fn assert_all_ended(home: &Home) {
    for id in home.read("ids").split_whitespace() {
        let has_ended = || {
            let state = std::fs::read_to_string(format!("/proc/{id}/stat"));
            // Where nothing reaps orphans, one that has ended stays listed.
            state.is_ok_and(|state| state.contains(") Z "))
                || !Command::new("sh")
                    .args(["-c", &format!("kill -0 {id}")])
                    .output()
                    .unwrap()
                    .status
                    .success()
        };
        wait_until(has_ended);
    }
}

#[test]
fn the_python_example_beats_random_players() {
    if Command::new("python3").arg("--version").output().is_err() {
        return eprintln!("skipped: python3 is not installed");
    }
    let home = Home::new();
    home.write("bot.py", std::fs::read("../../examples/bot.py").unwrap());
    let summary =
        home.ask("sevens simulate --games 300 --seed 1 --rotate --players 'exec:python3 bot.py'");
    assert_eq!(summary["players"][0]["tally"]["forfeits"], 0);
    assert!(summary["players"][0]["mean_score"].as_f64().unwrap() < 17.71, "{summary}");
}

#[test]
fn a_program_that_fails_forfeits_with_its_cause_and_leaves_no_process() {
    let scripts = [
        ("sleep 600", "late"),
        ("exec >&-; sleep 600", "late"),
        ("read line; echo 'roll 6'; sleep 600", "illegal"),
        ("yes", "illegal"),
        ("yes ''", "late"),
        ("yes | tr -d '\\n'", "flooded"),
    ];
    for (script, cause) in scripts {
        let home = Home::new();
        home.write("bot.sh", format!("{WITH_A_CHILD}{script}"));
        let timeout = if cause == "late" { 1 } else { 60 };
        let line =
            format!("beetle --players 'exec:sh bot.sh,ann' --timeout {timeout} --save g.jsonl");
        let reply = home.ask(&line);
        assert_eq!(reply["forfeit"]["cause"], cause, "{script}");
        assert_eq!(reply["outcome"], json!({"winners": [1], "scores": [], "reason": "forfeit"}));
        assert_eq!(home.ask("beetle replay g.jsonl"), reply);
        assert_all_ended(&home);
    }
}

#[test]
fn a_program_that_is_missing_or_dies_is_reported_in_a_simulation() {
    for (command, status, cause) in
        [("./absent", 1, "could not be started"), ("true", 0, "without an answer")]
    {
        let line = format!("beetle simulate --games 8 --json --players exec:{command},bot:random");
        let done = Home::new().run(&line, "");
        done.fails(status, cause);
        assert!(status == 1 || done.json()[0]["players"][1]["win_share"] == 1.0, "{done:?}");
    }
}

#[test]
fn a_program_hears_every_event_but_no_seed_and_may_take_its_leave_after_each_game() {
    let home = Home::new();
    let script = r#"while read -r l; do echo "$l" >>heard; case $l in *winners*) echo bye; exit;; esac; echo roll; done"#;
    home.write("bot.sh", script);
    let line =
        "beetle simulate --games 3 --seed 1 --threads 1 --players 'bot:random,exec:sh bot.sh'";
    let summary = home.ask(line);
    let heard: Vec<Value> =
        home.read("heard").lines().map(|l| serde_json::from_str(l).unwrap()).collect();
    let events: usize = heard.iter().map(|reply| reply["events"].as_array().unwrap().len()).sum();
    assert_eq!(
        (json!(events), &summary["endings"]),
        (summary["actions"].clone(), &json!({"whole_beetle": 3}))
    );
    assert!(heard.iter().all(|reply| reply["seed"].is_null()));
}

#[test]
fn a_signal_ends_the_programs_too() {
    let home = Home::new();
    home.write("bot.sh", format!("{WITH_A_CHILD}sleep 600"));
    let child = home.command("beetle --players 'exec:sh bot.sh' --timeout 600").spawn().unwrap();
    wait_until(|| home.path("ids").exists());
    kill_process(Pid::from_child(&child), Signal::TERM).unwrap();
    assert_eq!(Done::of(child).status, None);
    assert_all_ended(&home);
}

#[test]
fn a_program_has_time_to_tidy_up_after_its_input_ends() {
    let home = Home::new();
    home.write("bot.sh", "while read -r l; do case $l in *winners*) ;; *) echo roll;; esac; done\nexec >&-; sleep 1; echo saved >model");
    home.ask("beetle --players 'exec:sh bot.sh,bot:random'");
    assert_eq!(home.read("model"), "saved\n");
}

#[test]
fn time_spent_suspended_is_no_forfeit() {
    let home = Home::new();
    // It stops the table for longer than the timeout, and answers only afterwards.
    let pause = "read -r l; kill -STOP $PPID; sleep 4; kill -CONT $PPID; sleep 0.1; echo 6\n";
    home.write("bot.sh", format!("{pause}cat >/dev/null"));
    let reply = home.ask("beetle --own-dice --players 'exec:sh bot.sh,ann' --timeout 3");
    assert_eq!((&reply["turn"], &reply["forfeit"]), (&json!(1), &Value::Null));
}

#[test]
fn a_program_that_cannot_start_is_an_error_before_the_record_changes() {
    let home = Home::new();
    home.run("beetle --players ann,exec:./absent --save g", "roll\n").fails(1, "exec:./absent");
    assert!(!home.path("g").exists());
    home.run("beetle --players ann,bob --save g", "roll\n");
    let record = home.read("g");
    home.run("beetle --players ann,exec:./absent --resume g", "").fails(1, "could not be started");
    assert_eq!(home.read("g"), record);
}

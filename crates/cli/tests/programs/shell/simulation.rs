use serde_json::json;

use super::GAMES;
use crate::support::Home;

#[test]
fn shards_on_any_threads_merge_to_the_very_bytes_of_the_whole() {
    let home = Home::new();
    for (game, options) in GAMES {
        let shard = |range: &str| {
            home.run(&format!("{game} simulate {options} --seed 3 --rotate --json {range}"), "").out
        };
        let whole = shard("--games 20 --threads 1");
        home.write("head.json", shard("--games 7 --threads 3"));
        home.write("tail.json", shard("--games 13 --first-game 7"));
        assert_eq!(home.run(&format!("{game} merge tail.json head.json --json"), "").out, whole);
        home.run(&format!("{game} merge - tail.json"), &whole).fails(1, "games 7 to 19");
    }
}

#[test]
fn merge_names_what_is_wrong() {
    let home = Home::new();
    let run =
        |options: &str| home.run(&format!("beetle simulate --games 5 --json {options}"), "").out;
    let first = run("--seed 1");
    let merge =
        |game: &str, other: String| home.run(&format!("{game} merge -"), first.clone() + &other);
    merge("beetle", run("--seed 1 --first-game 8")).fails(1, "games 5 to 7 are missing");
    merge("beetle", run("--seed 2 --first-game 5")).fails(1, "\"seed\"");
    merge("beetle", "Beetle, seed 1".into()).fails(1, "not the output of");
    merge("sevens", String::new()).fails(1, "another game");
}

#[test]
fn rows_and_records_tell_the_same_games_as_the_summary() {
    let home = Home::new();
    let line = "sevens simulate --games 30 --first-game 5 --seed 3 --rotate --players bot:greedy";
    let summary = home.ask(&format!("{line} --csv games.csv --records records"));
    let rows = csv::Reader::from_path(home.path("games.csv")).unwrap().into_records();
    let rows: Vec<_> = rows.map(Result::unwrap).collect();
    assert!(rows.iter().map(|row| row[0].parse::<u64>().unwrap()).eq(5..35));
    let wins: f64 = rows.iter().map(|row| row[6].parse::<f64>().unwrap()).sum();
    assert!((wins / 30.0 - summary["players"][0]["win_share"].as_f64().unwrap()).abs() < 1e-12);

    // In game 6 the first player has moved two seats on. The row's seed plays that game alone.
    let (row, replayed) = (&rows[1], home.ask("sevens replay records/6.jsonl"));
    assert_eq!((&row[4], &row[5]), ("bot:greedy", "2"));
    assert_eq!(replayed["outcome"]["scores"][2].to_string(), row[7]);
    let players = "bot:random,bot:random,bot:greedy,bot:random";
    assert_eq!(home.ask(&format!("sevens --seed {} --players {players}", &row[1])), replayed);

    home.run(&format!("{line} --csv games.csv"), "").fails(1, "--force");
}

#[test]
fn a_run_of_no_games_is_empty() {
    let home = Home::new();
    assert_eq!(home.ask("beetle simulate --games 0")["players"][0]["mean_score"], json!(null));
    assert!(home.run("beetle simulate --games 0", "").out.contains("Games: 0."));
}

#[cfg(unix)]
#[test]
fn ctrl_c_prints_the_summary_of_the_games_so_far() {
    use std::{thread, time::Duration};

    use rustix::process::{Pid, Signal, kill_process};

    let home = Home::new();
    let line = "beetle simulate --seed 1 --games 1000000000000 --json --csv games.csv";
    let child = home.command(line).spawn().unwrap();
    while home.path("games.csv").metadata().map_or(0, |file| file.len()) == 0 {
        thread::sleep(Duration::from_millis(10));
    }
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    let done = crate::support::Done::of(child);
    done.fails(130, "Interrupted");
    let (summary, rows) = (&done.json()[0], home.read("games.csv").lines().count() - 1);
    assert_eq!(*summary, home.ask(&format!("beetle simulate --seed 1 --games {rows}")));
}

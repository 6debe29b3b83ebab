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

#[test]
fn merge_can_be_told_how_many_games_were_meant() {
    let home = Home::new();
    let shard = |first| {
        home.run(&format!("beetle simulate --seed 1 --games 5 --first-game {first} --json"), "").out
    };
    let (head, tail) = ([0, 5, 10].map(shard).concat(), [5, 10, 15].map(shard).concat());
    home.run("beetle merge - --games 20", &head).fails(1, "games 15 to 19 are missing");
    home.run("beetle merge - --games 20", &tail).fails(1, "games 0 to 4 are missing");
    home.run("beetle merge - --games 10", &head).fails(1, "games 10 to 14 lie outside");
    assert_eq!(
        home.run("beetle merge - --games 15 --first-game 5 --json", &tail).json()[0]["games"],
        15
    );
}

#[test]
fn merge_limits_a_summary_and_not_a_file() {
    let home = Home::new();
    let mut shard = home.ask("beetle simulate --seed 1 --games 1");
    let padding = " ".repeat(1 << 17);
    let mut line = |first: u64| {
        shard["first_game"] = first.into();
        format!("{shard}{padding}")
    };
    home.write("shards.json", (0..150).rev().map(&mut line).collect::<String>());
    assert_eq!(home.ask("beetle merge shards.json")["games"], 150);
}

#[test]
fn copies_of_a_few_games_are_pointed_out_and_openings_end_them() {
    let home = Home::new();
    let suit =
        |suit| "123456789TJQK".chars().map(|rank| format!("{suit}{rank} ")).collect::<String>();
    let deal = ["S", "H", "D", "C"].map(suit).join("/");
    let players = ["bot:greedy"; 4].join(",");
    let line = format!("sevens simulate --seed 1 --games 6 --deal '{deal}' --players {players}");
    let copies = home.run(&line, "");
    assert!(copies.err.contains("1 different among the first 6"), "{copies:?}");
    assert_eq!(home.run(&format!("{line} --opening-plies 20"), "").err, "");
}

#[test]
fn a_run_takes_its_openings_from_a_file() {
    let home = Home::new();
    home.write("book.pgn", "1. Sf3 e5 *\n\n1. d4 d5 *\n");
    home.ask("board chess simulate --games 2 --openings book.pgn --pieces KDTLS --records games");
    let second_move =
        |game| home.read(&format!("games/{game}.jsonl")).lines().nth(2).map(String::from);
    let moves = [0, 1].map(second_move).map(Option::unwrap).concat();
    assert!(moves.contains("e7e5") && moves.contains("d7d5"), "{moves}");
}

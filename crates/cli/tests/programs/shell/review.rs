//! The `review` command's files and exit statuses.

use rustix::process::{Pid, Signal, kill_process};

use crate::support::{Done, Home};

const FOOLS_MATE: &str = "1. f3 e5 2. g4 Qh4# 0-1\n\n";

#[test]
fn a_game_with_an_error_is_named_and_the_rest_are_reviewed() {
    let home = Home::new();
    home.write("games.pgn", [FOOLS_MATE, "1. e4 e4 *\n\n", FOOLS_MATE].concat());
    let done = home.run("board chess review games.pgn --level 3 --json --output out.pgn", "");
    done.fails(1, "line 3");
    assert!(done.json().iter().map(|game| &game["game"]).eq([1, 3]));
    assert_eq!(home.read("out.pgn").matches("g4 $4").count(), 2);

    home.write("out.pgn", "mine");
    let line = "board chess review games.pgn --level 1 --output out.pgn --force";
    home.run(line, "").fails(1, "left as it was");
    assert_eq!(home.read("out.pgn"), "mine");
}

#[test]
fn a_record_is_read_from_standard_input_and_written_as_pgn() {
    let home = Home::new();
    home.run("board chess review", "").fails(1, "no game has been saved");
    home.run("board chess --players ann,bob --save game.jsonl", "f3\ndraw\ne5\ng4\nQh4\n");
    let record = home.read("game.jsonl");
    let done = home.run("board chess review - --level 3 --output -", record);
    assert!(done.out.contains("[White \"ann\"]") && done.out.contains("g4 $4"), "{done:?}");
}

#[test]
fn no_file_is_replaced_unasked_and_the_input_never() {
    let home = Home::new();
    home.write("game.pgn", FOOLS_MATE);
    home.write("page.html", "mine");
    home.run("board chess review game.pgn --html page.html", "").fails(1, "--force");
    assert_ne!(
        home.run("board chess review game.pgn --output game.pgn --force", "").status,
        Some(0)
    );
    home.run("board chess review game.pgn --output game.sgf", "").fails(2, ".pgn");
    home.run("board chess review game.pgn --output x.pgn --html ./x.pgn", "").fails(2, "same file");
    home.run("sevens review game.jsonl --output game.pgn", "").fails(2, "--html");
    assert_eq!([home.read("game.pgn"), home.read("page.html")], [FOOLS_MATE, "mine"]);
}

#[test]
fn ctrl_c_keeps_the_games_that_are_done() {
    let home = Home::new();
    home.write("games.pgn", FOOLS_MATE.repeat(20_000));
    let line = "board chess review games.pgn --level 4 --json --output out.pgn --html out.html";
    let mut child = home.command(line).spawn().unwrap();
    let mut replies = crate::support::Lines::of(&mut child);
    replies.next().unwrap();
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    let games = 1 + replies.count();
    Done::of(child).fails(130, &format!("reviewed: {games}"));
    assert_eq!(home.read("out.pgn").matches("[Event ").count(), games);
    assert_eq!(home.read("out.html").matches("<article ").count(), games);
}

/// A UCI engine that likes a move of the queen's knight, at the start or after 1. a3, and dies when
/// it is shown 1. h3.
const ENGINE: &str = r#"
while read -r line; do case $line in
    uci) echo uciok;;
    isready) echo readyok;;
    *h2h3*) exit;;
    *a2a3*) move=b8c6;;
    position*) move=b1c3;;
    go*) echo "info depth 1 score cp 100 pv $move"; echo "bestmove $move";;
esac; done
"#;

#[test]
fn an_outside_engine_judges_and_hints_and_the_games_before_its_death_are_kept() {
    let home = Home::new();
    home.write("engine.sh", ENGINE);
    home.write("games.pgn", "1. a3 *\n\n1. h3 *\n");
    let done = home.run(
        "board chess review games.pgn --engine 'uci:sh engine.sh' --json --output out.pgn",
        "",
    );
    done.fails(1, "the engine failed: it stopped");
    let first = &done.json()[0]["moves"][0];
    assert!(first["best"] == "b1c3" && first["grade"] == "blunder", "{first}");
    assert_eq!(home.read("out.pgn").matches("[Event ").count(), 1);

    let mut table = home.table("board chess --players ann,bob --coach --engine 'uci:sh engine.sh'");
    assert_eq!(table.send("hint")["hint"], "b1c3");
    assert!(table.send("h3")["coach"]["error"].is_string());

    home.run("board chess review games.pgn --engine uci:./none", "")
        .fails(1, "could not be started");
    home.run("board chess review games.pgn --engine stockfish", "").fails(2, "uci:COMMAND");
    let mut by_default = home.command("board chess review games.pgn");
    Done::running(by_default.env("PARLOR_CHESS_ENGINE", "uci:./none")).fails(1, "uci:./none");
}

#[test]
fn the_coach_holds_back_a_queen_that_is_given_away_in_a_won_game() {
    let home = Home::new();
    let mut table =
        home.table("board chess --coach --fen '4k3/ppp5/8/8/8/8/PPP2PPP/R2QK2R w KQ - 0 1'");
    assert_eq!(table.send("Qd7+")["coach"]["fault"], "hanging_piece");
}

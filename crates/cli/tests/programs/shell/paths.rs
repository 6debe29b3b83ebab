//! Paths with spaces, on every system: in seats, in saves, and in the commands that are suggested.

use std::{env::consts::EXE_SUFFIX, fs};

use crate::support::{Done, Home, position, words};

/// The summary of a short run in which `seat` plays a random bot.
fn simulate(home: &Home, game: &str, seat: &str) -> serde_json::Value {
    let mut command = home.command(&format!("{game} --games 2 --seed 1 --rotate --json"));
    let done = Done::running(command.args(["--players", &format!("{seat},bot:random")]));
    assert!(done.status == Some(0) && !done.err.contains("forfeit"), "{done:?}");
    done.json().remove(0)
}

#[test]
fn an_engine_may_be_in_a_folder_with_spaces() {
    let home = Home::new();
    let engine = home.path("my engines").join(format!("the board{EXE_SUFFIX}"));
    fs::create_dir(home.path("my engines")).unwrap();
    // A copy might still be open in another test's child process, and could then not be run.
    #[cfg(unix)]
    std::os::unix::fs::symlink(words("board").0, &engine).unwrap();
    #[cfg(not(unix))]
    fs::copy(words("board").0, &engine).unwrap();
    let engine = engine.display();
    for (game, seat) in [
        ("board chess simulate --movetime 10", format!("uci:\"{engine}\" chess uci")),
        ("board go simulate --size 5 --komi 0.5", format!("gtp:'{engine}' go gtp --nodes 100")),
    ] {
        assert_eq!(simulate(&home, game, &seat)["players"][0]["win_share"], 1.0, "{seat}");
    }
}

#[test]
fn a_bots_script_may_have_spaces_in_its_name() {
    let home = Home::new();
    let (shell, name, script) = match cfg!(windows) {
        true => (
            "cmd /c",
            "my bot.cmd",
            "@echo off\r\nfor /l %%i in (1,1,200) do echo roll\r\nmore >nul\r\n",
        ),
        false => ("sh", "my bot.sh", "while read -r line; do echo roll; done"),
    };
    home.write(name, script);
    let seat = format!("exec:{shell} \"{}\"", home.path(name).display());
    assert_eq!(simulate(&home, "beetle simulate", &seat)["games"], 2);
}

#[test]
fn a_game_in_play_can_be_read_and_is_resumed_from_a_path_with_spaces() {
    let home = Home::new();
    fs::create_dir(home.path("my games")).unwrap();
    let mut table = home.table("board chess --players 2 --save 'my games/one game.jsonl'");
    let state = table.act("e4");
    assert_eq!(
        position(&home.ask("board chess replay 'my games/one game.jsonl'")),
        position(&state)
    );
    drop(table);
    let table = home.table("board chess --resume 'my games/one game.jsonl'");
    assert_eq!(position(&table.state), position(&state));
}

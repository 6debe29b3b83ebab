//! Names, notes, times and settings come out as they went in.

use serde_json::json;

use crate::support::Home;

#[test]
fn json_escapes_what_would_steer_a_terminal() {
    let home = Home::new();
    let done = home.run("board chess --json", "save \u{9b}\u{202e}/x\n\u{9b}\u{202e}\n");
    assert!(done.json().len() == 3 && !done.out.contains(['\u{9b}', '\u{202e}']), "{done:?}");
}

#[cfg(unix)]
#[test]
fn a_new_state_folder_is_the_users_alone() {
    use std::os::unix::fs::PermissionsExt;

    let home = Home::new();
    home.run("board chess practice", "");
    for folder in ["state", "state/parlor"] {
        assert_eq!(home.path(folder).metadata().unwrap().permissions().mode() & 0o777, 0o700);
    }
}

#[test]
fn a_handicap_game_has_a_komi_of_a_half_unless_it_is_given_or_stored() {
    let home = Home::new();
    home.write("g.sgf", "(;SZ[9]HA[2]KM[6.5]AB[cc][gg])");
    let komi = |flags: &str| home.ask(&format!("board go {flags}"))["view"]["komi"].clone();
    let flags = [
        "--handicap 4",
        "--handicap 2 --rules japanese",
        "--handicap 4 --komi 7.5",
        "--sgf g.sgf",
        "--handicap 0",
    ];
    assert_eq!(json!(flags.map(komi)), json!([0.5, 0.5, 7.5, 6.5, 7.5]));
}

#[test]
fn a_ghost_that_leaves_its_cage_during_a_fright_is_eaten() {
    let done = Home::new()
        .run("pacman-game --seed 1 --json", "left 12\nup 3\nright 7\nup 4\nright 5\nwait 9\n");
    assert!(done.out.contains("ghost_eaten") && !done.out.contains("\"hurt\""), "{done:?}");
}

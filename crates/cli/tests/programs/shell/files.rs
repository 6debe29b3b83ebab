//! No file is lost, and each is read as it was published.

use std::{fs, io::Write};

use flate2::{Compression, write::GzEncoder};

use crate::support::{Done, Home};

/// Each tool, and a game that it reads.
const TOOLS: [(&str, &str); 2] =
    [("board chess pgn", "1. e4 *\n\n"), ("board go sgf", "(;SZ[9];B[ee])\n")];

fn gzip(text: impl AsRef<[u8]>) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(text.as_ref()).unwrap();
    encoder.finish().unwrap()
}

/// A frame to be skipped and then one of text, as pzstd writes them.
fn zstd(text: &str) -> Vec<u8> {
    let frame = zstd::encode_all(text.as_bytes(), 3).unwrap();
    [&b"\x50\x2a\x4d\x18\x04\0\0\0size"[..], &frame].concat()
}

fn names_in(home: &Home) -> Vec<String> {
    let entries = fs::read_dir(home.path("")).unwrap();
    let mut names: Vec<_> =
        entries.map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn compressed_files_are_read_by_name_and_from_standard_input() {
    let home = Home::new();
    for (tool, game) in TOOLS {
        for part in [gzip(game), zstd(game)] {
            let bytes = part.repeat(3);
            home.write("a", &bytes);
            for done in [
                home.run(&format!("{tool} a --json"), ""),
                home.run(&format!("{tool} - --json"), &bytes),
            ] {
                assert_eq!((done.status, done.json().len()), (Some(0), 3), "{done:?}");
            }
            home.run(&format!("{tool} -"), &bytes[..bytes.len() - 6]).fails(1, "cut short");
        }
    }
}

#[test]
fn the_games_before_the_cut_in_a_compressed_file_are_read() {
    let games: String =
        (0..30_000).map(|round| format!("[Round \"{round}\"]\n\n1. e4 *\n\n")).collect();
    for bytes in [gzip(&games), zstd(&games)] {
        let done = Home::new().run("board chess pgn - --json", &bytes[..bytes.len() * 3 / 4]);
        done.fails(1, "cut short");
        assert!(done.out.lines().count() > 10_000, "{}", done.out.lines().count());
    }
}

#[test]
fn a_file_that_expands_without_end_is_refused() {
    // Each block of four bytes stands for 128 KiB of spaces.
    let bomb = [&b"\x28\xb5\x2f\xfd\0\x38"[..], &b"\x02\0\x10 ".repeat(100_000)].concat();
    Home::new().run("board go sgf -", bomb).fails(1, "expands");
}

#[test]
fn a_packed_file_is_named() {
    let starts: [(&[u8], _); 5] = [
        (b"PK\x05\x06", "zip"),
        (b"BZh91AY&SY", "bz2"),
        (b"\xfd7zXZ\0", "xz"),
        (b"7z\xbc\xaf\x27\x1c", "7z"),
        (b"%PDF-1.7", "PDF"),
    ];
    for (start, format) in starts {
        for tool in ["board chess pgn", "board go sgf", "sevens replay", "pacman-game maze"] {
            let done = Home::new().run(&format!("{tool} -"), [start, b"\n1. e4 *"].concat());
            done.fails(1, &format!("is a {format} file"));
            assert_eq!((done.err.lines().count(), &*done.out), (1, ""));
        }
    }
}

#[test]
fn a_run_with_an_error_replaces_nothing() {
    for (tool, game) in TOOLS {
        let home = Home::new();
        home.write("good", game);
        home.write("notes", "some notes");
        home.write("all", "precious");
        for inputs in ["typo good", "good notes"] {
            home.run(&format!("{tool} {inputs} --output all --force"), "")
                .fails(1, "left as it was");
            assert_eq!((home.read("all"), names_in(&home).len()), ("precious".into(), 3));
        }
    }
}

#[test]
fn an_input_is_never_replaced() {
    let home = Home::new();
    let (games, maze) = ("1. e4 *\n\n".repeat(3), "%P.%");
    home.write("a.pgn", &games);
    home.write("m.lay", maze);
    home.run("board chess pgn ./a.pgn --output a.pgn --force", "").fails(2, "one of the inputs");
    home.run("pacman-game --maze m.lay --save m.lay --force", "").fails(2, "one of the inputs");
    let mut redirected = home.command("board chess pgn - --output a.pgn --force");
    redirected.stdin(fs::File::open(home.path("a.pgn")).unwrap());
    Done::of(redirected.spawn().unwrap()).fails(2, "one of the inputs");
    let refusal = home.table("board chess --pgn a.pgn --force").refuse("save a.pgn");
    assert_eq!(refusal["reason"], "cannot_save");
    assert_eq!((home.read("a.pgn"), home.read("m.lay")), (games, maze.into()));
}

#[test]
fn a_game_in_play_is_never_replaced() {
    let home = Home::new();
    home.write("a.pgn", "1. e4 *");
    let mut table = home.table("beetle --save 0.jsonl");
    for line in [
        "beetle simulate --games 1 --records . --force",
        "beetle simulate --games 1 --csv 0.jsonl --force",
        "board chess pgn a.pgn --output 0.jsonl --force",
    ] {
        home.run(line, "").fails(1, "being played");
    }
    let reply = table.act("roll");
    drop(table);
    assert_eq!(home.ask("beetle replay 0.jsonl")["view"], reply["view"]);
}

#[cfg(unix)]
#[test]
fn an_edit_to_a_game_in_play_is_noticed_before_the_next_move_is_acknowledged() {
    let edits: [fn(&Home, String); 3] = [
        |home, text| {
            home.write("copy", text);
            fs::rename(home.path("copy"), home.path("g")).unwrap();
        },
        |home, text| home.write("g", text.replace("ann", "amy")),
        |home, _| fs::remove_file(home.path("g")).unwrap(),
    ];
    for edit in edits {
        let home = Home::new();
        let mut child = home.command("beetle --players ann,bob --save g --json").spawn().unwrap();
        let mut replies = crate::support::Lines::of(&mut child);
        replies.next();
        edit(&home, home.read("g"));
        writeln!(child.stdin.as_ref().unwrap(), "roll").unwrap();
        Done::of(child).fails(1, "changed or removed");
        assert_eq!(replies.count(), 0);
    }
}

#[test]
fn a_closed_pipe_does_not_cost_the_output_file() {
    for (tool, game) in TOOLS {
        let home = Home::new();
        home.write("in", game.repeat(500));
        let mut child = home.command(&format!("{tool} in --output out")).spawn().unwrap();
        drop(child.stdout.take());
        assert_eq!(Done::of(child).status, Some(0));
        assert_eq!(home.ask(&format!("{tool} out"))["game"], 500);
    }
}

#[cfg(unix)]
#[test]
fn a_signal_leaves_no_draft() {
    use rustix::process::{Pid, Signal, kill_process};

    let home = Home::new();
    let mut child = home.command("board chess pgn - --output out").spawn().unwrap();
    let _open = child.stdin.take();
    crate::support::wait_until(|| !names_in(&home).is_empty());
    kill_process(Pid::from_child(&child), Signal::TERM).unwrap();
    assert_eq!((Done::of(child).status, names_in(&home)), (None, vec![]));
}

#[test]
fn the_rules_for_writing_hold_for_every_command() {
    let home = Home::new();
    home.write("bad.pgn", "1. e4 *\n\n1. Ke3 *\n");
    home.write("bad.csv", "cards,answer\n1 2 3 4,1*2*3*4\nzz,1\n");
    home.write("old.pgn", "precious");
    for (line, status, cause) in [
        ("board chess review bad.pgn --level 1 --output old.pgn", 1, "left as it was"),
        ("board chess review bad.pgn --level 1 --html old.pgn", 1, "left as it was"),
        ("point24 check --file bad.csv --csv old.pgn", 1, "left as it was"),
        ("beetle simulate --players 'exec:cat old.pgn' --csv old.pgn", 2, "one of the inputs"),
        ("board chess pgn bad.pgn --output new.pgn.gz", 1, "would not be compressed"),
    ] {
        home.run(&format!("{line} --force"), "").fails(status, cause);
        assert_eq!((home.read("old.pgn"), names_in(&home).len()), ("precious".into(), 3), "{line}");
    }
}

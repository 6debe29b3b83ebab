//! Names, notes, times and settings come out as they went in.

use serde_json::json;

use crate::support::Home;

#[test]
fn json_escapes_what_would_steer_a_terminal() {
    let home = Home::new();
    home.write("g.pgn", "[White \"a\u{9b}2J\u{202e}b\x7f棋\"]\n\n1. e4 *");
    let done = home.run("board chess pgn g.pgn --json", "");
    assert!(done.out.contains(r"a\u009b2J\u202eb\u007f棋"), "{done:?}");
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

const LONG_NAMES: [&str; 2] =
    ["Wolfeschlegelsteinhausen Anna Bergerdorff", "Wolfeschlegelsteinhausen Emma Bergerdorff"];

#[test]
fn long_names_are_saved_whole_and_shown_apart() {
    for (game, file) in [("chess", "g.pgn"), ("go", "g.sgf")] {
        let home = Home::new();
        let players = LONG_NAMES.join(",");
        let done = home.run(
            &format!("board {game} --players '{players}' --clock 5"),
            format!("save {file}\n"),
        );
        assert!(
            LONG_NAMES.iter().all(|name| home.read(file).contains(name)),
            "{}",
            home.read(file)
        );
        assert!(done.out.contains("orff 1") && done.out.contains("orff 2"), "{done:?}");
        for command in [&file[2..], "games"] {
            let done = home.run(&format!("board {game} {command} {file}"), "");
            assert!(LONG_NAMES.iter().all(|name| done.out.contains(name)), "{done:?}");
        }
        let done = home.run(&format!("board {game} games {file} --player wolfe"), "");
        assert!(done.err.contains("fits several names"), "{done:?}");
        let review = home.ask(&format!("board {game} review {file}"));
        assert_eq!(json!([0, 1].map(|seat| &review["seats"][seat]["name"])), json!(LONG_NAMES));
    }
}

#[test]
fn the_coach_stays_on_after_a_resume_until_it_is_turned_off() {
    let home = Home::new();
    home.run("board chess --coach --save r.jsonl --json", "e4\ne5\n");
    let is_held = |flags: &str| {
        home.write("copy.jsonl", home.read("r.jsonl"));
        home.run(&format!("board chess --resume copy.jsonl --json {flags}"), "");
        home.table("board chess --resume copy.jsonl").send("Ba6").get("coach").is_some()
    };
    assert_eq!(["", "--no-coach"].map(is_held), [true, false]);
}

#[test]
fn a_record_keeps_the_file_that_it_went_on_from() {
    let pgn = "[Event \"Club\"]\n\n1. e4 {mine} (1. d4 d5) 1... e5 *";
    let sgf = "(;SZ[9]RU[Chinese]KM[7]EV[Club];B[ee]C[mine](;W[cc])(;W[gg]N[other]))";
    for (game, format, text, action, kept) in [
        ("chess", "pgn", pgn, "Nf3", ["Club", "{mine}", "(1. d4 d5)", "2. Nf3"]),
        ("go", "sgf", sgf, "A1", ["EV[Club]", "C[mine]", "N[other]", "B[ai]"]),
    ] {
        let home = Home::new();
        home.write("notes", text);
        let done =
            home.run(&format!("board {game} --{format} notes --save r.jsonl --json"), action);
        assert_eq!(done.err, "");
        home.write("notes", "");
        home.run(&format!("board {game} --resume r.jsonl --json"), format!("save g.{format}\n"));
        let saved = home.read(&format!("g.{format}"));
        assert!(kept.iter().all(|part| saved.contains(part)), "{saved}");
    }
}

/// A record of a timed game with these moves, each of which took 4.5 seconds.
fn timed(home: &Home, start: &str, moves: [&str; 3]) {
    home.run(&format!("{start} --save r.jsonl --json"), "");
    let line =
        |(action, seat)| json!({"seat": seat, "action": action, "ms": 4500}).to_string() + "\n";
    let lines: String = moves.into_iter().zip([0, 1, 0]).map(line).collect();
    home.write("r.jsonl", home.read("r.jsonl") + &lines);
}

#[test]
fn an_export_has_the_time_left_after_each_timed_move() {
    let home = Home::new();
    home.write("start.pgn", "1. e4 e5 *");
    timed(&home, "board chess --pgn start.pgn --clock 5+2.5", ["g1f3", "b8c6", "f1b5"]);
    home.run("board chess --resume r.jsonl --json", "save g.pgn\n");
    let pgn = home.read("g.pgn").replace('\n', " ");
    let moves =
        "1. e4 e5 2. Nf3 {[%clk 0:04:58]} 2... Nc6 {[%clk 0:04:58]} 3. Bb5 {[%clk 0:04:56]}";
    assert!(pgn.contains(moves) && pgn.contains("[TimeControl \"300+3\"]"), "{pgn}");

    let home = Home::new();
    timed(&home, "board go --size 9 --clock 0.1+3x30", ["E5", "C3", "G7"]);
    home.run("board go --resume r.jsonl --json", "save g.sgf\n");
    let sgf = home.read("g.sgf").replace('\n', "");
    assert!(sgf.contains(";B[ee]BL[1.5];W[cg]WL[1.5];B[gc]BL[30]OB[3]"), "{sgf}");
}

#[test]
fn a_replay_of_an_unfinished_deal_shows_a_hand_only_to_a_person_who_plays_alone() {
    for (players, is_shown) in [("ann", true), ("ann,bob", false)] {
        let home = Home::new();
        home.run(&format!("sevens --seed 1 --players {players} --save r.jsonl"), "");
        let done = home.run("sevens replay r.jsonl", "");
        assert_eq!((done.status, done.out.contains("holds")), (Some(0), is_shown), "{done:?}");
    }
}

#[test]
fn a_compressed_record_says_why_it_cannot_be_resumed() {
    let home = Home::new();
    home.write("r.jsonl.zst", zstd::encode_all(&b"{}"[..], 1).unwrap());
    home.run("beetle --resume r.jsonl.zst", "").fails(1, "is compressed");
}

#[test]
fn a_book_of_openings_is_read_from_its_zip() {
    use std::io::Write;

    let home = Home::new();
    let book = "4k3/8/8/8/8/8/4P3/4K3 w - -\n4k3/8/8/8/8/8/3P4/4K3 w - -\n";
    let write_zip = |names: &[&str]| {
        let mut zip = zip::ZipWriter::new(std::fs::File::create(home.path("book.zip")).unwrap());
        for name in names {
            zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
            zip.write_all(book.as_bytes()).unwrap();
        }
        zip.finish().unwrap();
    };
    let run = "board chess simulate --games 2 --seed 1 --openings";
    home.write("book.epd", book);
    write_zip(&["books/book.epd", "__MACOSX/books/._book.epd"]);
    assert_eq!(home.ask(&format!("{run} book.zip")), home.ask(&format!("{run} book.epd")));
    let whole = std::fs::read(home.path("book.zip")).unwrap();
    home.write("cut.zip", &whole[..whole.len() / 2]);
    home.run(&format!("{run} cut.zip"), "").fails(1, "cut short");
    assert_eq!(home.run(&format!("{run} book.epd"), "").err, "");
    write_zip(&["one.epd", "two.epd"]);
    home.run(&format!("{run} book.zip"), "").fails(1, "a .zip of one file");
}

#[test]
fn a_damaged_puzzle_is_named_with_its_cause() {
    let home = Home::new();
    std::fs::create_dir_all(home.path("state/parlor/board-chess")).unwrap();
    let record = r#"{"format":1,"game":"go","seed":"1","players":[],"config":{}}"#;
    let puzzles = json!({"format": 1, "reviewed": {}, "puzzles": [{"record": record, "streak": 0, "due": 0}]});
    home.write("state/parlor/board-chess/practice.json", puzzles.to_string());
    let done = home.run("board chess practice", "");
    assert!(
        done.err.contains("puzzle 1 in practice.json is damaged") && done.err.contains(" go"),
        "{done:?}"
    );
}

#[test]
fn the_game_of_a_record_is_number_one() {
    let home = Home::new();
    home.run("beetle --save r.jsonl", "roll\n");
    assert_eq!(home.ask("beetle replay r.jsonl --game 1"), home.ask("beetle replay r.jsonl"));
    assert_eq!(home.run("beetle replay r.jsonl --game 2", "").status, Some(1));
}

#[test]
fn a_bot_keeps_its_name_in_an_export_whatever_its_seat() {
    for (players, black) in [
        ("bot:random,bot:search:level1", "bot:random"),
        ("bot:search:level1,bot:random", "level 1"),
    ] {
        let home = Home::new();
        home.run(&format!("board go --size 3 --players {players} --save r.jsonl"), "");
        let done = home.run("board go sgf r.jsonl --output -", "");
        assert!(done.out.contains(&format!("PB[Parlor {black}]")), "{done:?}");
    }
}

#[test]
fn a_replay_goes_on_past_any_number_of_repetitions() {
    let home = Home::new();
    home.write("g.pgn", "Nf3 Nf6 Ng1 Ng8 ".repeat(200) + "e4 *");
    let done = home.run("board chess replay g.pgn", "");
    assert_eq!(done.out.matches("... Nf6").count(), 200, "{}", done.err);
    assert!(done.out.contains("401. e4"));
}

#[test]
fn a_page_that_would_be_too_long_is_refused_before_the_search() {
    let home = Home::new();
    home.ask("sevens simulate --games 1 --seed 1 --deals 400 --records .");
    home.run("sevens review 0.jsonl --html r.html", "").fails(1, "too many for a page");
    assert!(!home.path("r.html").exists());
}

#[test]
fn practice_searches_a_game_of_a_file_only_once_and_five_in_a_run() {
    let home = Home::new();
    let game = |file| format!("[White \"ann\"]\n\n1. {file}3 *\n\n");
    home.write("g.pgn", ('a'..='g').map(game).collect::<String>());
    let searched = |_| {
        let done = home.run("board chess practice g.pgn --player ann --level 1", "");
        assert_eq!(done.status, Some(0), "{done:?}");
        done.err.matches("Looking for").count()
    };
    assert_eq!([1, 2, 3].map(searched), [5, 2, 0]);
}

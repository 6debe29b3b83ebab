//! `board go`: play, the SGF tools and GTP.

use serde_json::json;

use crate::support::Home;

/// Black has four columns and a dead white stone on B4, White has three.
const FINISHED: &str = "(;SZ[7]RU[Chinese]KM[0]PB[ann]PW[bob]AB[da:dg]AW[ea:eg][bd])";

fn home_with(file: impl AsRef<[u8]>) -> Home {
    let home = Home::new();
    home.write("game.sgf", file);
    home
}

/// Sends each command to the engine, and compares its response.
#[track_caller]
fn converse(home: &Home, talk: &[(&str, &str)]) {
    let commands: String = talk.iter().map(|(command, _)| format!("{command}\r\n\n")).collect();
    let done = home.run("board go gtp --nodes 400 --seed 1", commands);
    let responses: Vec<_> = done.out.split_terminator("\n\n").map(str::trim_end).collect();
    let heard: Vec<_> = talk.iter().map(|said| said.0).zip(responses).collect();
    assert_eq!((done.status, &heard[..]), (Some(0), talk));
}

#[test]
fn dead_stones_are_proposed_corrected_recorded_and_exported() {
    let home = home_with(FINISHED);
    let mut table = home.table("board go --sgf game.sgf --players ann,bob --save game.jsonl");
    table.act("pass");
    assert_eq!(table.act("pass")["view"]["score"]["dead"], json!(["B4"]));
    assert_eq!(table.act("alive B4")["view"]["score"]["black_margin"], -15);
    assert_eq!(table.act("hint")["hint"], "dead B4");
    assert_eq!(table.act("undo")["view"]["score"]["black_margin"], 7);
    table.act("accept");
    let outcome = json!({"winners": [0], "scores": [28, 21], "reason": "counted"});
    assert_eq!(table.act("accept")["outcome"], outcome);
    table.act("save out.sgf");

    assert_eq!(home.ask("board go replay game.jsonl")["outcome"], outcome);
    let exported = home.ask("board go sgf out.sgf");
    assert_eq!(exported["rows"], table.state["view"]["rows"]);
    assert_eq!([&exported["result"], &exported["white_player"]], ["B+7", "bob"]);
}

#[test]
fn the_count_is_shown_as_a_sum_beside_the_territory() {
    let done = home_with(FINISHED).run("board go score game.sgf --rules japanese --komi 0.5", "");
    let screen = "    A B C D E F G
 7  b b b X O w w   X Black  ann
 6  b b b X O w w   O White  bob
 5  b b b X O w w   Japanese rules, komi 0.5
 4  b o b X O w w
 3  b b b X O w w                Black  White
 2  b b b X O w w   Territory       21     14
 1  b b b X O w w   + Prisoners      1      0
    A B C D E F G   + Komi                0.5
                    = Total         22   14.5

                    b w territory  x o dead
Black wins by 7.5 points: 22 to 14.5.
";
    assert_eq!((done.out.as_str(), done.err.as_str()), (screen, ""));
}

#[test]
fn scoring_ignores_the_result_takes_corrections_and_says_what_it_assumed() {
    let home = home_with(FINISHED.replace("KM[0]", "RE[W+99]TW[aa:cg]"));
    let done = home.run("board go score game.sgf --json", "");
    assert_eq!(done.json()[0]["black_margin"], 7);
    assert!(done.err.contains("the komi is unknown"), "{done:?}");
    assert_eq!(home.ask("board go score game.sgf --alive B4")["dead"], json!([]));
    home.run("board go score game.sgf --dead A1", "").fails(2, "no stone on A1");
}

#[test]
fn a_bad_game_is_reported_with_its_line_and_the_rest_are_read_and_kept() {
    let home =
        home_with("(;SZ[9];B[ee]\n;W[ee])\n(;GM[3])\n(;SZ[3]XX[kept];B[bb](;W[aa])(;W[cc]))");
    let done = home.run("board go sgf game.sgf --output out.sgf --json", "");
    done.fails(1, "line 3: a game that is not Go was skipped");
    let games = done.json();
    assert_eq!(
        games[0]["error"],
        json!({"line": 2, "message": "move 2, E5: the point is occupied"})
    );
    assert_eq!((&games[1]["game"], &games[1]["rows"]), (&json!(2), &json!(["O..", ".X.", "..."])));
    assert!(home.read("out.sgf").ends_with("XX[kept]FF[4]GM[1]\n;B[bb]\n(;W[aa])\n(;W[cc]))\n\n"));
    home.run("board go sgf game.sgf --output out.sgf", "").fails(1, "exists already");
    home.run("board go sgf game.sgf --output game.sgf --force", "").fails(2, "one of the inputs");
    assert_eq!(home.run("board go sgf game.sgf --output -", "").out, home.read("out.sgf"));
}

#[test]
fn json_gives_each_games_line_and_warnings() {
    let file = "(;KM[6.75];B[aa])\n;W[bb])\n(;B[cc])\n(;B[dd]\n;C[cut";
    let games = Home::new().run("board go sgf - --json", file).json();
    let outside = "properties outside the game's parentheses were dropped: W[bb])";
    let warnings = json!([
        {"line": 2, "message": outside},
        {"line": 1, "message": "KM[6.75] was not understood, and is not used"},
    ]);
    assert_eq!([&games[0]["warnings"], &games[1]["warnings"]], [&warnings, &json!([])]);
    assert_eq!([&games[1]["line"], &games[2]["line"], &games[2]["error"]["line"]], [3, 4, 5]);
}

#[test]
fn gtp_takes_the_rules_that_a_seat_sends_and_keeps_its_komi() {
    converse(
        &home_with("(;SZ[3]KM[2]AB[ac]AW[ab][bb][cc])"),
        &[
            ("loadsgf game.sgf", "= black"),
            ("kgs-rules ing", "? unknown rules"),
            ("kgs-rules new_zealand", "="),
            ("play b B1", "="),
            ("final_score", "= W+11"),
            ("clear_board", "="),
            ("final_score", "= W+2"),
        ],
    );
}

#[test]
fn names_are_decoded_and_cannot_steer_the_terminal() {
    let done = Home::new().run("board go sgf - --encoding gbk", b"(;PB[\xba\xda]PW[a\x1b[2J])");
    assert!(done.out.starts_with("1. 黑 (B) - a[2J (W)"), "{done:?}");
}

#[test]
fn every_reader_owns_up_to_a_guess_once_and_takes_an_encoding() {
    let home =
        home_with(b"(;PB[\xbf\xc2\xbd\xe0]PW[\xb9\xc5\xc1\xa6]RU[jp]KM[0]SZ[2])\n".repeat(2));
    for command in ["sgf", "score", "--players ann,bob --sgf"] {
        let guessed = home.run(&format!("board go {command} game.sgf"), "");
        assert_eq!(guessed.err.matches("--encoding").count(), 1, "{guessed:?}");
        let named = home.run(&format!("board go {command} game.sgf --encoding gbk"), "");
        assert!(!named.err.contains("--encoding") && named.status == Some(0), "{named:?}");
    }
}

#[test]
fn another_servers_format_is_named_and_what_is_written_is_valid() {
    let home = home_with("\\HS\n\\[GAMEBLACKNAME=ann (3D)\\]\n\\HE\n");
    home.run("board go score game.sgf", "").fails(1, "this is a Tygem GIB file");
    let done = home.run("board go sgf - --output -", "(;C[a]C[b];B[aa]W[bb])");
    assert_eq!(done.out, "(;CA[UTF-8]C[a\n\nb]FF[4]GM[1]\n;B[aa];W[bb])\n\n");
    assert!(done.err.contains("C[b] repeats") && done.err.contains("was split"), "{done:?}");
}

#[test]
fn gtp_plays_what_the_controller_allowed_and_knows_the_servers_commands() {
    let cycle = "b B1,w A2,b C2,w B2,b D1,w G7,b A1,w C1,b B1".split(',');
    let plays: Vec<_> = cycle.map(|play| format!("play {play}")).collect();
    let mut talk = vec![("boardsize 7", "="), ("set_free_handicap A1 pass", "? bad vertex list")];
    talk.extend(plays.iter().map(|play| (play.as_str(), "=")));
    talk.extend([
        ("kgs-time_settings byoyomi 600 30 5", "="),
        ("kgs-time_settings ing 600", "? syntax error"),
        ("kgs-time_settings none", "="),
        ("loadsgf game.sgf", "= black"),
        ("play w pass", "="),
        ("kgs-genmove_cleanup b", "= B7"),
    ]);
    let home =
        home_with("(;SZ[7]KM[0]AB[da:dg][ac:cc][ae:ce][ab][bb]AW[ea:eg][fc][gc][fe][ge][aa])");
    converse(&home, &talk);
}

#[test]
fn a_clock_is_saved_with_the_game_and_is_only_for_play() {
    let home = Home::new();
    home.table("board go --size 5 --clock 600+5x30 --save game.jsonl").act("C3");
    let clock = &home.ask("board go --resume game.jsonl")["clock"];
    assert_eq!(
        (&clock["control"], &clock["seats"][1]["main_ms"]),
        (&json!("600+5x30"), &json!(36_000_000))
    );
    assert!(home.read("game.jsonl").contains(r#""action":"C3","ms":"#));
    home.run("board go --clock 5:00", "").fails(2, "expected minutes");
    home.run("board chess simulate --clock 5+3", "").fails(2, "--clock is for play");
}

#[test]
fn bad_options_and_files_are_refused_by_name() {
    let home = home_with("no game (here)");
    home.run("board go --size 26", "").fails(2, "1 to 25");
    home.run("board go --komi 0.3", "").fails(2, "multiple of 0.5");
    home.run("board go --size 7 --handicap 5", "").fails(2, "from 2 to 4 stones");
    home.run("board go --sgf game.sgf", "").fails(1, "no game of Go");
    home.run("board go score missing.sgf", "").fails(1, "no such file");
    home.run("board go sgf -", "(;".repeat(20_000)).fails(1, "limit of 10000");
}

#[test]
fn gtp_plays_undoes_and_refuses_in_the_protocols_words() {
    converse(
        &Home::new(),
        &[
            ("7 protocol_version # a comment", "=7 2"),
            ("known_command genmove", "= true"),
            ("8 nonsense", "?8 unknown command"),
            ("boardsize 99", "? unacceptable size"),
            ("komi much", "? syntax error"),
            ("fixed_handicap 10", "? invalid number of stones"),
            ("fixed_handicap 3", "= D4 Q16 D16"),
            ("set_free_handicap A1 A2", "? board not empty"),
            ("undo", "? cannot undo"),
            ("boardsize 5", "="),
            ("set_free_handicap A1 A1", "? bad vertex list"),
            ("play BLACK c3", "="),
            ("play w C3", "? illegal move"),
            ("undo", "="),
            ("play w C3", "="),
            ("rectangular_boardsize 1 1", "="),
            ("time_settings 0 1 1", "="),
            ("genmove b", "= pass"),
            ("quit", "="),
        ],
    );
}

#[test]
fn gtp_loads_scores_and_prints_records() {
    let home = home_with(FINISHED);
    home.write("three.sgf", "(;SZ[9];B[aa];W[bb];B[cc])");
    converse(
        &home,
        &[
            ("loadsgf game.sgf", "= black"),
            ("final_status_list dead", "= B4"),
            ("final_score", "= B+7"),
            ("komi 7", "="),
            ("final_score", "= 0"),
            ("loadsgf missing.sgf", "? cannot load file"),
            ("loadsgf three.sgf 2", "= white"),
            ("printsgf out.sgf", "="),
        ],
    );
    let loaded = home.ask("board go sgf out.sgf");
    assert_eq!((&loaded["moves"], &loaded["rows"][0]), (&json!(1), &json!("X........")));
}

#[test]
fn gtp_places_any_free_handicap_and_keeps_to_its_clock() {
    let commands = "boardsize 9\nplace_free_handicap 12\ntime_left w 0.2 1\ngenmove w\n";
    let done = Home::new().run("board go gtp --nodes 4000000000", commands);
    let responses: Vec<_> = done.out.split("\n\n").collect();
    assert_eq!(responses[1].split(' ').skip(1).collect::<std::collections::HashSet<_>>().len(), 12);
    assert!(responses[3].starts_with("= "), "{done:?}");
}

#[cfg(unix)]
#[test]
fn a_gtp_seat_follows_a_handicap_an_undo_and_several_games() {
    let (home, board) = (Home::new(), crate::support::words("board").0);
    home.write("engine", format!("tee heard | '{}' go gtp --nodes 400 --seed 1", board.display()));
    let line = "board go --size 7 --handicap 2 --players 'ann,gtp:sh engine'";
    let done = home.run(line, "pass\nundo\npass\n");
    assert_eq!(done.out.matches(" plays ").count(), 3, "{done:?}");
    assert_eq!(home.read("heard").matches("set_free_handicap C3 E5\nplay W").count(), 1);

    let line = "board go simulate --size 5 --games 4 --seed 1 --rotate --threads 1 --komi 0.5";
    let summary = home.ask(&format!("{line} --players 'gtp:sh engine,bot:random'"));
    assert_eq!(summary["players"][0]["win_share"], 1.0);
}

/// An engine that passes, logs what it hears, and fails the commands that match `$1`.
#[cfg(unix)]
const PASSER: &str = r#"while read line; do
    echo "$line" >> heard
    case "$line" in $1) printf '? no\n\n';; *genmove*) printf '= pass\n\n';; *) printf '=\n\n';; esac
done"#;

#[cfg(unix)]
#[test]
fn a_gtp_seat_is_told_its_time_to_clean_up_and_to_quit() {
    let heard = |flags: &str, unknown: &str| {
        let home = Home::new();
        home.write("engine", PASSER);
        home.run(
            &format!("board go --size 5 {flags} --players 'ann,gtp:sh engine {unknown}'"),
            "C3\n",
        );
        home.read("heard")
    };
    let plain = "time_settings 0 1 1\nkomi 7.5\nplay B C3\ntime_left W 1 1\ngenmove W\nquit\n";
    assert!(heard("", "none").ends_with(plain));
    let timed = heard("--clock 600+5x30 --rules tromp-taylor", "none");
    assert!(timed.contains("time_settings 36000 30 1\n"), "{timed}");
    assert!(timed.ends_with("time_left W 36000 0\nkgs-genmove_cleanup W\nquit\n"), "{timed}");
    assert!(heard("--rules tromp-taylor", "kgs*").ends_with("1 1\ngenmove W\nquit\n"));
}

#[cfg(unix)]
#[test]
fn a_gtp_seat_that_refuses_the_board_is_an_error_before_any_record() {
    let home = Home::new();
    home.write("engine", PASSER);
    let line = "board go --size 21 --save game.jsonl --players 'ann,gtp:sh engine boardsize*'";
    home.run(line, "C3\n").fails(1, "boardsize 21: no");
    home.run("board go replay game.jsonl", "").fails(1, "no such file");
}

#[cfg(unix)]
#[test]
fn a_gtp_seat_that_falls_silent_or_plays_on_a_stone_forfeits() {
    let home = Home::new();
    home.write("stubborn", "while read line; do printf '= A1\\n\\n'; done");
    home.write(
        "quitter",
        "while read line && [ \"$line\" != 'genmove W' ]; do printf '=\\n\\n'; done",
    );
    for (script, cause) in
        [("quitter", "stopped without an answer"), ("stubborn", "its answer was refused")]
    {
        let done = home.run(&format!("board go --size 5 --players 'ann,gtp:sh {script}'"), "A1\n");
        assert!(done.out.replace('\n', " ").contains(cause), "{done:?}");
    }
}

//! `board chess`, as a player, a script and a GUI use it.

use std::{io::Write, process::Child};

use serde_json::json;

use crate::support::{Home, Lines, words};

#[test]
fn a_refused_move_says_why_in_each_language() {
    let home = Home::new();
    let pinned = "board chess --fen '4r1k1/8/8/8/8/8/4N3/1N2K3 w - - 0 1'";
    for (language, words) in
        [("en", "leaves your king in check"), ("zh-Hans", "马被牵制"), ("zh-Hant", "騎士被牽制")]
    {
        let error = home.table(&format!("{pinned} --lang {language}")).refuse("Nec3");
        assert_eq!([&error["code"], &error["reason"]], ["illegal", "pinned"]);
        assert!(error["message"].as_str().unwrap().contains(words), "{error}");
    }
}

#[test]
fn side_seats_the_person() {
    let home = Home::new();
    for (flags, players) in [
        ("", r#"["bot:search","human"]"#),
        ("--players ann --json", r#"["bot:search","ann"]"#),
        ("--players computer,ann", r#"["bot:search","ann"]"#),
    ] {
        home.run(&format!("board chess --side black --save g.jsonl --force {flags}"), "");
        assert!(home.read("g.jsonl").contains(players), "{flags}");
    }
}

#[test]
fn the_menu_has_the_usual_level_and_a_beginners_go() {
    let home = Home::new();
    assert!(home.run("board", "1\n\n\n\n").out.contains("from 1 to 8? [4]"));
    let out = home.run("board", "3\nann\nbob\n2\nmuch\n\nend\n").out;
    assert!(out.contains("[0.5]") && out.contains("G H J") && !out.contains("J K"), "{out}");
}

#[test]
fn pgn_names_the_flag_for_other_letters_and_encodings() {
    let home = Home::new();
    home.write("de.pgn", b"[White \"Dvo\xf8\xe1k\"]\n1. d4 Sf6 2. Lg5 e6 3. Dd2 *\n".repeat(2));
    let done = home.run("board chess pgn de.pgn", "");
    done.fails(1, "--pieces");
    assert_eq!(done.err.matches("--encoding").count(), 1, "{}", done.err);
    let flags = "de.pgn --pieces KDTLS --encoding windows-1250";
    let done = home.run(&format!("board chess pgn {flags} --json"), "");
    assert_eq!(
        [&done.json()[1]["plies"], &done.json()[1]["tags"]["White"]],
        [&json!(5), &json!("Dvořák")]
    );
    assert_eq!(done.err, "");
    assert!(home.run(&format!("board chess --players 2 --pgn {flags}"), "").out.contains("3. Qd2"));
}

#[test]
fn a_game_is_exported_and_goes_on_from_the_file() {
    let home = Home::new();
    let mut table = home.table("board chess --chess960 0 --players 'a \"b\",bob'");
    for line in ["Nf3", "Nf6", "Ne1", "Ne8", "Nf3", "Nf6", "Ne1", "Ne8", "save game.pgn"] {
        table.act(line);
    }
    assert_eq!(home.ask("board chess pgn game.pgn")["tags"]["White"], "a \"b\"");
    let mut resumed = home.table("board chess --pgn game.pgn");
    assert_eq!(resumed.state["view"], table.state["view"]);
    assert_eq!(resumed.act("claim")["outcome"]["reason"], "threefold_repetition");
    resumed.act("save drawn.pgn");
    assert!(home.read("drawn.pgn").ends_with("4. Ne1 Ne8 1/2-1/2\n"));
}

#[test]
fn a_bad_start_is_refused_and_a_repair_is_told() {
    let home = Home::new();
    home.write("bad.pgn", "1. e4 e5\n2. Ke3 *");
    home.run("board chess --pgn bad.pgn", "").fails(1, "line 2");
    home.run("board chess --pgn missing.pgn", "").fails(1, "no such file");
    home.run("board chess --fen '8/8/8/8/8/8/8/K7 w - - 0 1'", "").fails(2, "Black must have");
    home.run("board chess --chess960 960", "").fails(2, "960");
    home.run("board chess --fen '4k3/8/8/8/8/8/8/4K3 w KQkq - 0 0'", "")
        .fails(0, "castling rights");
}

#[test]
fn perft_divides() {
    let reply = Home::new().ask("board chess perft 3 --divide");
    assert_eq!([&reply["nodes"], &reply["moves"]["e2e4"]], [8902, 600]);
}

#[test]
fn pgn_reports_a_bad_game_and_rewrites_the_rest() {
    let home = Home::new();
    let sound = "1. e4 (1. d4 d5 (1... Nf6 $1)) (1. c4) 1... e5 *\n";
    home.write("in.pgn", format!("1. e4 e5 2. Nf9 *\n{sound}"));
    let done = home.run("board chess pgn in.pgn --output out.pgn --json", "");
    done.fails(1, "in.pgn, line 1: cannot play \"Nf9\"");
    let games = done.json();
    assert_eq!([&games[0]["plies"], &games[0]["error"]["line"], &games[1]["game"]], [2, 1, 2]);
    assert_eq!(games[1]["error"], json!(null));
    let written = home.read("out.pgn");
    assert!(written.starts_with("[Event \"?\"]\n") && written.ends_with(&format!("\n\n{sound}\n")));

    home.run("board chess pgn in.pgn --output out.pgn", "").fails(1, "--force");
    home.run("board chess pgn in.pgn --output in.pgn --force", "").fails(2, "one of the inputs");
    home.run("board chess pgn missing.pgn --output out.pgn --force", "").fails(1, "no such file");
    assert_eq!(home.run("board chess pgn - --output -", &written).out, written);
    let hostile = home.run("board chess pgn -", "[White \"\x1b[2J\"] 1. e4 \x07 *");
    assert!(!(hostile.out + &hostile.err).contains(['\x1b', '\x07']));
}

#[test]
fn pgn_says_the_same_on_any_number_of_threads() {
    let home = Home::new();
    let game = |number| {
        let reply = if number % 500 == 0 { "e4" } else { "e5" };
        format!("[Event \"{number}\"]\n\n1. e4 {reply} {{{}}} *\n\n", "word ".repeat(20))
    };
    home.write("many.pgn", (1..=1500).map(game).collect::<String>());
    let run =
        |threads| home.run(&format!("board chess pgn many.pgn --json --threads {threads}"), "");
    let (one, three) = (run(1), run(3));
    assert!(one.out == three.out && one.err == three.err);
    let last = one.json().pop().unwrap();
    assert_eq!([&last["game"], &last["line"], &last["error"]["line"]], [1500, 5997, 5999]);
}

struct Gui {
    engine: Child,
    lines: Lines,
}

impl Gui {
    fn start(home: &Home) -> Self {
        let mut engine = home.command("board chess uci").spawn().unwrap();
        let lines = Lines::of(&mut engine);
        Self { engine, lines }
    }

    /// Sends lines, and returns the first answer that is not about the search's progress.
    fn ask(&mut self, lines: &str) -> String {
        writeln!(self.engine.stdin.as_ref().unwrap(), "{lines}").unwrap();
        let is_chatter = |line: &str| {
            ["info depth", "id ", "option "].iter().any(|start| line.starts_with(start))
        };
        self.lines.find(|line| !is_chatter(line)).unwrap()
    }
}

impl Drop for Gui {
    fn drop(&mut self) {
        let _ = (self.engine.kill(), self.engine.wait());
    }
}

#[test]
fn the_engine_answers_a_gui_at_every_turn() {
    let home = Home::new();
    let mut gui = Gui::start(&home);
    assert_eq!(gui.ask("uci"), "uciok");
    assert!(gui.ask("go movetime 0").starts_with("bestmove "));
    assert!(gui.ask("go wtime -5 btime 100").starts_with("bestmove "));
    // A mate is seen at once, but no move may come before `stop` or `ponderhit`.
    assert_eq!(
        gui.ask("position fen k7/8/1K6/8/8/8/8/7R w - - 0 1\ngo infinite\nisready"),
        "readyok"
    );
    assert_eq!(gui.ask("stop"), "bestmove h1h8");
    assert_eq!(gui.ask("go ponder wtime 9000 btime 9000\nisready"), "readyok");
    assert_eq!(gui.ask("ponderhit"), "bestmove h1h8");
    assert!(gui.ask("go depth 2 searchmoves h1h2").starts_with("bestmove h1h2"));
    assert_eq!(gui.ask("position fen 7k/5Q2/6K1/8/8/8/8/8 b - - 0 1\ngo depth 1"), "bestmove 0000");
    assert!(gui.ask("position startpos moves e2e5").starts_with("info string bad move e2e5"));
    assert_eq!(gui.ask("go depth 1"), "bestmove 0000");
    assert!(gui.ask("setoption name Hash value lots").starts_with("info string"));
    let castles = "position fen 4k3/8/8/8/8/8/8/4K2R w K - 0 1\ngo depth 1 searchmoves e1h1";
    assert!(
        gui.ask(&format!("setoption name UCI_Chess960 value true\n{castles}"))
            .starts_with("bestmove e1h1")
    );
}

#[test]
fn the_engine_takes_the_options_that_lichess_bot_sends() {
    let options = ["Move Overhead value 100", "Threads value 4", "UCI_ShowWDL value true"];
    let mut script: String = options.map(|it| format!("setoption name {it}\n")).concat();
    script += "setoption name SyzygyPath value ./syzygy/\ngo depth 6\n";
    script += "position fen 8/8/8/4k3/8/8/8/KR6 w - - 0 1\ngo movetime 100\n";
    let out = Home::new().run("board chess uci", &script).out;
    assert_eq!(out.matches("info string").count(), 1, "{out}");
    assert!(out.contains("SyzygyPath is unused") && out.matches("bestmove").count() == 2, "{out}");
    let mate = out.lines().find(|line| line.contains("score mate 15 wdl 1000 0 0")).expect(&out);
    assert_eq!(mate.split(" pv ").nth(1).unwrap().split(' ').count(), 29);
}

#[test]
fn the_engine_limits_its_strength_only_when_it_is_told_to() {
    let depth_reached = |limits_strength| {
        let script = format!(
            "setoption name UCI_Elo value 600\n\
             setoption name UCI_LimitStrength value {limits_strength}\ngo depth 6\n"
        );
        Home::new().run("board chess uci", &script).out.contains("info depth 6")
    };
    assert!(depth_reached(false) && !depth_reached(true));
}

#[test]
fn a_rating_is_a_seat_and_is_shown_with_each_level() {
    let home = Home::new();
    let out = home.run("board chess --elo 1350 --save g", "level 2\nlevel 1000\n").out;
    for shown in ["a rating of about 1350", "level 2 of 8, a rating of about 850", "about 1000"] {
        assert!(out.contains(shown), "{out}");
    }
    let ratings = |flags: &str| home.table(&format!("board chess --resume g {flags}")).act("level");
    assert_eq!(ratings("")["ratings"][1], 1000);
    assert_eq!(ratings("--elo 700")["ratings"][1], 700);
    home.run("board chess --elo 599", "").fails(2, "from 600 to");
    home.run("board go --elo 1500", "").fails(2, "bot:search:elo1500");
}

#[test]
fn the_engine_hears_stop_behind_other_commands() {
    let home = Home::new();
    let mut gui = Gui::start(&home);
    assert_eq!(gui.ask("go depth 90\nucinewgame\nsetoption name Hash value 1\nisready"), "readyok");
    assert!(gui.ask("stop").starts_with("bestmove "));
}

#[test]
fn the_engine_castles_as_the_gui_expects_and_scores_a_mate() {
    let script = "position fen r3k2r/8/8/8/8/8/8/R3K2R w HAha - 0 1\ngo depth 1 searchmoves e1g1\n\
        position fen R5k1/5ppp/8/8/8/8/8/K7 b - - 0 1\ngo depth 1\n";
    let out = Home::new().run("board chess uci", script).out;
    assert!(
        out.contains("bestmove e1g1") && out.ends_with("score mate 0\nbestmove 0000\n"),
        "{out}"
    );
}

#[cfg(unix)]
#[test]
fn a_seat_sets_options_and_is_told_the_clocks() {
    let home = Home::new();
    let script = "while read line; do echo $line >> heard; case $line in \
        uci) echo option name Skill Level type spin; echo uciok;; \
        isready) echo readyok;; go*) echo bestmove e2e4;; esac; done";
    home.write("engine.sh", script);
    home.run(
        "board chess --clock 5+3 --players 'uci:sh engine.sh \"option.skill level=3\",ann'",
        "",
    );
    let heard = home.read("heard");
    assert!(heard.starts_with("uci\nsetoption name Skill Level value 3\nucinewgame\n"), "{heard}");
    assert!(heard.contains("go wtime 300000 btime 300000 winc 3000 binc 3000"), "{heard}");
    for flags in ["option.Hash=1,ann'", ",ann' --chess960"] {
        home.run(&format!("board chess --players 'uci:sh engine.sh {flags}"), "")
            .fails(1, "no option");
    }
}

#[test]
fn the_engine_gives_its_move_before_leaving() {
    for script in ["go depth 3\n", "go infinite\n", "go\nquit\n"] {
        let done = Home::new().run("board chess uci", script);
        assert!(done.status == Some(0) && done.out.contains("bestmove"), "{done:?}");
    }
}

#[test]
fn an_engine_takes_a_seat() {
    let (board, _) = words("board");
    let players = format!("\"uci:'{}' chess uci,bot:random\"", board.display());
    let line = format!(
        "board chess simulate --games 2 --seed 1 --rotate --chess960 --movetime 10 --players {players}"
    );
    assert_eq!(Home::new().ask(&line)["players"][0]["win_share"], 1.0);
}

#[cfg(unix)]
#[test]
fn an_engine_that_fails_forfeits_with_the_reason() {
    let home = Home::new();
    let polite = "while read word rest; do case $word in uci) echo uciok;; isready) echo readyok;;";
    for (answer, reason) in
        [("echo bestmove e2e5", "e2e5"), ("exit", "without an answer"), ("echo info", "in time")]
    {
        home.write("engine.sh", format!("{polite} go) {answer};; esac; done"));
        let done = home.run(
            "board chess --players 'uci:sh engine.sh,ann' --movetime 1 --timeout 1",
            "save lost.pgn\n",
        );
        assert!(done.out.contains("engine forfeits") && done.out.contains(reason), "{done:?}");
    }
    assert!(home.read("lost.pgn").ends_with("0-1\n"));

    let late = "--players 'uci:sh engine.sh,ann' --movetime 1 --timeout 1 --fen";
    for (fen, result) in [("7k/8/8/8/8/8/Q7/K7 w", "1/2-1/2"), ("7k/7p/8/8/8/8/Q7/K7 w", "0-1")] {
        let file = format!("{}.pgn", result.len());
        home.run(&format!("board chess {late} '{fen}'"), format!("save {file}\n"));
        assert!(
            home.read(&file).ends_with(&format!("[Termination \"time forfeit\"]\n\n{result}\n"))
        );
    }
}

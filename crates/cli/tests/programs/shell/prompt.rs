use std::io::Write;

use super::GAMES;
use crate::support::{Done, Home};

#[test]
fn input_that_is_empty_or_junk_ends_cleanly() {
    let junk = b"help\nrules\nshow\nmoves\nwhat?\n\xff\xfe\x00\n\x1b[A\nundo\nhistory\nhint\nsave";
    for (game, options) in GAMES {
        for typed in [&b""[..], junk] {
            let done = Home::new().run(&format!("{game} {options} --seed 1"), typed);
            assert_eq!((done.status, &*done.err), (Some(0), ""), "{game}");
            assert!(done.out.contains("seed 1") && !done.out.contains('\x1b'), "{}", done.out);
        }
    }
}

#[test]
fn a_closed_pipe_is_success() {
    let home = Home::new();
    for (game, _) in GAMES {
        let mut child = home.command(game).spawn().unwrap();
        drop(child.stdout.take());
        let _ = child.stdin.take().unwrap().write_all("help\n".repeat(500).as_bytes());
        let done = Done::of(child);
        assert_eq!((done.status, &*done.err), (Some(0), ""), "{game}");
    }
}

#[test]
fn every_line_gets_exactly_one_reply_until_quit() {
    for (game, options) in GAMES {
        let typed = format!("help\nwhat?\n{}\n\nrules\r\nquit\nshow\n", "9".repeat(70_000));
        let replies = Home::new().run(&format!("{game} {options} --json"), typed).json();
        let codes: Vec<_> = replies.iter().map(|reply| reply["error"]["code"].as_str()).collect();
        assert_eq!(codes[..4], [None, None, Some("unreadable"), Some("too_long")], "{game}");
        assert_eq!(codes.len(), 6, "{game}");
    }
}

#[test]
fn bad_usage_is_status_2_and_a_missing_file_is_1() {
    let home = Home::new();
    for (game, options) in GAMES {
        home.run(&format!("{game} --seed abc"), "").fails(2, "a seed is a whole number");
        home.run(&format!("{game} --players bot:clever"), "").fails(2, "bot:clever");
        home.run(&format!("{game} --seed 1 simulate"), "").fails(2, "put --seed after");
        home.run(&format!("{game} simulate --players ann"), "").fails(2, "ann");
        home.run(&format!("{game} --resume a.jsonl {options}"), "").fails(2, "cannot be used");
        home.run(&format!("{game} replay a.jsonl"), "").fails(1, "no such file");
    }
    home.run("pacman-game --maze a.lay", "").fails(1, "no such file");
    home.run("sevens --players 5", "").fails(2, "4");
    home.run("beetle --players bot:search", "").fails(2, "cannot be played by bot:search");
}

#[test]
fn the_same_seed_gives_two_processes_the_same_game_with_a_search_bot() {
    let home = Home::new();
    for game in
        ["sevens", "board chess", "board go --size 5", "pacman-game --max-ticks 60", "point24"]
    {
        let line = format!("{game} --seed 9 --players bot:search --level 1");
        let reply = home.ask(&line);
        assert!(reply["outcome"].is_object(), "{game}");
        assert_eq!(home.ask(&line), reply, "{game}");
    }
}

#[test]
fn ascii_and_colour_are_obeyed() {
    let home = Home::new();
    for (game, _) in GAMES {
        let plain = home.run(&format!("{game} --seed 1 --ascii"), "help\nrules\nmoves\n").out;
        assert!(plain.is_ascii(), "{plain}");
        assert!(home.run(&format!("{game} --color always"), "").out.contains('\x1b'));
    }
}

#[test]
fn every_program_has_help_a_version_and_completions() {
    let home = Home::new();
    for (game, _) in GAMES {
        assert!(home.run(&format!("{game} --help"), "").out.contains("Examples:"), "{game}");
        assert!(home.run(&format!("{game} --version"), "").out.contains(env!("CARGO_PKG_VERSION")));
        let program = game.split(' ').next().unwrap();
        assert!(home.run(&format!("{program} completions bash"), "").out.contains("--first-game"));
    }
}

#[test]
fn board_alone_asks_which_game_and_who_plays() {
    let done = Home::new().run("board", "checkers\nchess\nann\nbob\ne4\nend\n");
    assert!(done.out.contains("Type 1 for chess") && done.out.contains("1. e4"), "{}", done.out);
}

#[test]
fn board_alone_asks_for_the_size_and_the_level_where_they_matter() {
    let done = Home::new().run("board", "go\n\n\n99\n5\n1\n");
    assert!(done.out.contains("from 1 to 25") && done.out.contains("A B C D E"), "{}", done.out);
    assert!(!done.out.contains("A B C D E F"), "{}", done.out);
}

#[test]
fn going_on_from_an_export_seats_the_person_on_the_side_to_move() {
    let home = Home::new();
    for (game, format, first) in [("board chess", "pgn", "e4"), ("board go", "sgf", "D4")] {
        home.run(&format!("{game} --players 2"), format!("{first}\nsave ~/g.{format}\n"));
        home.run(&format!("{game} --{format} g.{format} --level 1 --save {format}.jsonl"), "");
        assert!(home.read(&format!("{format}.jsonl")).contains(r#"["bot:search:level1","human"]"#));
        home.run(&format!("{game} --resume g.{format}"), "")
            .fails(1, &format!("use {game} --{format}"));
        home.run(&format!("{game} --save live.{format}"), "").fails(2, "to export");
    }
}

#[test]
fn pgn_in_a_legacy_encoding_is_read_by_its_name() {
    let home = Home::new();
    home.write("gbk.pgn", b"[White \"\xd5\xc5\xc8\xfd\"]\n\n1. e4 *");
    home.run("board chess pgn gbk.pgn", "").fails(0, "--encoding");
    assert_eq!(home.ask("board chess pgn gbk.pgn --encoding gbk")["tags"]["White"], "张三");
}

#[test]
fn stale_castling_rights_do_not_turn_uci_into_chess960() {
    let typed = "position fen r3k2r/8/8/8/8/8/8/R2K3R b KQkq - 0 1\ngo depth 2 searchmoves e8g8\n";
    assert!(Home::new().run("board chess uci", typed).out.contains("bestmove e8g8"));
}

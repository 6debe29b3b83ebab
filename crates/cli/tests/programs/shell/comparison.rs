use serde_json::json;

use crate::support::Home;

const SEVENS: &str = "sevens compare --seed 3 --players bot:greedy,bot:random";
const CHESS: &str = "board chess compare --seed 3 --players bot:search:60,bot:random";

#[test]
fn every_game_compares_and_its_shards_merge_to_the_very_bytes_of_the_whole() {
    let home = Home::new();
    let games = [
        ("beetle", "--seats 3 --players bot,bot"),
        ("pacman-game", "--players bot:greedy,bot:random"),
        ("sevens", "--rules fan-tan --seats 5 --others bot:greedy --players bot:greedy,bot:random"),
        ("point24", "--rounds 1 --players bot:search:level1,bot:search:level8"),
        ("board chess", "--players bot:random,bot:search:20,bot:random"),
        ("board go", "--size 5 --players bot:random,bot:random"),
    ];
    for (game, options) in games {
        let shard = |range: &str| {
            home.run(&format!("{game} compare {options} --seed 3 --json {range}"), "")
        };
        let whole = shard("--pairs 5 --threads 1");
        assert_eq!(whole.json()[0]["pairs"], 5, "{whole:?}");
        let shards = shard("--pairs 3 --first-pair 2").out + &shard("--pairs 2 --threads 3").out;
        assert_eq!(home.run(&format!("{game} merge - --pairs 5 --json"), &shards).out, whole.out);
        home.run(&format!("{game} merge - --pairs 6"), &shards)
            .fails(1, "pairs 5 to 5 are missing");
    }
}

#[test]
fn people_get_a_verdict_a_picture_and_what_would_decide_it_in_every_language() {
    let home = Home::new();
    let decided = home.run(&format!("{SEVENS} --pairs 400"), "").out;
    assert!(decided.contains("bot:greedy is better than bot:random."), "{decided}");
    assert!(decided.contains("┼─") && decided.contains("█●█"), "{decided}");
    assert!(decided.contains("in favour of bot:greedy"), "low scores are good: {decided}");
    let open = home.run(&format!("{SEVENS} --pairs 8 --ascii"), "").out;
    assert!(open.is_ascii() && open.contains("Undecided") && open.contains("more pairs"), "{open}");

    let lines = [
        format!("{SEVENS} --sprt 0,10"),
        format!("{SEVENS},bot:random --pairs 9"),
        format!("{CHESS} --pairs 2"),
    ];
    for language in ["en", "zh-Hans", "zh-Hant"] {
        for line in &lines {
            let text = home.run(&format!("{line} --lang {language}"), "").out;
            let fits = text.lines().all(|line| ui::text::style::width(line) <= 80);
            assert!(fits && (6..=24).contains(&text.lines().count()), "{text}");
        }
    }
}

#[test]
fn where_nobody_wins_the_scores_decide() {
    let line = "pacman-game compare --seed 3 --preset endless --players bot:random,bot:greedy";
    let text = Home::new().run(&format!("{line} --pairs 12"), "").out;
    assert!(text.contains("Nobody won") && text.contains("bot:greedy is better"), "{text}");
}

#[test]
fn a_comparison_goes_on_from_its_summary() {
    let home = Home::new();
    let line = format!("{SEVENS} --sprt -1,3");
    home.write("part.json", home.run(&format!("{line} --pairs 20 --json"), "").out);
    let whole = home.ask(&line);
    assert_eq!(whole["accepted"], "high");
    assert_eq!(home.ask(&format!("{line} --resume part.json")), whole);
    home.run(&format!("{SEVENS} --resume part.json"), "").fails(2, "\"sprt\"");
    home.run("sevens merge part.json", "").fails(1, "sequential");
}

#[test]
fn both_games_of_a_pair_have_its_opening_and_the_colours_are_swapped() {
    let home = Home::new();
    home.ask(&format!("{CHESS} --pairs 2 --records games"));
    let start = |name: &str| -> Vec<String> {
        home.read(&format!("games/{name}.jsonl")).lines().take(7).map(String::from).collect()
    };
    let (first, second) = (start("0-0"), start("0-1"));
    assert!(first[0].contains(r#"["bot:search:60","bot:random"]"#));
    assert!(second[0].contains(r#"["bot:random","bot:search:60"]"#));
    assert_eq!(first[1..], second[1..]);
    assert_ne!(first[1..], start("1-0")[1..]);
}

#[test]
fn bad_input_is_refused_before_any_game() {
    let home = Home::new();
    home.write("empty.epd", "\n");
    home.write("illegal.pgn", "1. e4 e5 *\n\n1. e4 e5 2. Ke3 *\n");
    for (line, status, cause) in [
        ("sevens compare --players bot:greedy".to_owned(), 2, "2 to 16 players"),
        ("sevens compare --players ann,bot".to_owned(), 2, "\"ann\""),
        (format!("{SEVENS} --pairs 0"), 2, "--pairs"),
        (format!("{SEVENS} --sprt 3,0"), 2, "wrong order"),
        (format!("{SEVENS} --sprt 0,100"), 2, "between -100 and 100"),
        (format!("{SEVENS} --sprt 3"), 2, "two numbers"),
        (format!("{SEVENS},bot:random --sprt 0,3"), 2, "two players"),
        (format!("{SEVENS} --openings empty.epd"), 2, "only chess and Go"),
        (format!("{CHESS} --others bot:random"), 2, "three or more"),
        (format!("{CHESS} --seats 3"), 2, "has 2"),
        (format!("{CHESS} --openings none.epd"), 1, "none.epd"),
        (format!("{CHESS} --openings empty.epd"), 1, "no opening"),
        (format!("{CHESS} --openings illegal.pgn"), 1, "line 3"),
        ("sevens compare --players bot,exec:no-such-program".to_owned(), 1, "no-such-program"),
    ] {
        let done = home.run(&format!("{line} --records games"), "");
        done.fails(status, cause);
        assert!(done.out.is_empty() && !home.path("games").exists(), "{done:?}");
    }
}

#[cfg(unix)]
#[test]
fn a_forfeit_is_counted_and_shown() {
    let home = Home::new();
    let line = "sevens compare --seed 3 --pairs 4 --players 'bot:greedy,exec:yes nonsense'";
    let players = &home.ask(line)["players"];
    assert_eq!([&players[0]["forfeits"], &players[1]["forfeits"]], [&json!(0), &json!(4)]);
    let done = home.run(line, "");
    assert!(done.err.contains("pair 0: exec:yes nonsense forfeits"), "{done:?}");
    assert!(done.out.contains("Games forfeited by player 2 exec:yes nonsense: 4"), "{done:?}");
}

#[test]
fn a_sequential_test_needs_wins_and_does_not_call_its_intervals_95_percent() {
    let (home, players) = (Home::new(), "--players bot:greedy,bot:random --seed 1");
    let endless = format!("pacman-game compare --preset endless {players} --sprt 0,5");
    home.run(&endless, "").fails(2, "nobody can win");
    let text = |flags: &str| home.run(&format!("sevens compare {players} {flags}"), "").out;
    assert!(text("--pairs 50").contains("95%: "));
    let sequential = text("--sprt 0,5");
    assert!(
        sequential.contains("roughly")
            && !sequential.contains("95%: ")
            && !sequential.contains("95% i")
    );
}

#[cfg(unix)]
#[test]
fn a_match_between_engines_is_adjudicated_by_their_scores_or_by_its_length() {
    let home = Home::new();
    // White and Black each move a knight out, and both say that White is far ahead.
    let script = "while read -r l; do case $l in uci) echo uciok;; isready) echo readyok;; \
        position*moves*) m='-700 pv g8f6';; position*) m='700 pv g1f3';; \
        go*) echo info score cp $m; echo bestmove ${m##* };; esac; done";
    home.write("engine", script);
    let engines = "--players 'uci:sh engine,uci:sh engine' --games 1 --records games";
    let summary =
        home.ask(&format!("board chess simulate {engines} --resign-score 600 --resign-moves 1"));
    assert_eq!(summary["endings"], serde_json::json!({"adjudicated_win": 1}));
    assert_eq!(home.ask("board chess replay games/0.jsonl")["outcome"]["winners"][0], 0);

    let pgn = home.run("board chess pgn games/0.jsonl --output -", "").out.replace('\n', " ");
    assert!(
        pgn.contains("[Termination \"adjudication\"]") && pgn.contains("a decisive lead} 1-0"),
        "{pgn}"
    );

    let bots = "board chess compare --players bot:random,bot:random --pairs 2 --opening-plies 0";
    assert_eq!(home.ask(&format!("{bots} --max-moves 1"))["pentanomial"][2], 2);
    home.run(&format!("{bots} --draw-score 10"), "").fails(2, "only uci: players report scores");
}

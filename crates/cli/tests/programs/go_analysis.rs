//! Analysis over GTP, as Sabaki and Lizzie ask for it.

use crate::support::Home;

/// White is to move, and is 7 points behind with its stone on A7 dead.
const SETTLED: &str = "(;SZ[7]KM[0]AB[da:dg][ac:cc][ae:ce]AW[ea:eg][fc][gc][fe][ge][aa]PL[W])";

/// The responses to some commands, after the one that loads the position.
fn responses(commands: &str) -> Vec<String> {
    let home = Home::new();
    home.write("game.sgf", SETTLED);
    let done = home.run("board go gtp", format!("loadsgf game.sgf\n{commands}\n"));
    done.out.split_terminator("\n\n").skip(1).map(str::to_owned).collect()
}

fn numbers_after(key: &str, report: &str) -> Vec<f64> {
    let words = report.split(' ').skip_while(|&word| word != key).skip(1);
    words.map_while(|word| word.parse().ok()).collect()
}

#[test]
fn an_analysis_is_one_response_that_the_next_line_ends() {
    let [analysis, name] = &responses("5 lz-analyze b interval 10 maxmoves 1\nname")[..] else {
        panic!("two commands have two responses")
    };
    let (head, reports) = analysis.split_once('\n').unwrap();
    assert_eq!((head, name.as_str()), ("=5", "= Parlor"));
    for report in reports.lines() {
        assert_eq!(report.matches("info move ").count(), 1, "{report}");
        assert!((6_000.0..=10_000.0).contains(&numbers_after("winrate", report)[0]), "{report}");
    }
}

#[test]
fn katagos_form_has_points_and_owners_as_the_mover_sees_them() {
    let analysis = &responses("kata-analyze 50 ownership true rootInfo true")[0];
    let report = analysis.lines().last().unwrap();
    let owners = numbers_after("ownership", report);
    assert!(owners.len() == 49 && owners[0] < -0.5 && owners[6] > 0.5, "{report}");
    assert!(numbers_after("scoreLead", report)[0] < -3.0 && report.contains("rootInfo visits"));
}

#[test]
fn an_analysis_keeps_to_the_moves_that_are_allowed() {
    let found = responses("kata-analyze allow w B6,G1 1 avoid w G1 1\nstop");
    let report = found[0].lines().last().unwrap();
    assert!(report.starts_with("info move B6 ") && report.matches("info").count() == 1, "{report}");
    assert_eq!(found[1].trim(), "=");
}

#[test]
fn a_move_can_come_with_its_analysis_and_is_then_played() {
    for command in ["lz-genmove_analyze", "kata-genmove_analyze"] {
        let found = responses(&format!("boardsize 3 5\n4 {command} b allow b C5 1\nplay w C5"));
        let lines: Vec<_> = found[1].lines().collect();
        assert!(
            matches!(lines[..], ["=4", report, "play C5"] if report.starts_with("info move C5"))
        );
        assert_eq!(found[2], "? illegal move");
    }
}

#[test]
fn katagos_rules_are_set_by_name_or_by_their_parts() {
    // Black has 28 points of area to 21, and 15 of territory and a prisoner to 10.
    let found = responses(
        "kata-set-rules korean\nfinal_score\nkata-set-rules {\"scoring\": \"AREA\", \
         \"whiteHandicapBonus\": \"N-1\"}\nfinal_score\nkata-get-rules\nkata-set-rules aga-button",
    );
    assert_eq!([&found[1], &found[3]], ["= B+6", "= B+7"]);
    assert!(found[4].contains(r#""ko":"SIMPLE","scoring":"AREA""#) && found[4].contains("N-1"));
    assert_eq!(found[5], "? unknown or unsupported rules");
}

#[test]
fn what_cannot_be_read_is_refused_and_starts_nothing() {
    assert_eq!(
        responses("lz-analyze 10 avoid b A1\nkata-genmove_analyze interval\nname"),
        ["? syntax error", "? syntax error", "= Parlor"]
    );
}

//! 24 points at the prompt.

use std::time::Duration;

use common::Seed;
use point24_core::{Point24Game, solve};
use serde_json::{Value, json};
use ui::text::{Language, Mode, style};

use crate::support::{self, Player};

type Racer = Player<Point24Game>;

fn with_cards(mode: Mode, cards: &str, players: &str) -> Racer {
    Player::new(mode, json!({"cards": cards}), players)
}

fn solution(reply: &Value) -> String {
    solve(&serde_json::from_value(reply["view"]["cards"].clone()).unwrap(), 24)[0].to_string()
}

#[test]
fn a_wrong_answer_is_judged_and_an_unreadable_one_refused() {
    let mut player = with_cards(Mode::Json, "1 2 3 4", "ann");
    assert_eq!(player.refuse("(1+2"), "unclosed_bracket");
    assert_eq!(player.send(&"(".repeat(201))["error"]["code"], "too_long");
    assert_eq!(player.act("1+2+3+4")["events"][0]["verdict"], "wrong_value");
    assert_eq!(player.act("答案：４×(1+2+3) = 24")["outcome"]["scores"], json!([1]));
}

#[test]
fn a_child_is_shown_the_working_and_may_answer_in_steps() {
    let mut player = with_cards(Mode::Transcript, "1 2 3 4", "ann");
    assert!(player.enter("1+2+3*4").starts_with("ann: 1+2+3×4 = 1+2+12 = 15, not 24.\n"));
    assert!(
        player.enter("2/(1-4)+3").starts_with("ann: 2÷(1-4)+3 = 2÷(-3)+3 = -2÷3+3 = 7/3, not 24.")
    );
    assert!(player.enter("1+3=5").starts_with("ann: 1+3 = 4, not 5. Go on with 4, 2, 4.\n"));
    player.enter("2+4=6");
    assert!(player.enter("4*6=25").contains("One step is wrong: 4×6 = 24, not 25."));
    assert!(player.enter("1*2*3*4=25").contains("Correct, in 0.0 s! It makes 24, though, not 25."));
}

#[test]
fn hints_come_in_three_steps_and_only_the_last_costs_the_time() {
    for (hints, is_timed) in [(&["hint"; 2][..], true), (&["hint"; 3], false), (&["答案"], false)]
    {
        let mut player = with_cards(Mode::Transcript, "3 3 8 8", "ann");
        let said: String = hints.iter().map(|line| player.enter(line).to_owned()).collect();
        assert_eq!(said.contains("is 8÷(3-8÷3) = 8÷(1÷3) = 24"), !is_timed, "{said}");
        assert_eq!(
            said.contains("ends with a division") && said.contains("Start with 8 ÷ 3"),
            hints.len() > 1
        );
        for line in ["wait 2500", "8/(3-8/3)", "undo", "wait 2500"] {
            player.enter(line);
        }
        let end = player.enter("8/(3-8/3)");
        assert_eq!((end.contains("2.5 s"), end.contains("1 of 1")), (is_timed, true), "{end}");
    }
}

#[test]
fn people_race_by_name_with_or_without_a_colon() {
    let mut player = with_cards(Mode::Json, "1 2 3 4", "ann,anna,小明,A");
    for line in ["1*2*3*4", "A*2*3*4", "annie 1*2*3*4", "2 *1*3*4"] {
        assert_eq!(player.refuse(line), "name_needed");
    }
    for (line, seat) in [
        ("Ann 1+2", 0),
        ("anna1+2", 1),
        ("小明 1+2", 2),
        ("小明1加2", 2),
        ("A: 1+2", 3),
        ("2：1+2", 1),
    ] {
        assert_eq!(player.act(line)["events"][0]["seat"], seat, "{line}");
    }
    player.act("ann：算不出来");
    assert_eq!(player.act("小明跳過")["view"]["sitting_out"], json!([0, 2]));
    assert_eq!(player.refuse("ann: 1*2*3*4"), "sitting_out");
}

#[test]
fn a_name_alone_buzzes_and_the_next_line_is_that_players() {
    for buzz in ["bob", "2", "bob 抢答"] {
        let mut player = with_cards(Mode::Json, "1 2 3 4", "ann,bob,bot:search");
        assert_eq!(player.act(buzz)["view"]["buzzed"], 1);
        assert_eq!(player.refuse("ann 1*2*3*4"), "other_buzzed");
        assert_eq!(player.act("wait 29000")["outcome"], Value::Null);
        assert_eq!(player.act("1*2*3*4")["outcome"]["winners"], json!([1]));
    }
}

#[test]
fn a_child_who_does_not_know_skips_the_hand() {
    let mut player = Racer::new(Mode::Json, json!({}), "小明");
    for (line, round) in [("不会", 2), ("不會", 3), ("不知道", 4)] {
        assert_eq!(player.act(line)["view"]["round"], round);
    }
}

#[test]
fn one_skip_passes_for_all_and_one_undo_takes_it_back() {
    let mut player = Racer::new(Mode::Json, json!({}), "ann,bob,cy");
    assert_eq!(player.act("skip")["view"]["round"], 2);
    let view = &player.act("undo")["view"];
    assert_eq!((&view["round"], &view["sitting_out"]), (&json!(1), &json!([])));
    player.act("bob");
    let view = &player.act("下一题")["view"];
    assert_eq!((&view["round"], &view["sitting_out"]), (&json!(2), &json!([])));
}

#[test]
fn a_line_for_the_hand_that_a_bot_took_is_not_judged_against_the_next() {
    let mut player = Racer::new(Mode::Terminal, json!({"difficulty": "easy"}), "ann,bot:search");
    let view = |player: &Racer| json!({"view": common::Game::view(player.session.context().game(), common::Seat::FIRST)});
    let old = solution(&view(&player));
    while view(&player)["view"]["round"] != 3 {
        player.now += Duration::from_secs(1);
        player.wait();
    }
    assert!(player.enter("impossible").contains("for the last hand"));
    player.now += Duration::from_millis(3100);
    assert!(player.enter(&old).contains("for the last hand"));
    assert!(player.enter(&solution(&view(&player))).contains("Correct"));
}

#[test]
fn every_language_fits_the_screen_in_both_rules() {
    for language in [Language::English, Language::Simplified, Language::Traditional] {
        for options in [json!({}), json!({"rules": "countdown"})] {
            let prefs = support::prefs(language, Mode::Transcript);
            let mut player = Racer::with(&prefs, options, "小明,小红", Seed::new(7));
            for line in
                ["show", "help", "rules", "小明", "1+1", "hint", "答案", "下一题", "history"]
            {
                let screen = player.enter(line);
                assert!(screen.lines().count() < 24 && !screen.contains("point24-"), "{screen}");
                assert!(screen.lines().all(|line| style::width(line) <= 80), "{screen}");
            }
        }
    }
}

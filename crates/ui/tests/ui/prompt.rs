//! What every prompt does.

use std::time::Duration;

use beetle_core::BeetleGame;
use board_core::{chess::ChessGame, go::GoGame};
use common::Seed;
use pacman_core::PacmanGame;
use point24_core::Point24Game;
use serde_json::json;
use sevens_core::SevensGame;
use ui::{
    play::{GameText, Task},
    prompt::Request,
    setup::GameSetup,
    text::{Language, Mode},
};

use crate::support::{self, Player};

#[test]
fn undo_goes_back_past_the_bots_to_the_last_decision() {
    let mut ann =
        Player::<SevensGame>::new(Mode::Json, json!({}), "ann,bot:greedy,bot:random,bot:random");
    assert_eq!(ann.refuse("undo"), "nothing_to_undo");
    let before = ann.act("show");
    let action = before["legal"][0].as_str().unwrap();
    let after = ann.act(action);
    assert_eq!(ann.act("UNDO"), before);
    assert_eq!(ann.act(action), after);
}

#[test]
fn undo_takes_back_a_whole_line_of_steps() {
    let mut ann = Player::<PacmanGame>::new(Mode::Json, json!({}), "ann");
    assert_eq!(ann.act("left 3")["view"]["ticks"], 3);
    assert_eq!(ann.act("undo")["view"]["ticks"], 0);
}

#[test]
fn a_move_is_written_down_before_it_is_shown() {
    for mode in [Mode::Transcript, Mode::Json] {
        let mut ann = Player::<BeetleGame>::new(mode, json!({}), "ann,bob");
        for line in ["roll", "undo"] {
            ann.enter(line);
            assert!(
                matches!(ann.requests[..], [Request::Do(Task::Autosave), Request::Print(_), ..]),
                "{line}"
            );
        }
    }
}

#[test]
fn saving_is_a_request_whose_failure_is_a_refusal() {
    let mut ann = Player::<ChessGame>::new(Mode::Json, json!({}), "ann,bob");
    ann.act("e4");
    ann.enter("save 'my game.PGN'");
    let [Request::Do(Task::Save { file, contents })] = &ann.requests[..] else {
        panic!("{:?}", ann.requests)
    };
    assert!(file == "my game.PGN" && str::from_utf8(contents).unwrap().contains("1. e4"));
    ann.session.saved(Err("the disk is full".into()));
    assert!(ann.wait().contains("cannot_save"));
    assert_eq!(ann.refuse("save game.sgf"), "cannot_export");
}

#[test]
fn a_racing_bot_answers_only_when_time_passes() {
    let race = || Player::<Point24Game>::new(Mode::Json, json!({}), "ann,bot:search");
    let mut ann = race();
    assert_eq!(ann.act("wait 1")["view"]["scores"], json!([0, 0]));
    assert_eq!(ann.refuse("wait a bit"), "bad_wait");
    assert_eq!(ann.act("wait 3600000")["view"]["scores"], json!([0, 1]));
    let mut ann = race();
    ann.now = Duration::from_secs(3600);
    assert_eq!(ann.act("show")["view"]["scores"], json!([0, 1]));
}

#[test]
fn racing_people_say_who_they_are() {
    let mut both = Player::<Point24Game>::new(Mode::Json, json!({"cards": "1 2 3 4"}), "ann,bob");
    assert_eq!(both.refuse("1*2*3*4"), "name_needed");
    assert_eq!(both.act("ＢＯＢ：1*2*3*4")["outcome"]["winners"], json!([1]));
}

#[test]
fn a_name_cannot_steer_the_terminal() {
    let mut player = Player::<BeetleGame>::new(Mode::Transcript, json!({}), "a\x1b[2Jb");
    let screen = player.enter("roll");
    assert!(screen.contains("a[2Jb rolls") && !screen.contains('\x1b'), "{screen}");
}

#[test]
fn computer_is_a_word_for_the_usual_bot() {
    let mut ann = Player::<BeetleGame>::new(Mode::Json, json!({}), "ann,Computer");
    assert_eq!(ann.act("roll")["turn"], 0);
}

#[test]
fn the_level_is_shown_and_can_be_changed() {
    let mut ann = Player::<SevensGame>::new(
        Mode::Transcript,
        json!({}),
        "ann,bot:search:level1,bot:greedy,bot:random",
    );
    assert!(ann.screen.contains("The bot plays at level 1 of 8."), "{}", ann.screen);
    assert!(ann.enter("level 9").contains("from 1 to 8"));
    assert!(
        ann.enter("难度 2").contains("level 2 of 8")
            && ann.requests.contains(&Request::Do(Task::Autosave))
    );
    assert_eq!(ann.session.context().seating.written()[1..3], ["bot:search:level2", "bot:greedy"]);
    assert_eq!(
        Player::<BeetleGame>::new(Mode::Json, json!({}), "ann").refuse("level 2"),
        "no_level"
    );
}

#[test]
fn the_usual_level_is_that_of_a_plain_search_bot() {
    fn check<G: GameText + GameSetup>(options: serde_json::Value) {
        let plies = |bot: String| {
            let prefs = support::prefs(Language::English, Mode::Json);
            let mut seated = support::seated::<G>(&prefs, options.clone(), &bot, Seed::new(1));
            (0..6).for_each(|_| drop(seated.play_seated(Duration::MAX)));
            seated.context().played.history().to_vec()
        };
        let level = G::BOTS.usual_level.unwrap();
        assert_eq!(
            plies("bot:search".into()),
            plies(format!("bot:search:level{level}")),
            "{}",
            G::NAME
        );
    }
    check::<ChessGame>(json!({"chess960": 1}));
    check::<GoGame>(json!({"size": "5"}));
    check::<PacmanGame>(json!({}));
    check::<Point24Game>(json!({}));
    check::<SevensGame>(json!({}));
}

#[test]
fn a_move_is_on_the_board_while_the_bot_thinks() {
    let mut ann = Player::<ChessGame>::new(Mode::Terminal, json!({}), "ann,bot:random");
    ann.enter("e4");
    let Request::Status(status) = &ann.requests[2] else { panic!("{:?}", ann.requests) };
    assert!(status.contains("[P]") && status.ends_with("Bot is thinking..."), "{status}");
}

#[test]
fn the_moves_are_listed_after_end_but_not_after_a_mate() {
    for (last, is_listed) in [("Qh4", false), ("end", true)] {
        let mut both = Player::<ChessGame>::new(Mode::Transcript, json!({}), "ann,bob");
        ["f3", "e5", "g4"].into_iter().for_each(|mv| _ = both.enter(mv));
        let screen = both.enter(last);
        assert_eq!(
            (screen.contains("f3"), screen.contains("again")),
            (is_listed, true),
            "{screen}"
        );
    }
}

#[test]
fn again_takes_a_seed_or_none() {
    let mut ann = Player::<BeetleGame>::new(Mode::Json, json!({}), "ann");
    assert_eq!(ann.refuse("again soon"), "bad_seed");
    for (line, seed) in [("again 7", Some(Seed::new(7))), ("再来", None)] {
        ann.enter(line);
        assert_eq!(ann.requests, [Request::Do(Task::Again(seed))]);
    }
}

#[test]
fn the_level_of_a_finished_game_stands() {
    let mut ann = Player::<ChessGame>::new(Mode::Json, json!({}), "ann,bot:search:level1");
    ann.act("resign");
    assert_eq!(ann.refuse("level 8"), "game_over");
}

//! Beetle at the prompt.

use beetle_core::BeetleGame;
use serde_json::json;
use ui::{
    play::Task,
    prompt::Request,
    text::{Language, Mode},
};

use crate::support::{Player, prefs};

#[test]
fn the_beetle_is_drawn_over_its_outline_beside_the_die() {
    let mut prefs = prefs(Language::English, Mode::Transcript);
    prefs.is_ascii = true;
    let mut ann = Player::<BeetleGame>::with(&prefs, json!({"own_dice": true}), "ann", 1.into());
    assert!(ann.enter("4").contains("ann rolls 4: an eye must wait for the head."));
    ["1", "3", "2"].into_iter().for_each(|face| _ = ann.enter(face));
    let picture = r"
ann
   .   .
   +---+         +-------+
   |o .|         | o   o |
  +-----+        |       |
\_|     |_/      | o   o |
..|     |..      +-------+
..+-----+..      ann
     .
5 of 13 parts
ann needs 3 (legs), 4 (eye), 5 (feeler) or 6 (tail).
";
    assert!(ann.enter("4").contains(picture), "{}", ann.screen);
}

#[test]
fn enter_rolls_and_the_chances_are_told_on_request() {
    let mut ann = Player::<BeetleGame>::new(Mode::Transcript, json!({}), "ann,bob");
    assert!(!ann.screen.contains('%'));
    assert!(ann.enter("odds").contains("51.5%") && ann.screen.contains("48.5%"));
    assert!(ann.enter("").contains("ann rolls"));
}

#[test]
fn a_terminal_shows_each_roll_of_a_bots_turn_and_a_pipe_does_not_wait() {
    for (mode, is_watched) in [(Mode::Terminal, true), (Mode::Transcript, false)] {
        let mut ann = Player::<BeetleGame>::new(mode, json!({"own_dice": true}), "ann,bot");
        // Her roll adds nothing. The bot's last is on the screen with her next prompt.
        let rolls = ann.enter("6").matches(" rolls ").count();
        let is_shown = |pair: &&[Request<Task>]| matches!(pair, [Request::Status(picture), Request::Pause(_)] if picture.contains("╭───────╮"));
        let shown = ann.requests.windows(2).filter(is_shown).count();
        assert_eq!((rolls > 1, shown), (true, if is_watched { rolls - 1 } else { 0 }));
    }
}

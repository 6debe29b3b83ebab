//! Go at the prompt.

use board_core::go::{GoGame, sgf};
use common::Seed;
use serde_json::json;
use ui::{
    games::go::setup::Options,
    play::{SeatedMatch, Task},
    prompt::Request,
    setup::{GameSetup, PlayerSpec, Seating},
    text::{Language, Mode, style},
};

use crate::support::{Player, prefs, recorded};

/// Black has four columns and a dead white stone on B4, White has three.
const FINISHED: &str = "(;SZ[7]RU[Chinese]KM[0]AB[da:dg]AW[ea:eg][bd])";

fn on_five(mode: Mode, moves: &str) -> Player<GoGame> {
    let mut player = Player::new(mode, json!({"size": "5"}), "ann,bob");
    moves.split(',').for_each(|line| _ = player.enter(line));
    player
}

pub fn going_on_from(file: &str, mode: Mode, players: &str) -> Player<GoGame> {
    let (prefs, seed) = (prefs(Language::English, mode), Seed::new(1));
    let options = Options { sgf: Some(recorded(&prefs, file)), ..Options::default() };
    let setup = GoGame::setup(&prefs, options, None, seed).unwrap();
    let players = PlayerSpec::list(&prefs, players).unwrap();
    let seating = Seating::filled(&prefs, players, 2, GoGame::BOTS.opponent()).unwrap();
    let bot = |player: &PlayerSpec| match player {
        PlayerSpec::Bot(kind) => GoGame::BOTS.entrant(*kind),
        _ => None,
    };
    let entrants = seating.players().iter().map(bot).collect();
    let seated = SeatedMatch::new(&prefs, setup.start(&prefs, seed).unwrap(), seating, entrants);
    Player::of(seated)
}

pub fn exported(player: &mut Player<GoGame>) -> sgf::Game {
    player.enter("save game.sgf");
    let Some(Request::Do(Task::Save { contents, .. })) = player.requests.pop() else {
        panic!("no file")
    };
    sgf::read(&contents).next().unwrap().unwrap()
}

#[test]
fn a_refused_move_says_whether_it_was_occupied_suicide_or_ko() {
    let mut player = on_five(Mode::Json, "A1,A2,2 2,E4,put c1,D5,C3,下B1");
    for (line, reason, words) in [
        ("B1", "occupied", "B1 is occupied"),
        ("E5", "suicide", "would be suicide"),
        ("A1", "ko", "retake the ko"),
        ("at F1", "off_board", "from A1 to E5"),
        ("at what", "no_such_point", "which point"),
    ] {
        assert_eq!(player.refuse(line), reason);
        assert!(player.enter(line).contains(words), "{}", player.screen);
    }
    assert_eq!(player.act("moves")["text"], "You can pass, or play on any empty point but A1, E5.");
    assert_eq!(player.act("at 2 1")["at"], json!({"seat": 1, "piece": "stone"}));
    assert_eq!(player.act("count")["count"], json!([3, 4]));
    assert_eq!(player.act("end")["history"][1], json!(["A2", "E4", "D5", "B1"]));
}

#[test]
fn the_board_shows_the_last_move_what_it_captured_and_who_is_in_atari() {
    let screen = "bob plays B1 and captures a stone.

    A B C D E
 5  . . . . .   X Black  ann
 4  . . . . .     Prisoners: 0
 3  . . . . .   O White  bob
 2  O X . . .     Prisoners: 1
 1  *(Q)X . .   Chinese rules, komi 7.5
    A B C D E
                Move 6: White B1
                * just captured
                Q in atari: one liberty left

                Black to play.
                Type a point such as C3, or pass.
";
    let mut player = on_five(Mode::Transcript, "A1,A2,B2,pass,C1,B1");
    assert_eq!(player.screen, screen);
    assert!(!player.enter("nonsense").contains("moves"), "{}", player.screen);
}

#[test]
fn a_hint_is_marked_on_the_board() {
    let mut player = Player::<GoGame>::new(Mode::Transcript, json!({"size": "3"}), "ann,bob");
    let screen = player.enter("hint");
    assert!(screen.starts_with("    A B C\n") && screen.contains("\n 2  . ! .   "), "{screen}");
    assert!(screen.contains("! hint") && screen.contains("Try B2."), "{screen}");
}

#[test]
fn the_game_can_be_counted_as_it_stands() {
    let mut player = going_on_from(FINISHED, Mode::Json, "ann,bob");
    let reply = player.act("数子");
    assert_eq!((&reply["score"]["black_margin"], &reply["turn"]), (&json!(7), &json!(0)));
    assert!(reply["text"].as_str().unwrap().ends_with("ann leads by 7."), "{reply}");
}

#[test]
fn the_full_board_fits_the_screen_in_every_language_and_phase() {
    let names = format!("{},{}", "a".repeat(24), "b".repeat(24));
    let lines = "rules,help,A1,A2,B2,B1,T1,T2,pass,pass,dead T1,accept,alive T1,resume,pass,pass";
    for language in [Language::English, Language::Simplified, Language::Traditional] {
        let mut prefs = prefs(language, Mode::Transcript);
        prefs.has_colour = true;
        let options = json!({"handicap": 9, "rules": "japanese"});
        let mut player = Player::<GoGame>::with(&prefs, options, &names, Seed::new(1));
        for line in lines.split(',') {
            let screen = player.enter(line);
            assert!(screen.lines().all(|row| style::width(row) <= 80), "{language:?}: {line}");
            let from_board = screen.find("    A B C D").map_or(screen, |at| &screen[at..]);
            // The prompt takes the last row.
            assert!(from_board.lines().count() <= 23, "{language:?}: {line}");
        }
        assert!(player.session.context().is_over());
    }
}

#[test]
fn going_on_from_a_record_keeps_its_properties_comments_and_variations() {
    let root = "GM[1]FF[4]SZ[5]RU[Chinese]KM[2]PB[Ann Lee]EV[Club]";
    let file = format!("(;{root}RE[B+2];B[cc]C[mine](;W[bb]XY[z])(;W[dd]))");
    let mut player = going_on_from(&file, Mode::Json, "ann,bob");
    player.act("A1");
    player.act("resign");
    let wanted = format!("(;{root}PW[bob]RE[B+R];B[cc]C[mine](;W[bb]XY[z];B[ae])(;W[dd]))");
    assert_eq!(exported(&mut player), sgf::read(wanted.as_bytes()).next().unwrap().unwrap());
}

#[test]
fn a_stubborn_opponent_does_not_cost_the_bot_its_half_point() {
    let file =
        "(;SZ[7]RU[Japanese]KM[5.5]AB[da:dg][ac:cc][ae:ce]AW[ea:eg][fc][gc][fe][ge][aa]PL[W])";
    let mut player = going_on_from(file, Mode::Json, "bot:search:300,bob");
    let mut reply = player.act("show");
    for _ in 0..20 {
        reply = match reply["view"]["phase"].as_str().unwrap() {
            "playing" => player.act("pass"),
            "counting" => ["alive A7", "accept"].map(|line| player.act(line))[1].take(),
            _ => break,
        };
    }
    assert_eq!(
        reply["outcome"],
        json!({"winners": [0], "scores": [16, 15.5], "reason": "counted"})
    );
}

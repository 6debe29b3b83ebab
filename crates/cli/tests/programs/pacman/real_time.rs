//! The real-time game on a pseudo-terminal. The tests wait for the screen, never for a time, and
//! their mazes make the result the same however late a key comes.

use vt100::{Cell, Color, Screen};

use super::{TINY, home_with};
use crate::support::{Home, terminal::Terminal};

const LEFT: &str = "\x1b[D";
const RIGHT: &str = "\x1b[C";

/// Starts a game in `maze.lay`, fast.
pub fn start(home: &Home, flags: &str) -> Terminal {
    let line = format!("pacman-game --maze maze.lay --speed 60 {flags}");
    let mut terminal = Terminal::open(home, &line);
    terminal.wait_for("Press Space to start");
    terminal.press(" ");
    terminal.wait_for("Health");
    terminal
}

/// Any score will do, since fruit may soon add to the first.
pub fn has_scored(screen: &Screen) -> bool {
    (1..=9).any(|digit| screen.contents().contains(&format!("Score {digit}")))
}

fn cells(screen: &Screen) -> impl Iterator<Item = &Cell> {
    let (rows, columns) = screen.size();
    (0..rows.get()).flat_map(move |y| (0..columns.get()).filter_map(move |x| screen.cell(y, x)))
}

fn colours(screen: &Screen) -> Vec<Color> {
    cells(screen).flat_map(|cell| [cell.fgcolor(), cell.bgcolor()]).collect()
}

#[test]
fn start_steer_pause_quit_and_resume() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "pacman-game --speed 60 --damage 0");
    terminal.wait_for("Press Space to start");
    terminal.press(&format!("{LEFT} "));
    // Eleven pellets and a big one lie between the start and the left wall.
    terminal.wait_for("Score 160");
    terminal.press(" ");
    terminal.wait_for("Paused");
    let record = |home: &Home| {
        let mut files = home.path("state/parlor/pacman-game").read_dir().unwrap();
        std::fs::read_to_string(files.next().unwrap().unwrap().path()).unwrap()
    };
    let at_the_pause = record(&home);
    assert_eq!(at_the_pause.matches("left").count(), 12);
    terminal.press("dm");
    terminal.wait_for("M unmute");
    terminal.press("q");
    assert!(terminal.finish().success());
    assert!(terminal.text().contains("pacman-game --resume"));
    assert_eq!(record(&home), at_the_pause);

    let mut terminal = Terminal::open(&home, "pacman-game --resume");
    terminal.wait_for("Paused");
    terminal.wait_for("Score 160");
}

#[test]
fn keys_and_the_mouse_steer() {
    // A click to Pac-Man's left, and a drag from there to the right.
    let click_and_drag = ["\x1b[<0;30;12M", "\x1b[<32;36;12M"];
    for [left, right] in [[LEFT, RIGHT], ["a", "D"], click_and_drag] {
        let home = home_with(TINY);
        let mut terminal = start(&home, "--ascii");
        terminal.press(left);
        terminal.wait_for("|>o)");
        terminal.press(right);
        terminal.wait_for("VICTORY!");
    }
}

#[test]
fn a_cleared_level_waits_for_space_and_a_finished_game_offers_another() {
    let home = home_with("%%%%\n%P.%\n%%%%");
    let mut terminal = start(&home, "--maze maze.lay --seed 123456789012");
    terminal.press("d");
    terminal.wait_for("Press Space to start level 2");
    terminal.press(" d");
    terminal.wait_for("Every maze is cleared, with 20 points.");
    terminal.press("\r");
    terminal.wait_for("N new game");
    terminal.press("n");
    terminal.wait_for("Best 20");
    terminal.wait_for("Press Space to start");
    terminal.press(" d");
    terminal.wait_for("Press Space to start level 2");
    terminal.press("q");
    terminal.finish();
    assert!(!terminal.text().contains("123456789012"));
    let count = |folder: &str| {
        home.path("state/parlor/pacman-game").join(folder).read_dir().unwrap().count()
    };
    assert_eq!(count("finished"), 1);
    assert!(terminal.text().contains("pacman-game --resume"));
}

#[test]
fn a_hit_rings_unless_muted() {
    for (flags, key, bells) in [("", "", 2), ("--mute", "", 0), ("--mute", "m", 2)] {
        let home = home_with("%%%%%\n%.PG%\n%%%%%");
        let line = format!("pacman-game --maze maze.lay --speed 120 --damage 50 {flags}");
        let mut terminal = Terminal::open(&home, &line);
        terminal.wait_for("Press Space to start");
        terminal.press(&format!("{key} "));
        terminal.wait_for("GAME OVER");
        terminal.wait_for("Caught on level 1");
        terminal.press("q");
        terminal.finish();
        assert_eq!(terminal.bells, bells, "{flags} {key}");
    }
}

#[test]
fn the_walls_flash_on_a_hit_even_without_colour() {
    let home = home_with("%%%%%\n%.PG%\n%%%%%");
    home.table("pacman-game --maze maze.lay --save game.jsonl").act("wait 32");
    let mut terminal =
        Terminal::open(&home, "pacman-game --resume game.jsonl --color never --speed 4");
    terminal.wait_for("Paused");
    terminal.press(" ");
    terminal
        .wait_until(|screen| cells(screen).any(|cell| cell.contents() == "╭" && cell.inverse()));
    terminal.wait_for("Ouch! The red ghost got you. Health 75.");
}

#[test]
fn the_four_ghosts_have_four_colours_unless_there_are_none() {
    let home = home_with("%%%%%%%%%%%%\n%P.%G G G G%\n%%%%%%%%%%%%");
    let mut terminal = start(&home, "");
    let ghosts = [196, 213, 51, 208].map(Color::Idx);
    terminal.wait_until(|screen| ghosts.iter().all(|ink| colours(screen).contains(ink)));

    let mut terminal = start(&home, "--color never --ascii");
    terminal.wait_for("[M]");
    assert!(colours(terminal.parser.screen()).iter().all(|&ink| ink == Color::Default));
    assert!(terminal.text().is_ascii());
}

#[test]
fn a_small_window_pauses_and_a_large_one_draws_larger() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "pacman-game --players bot:greedy --damage 0");
    terminal.wait_for("Level 1/4");
    terminal.resize(40, 24);
    terminal.wait_for("48x14");
    terminal.resize(120, 40);
    terminal.wait_for("Press Space to go on");
    // The first maze's bottom wall, at four columns to a tile.
    terminal.wait_for(&format!("╰{}╯", "─".repeat(26 * 4 - 1)));
}

#[test]
fn a_maze_larger_than_the_window_scrolls() {
    let wall = "%".repeat(104);
    let home = home_with(&format!("{wall}\n%.P{}o%\n{wall}", " ".repeat(99)));
    let mut terminal = start(&home, "--ascii");
    terminal.wait_for("| .(o<");
    terminal.press("d");
    terminal.wait_until(has_scored);
    terminal.wait_for("(o<|");
}

#[test]
fn a_bot_and_its_record_can_be_watched() {
    let home = home_with(TINY);
    let play = "pacman-game --maze maze.lay --players bot:search --save bot.jsonl";
    for line in [play, "pacman-game replay bot.jsonl"] {
        let mut terminal = Terminal::open(&home, &format!("{line} --speed 60"));
        terminal.wait_for("Every maze is cleared, with 60 points.");
        terminal.press("q");
        assert!(terminal.finish().success());
    }
    assert_eq!(home.ask("pacman-game scores")["scores"], serde_json::json!([]));
}

#[test]
fn a_program_that_forfeits_ends_the_show() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "pacman-game --players exec:true");
    terminal.wait_for("forfeits");
}

#[test]
fn a_failed_autosave_is_told_on_the_screen_and_again_after_it() {
    let home = home_with(TINY);
    home.write("state", "a file where the folder should be");
    let mut terminal = start(&home, "");
    terminal.wait_for("warning: this game is no longer being saved");
    terminal.wait_for("Paused");
    terminal.press(" d");
    terminal.wait_until(has_scored);
    terminal.wait_until(|screen| !screen.contents().contains("warning"));
    terminal.press("q");
    terminal.finish();
    assert!(terminal.text().contains("warning: this game is no longer being saved"));
}

#[test]
fn the_title_screen_sets_the_rules_that_are_saved() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "pacman-game --speed 60");
    terminal.wait_for("[Normal]");
    terminal.press(&format!("{RIGHT}w"));
    terminal.wait_for("Start in maze 2 of 4");
    terminal.press(" ");
    terminal.wait_for("Ouch!");
    terminal.press("\x03");
    terminal.finish();
    let view = &home.ask("pacman-game --resume")["view"];
    assert_eq!((&view["level"], (100 - view["health"].as_u64().unwrap()) % 34), (&2.into(), 0));
}

#[test]
fn a_high_score_asks_for_a_name_and_is_kept_without_one() {
    for (keys, name) in [("qx\x7f小明\rq", "q小明"), ("\x03", "Player")] {
        let home = home_with("%%%%\n%P.%\n%%%%");
        let mut terminal = start(&home, "");
        terminal.press("d");
        terminal.wait_for("Your name:");
        terminal.press(keys);
        assert!(terminal.finish().success());
        let scores = home.ask("pacman-game scores")["scores"].clone();
        assert_eq!((scores.as_array().unwrap().len(), &scores[0]["player"]), (1, &name.into()));
    }
}

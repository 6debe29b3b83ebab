//! Pac-Man's real-time screens.

use pacman_core::{Direction, PacmanGame};
use ratatui::{layout::Size, style::Color};
use serde_json::{Value, json};
use ui::{
    games::pacman::real_time::{
        screen,
        source::Source,
        state::{Control, Need, RealTimeState},
    },
    play::SeatedMatch,
    text::{Language, Mode, Prefs},
};

use crate::support::{Player, prefs};

const WINDOW: Size = Size::new(80, 24);

fn seated(prefs: &Prefs, options: Value) -> SeatedMatch<PacmanGame> {
    Player::with(prefs, options, "ann", 1.into()).session.into_seated()
}

fn text(state: &RealTimeState<'_>, window: Size) -> String {
    let buffer = screen::draw(state, window).buffer;
    let rows = buffer.content.chunks(window.width.into());
    rows.map(|row| row.iter().map(|cell| cell.symbol()).collect::<String>() + "\n").collect()
}

/// The row of the maze, with no colour, after each of `ticks` ticks. Pac-Man turns right at `turn`.
fn film(maze: &str, turn: usize, ticks: usize) -> Vec<String> {
    let mut seated = seated(&prefs(Language::English, Mode::Terminal), json!({"maze": [maze]}));
    let mut state = RealTimeState::new(Source::Live(&mut seated), 8, false);
    state.answer(Control::StartOrPause, None);
    let frame = |tick| {
        if tick == turn {
            state.answer(Control::Turn(Direction::Right), None);
        }
        state.beat();
        text(&state, WINDOW).lines().nth(11).unwrap().to_owned()
    };
    (1..=ticks).map(frame).collect()
}

/// Too long for 80 columns at twice the size.
fn corridor(tiles: &str) -> String {
    format!("%{tiles}{}", "%".repeat(20))
}

#[test]
fn the_mouth_opens_and_closes() {
    let film = film(&corridor(".P "), 0, 4);
    assert_eq!(
        film.iter().map(|frame| frame.contains("(o<")).collect::<Vec<_>>(),
        [false, true, false, true]
    );
}

#[test]
fn a_frightened_ghost_flashes_before_it_recovers() {
    let face = |frame: &String| frame.chars().find(|glyph| "zMwW".contains(*glyph));
    let faces: String = film(&corridor(".F Po%G"), 33, 82).iter().filter_map(face).collect();
    assert_eq!(faces, format!("{}M{}WWwwWWwwWWwwWMM", "z".repeat(31), "w".repeat(35)));
}

#[test]
fn an_eaten_ghost_leaves_its_points_and_its_eyes_go_home() {
    let film = film(&corridor(".........Po               G"), 47, 60);
    let from = film.iter().position(|frame| frame.contains('°')).unwrap();
    let eyes: Vec<_> =
        film[from..].iter().map_while(|frame| frame.chars().position(|it| it == '°')).collect();
    assert!(eyes.len() > 3 && eyes.is_sorted_by(|one, next| one < next), "{film:#?}");
    assert!(film[from + 3].contains("200") && !film[from + 1].contains('z'), "{film:#?}");
    assert!(film[from + eyes.len()].contains('z'), "{film:#?}");
}

#[test]
fn sprites_side_by_side_do_not_cover_one_another() {
    assert!(film(&corridor(".PGG"), 0, 1)[0].contains("(o z z]"));

    // At twice the size, a blank column parts each sprite from the next.
    let mut prefs = prefs(Language::English, Mode::Terminal);
    prefs.has_colour = true;
    let mut seated = seated(&prefs, json!({"maze": ["%.  PGG %"]}));
    let mut state = RealTimeState::new(Source::Live(&mut seated), 8, false);
    state.answer(Control::StartOrPause, None);
    let frame = screen::draw(&state, WINDOW);
    let (x, y) = frame.pacman.unwrap();
    let colour = |dx| match &frame.buffer[((x + dx) as u16, y as u16 + 1)] {
        cell if cell.symbol() == " " => '.',
        cell => match cell.fg {
            Color::Indexed(226) => 'P',
            Color::Indexed(196) => 'r',
            _ => 'p',
        },
    };
    assert_eq!((-3..12).map(colour).collect::<String>(), "PPPP..rrr.ppppp");
}

#[test]
fn the_title_offers_presets_and_mazes_and_fits_in_every_language() {
    for language in [Language::English, Language::Simplified, Language::Traditional] {
        let prefs = &prefs(language, Mode::Terminal);
        for preset in ["easy", "normal", "hard", "endless"] {
            let mut seated = seated(prefs, json!({"preset": preset}));
            let mut state = RealTimeState::new(Source::Live(&mut seated), 8, false);
            state.offers_new_game = true;
            let shows = |id: &str, window| {
                text(&state, window).replace(' ', "").contains(&prefs.say(id, &[]).replace(' ', ""))
            };
            assert!(shows("pacman-habit-orange", WINDOW) && shows("pacman-key-quit", WINDOW));
            for id in [&format!("pacman-preset-{preset}-is"), "pacman-start", "pacman-key-quit"] {
                assert!(shows(id, Size::new(48, 14)), "{id} in {language:?}");
            }
        }
    }
}

#[test]
fn the_title_leaves_alone_the_rules_that_flags_have_set() {
    let mut seated = seated(&prefs(Language::English, Mode::Terminal), json!({"damage": 1}));
    let mut state = RealTimeState::new(Source::Live(&mut seated), 8, false);
    assert_eq!(state.answer(Control::Turn(Direction::Down), None), None);
    state.offers_new_game = true;
    assert_eq!(state.answer(Control::Turn(Direction::Right), None), None);
    let last_maze = state.view().config().clone().with_first_level(4);
    assert_eq!(
        state.answer(Control::Turn(Direction::Down), None),
        Some(Need::OtherRules(last_maze))
    );
}

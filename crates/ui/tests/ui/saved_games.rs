//! The list of saved games.

use std::time::Duration;

use arena::Record;
use board_core::chess::ChessGame;
use serde_json::json;
use ui::{
    report::saved_games::{self, Course, SavedGame},
    text::{Language, Mode},
};

use crate::support::{self, Player};

/// Games that the person lost (`L`), won (`W`) or left (`?`), each followed by the bot's level.
fn games(results: &str) -> Vec<SavedGame> {
    let prefs = support::prefs(Language::English, Mode::Transcript);
    let game = |(result, number): (&str, usize)| {
        let mut both = Player::<ChessGame>::new(Mode::Json, json!({}), "ann,bob");
        both.act(if result.starts_with('?') { "e4" } else { "resign" });
        let mut players = ["ann".to_owned(), format!("bot:search:level{}", &result[1..])];
        players.rotate_left(result.starts_with('W').into());
        let text = Record::text_of(both.session.context().played, &players);
        let course = Course::of(&prefs, &Record::<ChessGame>::read(text.as_bytes()).unwrap());
        SavedGame {
            number,
            file: String::new(),
            age: Duration::from_secs(7200),
            course: Some(course),
        }
    };
    results.split(' ').zip(1..).map(game).collect()
}

#[test]
fn the_next_level_follows_the_latest_results_at_the_last_one() {
    let cases = [
        ("W3", 3),
        ("W3 W3 ?5", 4),
        ("L3 L3", 2),
        ("W3 L3", 3),
        ("L2 L2 W3 W3", 4),
        ("W8 W8", 8),
        ("L1 L1", 1),
    ];
    for (results, level) in cases {
        assert_eq!(saved_games::next_level(&games(results)).unwrap().1.get(), level, "{results}");
    }
    assert_eq!(saved_games::next_level(&games("?3")), None);
}

#[test]
fn results_are_counted_by_opponent() {
    let games = games("W3 L3 W3 L4 ?4");
    assert_eq!(
        saved_games::results(&games),
        [("level 3", [2, 0, 1]), ("level 4", [0, 0, 1])].into()
    );
    let text =
        saved_games::text(&support::prefs(Language::English, Mode::Transcript), "chess", &games, 2);
    assert!(
        ["2 h ago", "unfinished", "Earlier games: 3", "chess --level 4"]
            .iter()
            .all(|it| text.contains(it)),
        "{text}"
    );
}

#[test]
fn a_set_position_an_undo_or_a_change_of_level_says_nothing_about_the_level() {
    use arena::Match;
    use board_core::chess::Config;

    let prefs = support::prefs(Language::English, Mode::Transcript);
    let results = |config: Config, lines: &str| {
        let played = Match::<ChessGame>::new(config, common::Seed::new(1)).unwrap();
        let header = Record::text_of(&played, &["bot:search:level7", "ann"]);
        let text = format!("{header}{lines}\n{}", json!({"seat": 0, "action": "resign"}));
        let course = Some(Course::of(&prefs, &Record::<ChessGame>::read(text.as_bytes()).unwrap()));
        let games = [SavedGame { number: 1, file: String::new(), age: Duration::ZERO, course }];
        (saved_games::results(&games).len(), saved_games::next_level(&games).is_some())
    };
    let usual = Config::default;
    assert_eq!(results(usual(), ""), (1, true));
    assert_eq!(results(usual().with_random_chess960(), ""), (1, true));
    let set = usual().with_start("r3k3/8/8/8/8/8/8/R3K3 w".parse().unwrap());
    assert_eq!(results(set, ""), (0, false));
    for line in [
        r#"{"undo":0}"#,
        r#"{"players":["bot:search:level8","ann"]}"#,
        r#"{"note":"reseated","text":""}"#,
    ] {
        assert_eq!(results(usual(), line), (0, false), "{line}");
    }
}

#[test]
fn the_rating_is_estimated_from_finished_games_against_rated_opponents() {
    // Levels 3 and 5 are rated 1100 and 1600, so an even score lies midway.
    let games = games("W3 L5 ?8 L3 W5");
    let estimate = saved_games::rating(&games).unwrap();
    assert_eq!((estimate.rating, estimate.games), (1350, 4));
    let prefs = support::prefs(Language::English, Mode::Transcript);
    assert!(saved_games::text(&prefs, "chess", &games, 2).contains("Your rating is about 1350"));
    assert_eq!(saved_games::rating(&games[2..3]), None);
}

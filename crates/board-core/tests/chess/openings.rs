//! Opening names and ECO codes.

use board_core::chess::{Opening, OpeningLanguage, OpeningTable, pgn};

fn opening(game: &str) -> Option<Opening> {
    let entry = pgn::read(game.as_bytes()).next().unwrap();
    let game = entry.game();
    OpeningTable::new().of_game(|name| game.tag(name), game.mainline().map(pgn::Node::position))
}

fn named(game: &str) -> String {
    opening(game).map(|opening| opening.to_string()).unwrap_or_default()
}

#[test]
fn a_game_has_the_name_of_its_last_known_position_by_any_move_order() {
    let najdorf = "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6 h3 e5 *";
    assert_eq!(named(najdorf), "B90 Sicilian Defence: Najdorf Variation");
    assert_eq!(named("c4 e6 Nc3 Nf6 d4 Bb4 *"), "E20 Nimzo-Indian Defence");
    assert_eq!(named("c4 e6 Nc3 Nf6 *"), "A17 English Opening");
    assert_eq!(named("[FEN \"4k3/8/8/8/8/8/4P3/4K3 w - - 0 1\"] e4 *"), "");
}

#[test]
fn tags_are_believed_and_the_table_fills_in_the_rest() {
    assert_eq!(named("[ECO \"b21a\"] e4 c5 *"), "B21 Sicilian Defence");
    assert_eq!(named("[ECO \"?\"] [Opening \"?\"] e4 c5 *"), "B20 Sicilian Defence");
    assert_eq!(named("[ECO \"B02\"] e4 e6 d4 d5 *"), "B02 Alekhine's Defence");
    let two_tags = "[Opening \"Sicilian\"] [Variation \"wing gambit\"] e4 c5 b4 *";
    assert_eq!(named(two_tags), "B20 Sicilian: wing gambit");

    let lichess = opening("[Opening \"French Defense: Knight Variation\"] e4 e6 Nf3 *").unwrap();
    assert_eq!(lichess.family(OpeningLanguage::English), "French Defense");
    assert_eq!(lichess.name(OpeningLanguage::TraditionalChinese), "法蘭西防禦");
}

#[test]
fn a_search_ignores_case_accents_and_spelling() {
    let found = opening("d4 Nf6 c4 g6 Nc3 d5 cxd5 Nxd5 *").unwrap();
    for text in ["d8", "D85", "grunfeld", "Gruenfeld Defense: exch", "exchange", "格林菲尔德"]
    {
        assert!(found.starts_with(text), "{text}");
    }
    for text in ["D9", "85", "Defence", "King's Indian"] {
        assert!(!found.starts_with(text), "{text}");
    }
}

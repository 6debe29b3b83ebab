//! The opening of a game, named in the user's language.

use board_core::chess::{ChessGame, History, Opening, OpeningLanguage, OpeningTable};
use common::GameTree;

use crate::text::{Language, Prefs, style};

/// The language in which the user reads the names of openings.
pub fn language(prefs: &Prefs) -> OpeningLanguage {
    match prefs.language() {
        Language::English => OpeningLanguage::English,
        Language::Simplified => OpeningLanguage::SimplifiedChinese,
        Language::Traditional => OpeningLanguage::TraditionalChinese,
    }
}

/// The opening of a recorded game, by its tags or else by its moves.
pub fn of_tree(tree: &GameTree<ChessGame>) -> Option<Opening> {
    let moves = tree.mainline().map_while(|node| node.action()?.1.played());
    let positions = moves.scan(tree.config().start().copied(), |position, mv| {
        *position = position.and_then(|before| before.after(mv).ok());
        *position
    });
    OpeningTable::shared().of_game(|name| tree.tag(name), positions)
}

/// The ECO code and the name of a recorded game's opening, made safe to print.
pub(super) fn code_and_name(prefs: &Prefs, tree: &GameTree<ChessGame>) -> Option<[String; 2]> {
    let opening = of_tree(tree)?;
    Some([opening.eco().to_owned(), style::excerpt(&opening.name(language(prefs)), 100)])
}

/// Two lines to show beside the board: the opening's ECO code and name, and then its variation.
pub(super) fn notes(prefs: &Prefs, history: &History) -> [String; 2] {
    let positions = history.plies().map(|(before, _)| *before).chain([*history.position()]);
    let Some(opening) = OpeningTable::shared().of_line(positions) else {
        return Default::default();
    };
    let (family, variation) = (opening.family(language(prefs)), opening.variation(language(prefs)));
    [format!("{} {family}", opening.eco()), variation.to_owned()]
}

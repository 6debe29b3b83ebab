//! The opening of a game, named in the user's language.

use board_core::chess::{ChessGame, History, OpeningLanguage, OpeningTable};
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

/// The ECO code and the name of a recorded game's opening, made safe to print.
pub(super) fn code_and_name(prefs: &Prefs, tree: &GameTree<ChessGame>) -> Option<[String; 2]> {
    let opening = OpeningTable::shared().of_tree(tree)?;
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

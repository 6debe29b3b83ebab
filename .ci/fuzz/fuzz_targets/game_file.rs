//! Any file is refused or gives games, whose problems can be read and whose reviews can be written
//! into them and replaced.

#![no_main]

use std::{io::Cursor, path::Path, sync::LazyLock};

use board_core::{chess::ChessGame, go::GoGame};
use common::{ActionValue, GameTree, Grade, Note};
use ui::{
    files::{Found, OpenFile, ReadOptions, compressed, loader},
    setup::GameSetup,
    text::{Language, Prefs},
};

static PREFS: LazyLock<Prefs> =
    LazyLock::new(|| Prefs::new(Language::English, ui::games::BOARD_CATALOGUES));

fn games<G: GameSetup>(bytes: &[u8]) -> Vec<GameTree<G>> {
    let Ok(source) = compressed::expanded(Box::new(Cursor::new(bytes.to_vec()))) else {
        return Vec::new();
    };
    let file = OpenFile::new(&PREFS, Path::new("games"), source, ReadOptions::default());
    let tree = |found| match found {
        Found::Game(_, loader::Entry { game, .. }) => game.ok().map(|game| game.tree),
        Found::Warning(_) => None,
    };
    loader::load(file, G::FORMAT).flatten().filter_map(tree).take(4).collect()
}

fn check<G: GameSetup>(bytes: &[u8]) {
    for mut tree in games::<G>(bytes) {
        let format = G::FORMAT.unwrap();
        let _ = (tree.date(), (format.problems)(&tree), (format.opening)(&PREFS, &tree));
        let moves = |tree: &GameTree<G>| -> Vec<_> {
            tree.mainline().filter_map(|node| Some((node.id(), node.action()?.1.clone()))).collect()
        };
        let before = moves(&tree);
        let values: Vec<_> = before.iter().map(|it| ActionValue::new(it.1.clone(), 0.3)).collect();
        let notes = before.iter().zip(&values).map(|(&(node, _), played)| Note {
            node,
            played,
            grade: Grade::Mistake,
            comment: "Why.".into(),
            better: &[],
        });
        tree.write_review("Summary.", notes);
        let Some(text) = tree.text() else { continue };
        let again = games::<G>(text.as_bytes());
        let actions = |moves: Vec<(_, _)>| moves.into_iter().map(|it| it.1).collect::<Vec<_>>();
        assert_eq!(again.first().map(moves).map(actions), Some(actions(before)), "{text}");
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    check::<ChessGame>(bytes);
    check::<GoGame>(bytes);
});

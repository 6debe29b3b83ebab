//! The files that `replay`, `review` and `practice` read: records, and a game's own format.

use std::path::Path;

use clap::Args;
use ui::{say, study::game_tree::GameTree, text::prefs::Prefs};

use super::{
    args::NoFlags,
    game_flags::GameFlags,
    review::{
        ReviewArgs, {self},
    },
};
use crate::{
    failure::Result,
    storage::{collection::Visit, save_file, save_folder},
};

/// A game of any format.
pub type AnyTree<G> = Box<dyn GameTree<G>>;

/// The flags for reading a game's own format, and the reading itself. By default there is none.
pub trait GameFiles<G: GameFlags>: Args {
    /// Gives the games of a file that may be no record.
    fn each_tree(&self, prefs: &Prefs, path: &Path, visit: Visit<'_, AnyTree<G>>) -> Result {
        visit(Ok(Box::new(save_file::open_record::<G>(prefs, path)?))).map(drop)
    }

    fn review(&self, prefs: &Prefs, args: &ReviewArgs) -> Result {
        review::of_record::<G>(prefs, args)
    }
}

impl<G: GameFlags> GameFiles<G> for NoFlags {}

/// Gives the games of a file, or the saved game that `name` is the number of.
pub fn each_game<G: GameFlags>(
    prefs: &Prefs,
    name: &Path,
    files: &impl GameFiles<G>,
    visit: Visit<'_, AnyTree<G>>,
) -> Result {
    let path = save_folder::resolve(prefs, G::COMMAND, name)?;
    if save_file::is_record(&path) {
        return NoFlags {}.each_tree(prefs, &path, visit);
    }
    files.each_tree(prefs, &path, &mut |game| {
        visit(game.and_then(|tree| match tree.length_after(&[]) <= G::MOST_ACTIONS {
            true => Ok(tree),
            false => Err(say!(prefs, "viewer-too-long", most = G::MOST_ACTIONS)),
        }))
    })
}

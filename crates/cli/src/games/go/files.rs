//! SGF for `replay`, `review` and `practice`.

use std::path::Path;

use board_core::go::{GoGame, sgf};
use ui::{games::go::wording, text::prefs::Prefs};

use crate::{
    commands::{
        game_files::{AnyTree, GameFiles},
        review::{self, ReviewArgs},
    },
    failure::Result,
    storage::{collection::Visit, input::EncodingArg, sgf_files},
};

#[derive(clap::Args)]
#[group(skip)]
pub struct Files {
    #[command(flatten)]
    encoding: EncodingArg,
}

impl Files {
    fn each_game(&self, prefs: &Prefs, path: &Path, visit: Visit<'_, sgf::Game>) -> Result {
        sgf_files::each_game(prefs, path, self.encoding, |game| {
            let sound = game.and_then(|mut game| {
                sgf_files::final_position(prefs, path, &game, None, None)?;
                // Gives each move a node of its own, to take its notes.
                game.mend();
                Ok(game)
            });
            visit(sound.map_err(|error| wording::error_in(prefs, path, &error)))
        })
    }
}

impl GameFiles<GoGame> for Files {
    fn each_tree(&self, prefs: &Prefs, path: &Path, visit: Visit<'_, AnyTree<GoGame>>) -> Result {
        self.each_game(prefs, path, &mut |game| visit(game.map(|game| Box::new(game) as _)))
    }

    fn review(&self, prefs: &Prefs, args: &ReviewArgs) -> Result {
        review::of_record_or_file::<GoGame>(prefs, args, |path, visit| {
            self.each_game(prefs, path, visit)
        })
    }
}

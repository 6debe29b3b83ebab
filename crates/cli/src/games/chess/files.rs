//! PGN for `replay`, `review` and `practice`.

use std::path::Path;

use board_core::chess::{ChessGame, pgn};
use ui::{games::chess::wording, text::prefs::Prefs};

use crate::{
    commands::{
        game_files::{AnyTree, GameFiles},
        review::{self, ReviewArgs},
    },
    failure::Result,
    storage::{
        collection::Visit,
        input::EncodingArg,
        pgn_files::{PgnFile, PiecesArg},
    },
    terminal::out,
};

#[derive(clap::Args)]
#[group(skip)]
pub struct Files {
    #[command(flatten)]
    encoding: EncodingArg,
    #[command(flatten)]
    pieces: PiecesArg,
}

impl Files {
    fn each_game(&self, prefs: &Prefs, path: &Path, visit: Visit<'_, pgn::Game>) -> Result {
        for entry in PgnFile::open(prefs, path, self.encoding, &self.pieces)? {
            let entry = entry?;
            wording::pgn_warnings(prefs, path, &entry).iter().for_each(|it| out::warn(prefs, it));
            if visit(entry.into_game().map_err(|error| wording::pgn_error(prefs, path, &error)))?
                .is_break()
            {
                break;
            }
        }
        Ok(())
    }
}

impl GameFiles<ChessGame> for Files {
    fn each_tree(
        &self,
        prefs: &Prefs,
        path: &Path,
        visit: Visit<'_, AnyTree<ChessGame>>,
    ) -> Result {
        self.each_game(prefs, path, &mut |game| visit(game.map(|game| Box::new(game) as _)))
    }

    fn review(&self, prefs: &Prefs, args: &ReviewArgs) -> Result {
        review::of_record_or_file::<ChessGame>(prefs, args, |path, visit| {
            self.each_game(prefs, path, visit)
        })
    }
}

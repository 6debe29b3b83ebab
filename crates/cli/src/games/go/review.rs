//! `board go review`.

use std::ops::ControlFlow;

use board_core::go::GoGame;
use ui::{games::go::wording, text::prefs::Prefs};

use crate::{
    commands::review::{self, ReviewArgs},
    failure::Result,
    storage::sgf_files,
};

pub fn run(prefs: &Prefs, args: &ReviewArgs) -> Result {
    review::of_record_or_file::<GoGame>(prefs, args, |path, visit| {
        sgf_files::each_game(prefs, path, args.encoding, |game| {
            let sound = game.and_then(|mut game| {
                sgf_files::final_position(prefs, path, &game, None, None)?;
                // Gives each move a node of its own, to take its notes.
                game.mend();
                Ok(game)
            });
            visit(sound.map_err(|error| wording::error_in(prefs, path, &error)))?;
            Ok(ControlFlow::Continue(()))
        })
    })
}

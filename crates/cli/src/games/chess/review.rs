//! `board chess review`.

use board_core::chess::ChessGame;
use ui::{games::chess::wording, text::prefs::Prefs};

use crate::{
    commands::review::{self, ReviewArgs},
    failure::Result,
    storage::pgn_files::{PgnFile, PiecesArg},
    terminal::out,
};

pub fn run(prefs: &Prefs, args: &ReviewArgs) -> Result {
    review::of_record_or_file::<ChessGame>(prefs, args, |path, visit| {
        for entry in PgnFile::open(prefs, path, args.encoding, &PiecesArg::default())? {
            let entry = entry?;
            wording::pgn_warnings(prefs, path, &entry).iter().for_each(|it| out::warn(prefs, it));
            visit(entry.into_game().map_err(|error| wording::pgn_error(prefs, path, &error)))?;
        }
        Ok(())
    })
}

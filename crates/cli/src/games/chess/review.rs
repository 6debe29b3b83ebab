//! `board chess review`.

use board_core::chess::{ChessGame, pgn::Reader};
use ui::{games::chess::wording, text::prefs::Prefs};

use crate::{
    commands::review::{self, ReviewArgs},
    failure::{Failure, Result},
    storage::input,
    terminal::out,
};

pub fn run(prefs: &Prefs, args: &ReviewArgs) -> Result {
    review::of_record_or_file::<ChessGame>(prefs, args, |path, visit| {
        let mut reader = Reader::new(input::open(path)?).with_decoding(args.encoding.decoding());
        let mut is_empty = true;
        for entry in &mut reader {
            let entry = entry.map_err(|error| Failure::cannot_read(path, &error))?;
            is_empty = false;
            for warning in entry.warnings() {
                out::warn(prefs, wording::pgn_warning(prefs, path, warning));
            }
            visit(entry.into_game().map_err(|error| wording::pgn_error(prefs, path, &error)))?;
        }
        input::warn_of_guess(prefs, path, reader.guessed());
        if is_empty { Err(Failure::Bad(wording::no_game(prefs, path))) } else { Ok(()) }
    })
}

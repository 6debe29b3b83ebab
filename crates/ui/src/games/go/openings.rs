//! Files of Go openings: the main line of each game of an SGF collection.

use board_core::go::{
    Config, GoGame, Size, sgf, {self},
};

use super::wording;
use crate::{
    say,
    setup::{
        game_setup::Setup,
        openings::{Book, Entries, Wanted},
    },
    text::prefs::Prefs,
};

pub(super) const BOOK: Book<GoGame> = Book { plies: 4, seeded: go::seeded_opening, read };

/// The file gives the board and the stones. The rules and the komi are the run's.
fn read<'a>(
    prefs: &'a Prefs,
    config: &'a Config,
    text: &'a str,
    wanted: Wanted<'a>,
) -> Entries<'a, GoGame> {
    let start = move |game: sgf::Game| {
        let replay = game.replay_to(wanted.plies.unwrap_or(usize::MAX));
        let warnings = replay.warnings().iter().map(|it| wording::sgf_warning(prefs, it)).collect();
        Ok((game.root().line(), replay.into_position()?, warnings))
    };
    Box::new(sgf::read(text.as_bytes()).map(move |game| {
        let (line, position, warnings) = match game.and_then(start) {
            Ok(start) => start,
            Err(error) => return (error.line(), Err(wording::sgf_error(prefs, &error))),
        };
        let (size, asked) = (position.board().size(), config.size());
        if asked != Size::default() && size != asked {
            return (line, Err(say!(prefs, "openings-size", size = size, wanted = asked)));
        } else if config.handicap() > 0 {
            return (line, Err(say!(prefs, "openings-and-start")));
        }
        let config = config.clone().with_start(&position).with_rules(config.rules());
        (line, Ok(Setup { warnings, ..Setup::new(config) }))
    }))
}

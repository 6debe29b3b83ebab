//! Files of chess openings: a FEN or EPD on each line, or PGN.

use board_core::chess::{
    Action, ChessGame, Config, Variant, pgn, {self},
};

use super::{setup::read_fen, wording};
use crate::{
    setup::{
        error::SetupError,
        game_setup::Setup,
        openings::{Book, Entries, Wanted},
    },
    text::prefs::Prefs,
};

pub(super) const BOOK: Book<ChessGame> = Book { plies: 6, seeded: chess::seeded_opening, read };

fn read<'a>(
    prefs: &'a Prefs,
    config: &'a Config,
    text: &'a str,
    wanted: Wanted<'a>,
) -> Entries<'a, ChessGame> {
    let lines = (1..).zip(text.lines().flat_map(|line| line.split('\r')).map(first_cell));
    let lines = lines.filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
    // The first line may be a title.
    let Some(titles) = lines.clone().take(2).position(|(_, line)| is_position(line)) else {
        if text.contains(['[', '.', '*']) {
            return games(prefs, config, text, wanted);
        }
        // With no tag, move number or result to end a game, only its line can.
        return Box::new(lines.flat_map(move |(number, line)| {
            games(prefs, config, line, wanted).map(move |(_, opening)| (number, opening))
        }));
    };
    let is_chess960 = config.start().is_none_or(|start| start.variant() == Variant::Chess960);
    Box::new(lines.skip(titles).map(move |(number, line)| {
        let position = read_fen(prefs, line, is_chess960).map_err(SetupError::into_message);
        let setup =
            |(start, warnings)| Setup { warnings, ..Setup::new(config.clone().with_start(start)) };
        (number, position.map(setup))
    }))
}

/// The line less the quotes and the empty cells that a spreadsheet adds.
fn first_cell(line: &str) -> &str {
    let line = line.trim();
    let bare = line.trim_end_matches([',', ';']);
    match bare.strip_prefix('"') {
        Some(quoted) => quoted.strip_suffix('"').unwrap_or(quoted),
        // The operations of an EPD end with a semicolon of their own.
        None if bare.split_whitespace().skip(4).any(|word| word.parse::<u32>().is_err()) => {
            line.trim_end_matches(',')
        }
        None => bare,
    }
}

/// Whether the line begins with ranks, sound or not. A date has too few.
fn is_position(line: &str) -> bool {
    let ranks = |word: &str| word.split('/').count();
    !line.starts_with(['[', '{', '%']) && line.split_whitespace().next().map_or(0, ranks) > 3
}

fn games<'a>(
    prefs: &'a Prefs,
    config: &'a Config,
    text: &'a str,
    wanted: Wanted<'a>,
) -> Entries<'a, ChessGame> {
    let plies = wanted.plies.unwrap_or(usize::MAX);
    let entries = pgn::Reader::new(text.as_bytes()).with_pieces(wanted.pieces.cloned());
    // Reading from memory cannot fail.
    Box::new(entries.flatten().map(move |entry| {
        if let Some(error) = entry.error() {
            return (error.line(), Err(wording::pgn_fault(prefs, error.kind())));
        }
        let history = entry.game().history();
        let setup = Setup {
            opening: history.plies().take(plies).map(|(_, mv)| Action::Move(mv)).collect(),
            warnings: entry
                .warnings()
                .iter()
                .map(|it| wording::pgn_slip(prefs, it.kind()))
                .collect(),
            ..Setup::new(config.clone().with_start(*history.start()))
        };
        (entry.line(), Ok(setup))
    }))
}

//! Reads chess files: PGN, or a list with a FEN or an EPD on each line.

use std::{
    io::{self, BufRead, Read},
    iter,
};

use board_core::{
    chess::{ChessGame, Config, FenRepair, pgn},
    text::TextReader,
};
use common::{Date, GameTree, Seed};
use rayon::prelude::*;

use super::{setup::read_fen, wording};
use crate::{
    files::{
        Entry, FileError, FileName, Format, Found, Games, OpenFile, ReadOptions, RecordedGame,
        choosing::{self, Fit},
    },
    prompt::line::LINE_LIMIT,
    say,
};

/// The most batches that are parsed at once. Each is up to 32 KiB of text.
const MOST_BATCHES: usize = 32;

pub(super) const FORMAT: Format<ChessGame> = Format {
    extension: "pgn",
    sides: ["chess-white", "chess-black"],
    has_moves,
    read: |file| read(file, None),
    problems: board_core::chess::problems,
    opening: super::opening_name::code_and_name,
    lessons: include_str!("../../../lessons/chess.pgn"),
};

fn has_moves(options: &ReadOptions, game: &GameTree<ChessGame>) -> bool {
    options.lines.keeps_tree(game)
}

/// Reads the games of a file. For a file of openings, `run` is the run's config: positions are then
/// read as its variant, and the file may also be a list of bare moves with one game on each line.
pub(super) fn read(mut file: OpenFile, run: Option<&Config>) -> Games<Entry<ChessGame>> {
    let start = file.options.decoding.decode(&file.peek());
    let (name, pieces) = (file.name.clone(), file.options.pieces.clone());
    let mut lines = start.text().split(['\n', '\r']).filter_map(content);
    // The first line of a list may be a title.
    if let Some(titles) = lines.by_ref().take(2).position(is_position) {
        let is_chess960 = run.is_some_and(super::setup::is_chess960);
        let (all, options) = (name.clone(), file.options.clone());
        let read = if options.has_problems { problem } else { position };
        let games = listed(file, titles, move |line, text| read(&name, line, text, is_chess960));
        return choosing::chosen_trees(all, options, has_moves, games);
    }
    if run.is_none() || start.text().contains(['[', '.', '*']) {
        // Collections of problems often number every position as move 0.
        let usual = file.options.has_problems.then_some(FenRepair::MoveZero);
        return pgn_games(file, move |entry| unwarned(&name, usual, game(&name, entry, 0)));
    }
    // The file has no tags, move numbers or results, so take each line as one game.
    listed(file, 0, move |line, text| {
        let entry = pgn::Reader::new(text.as_bytes()).with_pieces(pieces.clone()).flatten().next();
        let missing = || name.at_line(line, say!(name.prefs, "chess-pgn-no-game"));
        let missing = || Entry { game: Err(missing()), warnings: Vec::new() };
        entry.map_or_else(missing, |entry| game(&name, entry, line - 1))
    })
}

/// Calls `convert` on each chosen game of a PGN file, possibly on several threads.
pub fn pgn_games<T: Send + 'static>(
    file: OpenFile,
    convert: impl Fn(pgn::Entry) -> T + Send + Sync + 'static,
) -> Games<T> {
    let (name, options) = (file.name.clone(), file.options.clone());
    let selection = options.selection.clone();
    let fit = move |entry: pgn::Entry| {
        let game = entry.game();
        let names = ["White", "Black"].map(|tag| game.tag(tag).unwrap_or("?"));
        let (date, has_moves) =
            (|| Date::of_tags(|tag| game.tag(tag)), || options.lines.keeps(game));
        Fit::new(&options.selection, &names, date, has_moves).map(|()| convert(entry))
    };
    choosing::chosen(name, selection, parsed(file, fit))
}

fn parsed<T: Send + 'static>(
    OpenFile { name, bytes, options }: OpenFile,
    convert: impl Fn(pgn::Entry) -> T + Send + Sync + 'static,
) -> Games<T> {
    let reader = pgn::Reader::new(bytes).with_decoding(options.decoding);
    let mut reader = Some(reader.with_pieces(options.pieces));
    let (mut games, mut wanted, mut has_warned) = (0, 1, false);
    let next_games = move || {
        let (batches, end) = next_batches(reader.as_mut()?, wanted);
        // Start with few batches, so that a command that needs only the first game does not wait.
        wanted = (2 * wanted).min(MOST_BATCHES);
        let guess = reader.as_ref()?.guessed().filter(|_| !has_warned);
        has_warned |= guess.is_some();
        let mut found: Vec<_> =
            guess.into_iter().map(|it| Ok(Found::Warning(name.guessed(it)))).collect();

        let parse = |batch: pgn::Batch| batch.map(&convert).collect::<Vec<_>>();
        let parsed: Vec<_> = match options.is_parallel && batches.len() > 1 {
            true => batches.into_par_iter().map(parse).collect(),
            false => batches.into_iter().map(parse).collect(),
        };
        for game in parsed.into_iter().flatten() {
            games += 1;
            found.push(Ok(Found::Game(games, game)));
        }
        if let Some(end) = end {
            let no_game =
                || FileError::Refused(name.message(say!(name.prefs, "chess-pgn-no-game")));
            found.extend(end.err().map(FileError::Io).or((games == 0).then(no_game)).map(Err));
            reader = None;
        }
        Some(found)
    };
    Box::new(iter::from_fn(next_games).flatten())
}

/// Reads up to `wanted` batches, and says how the file ended if it has. An already parsed batch is
/// one game of unlimited size, so reading stops after it to keep the memory bounded.
fn next_batches(
    reader: &mut pgn::Reader<impl Read>,
    wanted: usize,
) -> (Vec<pgn::Batch>, Option<io::Result<()>>) {
    let mut batches = Vec::new();
    while batches.len() < wanted && batches.last().is_none_or(pgn::Batch::is_unparsed) {
        match reader.next_batch() {
            Some(Ok(batch)) => batches.push(batch),
            end => return (batches, Some(end.transpose().map(drop))),
        }
    }
    (batches, None)
}

/// Converts a PGN entry to a game. `earlier` is added to its line numbers in messages.
fn game(name: &FileName, entry: pgn::Entry, earlier: u64) -> Entry<ChessGame> {
    let (prefs, line) = (&name.prefs, earlier + entry.line());
    let warnings = wording::pgn_warnings(prefs, &entry);
    let warnings = warnings.map(|(line, cause)| name.at_line(earlier + line, cause)).collect();
    let game = match entry.into_game() {
        Ok(game) => Ok(RecordedGame::new(game.into(), name, line)),
        Err(error) => {
            Err(name.at_line(earlier + error.line(), wording::pgn_fault(prefs, error.kind())))
        }
    };
    Entry { game, warnings }
}

/// Turns a FEN or EPD line into a game with no moves. The tag `EPD` keeps the whole line.
fn position(name: &FileName, line: u64, text: &str, is_chess960: bool) -> Entry<ChessGame> {
    let at_line = |cause| name.at_line(line, cause);
    match read_fen(&name.prefs, text, is_chess960) {
        Ok((start, repairs)) => {
            let tree = GameTree::new(Config::default().with_start(start), Seed::default())
                .with_players([String::new(), String::new()])
                .with_tags([("EPD".to_owned(), text.to_owned())]);
            let game = Ok(RecordedGame::new(tree, name, line));
            // EPD has no move counters.
            let usual = text.split_whitespace().nth(3).map(|_| FenRepair::MissingFields);
            let warnings = repairs.into_iter().map(at_line).collect();
            unwarned(name, usual, Entry { game, warnings })
        }
        Err(error) => Entry { game: Err(at_line(error.into_message())), warnings: Vec::new() },
    }
}

/// Turns a problem's EPD line into a game. The last operation may lack its semicolon.
fn problem(name: &FileName, line: u64, text: &str, is_chess960: bool) -> Entry<ChessGame> {
    let entry = position(name, line, &format!("{text};"), is_chess960);
    unwarned(name, Some(FenRepair::Operations), entry)
}

/// Drops the warning about a repair that is `usual` in this kind of file.
fn unwarned(
    name: &FileName,
    usual: Option<FenRepair>,
    mut entry: Entry<ChessGame>,
) -> Entry<ChessGame> {
    if let Some(repair) = usual.filter(|_| !entry.warnings.is_empty()) {
        let words = wording::fen_repair(&name.prefs, repair);
        entry.warnings.retain(|warning| !warning.ends_with(&words));
    }
    entry
}

/// Calls `read` on each line that has content, after skipping `titles` such lines.
fn listed(
    file: OpenFile,
    titles: usize,
    read: impl Fn(u64, &str) -> Entry<ChessGame> + Send + 'static,
) -> Games<Entry<ChessGame>> {
    let mut text = Some(TextReader::new(file.bytes, file.options.decoding));
    let (mut lines, mut games) = (0, -(titles as i64));
    let next_game = move || {
        loop {
            let line = match next_line(text.as_mut()?) {
                Ok(Some(line)) => line,
                Ok(None) => {
                    return Some(
                        file.name
                            .decoding_warnings(&text.take()?)
                            .map(Found::Warning)
                            .map(Ok)
                            .collect(),
                    );
                }
                Err(error) => return text.take().map(|_| vec![Err(FileError::Io(error))]),
            };
            lines += 1;
            let Some(content) = content(&line) else { continue };
            games += 1;
            if games > 0 {
                return Some(vec![Ok(Found::Game(games as u64, read(lines, content)))]);
            }
        }
    };
    Box::new(iter::from_fn(next_game).flatten())
}

/// The next line, whether it ends in LF, CRLF or CR.
fn next_line(text: &mut impl BufRead) -> io::Result<Option<String>> {
    let (mut line, mut bytes) = (Vec::new(), text.by_ref().bytes());
    let end = loop {
        match bytes.next().transpose()? {
            end @ (None | Some(b'\n' | b'\r')) => break end,
            Some(_) if line.len() == LINE_LIMIT => return Err(io::ErrorKind::FileTooLarge.into()),
            Some(byte) => line.push(byte),
        }
    };
    if end == Some(b'\r') && text.fill_buf()?.starts_with(b"\n") {
        text.consume(1);
    }
    Ok((end.is_some() || !line.is_empty()).then(|| String::from_utf8_lossy(&line).into_owned()))
}

/// A line without the quotes and empty cells that a spreadsheet adds. `None` if blank or a comment.
fn content(line: &str) -> Option<&str> {
    let line = line.trim();
    let bare = line.trim_end_matches([',', ';']);
    let content = match bare.strip_prefix('"') {
        Some(quoted) => quoted.strip_suffix('"').unwrap_or(quoted),
        // Keep the final semicolon of an EPD line, since it ends the last operation.
        None if bare.split_whitespace().skip(4).any(|word| word.parse::<u32>().is_err()) => {
            line.trim_end_matches(',')
        }
        None => bare,
    };
    (!content.is_empty() && !content.starts_with('#')).then_some(content)
}

/// Whether the line begins like a FEN. A date has slashes too, but only two.
fn is_position(line: &str) -> bool {
    let ranks = |word: &str| word.split('/').count();
    let is_pgn = line.starts_with(['[', '{', '%', ';']) || line.contains("://");
    !is_pgn && line.split_whitespace().next().map_or(0, ranks) > 3
}

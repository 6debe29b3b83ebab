//! The free chess board.

use board_core::{
    chess::{Action, Bitboard, Board, ChessGame, Color, FenError},
    free::{ChessBoard, Config, Event, FreeGame},
};
use cli::{Failure, Mistake, Remark, Result, say};
use common::{Game, Seed, text::tidy};

use super::face::{Face, Scene};
use crate::chess::{
    self, Options, Rules,
    picture::{self, Marks},
    wording,
};

impl Face for ChessBoard {
    type Options = Options;

    const COMMAND: &'static str = "board chess";

    fn is_free(options: &Options) -> bool {
        options.rules == Rules::Free
    }

    fn config(options: &Options, seed: Seed) -> Result<Config<Self>> {
        let (pieces, first) = match (&options.fen, options.chess960) {
            (Some(fen), None) => read_fen(fen)?,
            _ => lawful_start(options, seed)?,
        };
        Ok(Config::default().with_board(Self::new(pieces)).with_first(first.seat()))
    }

    fn sides() -> [String; 2] {
        Color::ALL.map(wording::side)
    }

    fn draw(game: &FreeGame<Self>, [white, black]: [String; 2]) -> String {
        let changed: Bitboard = match game.last_change() {
            Some(Event::Put { at, .. }) => [at].into_iter().collect(),
            Some(Event::Moved { from, to, .. }) => [from, to].into_iter().collect(),
            _ => Bitboard::EMPTY,
        };
        let off_board = |color| match picture::row_of(color, game.board().off_board(color)) {
            row if row.is_empty() => row,
            row => say!("free-spare", pieces = row),
        };
        let mut notes = <[String; 8]>::default();
        [notes[0], notes[1]] = [black, off_board(Color::Black)];
        [notes[6], notes[7]] = [off_board(Color::White), white];
        // Two people at one board would be confused if it turned after each action.
        let marks = Marks { bottom: Color::White, changed, check: None };
        picture::draw(game.board().pieces(), marks, notes)
    }

    fn ask_about(scene: Scene<'_, Self>, words: (&str, &str)) -> Option<Result<Remark, Mistake>> {
        chess::ask_about(scene.game().board().pieces(), scene, words)
    }
}

/// Any arrangement will do, even one with no kings. Only the pieces and the side to move matter.
fn read_fen(fen: &str) -> Result<(Board, Color)> {
    let fen = tidy(fen);
    let mut fields = fen.split(' ');
    let pieces = fields.next().unwrap_or_default().parse();
    let first = match fields.next() {
        None | Some("w" | "W") => Ok(Color::White),
        Some("b" | "B") => Ok(Color::Black),
        Some(_) => Err(FenError::Turn),
    };
    let start = pieces.and_then(|pieces| Ok((pieces, first?)));
    start.map_err(|error| Failure::Usage(wording::fen_error(error)))
}

/// Where a game by the laws would start or go on from.
fn lawful_start(options: &Options, seed: Seed) -> Result<(Board, Color)> {
    let setup = options.setup()?;
    let game =
        ChessGame::new(&setup.config, seed).map_err(|error| Failure::Bad(error.to_string()))?;
    let mut position = *game.position();
    for action in setup.opening {
        if let Action::Move(mv) = action {
            position.play(mv).map_err(|_| Failure::Bad(say!("bad-opening", action = action)))?;
        }
    }
    Ok((*position.board(), position.turn()))
}

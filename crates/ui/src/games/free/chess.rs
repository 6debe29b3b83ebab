//! The free chess board.

use board_core::{
    chess::{Action, Bitboard, Board, ChessGame, Color, FenError},
    free::{ChessBoard, Config, Event, FreeGame},
};
use common::{Game, Seed, text::tidy};

use super::board_text::FreeBoardText;
use crate::{
    games::chess::{
        picture::{self, Marks},
        setup::{Chess960, Options},
        text, wording,
    },
    play::MatchContext,
    prompt::{InputError, Reply},
    say,
    setup::{GameSetup, Setup, SetupError},
    text::Prefs,
};

impl FreeBoardText for ChessBoard {
    type Options = Options;

    fn setup(
        prefs: &Prefs,
        options: Options,
        seed: Seed,
    ) -> Result<Setup<FreeGame<Self>>, SetupError> {
        let ((pieces, first), warnings) = match (&options.fen, options.chess960) {
            (Some(fen), Chess960::Wanted(false)) => (read_fen(prefs, fen)?, Vec::new()),
            _ => lawful_start(prefs, options, seed)?,
        };
        let config = Config::default().with_board(Self::new(pieces)).with_first(first.seat());
        Ok(Setup { warnings, ..Setup::new(config) })
    }

    fn sides(prefs: &Prefs) -> [String; 2] {
        Color::ALL.map(|it| wording::side(prefs, it))
    }

    fn draw(prefs: &Prefs, game: &FreeGame<Self>, [white, black]: [String; 2]) -> String {
        let changed: Bitboard = match game.last_change() {
            Some(Event::Put { at, .. }) => [at].into_iter().collect(),
            Some(Event::Moved { from, to, .. }) => [from, to].into_iter().collect(),
            _ => Bitboard::EMPTY,
        };
        let off_board = |color| match picture::row_of(prefs, color, game.board().off_board(color)) {
            row if row.is_empty() => row,
            row => say!(prefs, "free-spare", pieces = row),
        };
        let mut notes = <[String; 8]>::default();
        [notes[0], notes[1]] = [black, off_board(Color::Black)];
        [notes[6], notes[7]] = [off_board(Color::White), white];
        // White stays at the bottom, since a board that turned after each action would confuse.
        let marks = Marks { bottom: Color::White, changed, check: None };
        picture::draw(prefs, game.board().pieces(), marks, notes)
    }

    fn ask_about(
        context: MatchContext<'_, FreeGame<Self>>,
        words: (&str, &str),
    ) -> Option<Result<Reply, InputError>> {
        text::ask_about(context.game().board().pieces(), context, words)
    }
}

/// Reads only the pieces and the side to move of a FEN. Any arrangement is allowed, even no kings.
fn read_fen(prefs: &Prefs, fen: &str) -> Result<(Board, Color), SetupError> {
    let fen = tidy(fen);
    let mut fields = fen.split(' ');
    let pieces = fields.next().unwrap_or_default().parse();
    let first = match fields.next() {
        None | Some("w" | "W") => Ok(Color::White),
        Some("b" | "B") => Ok(Color::Black),
        Some(_) => Err(FenError::Turn),
    };
    let start = pieces.and_then(|pieces| Ok((pieces, first?)));
    start.map_err(|error| SetupError::Options(wording::fen_error(prefs, error)))
}

/// The pieces and the side to move with which real chess would start, and any warnings.
fn lawful_start(
    prefs: &Prefs,
    options: Options,
    seed: Seed,
) -> Result<((Board, Color), Vec<String>), SetupError> {
    let setup = ChessGame::setup(prefs, options, None, seed)?;
    let game = ChessGame::new(&setup.config, seed)
        .map_err(|error| SetupError::Start(error.to_string()))?;
    let mut position = *game.position();
    for action in setup.opening {
        if let Action::Move(mv) = action {
            position.play(mv).map_err(|_| SetupError::Start(say!(prefs, "bad-opening", action)))?;
        }
    }
    Ok(((*position.board(), position.turn()), setup.warnings))
}

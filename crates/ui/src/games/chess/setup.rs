use arena::Entrant;
use board_core::chess::{ChessGame, Color, Config, Position, SearchBot, Variant};
use common::{Level, Seed, Step};
use serde::Deserialize;

use super::{file, openings, wording};
use crate::{
    files::{Format, RecordedGame},
    say,
    setup::{Book, BotKind, Bots, GameSetup, Setup, SetupError, bots},
    text::Prefs,
};

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    pub fen: Option<String>,
    pub chess960: Chess960,
    /// The side for the first person.
    pub side: Option<Color>,
    /// A game from a PGN file, to continue playing.
    #[serde(skip)]
    pub pgn: Option<RecordedGame<ChessGame>>,
}

/// Whether to play Chess960, and from which start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(untagged)]
pub enum Chess960 {
    /// Whether Chess960 is wanted. If so, the seed or the FEN gives the start position.
    Wanted(bool),
    Start(u16),
}

impl Default for Chess960 {
    fn default() -> Self {
        Self::Wanted(false)
    }
}

impl GameSetup for ChessGame {
    type Options = Options;

    const BOTS: Bots<Self> = Bots {
        search: Some(|effort| effort.entrant(SearchBot::with_nodes, SearchBot::at_level)),
        usual_level: Level::new(4),
        rated: Some(|it| Entrant::bot(BotKind::Rated(it).to_string(), SearchBot::rated(it))),
        mcts: Some(bots::mcts),
        ..Bots::RANDOM
    };
    const FORMAT: Option<Format<Self>> = Some(file::FORMAT);
    const BOOK: Option<Book<Self>> = Some(openings::BOOK);

    fn is_set_position(config: &Config) -> bool {
        let is_initial = |start: &Position| {
            *start == Position::default() || (0..960).any(|n| Position::chess960(n) == Some(*start))
        };
        !config.start().is_none_or(is_initial)
    }

    fn setup(
        prefs: &Prefs,
        options: Options,
        _: Option<usize>,
        _: Seed,
    ) -> Result<Setup<Self>, SetupError> {
        Ok(Setup { person: options.side.map(Color::seat), ..start(prefs, options)? })
    }
}

fn start(prefs: &Prefs, options: Options) -> Result<Setup<ChessGame>, SetupError> {
    let config = Config::default();
    if let Some(RecordedGame { tree, file, .. }) = options.pgn {
        let has_null_move = tree.mainline().any(|node| *node.step() == Step::NewPosition);
        let warning = || say!(prefs, "chess-null-move", file = file.path.display());
        return Ok(Setup {
            origin: tree.text(),
            is_from_position: true,
            warnings: has_null_move.then(warning).into_iter().collect(),
            ..openings::main_line(&tree, usize::MAX)
        });
    }
    Ok(match (options.fen, options.chess960) {
        (None, Chess960::Wanted(false)) => Setup::new(config),
        (None, Chess960::Wanted(true)) => Setup::new(config.with_random_chess960()),
        (None, Chess960::Start(number)) => {
            let unknown =
                || SetupError::Options(say!(prefs, "board-number", least = 0, most = 959));
            Setup::new(config.with_start(Position::chess960(number).ok_or_else(unknown)?))
        }
        (Some(_), Chess960::Start(_)) => {
            return Err(SetupError::Options(say!(prefs, "chess-two-starts")));
        }
        (Some(fen), Chess960::Wanted(is_chess960)) => {
            let (start, warnings) = read_fen(prefs, &fen, is_chess960)?;
            Setup { warnings, is_from_position: true, ..Setup::new(config.with_start(start)) }
        }
    })
}

/// Whether games with this config are Chess960.
pub(super) fn is_chess960(config: &Config) -> bool {
    config.start().is_none_or(|start| start.variant() == Variant::Chess960)
}

/// Parses a FEN, and returns the position with a warning for each fault that was repaired.
pub fn read_fen(
    prefs: &Prefs,
    fen: &str,
    is_chess960: bool,
) -> Result<(Position, Vec<String>), SetupError> {
    let variant = if is_chess960 { Variant::Chess960 } else { Variant::Standard };
    let (position, repairs) = Position::from_fen(fen, variant)
        .map_err(|error| SetupError::Options(wording::fen_error(prefs, error)))?;
    Ok((position, repairs.into_iter().map(|repair| wording::fen_repair(prefs, repair)).collect()))
}

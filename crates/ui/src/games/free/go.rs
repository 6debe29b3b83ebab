//! The free Go board.

use board_core::{
    free::{Action, Board, Config, Event, FreeGame, GoBoard, GoMove},
    go::{Color, GoGame},
};
use common::{Game, Seat, Seed};

use super::board_text::FreeBoardText;
use crate::{
    games::{
        board_query,
        go::{
            panel,
            picture::{self, Sign},
            setup::Options,
            text,
        },
    },
    play::MatchContext,
    prompt::{InputError, Reply},
    say,
    setup::{GameSetup, Setup, SetupError},
    text::Prefs,
};

impl FreeBoardText for GoBoard {
    type Options = Options;

    fn setup(
        prefs: &Prefs,
        options: Options,
        seed: Seed,
    ) -> Result<Setup<FreeGame<Self>>, SetupError> {
        let has_unused = options.ko.is_some() || options.komi.is_some();
        let warnings = has_unused.then(|| say!(prefs, "free-go-unused")).into_iter().collect();
        let lawful = GoGame::setup(prefs, options, None, seed)?.start(prefs, seed)?;
        let game = lawful.game();
        let (start, first) = (game.position().board(), game.position().turn());
        let board = Self::from_fn(start.size(), |point| start.stone_at(point));
        let config = Config::default().with_board(board).with_first(first.seat());
        Ok(Setup { warnings, ..Setup::new(config) })
    }

    fn sides(prefs: &Prefs) -> [String; 2] {
        Color::ALL.map(|it| panel::color_name(prefs, it))
    }

    fn draw(prefs: &Prefs, game: &FreeGame<Self>, labels: [String; 2]) -> String {
        let last = match game.last_change() {
            Some(Event::Put { at, .. } | Event::Lifted { at, .. }) => Some(at),
            _ => None,
        };
        let board = game.board();
        let note = |(color, label)| format!("{} {label}", Sign::Stone(color).sample(prefs));
        let notes = Color::ALL.into_iter().zip(labels).map(note).collect();
        picture::with_notes(
            picture::stones(prefs, board.size(), |point| board.stone_at(point), last),
            notes,
        )
    }

    fn ask_about(
        context: MatchContext<'_, FreeGame<Self>>,
        words: (&str, &str),
    ) -> Option<Result<Reply, InputError>> {
        let prefs = context.prefs;
        let board = context.game().board();
        let at = |typed: &str| match context.game().read(Seat::FIRST, &format!("put {typed}")) {
            Ok(Action::Make(GoMove::Put(at))) if board.size().contains(at) => {
                Ok((at.to_string(), board.stone_at(at).map(|it| text::piece_at(prefs, it))))
            }
            Ok(Action::Make(GoMove::Put(at))) => {
                Err(InputError::illegal("off_board", say!(prefs, "free-off-board", at)))
            }
            _ => Err(InputError::unreadable("no_such_point", say!(prefs, "go-at-where"))),
        };
        board_query::answer(context, words, at, || board.count())
    }
}

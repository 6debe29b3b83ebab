//! The free Go board.

use board_core::{
    free::{Action, Board, Config, Event, FreeGame, GoBoard, GoMove},
    go::{Color, GoGame},
};
use cli::{Failure, Mistake, Remark, Result, out, say};
use common::{Game, Seat, Seed};

use super::face::{Face, Scene};
use crate::{
    go::{
        self, Options, panel,
        picture::{self, Sign},
    },
    query,
};

impl Face for GoBoard {
    type Options = Options;

    const COMMAND: &'static str = "board go";

    fn is_free(options: &Options) -> bool {
        options.is_free()
    }

    fn config(options: &Options, seed: Seed) -> Result<Config<Self>> {
        if options.ko.is_some() || options.komi.is_some() {
            out::warn(say!("free-go-unused"));
        }
        let game = GoGame::new(&options.config()?, seed)
            .map_err(|error| Failure::Bad(error.to_string()))?;
        let (start, first) = (game.position().board(), game.position().turn());
        let board = Self::from_fn(start.size(), |point| start.stone_at(point));
        Ok(Config::default().with_board(board).with_first(first.seat()))
    }

    fn sides() -> [String; 2] {
        Color::ALL.map(panel::color_name)
    }

    fn draw(game: &FreeGame<Self>, labels: [String; 2]) -> String {
        let last = match game.last_change() {
            Some(Event::Put { at, .. } | Event::Lifted { at, .. }) => Some(at),
            _ => None,
        };
        let board = game.board();
        let note = |(color, label)| format!("{} {label}", Sign::Stone(color).sample());
        let notes = Color::ALL.into_iter().zip(labels).map(note).collect();
        picture::with_notes(
            picture::stones(board.size(), |point| board.stone_at(point), last),
            notes,
        )
    }

    fn ask_about(scene: Scene<'_, Self>, words: (&str, &str)) -> Option<Result<Remark, Mistake>> {
        let board = scene.game().board();
        let at = |typed: &str| match scene.game().read(Seat::FIRST, &format!("put {typed}")) {
            Ok(Action::Make(GoMove::Put(at))) if board.size().contains(at) => {
                Ok((at.to_string(), board.stone_at(at).map(go::occupant)))
            }
            Ok(Action::Make(GoMove::Put(at))) => {
                Err(Mistake::illegal("off_board", say!("free-off-board", at = at)))
            }
            _ => Err(Mistake::unreadable("no_such_point", say!("go-at-where"))),
        };
        query::answer(scene, words, at, || board.count())
    }
}

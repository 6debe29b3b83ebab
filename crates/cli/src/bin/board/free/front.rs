//! How the free rules are worded, on either board.

use std::marker::PhantomData;

use arena::Entrant;
use board_core::free::{Action, ActionError, Event, FreeGame};
use cli::{
    BotKind, Front, Hint, Mistake, NoFlags, Remark, Result, Setup, Step, say,
    style::{self, FAINT, STRONG},
};
use common::{Seat, Seed, Turn};

use super::face::{Face, Scene};
use crate::chess::wording::role;

/// The chess pieces in Chinese. A name comes before any that is part of it.
#[rustfmt::skip]
const PIECES: [(&str, &str); 15] = [
    ("国王", "king"), ("國王", "king"), ("王", "king"), ("皇后", "queen"), ("后", "queen"),
    ("城堡", "rook"), ("车", "rook"), ("車", "rook"), ("主教", "bishop"), ("象", "bishop"),
    ("騎士", "knight"), ("马", "knight"), ("馬", "knight"), ("士兵", "pawn"), ("兵", "pawn"),
];

pub struct FreeFront<B>(PhantomData<B>);

impl<B: Face> Front for FreeFront<B> {
    type Game = FreeGame<B>;
    type Options = B::Options;
    type Flags = NoFlags;

    const COMMAND: &'static str = B::COMMAND;
    const PEOPLE: usize = 2;
    const OPPONENT: BotKind = BotKind::Random;
    const ENDS_WITH_HISTORY: bool = true;
    #[rustfmt::skip]
    const ALIASES: &'static [(&'static str, &'static str)] = &[
        ("放", "put"), ("摆", "put"), ("擺", "put"), ("下", "put"), ("落子", "put"),
        ("走", "move"), ("移动", "move"), ("移動", "move"),
        ("吃", "capture"), ("吃子", "capture"), ("提", "capture"), ("提子", "capture"),
        ("跳过", "skip"), ("跳過", "skip"), ("结束", "end"), ("結束", "end"),
    ];

    fn setup(options: &B::Options, _: Option<usize>, seed: Seed) -> Result<Setup<FreeGame<B>>> {
        B::config(options, seed).map(Setup::new)
    }

    fn bot(kind: BotKind) -> Option<Entrant<FreeGame<B>>> {
        (kind == BotKind::Random).then(Entrant::random)
    }

    fn draw(scene: Scene<'_, B>, _: Seat) -> String {
        let sides = B::sides();
        let label = |seat: Seat| {
            let name = style::excerpt(scene.name(seat), 22);
            let label = say!("free-player", name = name, side = sides[seat.index()]);
            if scene.played.may_act(seat) { style::paint(STRONG, label) } else { label }
        };
        let board = B::draw(scene.game(), [0, 1].map(Seat::new).map(label));
        let Turn::Seat(seat) = scene.played.turn() else { return board };
        let how = style::paint(FAINT, say!(format!("{}-how", Self::PREFIX)));
        format!("{board}\n{}", say!("free-to-act", side = sides[seat.index()], how = how))
    }

    fn tell(scene: Scene<'_, B>, step: &Step<FreeGame<B>>) -> Vec<String> {
        let name = scene.name(step.seat);
        let tell = |event: &Event<B::Point>| match *event {
            Event::Put { piece: Some(piece), at, .. } => {
                say!("free-puts-piece", name = name, piece = role(piece), at = at)
            }
            Event::Put { at, .. } => say!("free-puts-stone", name = name, at = at),
            Event::Moved { piece, from, to, captured: Some(victim), .. } => {
                let (piece, victim) = (role(piece), role(victim));
                say!(
                    "free-takes",
                    name = name,
                    piece = piece,
                    from = from,
                    to = to,
                    victim = victim
                )
            }
            Event::Moved { piece, from, to, .. } => {
                say!("free-moves", name = name, piece = role(piece), from = from, to = to)
            }
            Event::Lifted { at, .. } => say!("free-lifts", name = name, at = at),
            Event::Skipped { .. } => say!("free-skips", name = name),
            _ => say!("free-ends", name = name),
        };
        step.events.iter().map(tell).collect()
    }

    fn explain(_: Scene<'_, B>, _: Seat, error: &ActionError<B::Point>) -> String {
        match *error {
            ActionError::OffBoard(at) => say!("free-off-board", at = at),
            ActionError::Occupied(at) => say!("free-occupied", at = at),
            ActionError::Empty(at) => say!("free-empty", at = at),
            ActionError::NotYours(at) => say!("free-not-yours", at = at),
            ActionError::OwnPiece(at) => say!("free-own-piece", at = at),
            ActionError::NoneOffBoard(piece) => say!("free-none-off-board", piece = role(piece)),
            _ => say!(format!("{}-unreadable", Self::PREFIX)),
        }
    }

    fn hint(_: Scene<'_, B>, _: Seat, _: usize) -> Hint<FreeGame<B>> {
        Hint { text: say!("free-hint"), action: None }
    }

    fn notate(_: &FreeGame<B>, action: &Action<B>) -> Option<String> {
        (*action != Action::End).then(|| action.to_string())
    }

    fn command(scene: Scene<'_, B>, word: &str, rest: &str) -> Option<Result<Remark, Mistake>> {
        B::ask_about(scene, (word, rest))
    }

    fn steps(line: &str) -> Vec<String> {
        let translate = |line: String, (name, piece)| line.replace(name, &format!(" {piece} "));
        vec![PIECES.into_iter().fold(line.to_owned(), translate)]
    }
}

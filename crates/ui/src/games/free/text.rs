//! The free chess and Go boards at the prompt: their commands and messages.

use board_core::free::{Action, ActionError, Event, FreeGame};
use common::{Game, Seat, Turn};

use super::board_text::FreeBoardText;
use crate::{
    games::chess::wording,
    play::{GameText, Hint, Kind, MatchContext, Step},
    prompt::{InputError, Reply},
    say,
    text::{
        Prefs,
        style::{FAINT, STRONG},
    },
};

/// The Chinese names of the chess pieces. A longer name comes before any name that is part of it.
#[rustfmt::skip]
const PIECES: [(&str, &str); 15] = [
    ("国王", "king"), ("國王", "king"), ("王", "king"), ("皇后", "queen"), ("后", "queen"),
    ("城堡", "rook"), ("车", "rook"), ("車", "rook"), ("主教", "bishop"), ("象", "bishop"),
    ("騎士", "knight"), ("马", "knight"), ("馬", "knight"), ("士兵", "pawn"), ("兵", "pawn"),
];

impl<B: FreeBoardText> GameText for FreeGame<B> {
    const KIND: Kind = Kind::Board { flips: false };
    #[rustfmt::skip]
    const ALIASES: &'static [(&'static str, &'static str)] = &[
        ("放", "put"), ("摆", "put"), ("擺", "put"), ("下", "put"), ("落子", "put"),
        ("放棋", "put"), ("放子", "put"), ("移动棋", "move"), ("移動棋", "move"), ("走棋", "move"),
        ("吃棋", "capture"), ("提棋", "capture"), ("走", "move"), ("移动", "move"), ("移動", "move"),
        ("吃", "capture"), ("吃子", "capture"), ("提", "capture"), ("提子", "capture"),
        ("跳过", "skip"), ("跳過", "skip"), ("结束", "end"), ("結束", "end"),
    ];

    fn draw(context: MatchContext<'_, Self>, _: Seat) -> String {
        let prefs = context.prefs;
        let sides = B::sides(prefs);
        let label = |seat: Seat| {
            let name = context.seating.name_within(seat, 22);
            let label = say!(prefs, "free-player", name, side = sides[seat.index()]);
            if context.played.may_act(seat) { prefs.paint(STRONG, label) } else { label }
        };
        let board = B::draw(prefs, context.game(), [0, 1].map(Seat::new).map(label));
        let Turn::Seat(seat) = context.played.turn() else { return board };
        let how = prefs.paint(FAINT, say!(prefs, format!("{}-how", Self::NAME)));
        format!("{board}\n{}", say!(prefs, "free-to-act", side = sides[seat.index()], how))
    }

    fn describe_step(context: MatchContext<'_, Self>, step: &Step<Self>) -> Vec<String> {
        let prefs = context.prefs;
        let name = context.name(step.seat);
        let describe = |event: &Event<B::Point>| match *event {
            Event::Put { piece: Some(piece), at, .. } => {
                say!(prefs, "free-puts-piece", name, piece = wording::role(prefs, piece), at)
            }
            Event::Put { at, .. } => say!(prefs, "free-puts-stone", name, at),
            Event::Moved { piece, from, to, captured: Some(victim), .. } => {
                let (piece, victim) = (wording::role(prefs, piece), wording::role(prefs, victim));
                say!(prefs, "free-takes", name, piece, from, to, victim)
            }
            Event::Moved { piece, from, to, .. } => {
                say!(prefs, "free-moves", name, piece = wording::role(prefs, piece), from, to)
            }
            Event::Lifted { at, .. } => say!(prefs, "free-lifts", name, at),
            Event::Skipped { .. } => say!(prefs, "free-skips", name),
            _ => say!(prefs, "free-ends", name),
        };
        step.events.iter().map(describe).collect()
    }

    fn explain(context: MatchContext<'_, Self>, _: Seat, error: &ActionError<B::Point>) -> String {
        let prefs = context.prefs;
        match *error {
            ActionError::OffBoard(at) => say!(prefs, "free-off-board", at),
            ActionError::Occupied(at) => say!(prefs, "free-occupied", at),
            ActionError::Empty(at) => say!(prefs, "free-empty", at),
            ActionError::NotYours(at) => say!(prefs, "free-not-yours", at),
            ActionError::OwnPiece(at) => say!(prefs, "free-own-piece", at),
            ActionError::NoneOffBoard(piece) => {
                say!(prefs, "free-none-off-board", piece = wording::role(prefs, piece))
            }
            _ => say!(prefs, format!("{}-unreadable", Self::NAME)),
        }
    }

    fn hint(context: MatchContext<'_, Self>, _: Seat, _: usize) -> Hint<Self> {
        Hint { text: say!(context.prefs, "free-hint"), action: None }
    }

    fn notate(&self, _: &Prefs, action: &Action<B>) -> Option<String> {
        (*action != Action::End).then(|| action.to_string())
    }

    fn command(
        context: MatchContext<'_, Self>,
        word: &str,
        rest: &str,
    ) -> Option<Result<Reply, InputError>> {
        B::ask_about(context, (word, rest))
    }

    fn steps(line: &str) -> Vec<String> {
        let translate = |line: String, (name, piece)| line.replace(name, &format!(" {piece} "));
        vec![PIECES.into_iter().fold(line.to_owned(), translate)]
    }
}

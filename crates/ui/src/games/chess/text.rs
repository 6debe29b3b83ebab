//! Chess at the prompt: its commands and messages.

use board_core::chess::{
    Action, ActionError, Board, ChessGame, Color, Ending, Event, Moved, Square, Wing,
};
use common::{Game, Outcome, Seat};

use super::{advice, export, refusal, screen, targets, wording};
use crate::{
    games::board_query::{self, PieceAt},
    play::{GameText, Hint, Kind, MatchContext, Step, wording::actions_by_seat},
    prompt::{InputError, Reply},
    say,
    text::Prefs,
};

impl GameText for ChessGame {
    const KIND: Kind = Kind::Board { flips: true };
    #[rustfmt::skip]
    const ALIASES: &'static [(&'static str, &'static str)] = &[
        ("走法", "moves"), ("选项", "moves"), ("選項", "moves"), ("跳过", "skip"), ("跳過", "skip"),
        ("认输", "resign"), ("認輸", "resign"), ("投降", "resign"), ("结束", "end"), ("結束", "end"),
        ("提和", "draw"), ("求和", "draw"), ("和棋", "draw"), ("申请和棋", "claim"), ("申請和棋", "claim"),
        ("形势", "eval"), ("形勢", "eval"), ("评估", "eval"), ("評估", "eval"),
    ];

    fn draw(context: MatchContext<'_, ChessGame>, viewer: Seat) -> String {
        screen::draw(context, viewer)
    }

    fn describe_step(context: MatchContext<'_, ChessGame>, step: &Step<ChessGame>) -> Vec<String> {
        let prefs = context.prefs;
        let name = context.name(step.seat);
        let offerer = step.before.view(step.seat).draw_offer();
        let is_declining = offerer.is_some_and(|color| color.seat() != step.seat);
        let declines = is_declining.then(|| say!(prefs, "chess-declines", name));
        let describe = |event: &Event| match event {
            Event::Moved(moved) => {
                declines.iter().cloned().chain([describe_move(prefs, name, moved)]).collect()
            }
            Event::DrawOffered { .. } => vec![say!(prefs, "chess-offers", name)],
            Event::DrawAccepted { .. } => vec![say!(prefs, "chess-accepts", name)],
            Event::DrawClaimed { moved, .. } => {
                let moved = moved.iter().map(|moved| describe_move(prefs, name, moved));
                moved.chain([say!(prefs, "chess-claims", name)]).collect()
            }
            Event::Resigned { .. } => vec![say!(prefs, "chess-resigns", name)],
            Event::Ended { .. } => vec![say!(prefs, "chess-ends", name)],
            _ => Vec::new(),
        };
        step.events.iter().flat_map(describe).collect()
    }

    fn explain(context: MatchContext<'_, ChessGame>, _: Seat, error: &ActionError) -> String {
        refusal::explain(context.prefs, context.game().position(), *error)
    }

    fn verdict(context: MatchContext<'_, ChessGame>, outcome: &Outcome) -> String {
        let prefs = context.prefs;
        let how = say!(prefs, format!("chess-ending-{}", outcome.reason()));
        let winner = outcome.winners().first().and_then(|&seat| Color::of_seat(seat));
        match (winner, context.game().ending()) {
            (Some(color), _) => {
                let (name, side) = (context.name(color.seat()), wording::side(prefs, color));
                say!(prefs, "chess-wins", name, side, how)
            }
            (_, Some(Ending::Ended)) => say!(prefs, "no-winner"),
            (_, Some(Ending::DrawnResignation)) => say!(prefs, "chess-drawn-resignation"),
            _ => say!(prefs, "chess-drawn", how),
        }
    }

    fn hint(context: MatchContext<'_, ChessGame>, seat: Seat, asked: usize) -> Hint<ChessGame> {
        advice::hint(context, seat, asked)
    }

    fn notate(&self, _: &Prefs, action: &Action) -> Option<String> {
        match *action {
            Action::Move(mv) => self.position().san(mv).ok(),
            Action::ClaimBy(mv) => Some(format!("claim {}", self.position().san(mv).ok()?)),
            _ => Some(action.to_string()),
        }
    }

    fn history(context: MatchContext<'_, ChessGame>, viewer: Seat) -> Reply {
        let by_seat = actions_by_seat(context, viewer, Self::notate);
        Reply { text: screen::score_sheet(context), ..by_seat }
    }

    fn command(
        context: MatchContext<'_, ChessGame>,
        word: &str,
        rest: &str,
    ) -> Option<Result<Reply, InputError>> {
        let position = context.game().position();
        match (word, rest) {
            ("fen", "") => Some(Ok(Reply::new(position.to_string()))),
            ("eval", "") => Some(Ok(advice::evaluation(context))),
            ("moves", piece) if !context.is_over() => Some(targets::answer(context, piece)),
            ("skip" | "pass", "") if !context.is_over() => Some(Err(InputError::unreadable(
                "unreadable",
                say!(context.prefs, "chess-cannot-skip"),
            ))),
            words => ask_about(position.board(), context, words),
        }
    }

    fn export(context: MatchContext<'_, ChessGame>, extension: &str) -> Option<Vec<u8>> {
        let text = match extension {
            "pgn" => export::pgn(context).ok()?.export().to_string(),
            "fen" => format!("{}\n", context.game().position()),
            _ => return None,
        };
        Some(text.into_bytes())
    }
}

/// Answers `at` and `count` for any game on a chess board.
pub fn ask_about<G: Game>(
    board: &Board,
    context: MatchContext<'_, G>,
    words: (&str, &str),
) -> Option<Result<Reply, InputError>> {
    let prefs = context.prefs;
    let at = |typed: &str| {
        let square = Square::read(typed).ok_or_else(|| {
            InputError::unreadable("no_such_point", say!(prefs, "chess-no-such-square"))
        })?;
        let found = board.piece_at(square).map(|piece| PieceAt {
            seat: piece.color().seat(),
            piece: piece.role().name(),
            worded: wording::piece(prefs, piece),
        });
        Ok((square.to_string(), found))
    };
    board_query::answer(context, words, at, || Color::ALL.map(|color| board.by_color(color).len()))
}

/// Describes a move in SAN and also in words, for players who cannot read SAN yet.
fn describe_move(prefs: &Prefs, name: &str, moved: &Moved) -> String {
    let (mv, role) = (moved.mv(), wording::role(prefs, moved.piece().role()));
    let (from, to) = (mv.from(), mv.to());
    let what =
        match (moved.before().castles(mv), moved.captured().map(|it| wording::role(prefs, it))) {
            (Some(Wing::Kingside), _) => say!(prefs, "chess-castles-kingside"),
            (Some(Wing::Queenside), _) => say!(prefs, "chess-castles-queenside"),
            (_, None) => say!(prefs, "chess-goes", role, from, to),
            (_, Some(_)) if moved.before().board().piece_at(to).is_none() => {
                say!(prefs, "chess-takes-en-passant", from, to)
            }
            (_, Some(victim)) => {
                say!(prefs, "chess-takes", role, from, to, victim)
            }
        };
    let what = match mv.promotion() {
        Some(role) => say!(prefs, "chess-promotes", what, role = wording::role(prefs, role)),
        None => what,
    };
    say!(prefs, "chess-plays", name, san = moved.san(), what)
}

//! How chess is worded.

use board_core::chess::{
    Action, ActionError, Board, ChessGame, Color, Ending, Evaluation, Event, MoveError, Moved,
    SearchBot, Square, Wing,
};
use common::{Game, Outcome, Seat};

use super::{export, screen, wording};
use crate::{
    games::board_query::{self, PieceAt},
    say,
    session::{
        context::{MatchContext, Step},
        game_text::{GameText, Hint},
        reply::{InputError, Reply},
    },
    text::prefs::Prefs,
};

/// How many positions the first hint looks at. Each further one looks at more, up to a point.
const HINT_NODES: u64 = 300_000;
/// How much of its line a hint shows.
const HINT_PLIES: usize = 6;

impl GameText for ChessGame {
    const BOTS_TAKE_TIME: bool = true;
    const ENDS_WITH_HISTORY: bool = true;
    #[rustfmt::skip]
    const ALIASES: &'static [(&'static str, &'static str)] = &[
        ("走", "move"), ("移动", "move"), ("移動", "move"), ("吃", "capture"), ("吃子", "capture"),
        ("认输", "resign"), ("認輸", "resign"), ("投降", "resign"), ("结束", "end"), ("結束", "end"),
        ("提和", "draw"), ("求和", "draw"), ("和棋", "draw"), ("申请和棋", "claim"), ("申請和棋", "claim"),
        ("短易位", "O-O"), ("长易位", "O-O-O"), ("長易位", "O-O-O"),
        ("王", "K"), ("后", "Q"), ("车", "R"), ("車", "R"), ("象", "B"), ("马", "N"), ("馬", "N"), ("兵", ""),
        ("國王", "K"), ("皇后", "Q"), ("城堡", "R"), ("主教", "B"), ("騎士", "N"),
    ];

    fn draw(context: MatchContext<'_, ChessGame>, viewer: Seat) -> String {
        screen::draw(context, viewer)
    }

    fn describe_step(context: MatchContext<'_, ChessGame>, step: &Step<ChessGame>) -> Vec<String> {
        let prefs = context.prefs;
        let name = context.name(step.seat);
        let describe = |event: &Event| match event {
            Event::Moved(moved) => Some(describe_move(prefs, name, moved)),
            Event::DrawOffered { .. } => Some(say!(prefs, "chess-offers", name = name)),
            Event::DrawAccepted { .. } => Some(say!(prefs, "chess-accepts", name = name)),
            Event::DrawClaimed { .. } => Some(say!(prefs, "chess-claims", name = name)),
            Event::Resigned { .. } => Some(say!(prefs, "chess-resigns", name = name)),
            Event::Ended { .. } => Some(say!(prefs, "chess-ends", name = name)),
            _ => None,
        };
        step.events.iter().filter_map(describe).collect()
    }

    fn explain(context: MatchContext<'_, ChessGame>, _: Seat, error: &ActionError) -> String {
        let prefs = context.prefs;
        match *error {
            ActionError::Move(MoveError::Unreadable) => say!(prefs, "chess-unreadable"),
            ActionError::Move(error) => {
                say!(prefs, "chess-illegal", cause = wording::move_error(prefs, error))
            }
            ActionError::NothingToCapture(square) => {
                say!(prefs, "chess-nothing-to-capture", square = square)
            }
            ActionError::NothingToClaim => say!(prefs, "chess-nothing-to-claim"),
            ActionError::AlreadyOffered => say!(prefs, "chess-already-offered"),
            _ => say!(prefs, "chess-not-your-turn"),
        }
    }

    fn verdict(context: MatchContext<'_, ChessGame>, outcome: &Outcome) -> String {
        let prefs = context.prefs;
        let how = say!(prefs, format!("chess-ending-{}", outcome.reason()));
        match context.game().ending().map(|ending| (ending, ending.winner())) {
            Some((_, Some(color))) => {
                let (name, side) = (context.name(color.seat()), wording::side(prefs, color));
                say!(prefs, "chess-wins", name = name, side = side, how = how)
            }
            Some((Ending::Ended, _)) | None => say!(prefs, "no-winner"),
            Some(_) => say!(prefs, "chess-drawn", how = how),
        }
    }

    fn hint(context: MatchContext<'_, ChessGame>, seat: Seat, asked: usize) -> Hint<ChessGame> {
        let prefs = context.prefs;
        let (history, position) = (context.game().history(), context.game().position());
        let mut adviser = SearchBot::with_nodes(HINT_NODES << asked.min(3));
        let Some(analysis) = adviser.analyse(history, &mut context.played.stream(seat)) else {
            return Hint { text: say!(prefs, "game-over"), action: None };
        };
        let score = match analysis.evaluation() {
            Evaluation::Mate(moves) if moves > 0 => say!(prefs, "chess-hint-mates", moves = moves),
            Evaluation::Mate(moves) => say!(prefs, "chess-hint-mated", moves = -moves),
            pawns => say!(prefs, "chess-hint-score", pawns = pawns),
        };
        let line =
            wording::line(position, &analysis.line()[..analysis.line().len().min(HINT_PLIES)]);
        let san = position.san(analysis.best_move()).unwrap_or_default();
        Hint {
            text: say!(prefs, "chess-hint", san = san, score = score, line = line),
            action: Some(Action::Move(analysis.best_move())),
        }
    }

    fn notate(&self, _: &Prefs, action: &Action) -> Option<String> {
        match *action {
            Action::Move(mv) => self.position().san(mv).ok(),
            _ => Some(action.to_string()),
        }
    }

    fn history_text(&self, prefs: &Prefs, action: &Action) -> Option<String> {
        match *action {
            Action::Move(mv) => Some(wording::line(self.position(), &[mv]).replace(' ', "")),
            _ => self.notate(prefs, action),
        }
    }

    fn command(
        context: MatchContext<'_, ChessGame>,
        word: &str,
        rest: &str,
    ) -> Option<Result<Reply, InputError>> {
        let position = context.game().position();
        if word == "fen" && rest.is_empty() {
            return Some(Ok(Reply::new(position.to_string())));
        }
        ask_about(position.board(), context, (word, rest))
    }

    fn export(context: MatchContext<'_, ChessGame>, extension: &str) -> Option<Vec<u8>> {
        let text = match extension {
            "pgn" => export::pgn(context).ok()?.to_string(),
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

/// The move in SAN, and spelled out for those who do not read it yet.
fn describe_move(prefs: &Prefs, name: &str, moved: &Moved) -> String {
    let (mv, role) = (moved.mv(), wording::role(prefs, moved.piece().role()));
    let (from, to) = (mv.from(), mv.to());
    let what =
        match (moved.before().castles(mv), moved.captured().map(|it| wording::role(prefs, it))) {
            (Some(Wing::Kingside), _) => say!(prefs, "chess-castles-kingside"),
            (Some(Wing::Queenside), _) => say!(prefs, "chess-castles-queenside"),
            (_, None) => say!(prefs, "chess-goes", role = role, from = from, to = to),
            (_, Some(_)) if moved.before().board().piece_at(to).is_none() => {
                say!(prefs, "chess-takes-en-passant", from = from, to = to)
            }
            (_, Some(victim)) => {
                say!(prefs, "chess-takes", role = role, from = from, to = to, victim = victim)
            }
        };
    let what = match mv.promotion() {
        Some(role) => say!(prefs, "chess-promotes", what = what, role = wording::role(prefs, role)),
        None => what,
    };
    say!(prefs, "chess-plays", name = name, san = moved.san(), what = what)
}

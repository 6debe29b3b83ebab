//! How chess is set up and worded.

use arena::Entrant;
use board_core::chess::{
    Action, ActionError, Board, ChessGame, Color, Ending, Evaluation, Event, MoveError, Moved,
    SearchBot, Square, Wing,
};
use cli::{
    BotKind, Engine, Front, Hint, Mistake, NoFlags, Protocol, Remark, Result, Scene, Setup, Step,
    say,
};
use common::{Game, Outcome, Seat, Seed};

use super::{export, options::Options, screen, uci::UciPlayer, wording};
use crate::query::{self, Occupant};

/// How many positions the first hint looks at. Each further one looks at more, up to a point.
const HINT_NODES: u64 = 300_000;
/// How much of its line a hint shows.
const HINT_PLIES: usize = 6;

pub struct ChessFront;

impl Front for ChessFront {
    type Game = ChessGame;
    type Options = Options;
    type Flags = NoFlags;

    const COMMAND: &'static str = "board chess";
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

    fn setup(options: &Options, _: Option<usize>, _: Seed) -> Result<Setup<ChessGame>> {
        options.setup()
    }

    fn goes_on_from_a_position(options: &Options) -> bool {
        options.pgn.is_some() || options.fen.is_some()
    }

    fn bot(kind: BotKind) -> Option<Entrant<ChessGame>> {
        let bot = match kind {
            BotKind::Random => return Some(Entrant::random()),
            BotKind::Greedy => return None,
            BotKind::Search(effort) => effort.bot(SearchBot::with_nodes, SearchBot::at_level),
        };
        Some(Entrant::bot(kind.to_string(), bot))
    }

    fn engine(engine: &Engine) -> Option<Entrant<ChessGame>> {
        (engine.protocol == Protocol::Uci).then(|| UciPlayer::entrant(engine.clone()))
    }

    fn draw(scene: Scene<'_, ChessGame>, viewer: Seat) -> String {
        screen::draw(scene, viewer)
    }

    fn tell(scene: Scene<'_, ChessGame>, step: &Step<ChessGame>) -> Vec<String> {
        let name = scene.name(step.seat);
        let tell = |event: &Event| match event {
            Event::Moved(moved) => Some(tell_move(name, moved)),
            Event::DrawOffered { .. } => Some(say!("chess-offers", name = name)),
            Event::DrawAccepted { .. } => Some(say!("chess-accepts", name = name)),
            Event::DrawClaimed { .. } => Some(say!("chess-claims", name = name)),
            Event::Resigned { .. } => Some(say!("chess-resigns", name = name)),
            Event::Ended { .. } => Some(say!("chess-ends", name = name)),
            _ => None,
        };
        step.events.iter().filter_map(tell).collect()
    }

    fn explain(_: Scene<'_, ChessGame>, _: Seat, error: &ActionError) -> String {
        match *error {
            ActionError::Move(MoveError::Unreadable) => say!("chess-unreadable"),
            ActionError::Move(error) => say!("chess-illegal", cause = wording::move_error(error)),
            ActionError::NothingToCapture(square) => {
                say!("chess-nothing-to-capture", square = square)
            }
            ActionError::NothingToClaim => say!("chess-nothing-to-claim"),
            ActionError::AlreadyOffered => say!("chess-already-offered"),
            _ => say!("chess-not-your-turn"),
        }
    }

    fn verdict(scene: Scene<'_, ChessGame>, outcome: &Outcome) -> String {
        let how = say!(format!("chess-ending-{}", outcome.reason()));
        match scene.game().ending().map(|ending| (ending, ending.winner())) {
            Some((_, Some(color))) => {
                let (name, side) = (scene.name(color.seat()), wording::side(color));
                say!("chess-wins", name = name, side = side, how = how)
            }
            Some((Ending::Ended, _)) | None => say!("no-winner"),
            Some(_) => say!("chess-drawn", how = how),
        }
    }

    fn hint(scene: Scene<'_, ChessGame>, seat: Seat, asked: usize) -> Hint<ChessGame> {
        let (history, position) = (scene.game().history(), scene.game().position());
        let mut adviser = SearchBot::with_nodes(HINT_NODES << asked.min(3));
        let Some(analysis) = adviser.analyse(history, &mut scene.played.stream(seat)) else {
            return Hint { text: say!("game-over"), action: None };
        };
        let score = match analysis.evaluation() {
            Evaluation::Mate(moves) if moves > 0 => say!("chess-hint-mates", moves = moves),
            Evaluation::Mate(moves) => say!("chess-hint-mated", moves = -moves),
            pawns => say!("chess-hint-score", pawns = pawns),
        };
        let line =
            wording::line(position, &analysis.line()[..analysis.line().len().min(HINT_PLIES)]);
        let san = position.san(analysis.best_move()).unwrap_or_default();
        Hint {
            text: say!("chess-hint", san = san, score = score, line = line),
            action: Some(Action::Move(analysis.best_move())),
        }
    }

    fn notate(game: &ChessGame, action: &Action) -> Option<String> {
        match *action {
            Action::Move(mv) => game.position().san(mv).ok(),
            _ => Some(action.to_string()),
        }
    }

    fn recount(before: &ChessGame, action: &Action) -> Option<String> {
        match *action {
            Action::Move(mv) => Some(wording::line(before.position(), &[mv]).replace(' ', "")),
            _ => Self::notate(before, action),
        }
    }

    fn command(
        scene: Scene<'_, ChessGame>,
        word: &str,
        rest: &str,
    ) -> Option<Result<Remark, Mistake>> {
        let position = scene.game().position();
        if word == "fen" && rest.is_empty() {
            return Some(Ok(Remark::new(position.to_string())));
        }
        ask_about(position.board(), scene, (word, rest))
    }

    fn export(scene: Scene<'_, ChessGame>, extension: &str) -> Option<Vec<u8>> {
        let text = match extension {
            "pgn" => export::pgn(scene).ok()?.to_string(),
            "fen" => format!("{}\n", scene.game().position()),
            _ => return None,
        };
        Some(text.into_bytes())
    }
}

/// Answers `at` and `count` for any game on a chess board.
pub fn ask_about<G: Game>(
    board: &Board,
    scene: Scene<'_, G>,
    words: (&str, &str),
) -> Option<Result<Remark, Mistake>> {
    let at = |typed: &str| {
        let square = Square::read(typed)
            .ok_or_else(|| Mistake::unreadable("no_such_point", say!("chess-no-such-square")))?;
        let occupant = board.piece_at(square).map(|piece| Occupant {
            seat: piece.color().seat(),
            piece: piece.role().name(),
            worded: wording::piece(piece),
        });
        Ok((square.to_string(), occupant))
    };
    query::answer(scene, words, at, || Color::ALL.map(|color| board.by_color(color).len()))
}

/// The move in SAN, and spelled out for those who do not read it yet.
fn tell_move(name: &str, moved: &Moved) -> String {
    let (mv, role) = (moved.mv(), wording::role(moved.piece().role()));
    let (from, to) = (mv.from(), mv.to());
    let what = match (moved.before().castles(mv), moved.captured().map(wording::role)) {
        (Some(Wing::Kingside), _) => say!("chess-castles-kingside"),
        (Some(Wing::Queenside), _) => say!("chess-castles-queenside"),
        (_, None) => say!("chess-goes", role = role, from = from, to = to),
        (_, Some(_)) if moved.before().board().piece_at(to).is_none() => {
            say!("chess-takes-en-passant", from = from, to = to)
        }
        (_, Some(victim)) => {
            say!("chess-takes", role = role, from = from, to = to, victim = victim)
        }
    };
    let what = match mv.promotion() {
        Some(role) => say!("chess-promotes", what = what, role = wording::role(role)),
        None => what,
    };
    say!("chess-plays", name = name, san = moved.san(), what = what)
}

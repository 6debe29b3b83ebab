//! `hint` and `eval`.

use board_core::chess::{Action, Analysis, ChessGame, Color, Evaluation, SearchBot};
use common::Seat;

use super::wording;
use crate::{
    play::{Hint, MatchContext},
    prompt::Reply,
    say,
    text::style,
};

/// How many positions the first hint searches. Each further hint doubles that, up to three times.
const NODES: u64 = 300_000;
/// How many plies of the best line a hint shows.
const HINT_PLIES: usize = 6;

fn analyse(context: MatchContext<'_, ChessGame>, seat: Seat, nodes: u64) -> Option<Analysis> {
    SearchBot::with_nodes(nodes).analyse(context.game().history(), &mut context.played.stream(seat))
}

pub fn hint(context: MatchContext<'_, ChessGame>, seat: Seat, asked: usize) -> Hint<ChessGame> {
    let (prefs, position) = (context.prefs, context.game().position());
    let Some(analysis) = analyse(context, seat, NODES << asked.min(3)) else {
        return Hint { text: say!(prefs, "game-over"), action: None };
    };
    let score = match analysis.evaluation() {
        Evaluation::Mate(moves) if moves > 0 => say!(prefs, "chess-hint-mates", moves),
        Evaluation::Mate(moves) => say!(prefs, "chess-hint-mated", moves = -moves),
        pawns => say!(prefs, "chess-hint-score", pawns),
    };
    let line = position.san_line(&analysis.line()[..analysis.line().len().min(HINT_PLIES)]);
    let best = analysis.best_move();
    let san = position.san(best).unwrap_or_default();
    Hint {
        text: say!(prefs, "chess-hint", san, from = best.from(), to = best.to(), score, line),
        action: Some(Action::Move(best)),
    }
}

/// Answers `eval`: who stands better, without naming a move. The score is from White's side.
pub fn evaluation(context: MatchContext<'_, ChessGame>) -> Reply {
    let (prefs, turn) = (context.prefs, context.game().position().turn());
    let Some(analysis) = analyse(context, turn.seat(), NODES) else {
        return Reply::new(say!(prefs, "game-over"));
    };
    let score = if turn == Color::White { analysis.evaluation() } else { -analysis.evaluation() };
    let side = wording::side(prefs, if score.chance() > 0.5 { Color::White } else { Color::Black });
    let text = match score {
        Evaluation::Mate(moves) => say!(prefs, "chess-eval-mate", side, moves = moves.abs()),
        Evaluation::Centipawns(lead) => {
            let verdict = match lead.abs() {
                ..35 => say!(prefs, "chess-eval-equal"),
                35..100 => say!(prefs, "chess-eval-slight", side),
                100..250 => say!(prefs, "chess-eval-clear", side),
                _ => say!(prefs, "chess-eval-winning", side),
            };
            let percent = (100.0 * score.chance()).round();
            say!(prefs, "chess-eval", verdict, pawns = score, percent)
        }
    };
    Reply::new(style::wrap(&text)).with("eval", score).with("chance", score.chance())
}

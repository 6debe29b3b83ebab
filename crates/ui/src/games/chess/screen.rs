//! The board of a game in play, with what a player wants to see beside it.

use board_core::chess::{Bitboard, ChessGame, Color, History, Role};
use common::{Game, Seat};

use super::{
    opening_name,
    picture::{self, Marks},
    wording,
};
use crate::{
    play::MatchContext,
    say,
    text::{
        Prefs,
        style::{self, BAD, COLUMNS, FAINT, STRONG},
    },
};

pub fn draw(context: MatchContext<'_, ChessGame>, viewer: Seat) -> String {
    let prefs = context.prefs;
    let (history, position) = (context.game().history(), context.game().position());
    let (side, last) =
        (Color::of_seat(viewer).unwrap_or(Color::White), history.plies().next_back());
    let bottom = if prefs.is_flipped { !side } else { side };
    let changed: Bitboard = last.into_iter().flat_map(|(_, mv)| [mv.from(), mv.to()]).collect();
    let check = position.is_check().then(|| position.king(position.turn()));

    let name = |color: Color| match color == position.turn() {
        true => prefs.paint(STRONG, player(context, color)),
        false => player(context, color),
    };
    let mut notes = <[String; 8]>::default();
    [notes[0], notes[1]] = [name(!bottom), captures(prefs, history, !bottom)];
    [notes[6], notes[7]] = [captures(prefs, history, bottom), name(bottom)];
    if let Some((before, mv)) = last {
        notes[2] = say!(prefs, "chess-last-move", line = before.san_line(&[mv]));
    }
    if check.is_some() && !context.is_over() {
        notes[3] = prefs.paint(BAD, say!(prefs, "chess-check"));
    }
    let faint = |note: String| if note.is_empty() { note } else { prefs.paint(FAINT, note) };
    [notes[4], notes[5]] = opening_name::notes(prefs, history).map(faint);
    let board = picture::draw(prefs, position.board(), Marks { bottom, changed, check }, notes);
    if context.is_over() {
        board
    } else {
        format!("{board}\n{}", style::wrap(&what_to_do(context)))
    }
}

fn player(context: MatchContext<'_, ChessGame>, color: Color) -> String {
    let (name, side) = (context.name(color.seat()), wording::side(context.prefs, color));
    say!(context.prefs, "chess-player", name, side)
}

/// The players, and the moves as `1. e4 d5  2. exd5`, with no line break inside a move.
pub fn score_sheet(context: MatchContext<'_, ChessGame>) -> String {
    let prefs = context.prefs;
    let mut lines = vec![prefs.paint(STRONG, prefs.list(Color::ALL.map(|it| player(context, it))))];
    let plies: Vec<_> = context.game().history().plies().collect();
    for (index, pair) in plies.chunk_by(|(before, _), _| before.turn() == Color::White).enumerate()
    {
        let moves: Vec<_> = pair.iter().map(|&(_, mv)| mv).collect();
        let text = pair[0].0.san_line(&moves);
        match lines.last_mut().filter(|line| index > 0 && line.len() + 2 + text.len() < COLUMNS) {
            Some(line) => *line += &format!("  {text}"),
            None => lines.push(text),
        }
    }
    lines.extend(plies.is_empty().then(|| say!(prefs, "nothing-yet")));
    lines.join("\n")
}

/// The pieces that `color` has taken, and its lead in material if it has one.
fn captures(prefs: &Prefs, history: &History, color: Color) -> String {
    let own_moves = history.plies().filter(|(before, _)| before.turn() == color);
    let mut taken: Vec<Role> = own_moves.filter_map(|(before, mv)| before.captures(mv)).collect();
    taken.sort();
    let board = history.position().board();
    let lead = board.material(color).saturating_sub(board.material(!color));
    picture::row_of(prefs, !color, taken)
        + &if lead > 0 { format!(" +{lead}") } else { String::new() }
}

fn what_to_do(context: MatchContext<'_, ChessGame>) -> String {
    let prefs = context.prefs;
    let (history, position) = (context.game().history(), context.game().position());
    let (us, number) = (position.turn(), position.fullmove_number());
    let turn = say!(prefs, "chess-to-move", side = wording::side(prefs, us), number);
    let advice = if context.game().view(us.seat()).may_accept_draw() {
        say!(prefs, "chess-may-accept")
    } else if history.claimable_draw().is_some() {
        say!(prefs, "chess-may-claim")
    } else if history.plies().len() < 2 && context.seating.is_person(us.seat()) {
        let moves = position.legal_moves();
        let knights = position.board().by_role(Role::Knight);
        let example =
            moves.iter().max_by_key(|mv| (knights.contains(mv.from()), mv.to().file() == 5));
        let advice = example.and_then(|mv| {
            Some(say!(prefs, "chess-how-to-move", san = position.san(mv).ok()?, squares = mv))
        });
        prefs.paint(FAINT, advice.unwrap_or_default())
    } else {
        return turn;
    };
    format!("{turn} {advice}")
}

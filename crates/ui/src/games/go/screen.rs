//! The board with its notes: in play, with a hint, and counted.

use board_core::go::{self, Action, Color, Count, GoGame, Move, Phase, Point, Position, SearchBot};
use common::{Bot, Game, Seat};

use super::{estimate, panel, picture};
use crate::{
    play::{Hint, MatchContext},
    prompt::Reply,
    say,
    text::Prefs,
};

pub(super) fn names(context: MatchContext<'_, GoGame>) -> [&str; 2] {
    Color::ALL.map(|color| context.name(color.seat()))
}

/// The game as it stands, with `hint` marked.
pub(super) fn draw(context: MatchContext<'_, GoGame>, hint: Option<Point>) -> String {
    let (prefs, view) = (context.prefs, context.game().view(Seat::FIRST));
    let (position, count, disputed) = (view.position(), view.count(), view.disputed());
    let advice = match view.phase() {
        _ if context.is_over() => String::new(),
        Phase::Playing if context.people_to_act().next().is_none() => {
            say!(prefs, "go-turn", color = panel::color_name(prefs, position.turn()))
        }
        _ if context.people_to_act().next().is_none() => String::new(),
        Phase::Playing => {
            let color = panel::color_name(prefs, position.turn());
            let id = if disputed.is_empty() { "go-to-play" } else { "go-to-prove" };
            say!(prefs, id, color)
        }
        _ => say!(prefs, "go-to-count"),
    };
    let mut notes = panel::players(prefs, position, names(context), count.is_none());
    let board = if let Some(count) = &count {
        notes.extend(panel::count(prefs, count, position.rules().set()));
        picture::position(prefs, position, Some(count))
    } else {
        let signs = picture::signs_in_play(position, &disputed, hint);
        notes.extend(panel::last_move(prefs, position));
        notes.extend(panel::legend(prefs, position.board().size().points().filter_map(&signs)));
        picture::lines(prefs, position.board().size(), signs, position.last_stone())
    };
    if !advice.is_empty() {
        notes.extend([""].into_iter().chain(advice.lines()).map(str::to_owned));
    }
    picture::with_notes(board, notes)
}

pub(super) fn hint(context: MatchContext<'_, GoGame>, seat: Seat) -> Hint<GoGame> {
    let (prefs, view, mut bot) = (context.prefs, context.game().view(seat), SearchBot::default());
    let mut rng = context.played.stream(seat);
    if view.phase() == Phase::Counting || !view.disputed().is_empty() {
        let action = bot.choose(view, &mut rng).unwrap_or(Action::Accept);
        let text = say!(prefs, "go-hint-marks", action = panel::action(prefs, &action));
        return Hint { text, action: Some(action) };
    }
    let analysis = bot.analyse(view.position(), &mut rng);
    let word = |&played: &Move| panel::action(prefs, &played.into());
    let (best, chance) = (analysis.best_move(), (100.0 * analysis.win_rate()).round());
    let line = prefs.list(analysis.line().iter().skip(1).take(4).map(word));
    let id = if line.is_empty() { "go-hint" } else { "go-hint-line" };
    let mut text = say!(prefs, id, best = word(&best), chance, line);
    text = format!("{text}\n{}", estimate::lead(context, analysis.estimate()));
    if best != Move::Pass && !prefs.is_json() {
        text = format!("{}\n{text}", draw(context, best.point()));
    }
    Hint { text, action: Some(best.into()) }
}

/// The score if play stopped now. While dead stones are being marked, it follows the marks.
pub(super) fn score(context: MatchContext<'_, GoGame>) -> Reply {
    let (prefs, view) = (context.prefs, context.game().view(Seat::FIRST));
    let position = view.position();
    let count = view.count().unwrap_or_else(|| position.count(&go::dead_stones(position.board())));
    let lead = match count.winner() {
        Some(leader) => {
            say!(prefs, "go-leads", name = context.name(leader.seat()), lead = count.lead())
        }
        None => say!(prefs, "go-level"),
    };
    let caveat = position.board().is_unfinished(&count).then(|| say!(prefs, "go-still-open"));
    let board = counted(prefs, position, names(context), &count);
    let lines: Vec<_> = [board, lead].into_iter().chain(caveat).collect();
    Reply::new(lines.join("\n")).with("score", count)
}

/// A board with its territory and dead stones, and the count as a sum beside it.
pub fn counted(prefs: &Prefs, position: &Position, names: [&str; 2], count: &Count) -> String {
    let mut notes = panel::players(prefs, position, names, false);
    notes.extend(panel::count(prefs, count, position.rules().set()));
    picture::with_notes(picture::position(prefs, position, Some(count)), notes)
}

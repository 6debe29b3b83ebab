//! The cards on the table, and the summary at the end.

use common::{Card, Game, Seat, Suit};
use point24_core::{Config, Point24Game, View};

use super::wording;
use crate::{
    play::MatchContext,
    say,
    text::{
        Prefs,
        style::{self, AnsiColor, FAINT, STRONG, Style},
    },
};

/// The columns inside a card, which the largest number just fills.
const INSIDE: usize = 7;

pub fn table(context: MatchContext<'_, Point24Game>, viewer: Seat) -> String {
    let prefs = context.prefs;
    let view = context.game().view(viewer);
    let round = say!(prefs, "point24-round", round = view.round(), rounds = view.rounds());
    let heading = format!("{}   {}", prefs.paint(STRONG, round), scores(context, view));
    let mut lines = vec![style::wrap(&heading), cards(prefs, view)];
    let mut people = context.people_to_act();
    if let Some(first) = people.next() {
        let name = context.name(first);
        let how = match people.next() {
            _ if view.buzzed().is_some() => say!(prefs, "point24-how-buzzed", name),
            Some(_) => say!(prefs, "point24-how-named", name),
            None => say!(prefs, "point24-how"),
        };
        let goal = format!("point24-goal-{}", view.rules());
        lines.push(style::wrap(&say!(
            prefs,
            goal,
            target = view.target(),
            how = prefs.paint(FAINT, how)
        )));
    }
    let config = context.game().config();
    if context.played.history().is_empty()
        && *config == Config::default().with_players(config.players())
    {
        lines.push(prefs.paint(FAINT, say!(prefs, "point24-other-ways")));
    }
    lines.join("\n")
}

fn scores(context: MatchContext<'_, Point24Game>, view: View<'_>) -> String {
    let prefs = context.prefs;
    prefs.list(context.seats().zip(context.game().summaries()).map(|(seat, summary)| {
        let score =
            say!(prefs, "point24-score", name = context.name(seat), points = summary.points());
        match summary.streak() {
            _ if view.sitting_out().any(|out| out == seat) => {
                say!(prefs, "point24-out", score)
            }
            0 | 1 => score,
            streak => say!(prefs, "point24-streak", score, streak),
        }
    }))
}

fn cards(prefs: &Prefs, view: View<'_>) -> String {
    let faces = view.faces().unwrap_or_default();
    let numbers = view.cards().numbers().iter().enumerate();
    let cards: Vec<_> =
        numbers.map(|(place, &n)| card(prefs, n, faces.get(place).copied())).collect();
    style::side_by_side(&cards, INSIDE + 3)
}

/// Draws a card with its rank and suit in the corners, and its number in the middle.
fn card(prefs: &Prefs, number: u32, face: Option<Card>) -> Vec<String> {
    let [top, side, bottom] =
        prefs.glyph(["╭───────╮", "│", "╰───────╯"], ["+-------+", "|", "+-------+"]);
    let corner = face.map(|it| corner(prefs, it)).unwrap_or_default();
    let inside = [
        style::pad(&corner, INSIDE),
        prefs.paint(STRONG, format!("{number:^INSIDE$}")),
        style::pad_left(&corner, INSIDE),
    ];
    let inside = inside.map(|row| format!("{side}{row}{side}"));
    [top.to_owned()].into_iter().chain(inside).chain([bottom.to_owned()]).collect()
}

fn corner(prefs: &Prefs, card: Card) -> String {
    let rank = match card.rank().value() {
        1 => "A".to_owned(),
        10 => "10".to_owned(),
        _ => card.rank().letter().to_string(),
    };
    let suit = prefs.glyph(card.suit().symbol(), card.suit().letter());
    let is_red = matches!(card.suit(), Suit::Hearts | Suit::Diamonds);
    let colour = if is_red { AnsiColor::Red.on_default() } else { Style::new() };
    prefs.paint(colour, format!("{rank}{suit}"))
}

pub fn summary(context: MatchContext<'_, Point24Game>) -> String {
    let prefs = context.prefs;
    let mut rows = vec![vec![
        say!(prefs, "player"),
        say!(prefs, "point24-points"),
        say!(prefs, "point24-fastest"),
        say!(prefs, "point24-mean"),
        say!(prefs, "point24-longest-streak"),
        say!(prefs, "point24-wrong-answers"),
    ]];
    let time =
        |time: Option<_>| time.map_or_else(|| "-".to_owned(), |it| wording::seconds(prefs, it));
    rows.extend(context.seats().zip(context.game().summaries()).map(|(seat, summary)| {
        vec![
            context.name(seat).to_owned(),
            summary.points().to_string(),
            time(summary.fastest()),
            time(summary.mean_time()),
            summary.longest_streak().to_string(),
            summary.wrong_answers().to_string(),
        ]
    }));
    style::table(&rows)
}

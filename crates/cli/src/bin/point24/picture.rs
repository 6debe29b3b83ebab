//! The cards on the table, and the summary at the end.

use cli::{
    Scene, say,
    style::{self, AnsiColor, FAINT, STRONG, Style},
    words,
};
use common::{Card, Game, Seat, Suit};
use point24_core::{Point24Game, View};

use crate::wording;

/// The columns inside a card, which the largest number just fills.
const INSIDE: usize = 7;

pub fn table(scene: Scene<'_, Point24Game>, viewer: Seat) -> String {
    let view = scene.game().view(viewer);
    let round = say!("point24-round", round = view.round(), rounds = view.rounds());
    let heading = format!("{}   {}", style::paint(STRONG, round), scores(scene, view));
    let mut lines = vec![style::wrap(&heading), cards(view)];
    let mut people = scene.people_to_act();
    if let Some(first) = people.next() {
        let how = match people.next() {
            Some(_) => say!("point24-how-named", name = scene.name(first)),
            None => say!("point24-how"),
        };
        let how = style::paint(FAINT, how);
        lines.push(style::wrap(&say!("point24-goal", target = view.target(), how = how)));
    }
    lines.join("\n")
}

fn scores(scene: Scene<'_, Point24Game>, view: View<'_>) -> String {
    words::list(scene.seats().zip(scene.game().summaries()).map(|(seat, summary)| {
        let score = say!("point24-score", name = scene.name(seat), points = summary.points());
        match summary.streak() {
            _ if view.sitting_out().any(|out| out == seat) => say!("point24-out", score = score),
            0 | 1 => score,
            streak => say!("point24-streak", score = score, streak = streak),
        }
    }))
}

fn cards(view: View<'_>) -> String {
    let faces = view.faces().unwrap_or_default();
    let numbers = view.cards().numbers().iter().enumerate();
    let cards: Vec<_> = numbers.map(|(place, &n)| card(n, faces.get(place).copied())).collect();
    style::side_by_side(&cards, INSIDE + 3)
}

/// A card with its face in the corners, and what it counts for in the middle.
fn card(number: u32, face: Option<Card>) -> Vec<String> {
    let [top, side, bottom] =
        style::glyph(["╭───────╮", "│", "╰───────╯"], ["+-------+", "|", "+-------+"]);
    let corner = face.map(corner).unwrap_or_default();
    let inside = [
        style::pad(&corner, INSIDE),
        style::paint(STRONG, format!("{number:^INSIDE$}")),
        style::pad_left(&corner, INSIDE),
    ];
    let inside = inside.map(|row| format!("{side}{row}{side}"));
    [top.to_owned()].into_iter().chain(inside).chain([bottom.to_owned()]).collect()
}

fn corner(card: Card) -> String {
    let rank = match card.rank().value() {
        1 => "A".to_owned(),
        10 => "10".to_owned(),
        _ => card.rank().letter().to_string(),
    };
    let suit = style::glyph(['♠', '♥', '♦', '♣'][card.suit() as usize], card.suit().letter());
    let is_red = matches!(card.suit(), Suit::Hearts | Suit::Diamonds);
    let colour = if is_red { AnsiColor::Red.on_default() } else { Style::new() };
    style::paint(colour, format!("{rank}{suit}"))
}

pub fn summary(scene: Scene<'_, Point24Game>) -> String {
    let mut rows = vec![vec![
        say!("player"),
        say!("point24-points"),
        say!("point24-fastest"),
        say!("point24-mean"),
        say!("point24-longest-streak"),
        say!("point24-wrong-answers"),
    ]];
    let time = |time: Option<_>| time.map_or_else(|| "-".to_owned(), wording::seconds);
    rows.extend(scene.seats().zip(scene.game().summaries()).map(|(seat, summary)| {
        vec![
            scene.name(seat).to_owned(),
            summary.points().to_string(),
            time(summary.fastest()),
            time(summary.mean_time()),
            summary.longest_streak().to_string(),
            summary.wrong_answers().to_string(),
        ]
    }));
    style::table(&rows)
}

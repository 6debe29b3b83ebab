//! Beetles, drawn as they stand.

use beetle_core::{Beetle, BeetleGame, Part};
use common::{Seat, Turn};

use crate::{
    say,
    session::context::MatchContext,
    text::{
        prefs::Prefs,
        style::{self, AnsiColor, FAINT, STRONG, Style},
    },
};

const COLUMNS: usize = 19;
const MOST_SHOWN: usize = 4;

/// The whole beetle, and under it the roll that draws each character: a face, and for the parts
/// that come more than once a letter (legs `abc`, eyes `ef`, feelers `xy`).
const FANCY: [&str; 8] = [
    r"   ╲   ╱   ",
    r"   ╭───╮   ",
    r"   │● ●│   ",
    r"  ╭┴───┴╮  ",
    r"╲─┤     ├─╱",
    r"──┤     ├──",
    r"╱─╰─────╯─╲",
    r"     ▼     ",
];
const PLAIN: [&str; 8] = [
    r"   \   /   ",
    r"   .---.   ",
    r"   |o o|   ",
    r"  .-----.  ",
    r"\_|     |_/",
    r"--|     |--",
    r"/-'-----'-\",
    r"     V     ",
];
const DRAWN_BY: [&str; 8] = [
    "   x   y   ",
    "   22222   ",
    "   2e f2   ",
    "  1111111  ",
    "aa1     1aa",
    "bb1     1bb",
    "cc1111111cc",
    "     6     ",
];

/// The beetles side by side. Of a crowd, only the viewer's and those of the leaders are drawn.
pub fn table(context: MatchContext<'_, BeetleGame>, viewer: Seat) -> String {
    let prefs = context.prefs;
    let (beetles, odds) = (context.game().beetles(), context.game().odds());
    let chance = |seat: Seat| odds.win_chances()[seat.index()];
    let roller = if let Turn::Seat(seat) = context.played.turn() { seat } else { viewer };
    let mut seats: Vec<_> = context.seats().collect();
    seats.sort_by(|&a, &b| (b == roller).cmp(&(a == roller)).then(chance(b).total_cmp(&chance(a))));
    seats.truncate(MOST_SHOWN);
    seats.sort();

    let block = |&seat: &Seat| {
        let (beetle, name) =
            (beetles[seat.index()], style::excerpt(context.name(seat), COLUMNS - 2));
        let mut lines = vec![prefs.paint(if seat == roller { STRONG } else { Style::new() }, name)];
        lines.extend(drawing(prefs, beetle));
        lines.push(say!(prefs, "beetle-parts", parts = beetle.parts()));
        if beetles.len() > 1 && !context.is_over() {
            lines.push(say!(prefs, "beetle-chance", chance = percent(chance(seat))));
        }
        lines
    };
    let table = style::side_by_side(&seats.iter().map(block).collect::<Vec<_>>(), COLUMNS);
    // Without the dots, a row that no beetle has reached yet would be a gap.
    let table = table.lines().filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n");
    match beetles.len() - seats.len() {
        0 => table,
        others => {
            format!(
                "{table}\n{}",
                prefs.paint(FAINT, say!(prefs, "beetle-others", others = others))
            )
        }
    }
}

/// What is still to come is dotted in, where the dots can be faint.
fn drawing(prefs: &Prefs, beetle: Beetle) -> Vec<String> {
    let stroke = |(character, key)| match part_drawn_by(key) {
        Some((part, count)) if beetle.count(part) >= count => prefs.paint(colour(part), character),
        Some(_) if prefs.has_colour => prefs.paint(FAINT, prefs.glyph('·', '.')),
        _ => " ".to_owned(),
    };
    let lines = prefs.glyph(FANCY, PLAIN).into_iter().zip(DRAWN_BY);
    lines.map(|(line, keys)| line.chars().zip(keys.chars()).map(stroke).collect()).collect()
}

/// The part, and how many of it a beetle must have.
fn part_drawn_by(key: char) -> Option<(Part, u8)> {
    Some(match key {
        '1' => (Part::Body, 1),
        '2' => (Part::Head, 1),
        'a' => (Part::Legs, 2),
        'b' => (Part::Legs, 4),
        'c' => (Part::Legs, 6),
        'e' => (Part::Eye, 1),
        'f' => (Part::Eye, 2),
        'x' => (Part::Feeler, 1),
        'y' => (Part::Feeler, 2),
        '6' => (Part::Tail, 1),
        _ => return None,
    })
}

fn colour(part: Part) -> Style {
    match part {
        Part::Body | Part::Tail => AnsiColor::Red.on_default(),
        Part::Head | Part::Legs | Part::Feeler => AnsiColor::Yellow.on_default(),
        Part::Eye => AnsiColor::Cyan.on_default(),
    }
}

pub fn percent(chance: f64) -> String {
    format!("{:.1}%", chance * 100.0)
}

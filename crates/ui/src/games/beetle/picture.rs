//! Draws each player's beetle with the parts that it has so far.

use std::cmp::Reverse;

use beetle_core::{Beetle, BeetleGame, Event, Part};
use common::{Die, Game, Seat, Turn};

use crate::{
    play::MatchContext,
    say,
    text::{
        Prefs,
        style::{self, AnsiColor, FAINT, STRONG, Style},
    },
};

const COLUMNS: usize = 17;
const DIE_COLUMNS: usize = 11;
const MOST_SHOWN: usize = 4;

const NEW: Style = AnsiColor::BrightGreen.on_default().bold();
const OUTLINE: Style = AnsiColor::BrightBlack.on_default().dimmed();

/// The whole beetle, in Unicode and in ASCII. `DRAWN_BY` gives the part of each character: a die
/// face, or a letter for a part that comes more than once (legs `abc`, eyes `ef`, feelers `xy`).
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
    r"   +---+   ",
    r"   |o o|   ",
    r"  +-----+  ",
    r"\_|     |_/",
    r"--|     |--",
    r"/-+-----+-\",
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

/// The 3×3 places of a die's pips, each with the faces that have a pip there.
const PIPS: [[&[u8]; 3]; 3] = [
    [&[4, 5, 6], &[], &[2, 3, 4, 5, 6]],
    [&[6], &[1, 3, 5], &[6]],
    [&[2, 3, 4, 5, 6], &[], &[4, 5, 6]],
];

/// Draws the beetles side by side, and the last roll of the die. With many players, only the
/// beetles of the last roller, the next roller and the leaders are drawn.
pub fn table(context: MatchContext<'_, BeetleGame>) -> String {
    let (prefs, beetles, roll) = (context.prefs, context.game().beetles(), last_roll(context));
    let has_the_die = |seat| context.played.turn() == Turn::Seat(seat);
    let rolled = |seat| roll.filter(|roll: &Roll| roll.seat == seat);
    let mut seats: Vec<_> = context.seats().collect();
    seats.sort_by_key(|&seat| {
        Reverse((has_the_die(seat) || rolled(seat).is_some(), beetles[seat.index()].parts()))
    });
    seats.truncate(MOST_SHOWN);
    seats.sort();

    let name = |seat| context.seating.name_within(seat, COLUMNS - 2);
    let block = |&seat: &Seat| {
        let beetle = beetles[seat.index()];
        let mut lines =
            vec![prefs.paint(if has_the_die(seat) { STRONG } else { Style::new() }, name(seat))];
        lines.extend(drawing(prefs, beetle, rolled(seat).map_or(beetle, |roll| roll.before)));
        lines.push(say!(prefs, "beetle-parts", parts = beetle.parts()));
        lines
    };
    let die = roll.map(|roll| {
        let roller = prefs.paint(FAINT, context.seating.name_within(roll.seat, DIE_COLUMNS));
        [String::new(), String::new()]
            .into_iter()
            .chain(die(prefs, roll.face))
            .chain([roller])
            .collect()
    });
    let table =
        style::side_by_side(&seats.iter().map(block).chain(die).collect::<Vec<_>>(), COLUMNS);
    match beetles.len() - seats.len() {
        0 => table,
        others => format!("{table}\n{}", prefs.paint(FAINT, say!(prefs, "beetle-others", others))),
    }
}

#[derive(Clone, Copy)]
struct Roll {
    seat: Seat,
    face: Die,
    /// The roller's beetle before the roll.
    before: Beetle,
}

fn last_roll(context: MatchContext<'_, BeetleGame>) -> Option<Roll> {
    let (last, earlier) = context.played.history().split_last()?;
    let mut game = context.played.at(earlier.len()).game().clone();
    let before = game.beetles()[last.seat.index()];
    let [Event::Rolled { seat, face, .. }] = game.apply(last.seat, last.action).ok()? else {
        return None;
    };
    Some(Roll { seat, face, before })
}

fn die(prefs: &Prefs, die: Die) -> Vec<String> {
    let [top, side, bottom, pip] =
        prefs.glyph(["╭───────╮", "│", "╰───────╯", "●"], ["+-------+", "|", "+-------+", "o"]);
    let row = |places: [&[u8]; 3]| {
        let pips = places.map(|faces| if faces.contains(&die.face()) { pip } else { " " });
        format!("{side} {} {side}", pips.join(" "))
    };
    [top.to_owned()].into_iter().chain(PIPS.map(row)).chain([bottom.to_owned()]).collect()
}

/// Draws one beetle. Missing parts are a faint outline, or dots if colour is off. Parts added since
/// `before` are highlighted.
fn drawing(prefs: &Prefs, beetle: Beetle, before: Beetle) -> Vec<String> {
    let stroke = |(character, key)| match part_drawn_by(key) {
        Some((part, count)) if before.count(part) >= count => prefs.paint(colour(part), character),
        Some((part, count)) if beetle.count(part) >= count => prefs.paint(NEW, character),
        Some(_) if prefs.has_colour => prefs.paint(OUTLINE, character),
        Some(_) => prefs.glyph("·", ".").to_owned(),
        None => " ".to_owned(),
    };
    let lines = prefs.glyph(FANCY, PLAIN).into_iter().zip(DRAWN_BY);
    lines.map(|(line, keys)| line.chars().zip(keys.chars()).map(stroke).collect()).collect()
}

/// The part that a key of `DRAWN_BY` stands for, and how many of that part make it visible.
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

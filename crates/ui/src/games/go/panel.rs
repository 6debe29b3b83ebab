//! The notes beside the Go board, and the table that adds up the score.

use board_core::go::{Action, Color, Count, GoGame, Position, RuleSet};

use super::picture::Sign;
use crate::{
    play::wording,
    say,
    text::{
        Prefs,
        style::{self, FAINT, STRONG},
    },
};

/// The most columns of a player's name that fit beside a 19×19 board, a stone and a colour's name.
const NAME_COLUMNS: usize = 22;

pub fn color_name(prefs: &Prefs, color: Color) -> String {
    match color {
        Color::Black => say!(prefs, "go-black"),
        Color::White => say!(prefs, "go-white"),
    }
}

/// Who plays which stones, and under what rules.
pub fn players(
    prefs: &Prefs,
    position: &Position,
    names: [&str; 2],
    has_prisoners: bool,
) -> Vec<String> {
    let mut lines = Vec::new();
    for (color, name) in Color::ALL.into_iter().zip(style::shortened(&names, NAME_COLUMNS)) {
        let name = prefs.paint(STRONG, name);
        lines.push(format!(
            "{} {}  {name}",
            Sign::Stone(color).sample(prefs),
            color_name(prefs, color)
        ));
        if has_prisoners {
            let indent = " ".repeat(style::width(&Sign::Stone(color).sample(prefs)) + 1);
            lines.push(
                indent + &say!(prefs, "go-prisoners", count = position.board().prisoners(color)),
            );
        }
    }
    let rules = position.rules();
    let named = say!(prefs, format!("go-rules-{}", rules.set()));
    lines.push(prefs.paint(FAINT, say!(prefs, "go-terms", rules = named, komi = rules.komi())));
    lines
}

/// An action as it is typed in the user's language.
pub(super) fn action(prefs: &Prefs, action: &Action) -> String {
    wording::in_language::<GoGame>(prefs, action.to_string())
}

/// The last move and its number, after a blank line.
pub(super) fn last_move(prefs: &Prefs, position: &Position) -> Vec<String> {
    let Some((color, played)) = position.moves().next_back() else { return Vec::new() };
    let (number, played) = (position.moves().count(), action(prefs, &played.into()));
    let color = color_name(prefs, color);
    vec![String::new(), say!(prefs, "go-last-move", number, color, played)]
}

/// A line of legend for each kind of special sign in `shown`, such as a stone in atari.
pub(super) fn legend(prefs: &Prefs, shown: impl Iterator<Item = Sign>) -> Vec<String> {
    let shown: Vec<_> = shown.collect();
    let line = |(signs, id): (&[Sign], &str)| {
        let used = signs.iter().filter(|sign| shown.contains(sign));
        let samples: String = used.map(|sign| sign.sample(prefs) + " ").collect();
        (!samples.is_empty()).then(|| samples + &say!(prefs, id))
    };
    let kinds: [(&[Sign], _); 4] = [
        (&[Sign::Captured], "go-legend-captured"),
        (&Color::ALL.map(Sign::InAtari), "go-legend-atari"),
        (&Color::ALL.map(Sign::Disputed), "go-legend-disputed"),
        (&[Sign::Hint], "go-legend-hint"),
    ];
    kinds.into_iter().filter_map(line).collect()
}

/// The parts of each player's score in a column, their totals, and what the board's signs mean.
pub fn count(prefs: &Prefs, count: &Count, set: RuleSet) -> Vec<String> {
    let [black, white] = Color::ALL.map(|color| count.tally(color));
    let row = |label: String, black: &dyn ToString, white: &dyn ToString| {
        vec![label, black.to_string(), white.to_string()]
    };
    let mut rows = vec![
        row(String::new(), &color_name(prefs, Color::Black), &color_name(prefs, Color::White)),
        row(say!(prefs, "go-territory"), &black.territory(), &white.territory()),
        match set.counts_prisoners() {
            true => row(say!(prefs, "go-prisoners-row"), &black.prisoners(), &white.prisoners()),
            false => row(say!(prefs, "go-stones"), &black.stones(), &white.stones()),
        },
        row(say!(prefs, "go-komi"), &"", &white.komi()),
    ];
    if white.compensation() > 0 {
        rows.push(row(say!(prefs, "go-handicap"), &"", &white.compensation()));
    }
    let total = row(say!(prefs, "go-total"), &black.total(), &white.total());
    rows.push(total.iter().map(|cell| prefs.paint(STRONG, cell)).collect());

    let pair =
        |sign: fn(Color) -> Sign| Color::ALL.map(|color| sign(color).sample(prefs)).join(" ");
    let mut legend = format!("{} {}", pair(Sign::Territory), say!(prefs, "go-legend-territory"));
    if !count.dead().is_empty() {
        legend += &format!("  {} {}", pair(Sign::Dead), say!(prefs, "go-legend-dead"));
    }
    let table = style::table(&rows);
    ["", &table, "", &legend].join("\n").split('\n').map(str::to_owned).collect()
}

/// Who wins by how much, as in "Black wins by 4.5 points: 40 to 35.5."
pub fn result(prefs: &Prefs, count: &Count, name: impl Fn(Color) -> String) -> String {
    let total = |color| count.tally(color).total();
    match count.winner() {
        Some(winner) => say!(
            prefs,
            "go-wins-by",
            name = name(winner),
            lead = count.lead(),
            own = total(winner),
            other = total(winner.opponent())
        ),
        None => say!(prefs, "go-tie", total = total(Color::Black)),
    }
}

//! The line above the maze.

use pacman_core::View;

use super::{
    canvas::Canvas,
    theme::{Colour, Theme},
};
use crate::{say, text::prefs::Prefs};

const BAR: usize = 10;

/// Health, score and level, and then as many of `more` as fit `width`.
pub fn status(
    prefs: &Prefs,
    view: View<'_>,
    more: &[(String, String)],
    width: i32,
    theme: Theme,
) -> Canvas {
    let figure = |name: &str, value: &str| {
        let name = theme.label(name, theme.pen(Colour::GREY));
        theme.row(1, &[name, theme.label(value, theme.strong(Colour::WHITE))])
    };
    // Figures are padded, so that the line stands still as they change.
    let mut parts = vec![
        theme.row(
            1,
            &[
                figure(&say!(prefs, "pacman-health"), &format!("{:>3}", view.health())),
                bar(view, theme),
            ],
        ),
        figure(&say!(prefs, "pacman-score"), &format!("{:<5}", view.score())),
        figure(&say!(prefs, "pacman-level"), &format!("{}/{}", view.level(), view.levels())),
    ];
    parts.extend(more.iter().map(|(name, value)| figure(name, value)));
    theme.row_within(width, 3, &parts)
}

fn bar(view: View<'_>, theme: Theme) -> Canvas {
    let filled = (usize::from(view.health()) * BAR).div_ceil(100);
    let colour = match view.health() {
        0..=25 => Colour::RED,
        26..=50 => Colour::YELLOW,
        _ => Colour::GREEN,
    };
    let mut canvas = theme.label(&theme.pick("░", "-").repeat(BAR), theme.pen(Colour::GREY));
    canvas.text((0, 0), &theme.pick("█", "#").repeat(filled), theme.pen(colour));
    canvas
}

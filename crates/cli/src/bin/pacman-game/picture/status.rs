//! The line above the maze.

use cli::say;
use pacman_core::View;

use super::{
    canvas::Canvas,
    theme::{Ink, Theme},
};

const BAR: usize = 10;

/// Health, score and level, and then as many of `more` as fit `width`.
pub fn status(view: View<'_>, more: &[(String, String)], width: i32, theme: Theme) -> Canvas {
    let figure = |name: &str, value: &str| {
        let name = theme.label(name, theme.pen(Ink::GREY));
        theme.row(1, &[name, theme.label(value, theme.strong(Ink::WHITE))])
    };
    // Figures are padded, so that the line stands still as they change.
    let mut parts = vec![
        theme.row(
            1,
            &[figure(&say!("pacman-health"), &format!("{:>3}", view.health())), bar(view, theme)],
        ),
        figure(&say!("pacman-score"), &format!("{:<5}", view.score())),
        figure(&say!("pacman-level"), &format!("{}/{}", view.level(), view.levels())),
    ];
    parts.extend(more.iter().map(|(name, value)| figure(name, value)));
    theme.row_within(width, 3, &parts)
}

fn bar(view: View<'_>, theme: Theme) -> Canvas {
    let filled = (usize::from(view.health()) * BAR).div_ceil(100);
    let ink = match view.health() {
        0..=25 => Ink::RED,
        26..=50 => Ink::YELLOW,
        _ => Ink::GREEN,
    };
    let mut canvas = theme.label(&theme.pick("░", "-").repeat(BAR), theme.pen(Ink::GREY));
    canvas.text((0, 0), &theme.pick("█", "#").repeat(filled), theme.pen(ink));
    canvas
}

//! The line above the maze.

use pacman_core::View;
use ratatui::text::{Line, Span};

use super::theme::{GREEN, GREY, RED, Theme, WHITE, YELLOW};
use crate::{say, text::Prefs};

const BAR: usize = 10;

/// Health, score and level, and then `more`, as far as they fit `width`.
pub fn status(
    prefs: &Prefs,
    view: View<'_>,
    more: Option<(String, String)>,
    width: u16,
) -> Line<'static> {
    let theme = Theme::of(prefs);
    let figure = |(name, value): (String, String)| {
        Span::styled(name + " ", theme.pen(GREY)) + Span::styled(value, theme.strong(WHITE))
    };
    let level = match view.config().is_endless() {
        true => view.level().to_string(),
        false => format!("{}/{}", view.level(), view.levels()),
    };
    // Figures are padded, so that the line stands still as they change.
    let mut health = figure((say!(prefs, "pacman-health"), format!("{:>3} ", view.health())));
    health.extend(bar(view, theme));
    let others = [
        (say!(prefs, "pacman-score"), format!("{:<5}", view.score())),
        (say!(prefs, "pacman-level"), level),
    ];
    row([health].into_iter().chain(others.into_iter().chain(more).map(figure)), width)
}

/// As many of the first parts as fit side by side in `width`.
pub fn row(parts: impl IntoIterator<Item = Line<'static>>, width: u16) -> Line<'static> {
    const GAP: &str = "   ";
    let mut parts = parts.into_iter();
    let mut row = parts.next().unwrap_or_default();
    for part in parts {
        if row.width() + GAP.len() + part.width() > width.into() {
            break;
        }
        row.push_span(GAP);
        row.extend(part);
    }
    row
}

fn bar(view: View<'_>, theme: Theme) -> [Span<'static>; 2] {
    let filled = (usize::from(view.health()) * BAR).div_ceil(100);
    let colour = match view.health() {
        0..=25 => RED,
        26..=50 => YELLOW,
        _ => GREEN,
    };
    [
        Span::styled(theme.pick("█", "#").repeat(filled), theme.pen(colour)),
        Span::styled(theme.pick("░", "-").repeat(BAR - filled), theme.pen(GREY)),
    ]
}

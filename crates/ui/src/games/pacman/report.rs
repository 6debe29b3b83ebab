//! Draws the maze as SVG for the HTML review.

use common::{Game, Seat};
use maud::{Markup, html};
use pacman_core::{Action, Direction, Mode, PacmanGame, Point, Tile, View};

use crate::{
    report::review::{
        GameReport, Marked,
        game_report::{BETTER, PLAYED},
    },
    text::Prefs,
};

/// The shapes are drawn round the middle of a tile, which is ten units across.
const GHOST: &str = "m-4.5 4.5v-4.5a4.5 4.5 0 0 1 9 0v4.5l-2.25-2-2.25 2-2.25-2z";
const ARROW: &str = "M0-1.5h9v-3l6 4.5-6 4.5v-3h-9z";
const HUNTERS: [&str; 4] = ["#ff4d4d", "#ff9ce0", "#4de1ff", "#ffb347"];

impl GameReport for PacmanGame {
    fn figure(&self, _: &Prefs, viewer: Seat, marks: Marked<'_, Self>) -> String {
        let view = self.view(viewer);
        let (width, height) =
            (10 * u32::from(view.maze().width()), 10 * u32::from(view.maze().height()));
        let played = if marks.better.is_some() { PLAYED } else { "#fff" };
        let image = html! {
            svg viewBox={ "-5 -5 " (width) " " (height + 8) } role="img" {
                rect x="-5" y="-5" width=(width) height=(height + 8) fill="#0b0b1e" {}
                @for y in 0..view.maze().height() { (row(view, y)) }
                @if let Some(at) = view.fruit() { circle transform=(to(at)) r="3.5" fill="#66bb6a" {} }
                circle transform=(to(view.pacman())) r="4.8" fill="#ffe135" {}
                // The arrows start on Pac-Man and lie under the ghosts, so that both can be seen.
                @for (action, colour) in [(marks.played, played), (marks.better, BETTER)] {
                    @if let Some(&action) = action { (arrow(view.pacman(), action, colour)) }
                }
                @for (ghost, colour) in view.ghosts().zip(HUNTERS.into_iter().cycle()) {
                    @let colour = match ghost.mode() {
                        Mode::Hunting => colour,
                        Mode::Frightened => "#6f86ff",
                        _ => "#666",
                    };
                    path transform=(to(ghost.at())) d=(GHOST) fill=(colour) {}
                }
                // The health bar.
                rect x="-5" y=(height - 3) width=(width * u32::from(view.health()) / 100) height="4" fill="#ef5350" {}
            }
        };
        image.into_string()
    }
}

fn to(at: Point) -> String {
    format!("translate({} {})", 10 * u32::from(at.x()), 10 * u32::from(at.y()))
}

/// One row of the maze, as a path for each kind of tile. The page stores equal tags only once, so
/// eating a pellet adds just one short path to it.
fn row(view: View<'_>, y: u8) -> Markup {
    let kinds = [
        (Tile::Wall, "#24369c", 10, "square"),
        (Tile::Door, "#c99bd0", 5, "square"),
        (Tile::Pellet, "#ffd9a8", 2, "round"),
        (Tile::BigPellet, "#ffd9a8", 6, "round"),
    ];
    let path = |tile| -> String {
        let columns =
            (0..view.maze().width()).filter(|&x| view.tile(Point::new(x, y)) == Some(tile));
        columns.map(|x| format!("M{} {}h.1", 10 * u32::from(x), 10 * u32::from(y))).collect()
    };
    html! {
        @for (tile, colour, width, cap) in kinds {
            @let path = path(tile);
            @if !path.is_empty() { path d=(path) stroke=(colour) stroke-width=(width) stroke-linecap=(cap) {} }
        }
    }
}

/// An arrow for a step, and a ring for a wait.
fn arrow(from: Point, action: Action, colour: &str) -> Markup {
    let degrees = |way| match way {
        Direction::Right => 0,
        Direction::Down => 90,
        Direction::Left => 180,
        Direction::Up => 270,
    };
    html! {
        @if let Action::Step(way) = action {
            path transform={ (to(from)) "rotate(" (degrees(way)) ")" } d=(ARROW) fill=(colour) stroke="#0b0b1e" stroke-width=".5" {}
        } @else {
            circle transform=(to(from)) r="7" fill="none" stroke=(colour) stroke-width="2" {}
        }
    }
}

//! The colours, and what a terminal can show.

use pacman_core::Temper;
use ratatui::style::{Color, Style};

use crate::text::Prefs;

pub const BLACK: Color = Color::Indexed(16);
pub const BLUE: Color = Color::Indexed(27);
pub const CYAN: Color = Color::Indexed(51);
pub const GREEN: Color = Color::Indexed(40);
pub const GREY: Color = Color::Indexed(246);
pub const NAVY: Color = Color::Indexed(21);
pub const PEACH: Color = Color::Indexed(223);
pub const PINK: Color = Color::Indexed(213);
pub const RED: Color = Color::Indexed(196);
pub const WHITE: Color = Color::Indexed(231);
pub const YELLOW: Color = Color::Indexed(226);
const ORANGE: Color = Color::Indexed(208);

/// A ghost's colour, and the word by which the catalogue knows it.
pub fn colour_of(temper: Temper) -> (Color, &'static str) {
    match temper {
        Temper::Chaser => (RED, "red"),
        Temper::Ambusher => (PINK, "pink"),
        Temper::Flanker => (CYAN, "cyan"),
        _ => (ORANGE, "orange"),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theme {
    pub colour: bool,
    pub ascii: bool,
}

impl Theme {
    /// The theme that the user's preferences ask for.
    pub fn of(prefs: &Prefs) -> Self {
        Self { colour: prefs.has_colour, ascii: prefs.is_ascii }
    }

    /// `colour` on black. The terminal's own background is not used, as yellow is lost on white.
    pub fn pen(self, colour: Color) -> Style {
        self.pen_on(colour, BLACK)
    }

    pub fn pen_on(self, colour: Color, ground: Color) -> Style {
        if self.colour { Style::new().fg(colour).bg(ground) } else { Style::new() }
    }

    /// `colour` in bold, or no style if colour is off.
    pub fn strong(self, colour: Color) -> Style {
        if self.colour { self.pen(colour).bold() } else { Style::new() }
    }

    pub fn blank(self) -> Style {
        self.pen(WHITE)
    }

    pub fn pick<T>(self, unicode: T, ascii: T) -> T {
        if self.ascii { ascii } else { unicode }
    }
}

//! The colours, and what a terminal can show.

use anstyle::{Ansi256Color, Style};

use crate::text::prefs::Prefs;

/// One of a terminal's 256 colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(u8);

impl Colour {
    pub const BLACK: Self = Self(16);
    pub const BLUE: Self = Self(27);
    pub const CYAN: Self = Self(51);
    pub const GREEN: Self = Self(40);
    pub const GREY: Self = Self(246);
    pub const NAVY: Self = Self(21);
    pub const ORANGE: Self = Self(208);
    pub const PEACH: Self = Self(223);
    pub const PINK: Self = Self(213);
    pub const RED: Self = Self(196);
    pub const WHITE: Self = Self(231);
    pub const YELLOW: Self = Self(226);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theme {
    pub colour: bool,
    pub ascii: bool,
}

impl Theme {
    /// What the user asked for.
    pub fn of(prefs: &Prefs) -> Self {
        Self { colour: prefs.has_colour, ascii: prefs.is_ascii }
    }

    /// The ground is black whatever the terminal's is, since yellow is lost on white.
    pub fn pen(self, colour: Colour) -> Style {
        self.pen_on(colour, Colour::BLACK)
    }

    pub fn pen_on(self, colour: Colour, ground: Colour) -> Style {
        let shown = |Colour(number)| self.colour.then(|| Ansi256Color(number).into());
        Style::new().fg_color(shown(colour)).bg_color(shown(ground))
    }

    /// Bold, if there is any styling at all.
    pub fn strong(self, colour: Colour) -> Style {
        if self.colour { self.pen(colour).bold() } else { self.pen(colour) }
    }

    pub fn blank(self) -> Style {
        self.pen(Colour::WHITE)
    }

    pub fn pick<T>(self, unicode: T, ascii: T) -> T {
        if self.ascii { ascii } else { unicode }
    }
}

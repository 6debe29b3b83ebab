//! The colours, and what a terminal can show.

use anstyle::{Ansi256Color, Style};

/// One of a terminal's 256 colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ink(u8);

impl Ink {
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
    pub fn chosen() -> Self {
        Self { colour: cli::style::has_colour(), ascii: cli::style::is_ascii() }
    }

    /// The ground is black whatever the terminal's is, since yellow is lost on white.
    pub fn pen(self, ink: Ink) -> Style {
        self.pen_on(ink, Ink::BLACK)
    }

    pub fn pen_on(self, ink: Ink, ground: Ink) -> Style {
        let colour = |Ink(number)| self.colour.then(|| Ansi256Color(number).into());
        Style::new().fg_color(colour(ink)).bg_color(colour(ground))
    }

    /// Bold, if there is any styling at all.
    pub fn strong(self, ink: Ink) -> Style {
        if self.colour { self.pen(ink).bold() } else { self.pen(ink) }
    }

    pub fn blank(self) -> Style {
        self.pen(Ink::WHITE)
    }

    pub fn pick<T>(self, unicode: T, ascii: T) -> T {
        if self.ascii { ascii } else { unicode }
    }
}

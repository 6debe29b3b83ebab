//! Pac-Man, the ghosts and the food, in a row of three characters.

use pacman_core::{Direction, Temper};
use ratatui::{
    style::Color,
    text::{Line, Span},
};

use super::theme::{self, BLACK, GREEN, NAVY, PEACH, RED, Theme, WHITE, YELLOW};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sprite {
    /// Pac-Man with his mouth open in this direction, or shut if `None`.
    Pacman(Option<Direction>),
    /// Pac-Man just after a ghost has touched him.
    Hurt,
    Hunting(Temper, Option<Direction>),
    Caged(Temper),
    Frightened,
    /// A frightened ghost about to recover, which flashes between this sprite and `Frightened`.
    Recovering,
    /// All that is left of an eaten ghost on its way home.
    Eyes,
    Fruit,
    BigPellet,
}

impl Sprite {
    pub fn colour(self) -> Color {
        match self {
            Self::Pacman(_) => YELLOW,
            Self::Hunting(temper, _) | Self::Caged(temper) => theme::colour_of(temper).0,
            Self::Frightened => NAVY,
            Self::Hurt | Self::Recovering | Self::Eyes => WHITE,
            Self::Fruit => GREEN,
            Self::BigPellet => PEACH,
        }
    }

    /// The sprite's left side, middle and right side. Its shape alone tells what it is.
    pub fn small(self, theme: Theme) -> [Span<'static>; 3] {
        let outline = match self {
            Self::Pacman(Some(Direction::Right)) => ["(", "o", "<"],
            Self::Pacman(Some(Direction::Left)) => [">", "o", ")"],
            Self::Pacman(Some(Direction::Up)) => ["\\", "o", "/"],
            Self::Pacman(Some(Direction::Down)) => ["/", "o", "\\"],
            Self::Pacman(None) => ["(", "o", ")"],
            Self::Hurt => ["(", "x", ")"],
            Self::Hunting(..) => ["[", "M", "]"],
            Self::Caged(_) => ["[", "z", "]"],
            Self::Frightened => ["~", "w", "~"],
            Self::Recovering => ["!", "W", "!"],
            Self::Eyes => theme.pick(["°", " ", "°"], ["'", " ", "'"]),
            Self::Fruit => ["{", theme.pick("♥", "%"), "}"],
            Self::BigPellet => [" ", theme.pick("●", "O"), " "],
        };
        let body = self.colour();
        match self.face().filter(|_| theme.colour) {
            Some((face, colour)) if !theme.ascii => {
                let side = |half| Span::styled(half, theme.pen(body));
                [side("▐"), Span::styled(face, theme.pen_on(colour, body).bold()), side("▌")]
            }
            Some((_, colour)) => outline.map(|part| Span::styled(part, theme.pen_on(colour, body))),
            None => outline.map(|part| Span::styled(part, theme.pen(body))),
        }
    }

    /// The sprite followed by a label, for a legend.
    pub fn labelled(self, theme: Theme, label: String, colour: Color) -> Line<'static> {
        let label = Span::styled(format!(" {label}"), theme.pen(colour));
        self.small(theme).into_iter().chain([label]).collect()
    }

    /// The face to draw on a solid block if colour is on. The eye follows a block more easily.
    fn face(self) -> Option<(&'static str, Color)> {
        Some(match self {
            Self::Pacman(Some(Direction::Right)) => ("<", BLACK),
            Self::Pacman(Some(Direction::Left)) => (">", BLACK),
            Self::Pacman(Some(Direction::Up)) => ("V", BLACK),
            Self::Pacman(Some(Direction::Down)) => ("Λ", BLACK),
            Self::Pacman(None) => ("-", BLACK),
            Self::Hurt => ("x", RED),
            Self::Hunting(..) => ("\"", BLACK),
            Self::Caged(_) => ("z", BLACK),
            Self::Frightened => ("~", WHITE),
            Self::Recovering => ("~", RED),
            Self::Fruit => ("♥", BLACK),
            Self::Eyes | Self::BigPellet => return None,
        })
    }
}

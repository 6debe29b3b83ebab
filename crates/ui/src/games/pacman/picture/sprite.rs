//! Pac-Man, the ghosts and the food, in a row of three characters or in pixels.

use pacman_core::{Direction, Temper};

use super::{
    canvas::{Canvas, Pair},
    theme::{Colour, Theme},
};

/// Seven pixels by six, two to a character. `#` is the sprite's own colour, `x` white, `*` a pupil
/// and `g` green. `+` is its colour and `o` white too, but these two are holes without colour.
type Pixels = [&'static [u8; 7]; 6];

const SHUT: Pixels = [b" ##### ", b"#######", b"#######", b"#######", b"#######", b" ##### "];
const BITE: Pixels = [b" ##### ", b"#####  ", b"###    ", b"###    ", b"#####  ", b" ##### "];
const BITE_UP: Pixels = [b"       ", b"#     #", b"##   ##", b"### ###", b"#######", b" ##### "];
const HUNTING: Pixels = [b" ##### ", b"#oo#oo#", b"#o*#o*#", b"#######", b"#######", b"# # # #"];
const ASLEEP: Pixels = [b" ##### ", b"#######", b"#  #  #", b"#######", b"#######", b"# # # #"];
const SCARED: Pixels = [b" ##### ", b"#+++++#", b"#+x+x+#", b"#+++++#", b"#+ooo+#", b"# # # #"];
const CHERRIES: Pixels = [b"    gg ", b"  gg g ", b" g   g ", b"##  ## ", b"##  ## ", b"       "];
const BALL: Pixels = [b"       ", b"  ###  ", b" ##### ", b" ##### ", b"  ###  ", b"       "];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sprite {
    /// With his mouth open that way, or shut.
    Pacman(Option<Direction>),
    /// Just after a ghost's touch.
    Hurt,
    Hunting(Temper, Option<Direction>),
    Caged(Temper),
    Frightened,
    /// The other half of a frightened ghost's flashing.
    Recovering,
    Fruit,
    Pellet,
    BigPellet,
}

impl Sprite {
    fn colour(self) -> Colour {
        match self {
            Self::Pacman(_) => Colour::YELLOW,
            Self::Hunting(temper, _) | Self::Caged(temper) => match temper {
                Temper::Chaser => Colour::RED,
                Temper::Ambusher => Colour::PINK,
                Temper::Flanker => Colour::CYAN,
                _ => Colour::ORANGE,
            },
            Self::Frightened => Colour::NAVY,
            Self::Hurt | Self::Recovering => Colour::WHITE,
            Self::Fruit => Colour::RED,
            Self::Pellet | Self::BigPellet => Colour::PEACH,
        }
    }

    /// Draws the sprite in one row, centred on a place. Its shape alone tells what it is.
    pub fn draw_small(self, canvas: &mut Canvas, (x, y): Pair, theme: Theme) {
        let text = match self {
            Self::Pacman(Some(Direction::Right)) => "(o<",
            Self::Pacman(Some(Direction::Left)) => ">o)",
            Self::Pacman(Some(Direction::Up)) => "\\o/",
            Self::Pacman(Some(Direction::Down)) => "/o\\",
            Self::Pacman(None) => "(o)",
            Self::Hurt => "(x)",
            Self::Hunting(..) => "[M]",
            Self::Caged(_) => "[z]",
            Self::Frightened => "~w~",
            Self::Recovering => "!W!",
            Self::Fruit => theme.pick("●^●", "o^o"),
            Self::Pellet => theme.pick("·", "."),
            Self::BigPellet => theme.pick("●", "O"),
        };
        let colour = self.colour();
        let left = x - text.chars().count() as i32 / 2;
        match self.face().filter(|_| theme.colour) {
            Some((face, face_colour)) if !theme.ascii => {
                canvas.text((left, y), "▐ ▌", theme.pen(colour));
                canvas.put((x, y), face, theme.pen_on(face_colour, colour).bold());
            }
            Some((_, face_colour)) => {
                _ = canvas.text((left, y), text, theme.pen_on(face_colour, colour))
            }
            None => _ = canvas.text((left, y), text, theme.pen(colour)),
        }
        if self == Self::Fruit {
            canvas.put((x, y), '^', theme.pen(Colour::GREEN));
        }
    }

    /// In colour whoever moves is a solid block with a face on it, which the eye follows better.
    fn face(self) -> Option<(char, Colour)> {
        match self {
            Self::Pacman(Some(Direction::Right)) => Some(('<', Colour::BLACK)),
            Self::Pacman(Some(Direction::Left)) => Some(('>', Colour::BLACK)),
            Self::Pacman(Some(Direction::Up)) => Some(('V', Colour::BLACK)),
            Self::Pacman(Some(Direction::Down)) => Some(('Λ', Colour::BLACK)),
            Self::Pacman(None) => Some(('-', Colour::BLACK)),
            Self::Hurt => Some(('x', Colour::RED)),
            Self::Hunting(..) => Some(('"', Colour::BLACK)),
            Self::Caged(_) => Some(('z', Colour::BLACK)),
            Self::Frightened => Some(('~', Colour::WHITE)),
            Self::Recovering => Some(('~', Colour::RED)),
            _ => None,
        }
    }

    /// Draws the sprite in three rows of half blocks, centred on a place.
    pub fn draw_large(self, canvas: &mut Canvas, (x, y): Pair, theme: Theme) {
        if self == Self::Pellet {
            canvas.put((x, y), '•', theme.pen(self.colour()));
            return;
        }
        for (column, row) in (0..7).flat_map(|column| (0..3).map(move |row| (column, row))) {
            let [top, bottom] = [0, 1].map(|half| self.pixel(column, 2 * row + half, theme));
            let (glyph, style) = match (top, bottom) {
                (None, None) => continue,
                (Some(colour), None) => ('▀', theme.pen(colour)),
                (None, Some(colour)) => ('▄', theme.pen(colour)),
                (Some(top), Some(bottom)) if theme.colour => ('▀', theme.pen_on(top, bottom)),
                (Some(colour), Some(_)) => ('█', theme.pen(colour)),
            };
            canvas.put((x - 3 + column as i32, y - 1 + row as i32), glyph, style);
        }
    }

    fn pixel(self, x: usize, y: usize, theme: Theme) -> Option<Colour> {
        let pixel = match self {
            Self::Pacman(Some(Direction::Right)) => BITE[y][x],
            Self::Pacman(Some(Direction::Left)) => BITE[y][6 - x],
            Self::Pacman(Some(Direction::Up)) => BITE_UP[y][x],
            Self::Pacman(Some(Direction::Down)) => BITE_UP[5 - y][x],
            Self::Pacman(None) | Self::Hurt => SHUT[y][x],
            Self::Hunting(_, Some(Direction::Left)) => HUNTING[y][6 - x],
            Self::Hunting(_, Some(Direction::Up)) if matches!(y, 1 | 2) => HUNTING[3 - y][x],
            Self::Hunting(..) => HUNTING[y][x],
            Self::Recovering if !theme.colour => HUNTING[y][x],
            Self::Frightened | Self::Recovering => SCARED[y][x],
            Self::Caged(_) => ASLEEP[y][x],
            Self::Fruit => CHERRIES[y][x],
            Self::Pellet | Self::BigPellet => BALL[y][x],
        };
        match pixel {
            b'+' | b'o' if !theme.colour => None,
            b'#' | b'+' => Some(self.colour()),
            b'x' | b'o' if self == Self::Recovering => Some(Colour::RED),
            b'x' | b'o' => Some(Colour::WHITE),
            b'*' => Some(Colour::NAVY),
            b'g' => Some(Colour::GREEN),
            _ => None,
        }
    }
}

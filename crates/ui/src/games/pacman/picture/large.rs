//! Large sprites, drawn with two pixels to a character cell, for windows with room for them.

use std::collections::BTreeMap;

use pacman_core::Direction;
use ratatui::{buffer::Buffer, layout::Rect, style::Color};

use super::{
    cells::{self, Place},
    sprite::Sprite,
    theme::{GREEN, NAVY, RED, Theme, WHITE},
};

/// A sprite's pixels: `#` is its own colour, `x` white, `*` a pupil, `r` red and `g` green. `+` and
/// `o` are like `#` and `x`, but are left blank if colour is off.
type Drawing = [&'static [u8; 7]; 6];

const SHUT: Drawing = [b" ##### ", b"#######", b"#######", b"#######", b"#######", b" ##### "];
const BITE: Drawing = [b" ##### ", b"#####  ", b"###    ", b"###    ", b"#####  ", b" ##### "];
const BITE_UP: Drawing = [b"       ", b"#     #", b"##   ##", b"### ###", b"#######", b" ##### "];
const HUNTING: Drawing = [b" ##### ", b"#oo#oo#", b"#o*#o*#", b"#######", b"#######", b"# # # #"];
const ASLEEP: Drawing = [b" ##### ", b"#######", b"#  #  #", b"#######", b"#######", b"# # # #"];
const SCARED: Drawing = [b" ##### ", b"#+++++#", b"#+x+x+#", b"#+++++#", b"#+ooo+#", b"# # # #"];
const EYES: Drawing = [b"       ", b" xx xx ", b" x* x* ", b"       ", b"       ", b"       "];
const BERRY: Drawing = [b"  g g  ", b" rrgrr ", b"rrorrrr", b" rrror ", b"  rrr  ", b"   r   "];
const BALL: Drawing = [b"       ", b"  ###  ", b" ##### ", b" ##### ", b"  ###  ", b"       "];

/// The columns and the rows of a drawing that are kept with neighbours on 0, 1 or 2 sides.
const COLUMNS: [&[usize]; 3] = [&[0, 1, 2, 3, 4, 5, 6], &[0, 2, 3, 5, 6], &[2, 3, 5]];
const ROWS: [&[usize]; 3] = [&[0, 1, 2, 3, 4, 5], &[0, 1, 2, 3, 5], &[0, 1, 2, 5]];

/// The pixels of some sprites, by column and half row.
pub struct Pixels {
    theme: Theme,
    colours: BTreeMap<Place, Color>,
}

impl Pixels {
    pub fn new(theme: Theme) -> Self {
        Self { theme, colours: BTreeMap::new() }
    }

    /// Adds a sprite centred on a place. It is larger than a tile, so it shrinks back from each
    /// side on which it `has_neighbour`.
    pub fn add(
        &mut self,
        sprite: Sprite,
        (x, y): Place,
        has_neighbour: impl Fn(Direction) -> bool,
    ) {
        let [up, down, left, right] = Direction::ALL.map(|way| usize::from(has_neighbour(way)));
        for (y, &row) in (2 * y - 2 + up as i32..).zip(ROWS[up + down]) {
            for (x, &column) in (x - 3 + 2 * left as i32..).zip(COLUMNS[left + right]) {
                self.colours.extend(self.pixel(sprite, column, row).map(|colour| ((x, y), colour)));
            }
        }
    }

    pub fn render(&self, area: Rect, buffer: &mut Buffer) {
        for (x, y) in self.colours.keys().map(|&(x, half)| (x, half.div_euclid(2))) {
            let (glyph, style) =
                match [2 * y, 2 * y + 1].map(|half| self.colours.get(&(x, half)).copied()) {
                    [Some(top), Some(bottom)] if self.theme.colour => {
                        ("▀", self.theme.pen_on(top, bottom))
                    }
                    [Some(top), Some(_)] => ("█", self.theme.pen(top)),
                    [Some(top), None] => ("▀", self.theme.pen(top)),
                    [None, bottom] => ("▄", self.theme.pen(bottom.unwrap_or_default())),
                };
            cells::put(buffer, area, (x, y), glyph, style);
        }
    }

    fn pixel(&self, sprite: Sprite, x: usize, y: usize) -> Option<Color> {
        let pixel = match sprite {
            Sprite::Pacman(Some(Direction::Right)) => BITE[y][x],
            Sprite::Pacman(Some(Direction::Left)) => BITE[y][6 - x],
            Sprite::Pacman(Some(Direction::Up)) => BITE_UP[y][x],
            Sprite::Pacman(Some(Direction::Down)) => BITE_UP[5 - y][x],
            Sprite::Pacman(None) | Sprite::Hurt => SHUT[y][x],
            Sprite::Hunting(_, Some(Direction::Left)) => HUNTING[y][6 - x],
            Sprite::Hunting(_, Some(Direction::Up)) if matches!(y, 1 | 2) => HUNTING[3 - y][x],
            Sprite::Hunting(..) => HUNTING[y][x],
            Sprite::Recovering if !self.theme.colour => HUNTING[y][x],
            Sprite::Frightened | Sprite::Recovering => SCARED[y][x],
            Sprite::Caged(_) => ASLEEP[y][x],
            Sprite::Eyes => EYES[y][x],
            Sprite::Fruit => BERRY[y][x],
            Sprite::BigPellet => BALL[y][x],
        };
        match pixel {
            b'+' | b'o' if !self.theme.colour => None,
            b'#' | b'+' => Some(sprite.colour()),
            b'x' | b'o' if sprite == Sprite::Recovering => Some(RED),
            b'x' | b'o' => Some(WHITE),
            b'*' => Some(NAVY),
            b'r' => Some(RED),
            b'g' => Some(GREEN),
            _ => None,
        }
    }
}

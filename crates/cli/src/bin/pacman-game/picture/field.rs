//! The maze and all that is in it, or as much as there is room for.

use anstyle::Style;
use pacman_core::{Direction, Ghost, Mode, Point, Tile, View};

use super::{
    canvas::{Canvas, Pair},
    sprite::Sprite,
    theme::{Ink, Theme},
    walls::{self, Joins},
};

/// Frightened ghosts flash for this many ticks before they recover.
const WARNING: u32 = 14;

/// Whether the picture is one of many a second, or has to tell everything on its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Moving,
    Still,
}

/// A window on the maze. A tile is twice as many columns as rows, which looks square.
#[derive(Clone, Copy, Debug)]
pub struct Field<'a> {
    view: View<'a>,
    theme: Theme,
    /// The rows from one tile to the next: 1 or 2.
    scale: i32,
    size: Pair,
    /// The columns and rows that have scrolled out of sight.
    scroll: Pair,
}

impl<'a> Field<'a> {
    /// As large a picture as fits `room`. If none does, the part around Pac-Man.
    pub fn within(room: Pair, view: View<'a>, theme: Theme) -> Self {
        let (across, down) = (i32::from(view.maze().width()), i32::from(view.maze().height()));
        let whole = |scale: i32| (2 * scale * (across - 1) + 3, scale * (down - 1) + 1);
        let is_roomy = whole(2).0 <= room.0 && whole(2).1 <= room.1;
        let scale = if is_roomy && !theme.ascii { 2 } else { 1 };
        let whole = whole(scale);
        let size = (whole.0.min(room.0), whole.1.min(room.1));

        let unscrolled = Self { view, theme, scale, size, scroll: (0, 0) };
        let (x, y) = unscrolled.pacman();
        let follow = |at: i32, seen: i32, whole: i32| (at - seen / 2).clamp(0, whole - seen);
        Self { scroll: (follow(x, size.0, whole.0), follow(y, size.1, whole.1)), ..unscrolled }
    }

    /// Where Pac-Man is in the picture.
    pub fn pacman(&self) -> Pair {
        self.place_of(self.view.pacman())
    }

    /// The walls alone.
    pub fn draw_walls(&self, style: Style) -> Canvas {
        let mut canvas = Canvas::new(self.size, self.theme.blank());
        self.tiles_in_sight().for_each(|tile| self.draw_wall(&mut canvas, tile, style));
        canvas
    }

    pub fn draw(&self, walls: Style, motion: Motion) -> Canvas {
        let mut canvas = self.draw_walls(walls);
        for tile in self.tiles_in_sight() {
            match walls::point(tile).and_then(|at| self.view.tile(at)) {
                Some(Tile::Pellet) => self.stamp(&mut canvas, Sprite::Pellet, tile),
                Some(Tile::BigPellet) => self.stamp(&mut canvas, Sprite::BigPellet, tile),
                _ => {}
            }
        }

        // Where they overlap, what matters most is on top.
        let mut ghosts: Vec<Ghost> = self.view.ghosts().collect();
        ghosts.sort_by_key(|ghost| ghost.mode() == Mode::Hunting);
        let fruit = self.view.fruit().map(|at| (Sprite::Fruit, at));
        let ghosts = ghosts.into_iter().map(|ghost| (self.ghost(ghost, motion), ghost.at()));
        let pacman = (self.hero(motion), self.view.pacman());
        for (sprite, at) in fruit.into_iter().chain(ghosts).chain([pacman]) {
            self.stamp(&mut canvas, sprite, (at.x().into(), at.y().into()));
        }
        canvas
    }

    fn tiles_in_sight(&self) -> impl Iterator<Item = Pair> + use<> {
        let (left, top) = (self.scroll.0 / (2 * self.scale), self.scroll.1 / self.scale);
        let (right, bottom) =
            (left + self.size.0 / (2 * self.scale), top + self.size.1 / self.scale);
        (top..=bottom).flat_map(move |y| (left - 1..=right).map(move |x| (x, y)))
    }

    fn hero(&self, motion: Motion) -> Sprite {
        let on_the_beat = motion == Motion::Still || self.view.ticks().is_multiple_of(2);
        match self.view.heading().unwrap_or(Direction::Right) {
            _ if self.view.health() == 0 => Sprite::Hurt,
            way if on_the_beat => Sprite::Pacman(Some(way)),
            _ if self.view.grace_left() > 0 => Sprite::Hurt,
            _ => Sprite::Pacman(None),
        }
    }

    fn ghost(&self, ghost: Ghost, motion: Motion) -> Sprite {
        let left = self.view.fright_left();
        let flashes = left <= WARNING && (motion == Motion::Still || left % 4 < 2);
        match ghost.mode() {
            Mode::Caged => Sprite::Caged(ghost.temper()),
            Mode::Frightened if flashes => Sprite::Recovering,
            Mode::Frightened => Sprite::Frightened,
            _ => Sprite::Hunting(ghost.temper(), ghost.heading()),
        }
    }

    fn stamp(&self, canvas: &mut Canvas, sprite: Sprite, tile: Pair) {
        match self.scale {
            1 => sprite.draw_small(canvas, self.place(tile), self.theme),
            _ => sprite.draw_large(canvas, self.place(tile), self.theme),
        }
    }

    /// Draws a wall or a door, and its lines on to the right and down.
    fn draw_wall(&self, canvas: &mut Canvas, tile: Pair, style: Style) {
        let (maze, theme) = (self.view.maze(), self.theme);
        let (x, y) = self.place(tile);
        let is_wall = |dx| walls::tile(maze, (tile.0 + dx, tile.1)) == Some(Tile::Wall);
        // ASCII lines are too ragged to tell a wall's inside from a corridor, so it is filled in.
        if theme.ascii && is_wall(0) {
            canvas.text((x, y), if is_wall(1) { "##" } else { "#" }, style);
        }
        let Some(joins) = walls::tile(maze, tile).and_then(|_| Joins::at(maze, tile)) else {
            return;
        };
        let is_door = |tile| walls::tile(maze, tile) == Some(Tile::Door);
        let mut put = |at, joins: Joins, is_door| match is_door {
            true => canvas.put(at, '=', theme.pen(Ink::PINK)),
            false => canvas.put(at, joins.glyph(theme), style),
        };
        put((x, y), joins, is_door(tile));
        for (way, length) in [(Direction::Right, 2 * self.scale), (Direction::Down, self.scale)] {
            let (dx, dy) = way.offset();
            let is_door = is_door(tile) || is_door((tile.0 + dx, tile.1 + dy));
            for step in (1..length).filter(|_| joins.has(way)) {
                put((x + step * dx, y + step * dy), Joins::of([way]), is_door);
            }
        }
    }

    fn place_of(&self, at: Point) -> Pair {
        self.place((at.x().into(), at.y().into()))
    }

    /// The centre of a tile. One column is spare on each side, for a sprite in a tunnel's mouth.
    fn place(&self, (x, y): Pair) -> Pair {
        (1 + 2 * self.scale * x - self.scroll.0, self.scale * y - self.scroll.1)
    }
}

//! The maze and all that is in it, or as much as there is room for.

use anstyle::Style;
use pacman_core::{Direction, Ghost, Maze, Mode, Point, Tile, View};

use super::{
    canvas::{Canvas, Pair},
    sprite::Sprite,
    theme::{Colour, Theme},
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
    /// A row to a tile. If the maze does not fit `room`, the part around Pac-Man.
    pub fn small(room: Pair, view: View<'a>, theme: Theme) -> Self {
        Self::scaled(1, room, view, theme)
    }

    /// Twice the size, if all of that fits `room` and there are blocks to draw it with.
    pub fn largest(room: Pair, view: View<'a>, theme: Theme) -> Self {
        let (width, height) = extent(view.maze(), 2);
        let is_roomy = width <= room.0 && height <= room.1 && !theme.ascii;
        Self::scaled(if is_roomy { 2 } else { 1 }, room, view, theme)
    }

    fn scaled(scale: i32, room: Pair, view: View<'a>, theme: Theme) -> Self {
        let whole = extent(view.maze(), scale);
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
        (top - 1..=bottom).flat_map(move |y| (left - 1..=right).map(move |x| (x, y)))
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
            true => canvas.put(at, '=', theme.pen(Colour::PINK)),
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

    /// The centre of a tile.
    fn place(&self, (x, y): Pair) -> Pair {
        (2 * self.scale * (x + 1) - 1 - self.scroll.0, self.scale * (y + 1) - 1 - self.scroll.1)
    }
}

/// The size of a whole maze, with room all round for a sprite in a tunnel's mouth.
fn extent(maze: &Maze, scale: i32) -> Pair {
    let (across, down) = (i32::from(maze.width()), i32::from(maze.height()));
    (2 * scale * (across + 1) - 1, scale * (down + 1) - 1)
}

#[cfg(test)]
mod tests {
    use common::{Game, Seat, Seed};
    use pacman_core::{Action, Config, PacmanGame};

    use super::*;

    /// The plain picture after each of `ticks` ticks, of which the 33rd eats a big pellet.
    fn film(ticks: usize) -> Vec<String> {
        let config = Config::default().with_mazes(["%.F Po%G%".parse().unwrap()]);
        let mut game = PacmanGame::new(&config, Seed::new(0)).unwrap();
        let frame = |tick| {
            let action = if tick == 33 { Direction::Right.into() } else { Action::Wait };
            game.apply(Seat::FIRST, action).unwrap();
            let theme = Theme { colour: false, ascii: true };
            let field = Field::small((80, 24), game.view(Seat::FIRST), theme);
            field.draw(Style::new(), Motion::Moving).lines().collect()
        };
        (1..=ticks).map(frame).collect()
    }

    #[test]
    fn the_mouth_opens_and_closes() {
        let is_open: Vec<_> = film(4).iter().map(|frame| frame.contains("(o<")).collect();
        assert_eq!(is_open, [false, true, false, true]);
    }

    #[test]
    fn a_frightened_ghost_flashes_before_it_recovers() {
        let face = |frame: &String| frame.chars().find(|glyph| "zMwW".contains(*glyph));
        let faces: String = film(82).iter().filter_map(face).collect();
        assert_eq!(faces, format!("{}M{}WWwwWWwwWWwwWMM", "z".repeat(31), "w".repeat(35)));
    }
}

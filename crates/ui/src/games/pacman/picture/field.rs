//! Draws the maze and everything in it, or the part around Pac-Man that fits the window.

use std::collections::BTreeMap;

use pacman_core::{Direction, Ghost, Maze, Mode, Point, Tile, View};
use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
    style::Style,
    text::Span,
    widgets::Widget,
};

use super::{
    cells::{self, Place},
    eaten::Eaten,
    large::Pixels,
    sprite::Sprite,
    theme::{BLUE, CYAN, PEACH, PINK, Theme},
    walls::{self, Joins},
};

/// Frightened ghosts flash for this many ticks before they recover.
const WARNING: u32 = 14;

/// What a picture of the maze shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Showing {
    /// One frame of the moving game.
    Motion,
    /// A still picture, which shows Pac-Man's direction and the ghosts' warning without flashing.
    Still,
    WallsAlone,
}

/// The visible part of the maze. A tile has twice as many columns as rows, so that it looks square.
#[derive(Clone, Copy, Debug)]
pub struct Field<'a> {
    pub showing: Showing,
    pub walls: Style,
    pub eaten: &'a [Eaten],
    view: View<'a>,
    theme: Theme,
    /// The rows from one tile to the next: 1 or 2.
    scale: i32,
    size: Size,
    /// The columns and rows that have scrolled out of sight.
    scroll: Place,
}

impl<'a> Field<'a> {
    /// The maze at one row to a tile. If it does not fit `room`, the part around Pac-Man.
    pub fn small(room: Size, view: View<'a>, theme: Theme) -> Self {
        Self::scaled(1, room, view, theme)
    }

    /// The maze at double size if it fits `room` and the theme is not ASCII, or else at small size.
    pub fn largest(room: Size, view: View<'a>, theme: Theme) -> Self {
        let Size { width, height } = extent(view.maze(), 2);
        let is_roomy = width <= room.width && height <= room.height && !theme.ascii;
        Self::scaled(if is_roomy { 2 } else { 1 }, room, view, theme)
    }

    fn scaled(scale: u16, room: Size, view: View<'a>, theme: Theme) -> Self {
        let whole = extent(view.maze(), scale);
        let size = Size::new(whole.width.min(room.width), whole.height.min(room.height));
        let (showing, walls, scale) = (Showing::Still, theme.pen(BLUE), scale.into());
        let unscrolled =
            Self { showing, walls, eaten: &[], view, theme, scale, size, scroll: (0, 0) };
        let (x, y) = unscrolled.pacman();
        let follow = |at: i32, seen: u16, whole: u16| {
            (at - i32::from(seen / 2)).clamp(0, (whole - seen).into())
        };
        let scroll = (follow(x, size.width, whole.width), follow(y, size.height, whole.height));
        Self { scroll, ..unscrolled }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The picture as lines to print.
    pub fn printed(self) -> String {
        cells::printed(self, self.size, self.theme)
    }

    /// Where Pac-Man is in the picture.
    pub fn pacman(&self) -> Place {
        self.place(tile_of(self.view.pacman()))
    }

    fn tiles_in_sight(&self) -> impl Iterator<Item = Place> + use<> {
        let (left, top) = (self.scroll.0 / (2 * self.scale), self.scroll.1 / self.scale);
        let right = left + i32::from(self.size.width) / (2 * self.scale);
        let bottom = top + i32::from(self.size.height) / self.scale;
        (top - 1..=bottom).flat_map(move |y| (left - 1..=right).map(move |x| (x, y)))
    }

    fn tiles_with(&self, food: Tile) -> impl Iterator<Item = Place> {
        let has_food =
            move |&tile: &Place| walls::point(tile).and_then(|at| self.view.tile(at)) == Some(food);
        self.tiles_in_sight().filter(has_food)
    }

    /// The sprite on each tile that has one. Of several, it is the one that matters most.
    fn sprites(&self) -> BTreeMap<Place, Sprite> {
        let is_on_its_way =
            |number| self.eaten.iter().any(|it| it.ghost == number && it.eyes().is_some());
        let ghosts = self.view.ghosts().enumerate().filter(|&(number, _)| !is_on_its_way(number));
        let mut ghosts: Vec<Ghost> = ghosts.map(|(_, ghost)| ghost).collect();
        ghosts.sort_by_key(|ghost| ghost.mode() == Mode::Hunting);

        let movers = (self.eaten.iter().filter_map(Eaten::eyes).map(|at| (at, Sprite::Eyes)))
            .chain(self.view.fruit().map(|at| (at, Sprite::Fruit)))
            .chain(ghosts.into_iter().map(|ghost| (ghost.at(), self.ghost(ghost))))
            .chain([(self.view.pacman(), self.hero())]);
        let mut sprites: BTreeMap<_, _> =
            self.tiles_with(Tile::BigPellet).map(|tile| (tile, Sprite::BigPellet)).collect();
        sprites.extend(movers.map(|(at, sprite)| (tile_of(at), sprite)));
        sprites
    }

    fn hero(&self) -> Sprite {
        let on_the_beat = self.showing == Showing::Still || self.view.ticks().is_multiple_of(2);
        match self.view.heading().unwrap_or(Direction::Right) {
            _ if self.view.health() == 0 => Sprite::Hurt,
            way if on_the_beat => Sprite::Pacman(Some(way)),
            _ if self.view.grace_left() > 0 => Sprite::Hurt,
            _ => Sprite::Pacman(None),
        }
    }

    fn ghost(&self, ghost: Ghost) -> Sprite {
        let left = self.view.fright_left();
        let flashes = left <= WARNING && (self.showing == Showing::Still || left % 4 < 2);
        match ghost.mode() {
            Mode::Caged => Sprite::Caged(ghost.temper()),
            Mode::Frightened if flashes => Sprite::Recovering,
            Mode::Frightened => Sprite::Frightened,
            _ => Sprite::Hunting(ghost.temper(), ghost.heading()),
        }
    }

    /// Draws small sprites. Neighbours share a column: blocks get half each, and others lose it.
    fn draw_small(&self, sprites: &BTreeMap<Place, Sprite>, area: Rect, buffer: &mut Buffer) {
        for (&(column, row), sprite) in sprites {
            let [mut left, middle, right] = sprite.small(self.theme);
            if let Some(neighbour) = sprites.get(&(column - 1, row)) {
                let [.., theirs] = neighbour.small(self.theme);
                left = match (&*theirs.content, &*left.content) {
                    (" ", _) => left,
                    (_, " ") => theirs,
                    ("▌", "▐") => {
                        left.style(self.theme.pen_on(sprite.colour(), neighbour.colour()))
                    }
                    _ => Span::styled(" ", self.theme.blank()),
                };
            }
            let (x, y) = self.place((column, row));
            for (x, part) in (x - 1..).zip([left, middle, right]) {
                cells::put(buffer, area, (x, y), &part.content, part.style);
            }
        }
    }

    fn draw_large(&self, sprites: &BTreeMap<Place, Sprite>, area: Rect, buffer: &mut Buffer) {
        let mut pixels = Pixels::new(self.theme);
        for (&(x, y), &sprite) in sprites {
            // A diagonal neighbour also counts, as a neighbour to the left or the right.
            let has_neighbour = |way: Direction| match way.offset() {
                (0, dy) => sprites.contains_key(&(x, y + dy)),
                (dx, _) => (-1..=1).any(|dy| sprites.contains_key(&(x + dx, y + dy))),
            };
            pixels.add(sprite, self.place((x, y)), has_neighbour);
        }
        pixels.render(area, buffer);
    }

    /// Draws a wall or a door tile, and the lines that join it to the tiles right of and below it.
    fn draw_wall(&self, tile: Place, area: Rect, buffer: &mut Buffer) {
        let (maze, theme) = (self.view.maze(), self.theme);
        let (x, y) = self.place(tile);
        let is_wall = |dx| walls::tile(maze, (tile.0 + dx, tile.1)) == Some(Tile::Wall);
        // ASCII lines are too ragged to tell a wall's inside from a corridor, so it is filled in.
        if theme.ascii && is_wall(0) {
            cells::put(buffer, area, (x, y), if is_wall(1) { "##" } else { "#" }, self.walls);
        }
        let Some(joins) = walls::tile(maze, tile).and_then(|_| Joins::at(maze, tile)) else {
            return;
        };
        let is_door = |tile| walls::tile(maze, tile) == Some(Tile::Door);
        let mut put = |at, joins: Joins, is_door| match is_door {
            true => cells::put(buffer, area, at, "=", theme.pen(PINK)),
            false => cells::put(
                buffer,
                area,
                at,
                joins.glyph(theme).encode_utf8(&mut [0; 4]),
                self.walls,
            ),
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

    /// The place of a tile's centre in the picture.
    fn place(&self, (x, y): Place) -> Place {
        (2 * self.scale * (x + 1) - 1 - self.scroll.0, self.scale * (y + 1) - 1 - self.scroll.1)
    }
}

impl Widget for Field<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        self.tiles_in_sight().for_each(|tile| self.draw_wall(tile, area, buffer));
        if self.showing == Showing::WallsAlone {
            return;
        }
        let pellet = if self.scale == 1 { self.theme.pick("·", ".") } else { "•" };
        for tile in self.tiles_with(Tile::Pellet) {
            cells::put(buffer, area, self.place(tile), pellet, self.theme.pen(PEACH));
        }
        for (at, points) in self.eaten.iter().filter_map(Eaten::points) {
            let (x, y) = self.place(tile_of(at));
            cells::put(buffer, area, (x - 1, y), &points.to_string(), self.theme.strong(CYAN));
        }
        match self.scale {
            1 => self.draw_small(&self.sprites(), area, buffer),
            _ => self.draw_large(&self.sprites(), area, buffer),
        }
    }
}

fn tile_of(at: Point) -> Place {
    (at.x().into(), at.y().into())
}

/// The size of a whole maze, with room all round for a sprite in a tunnel's mouth.
fn extent(maze: &Maze, scale: u16) -> Size {
    let (across, down) = (u16::from(maze.width()), u16::from(maze.height()));
    Size::new(2 * scale * (across + 1) - 1, scale * (down + 1) - 1)
}

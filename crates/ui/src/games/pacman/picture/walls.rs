//! Walls as joined lines that follow the corridors.

use pacman_core::{Direction, Maze, Point, Tile};

use super::{cells::Place, theme::Theme};

/// The glyph for each set of [`Joins`]: up 1, down 2, left 4 and right 8.
const LINES: [char; 16] =
    ['■', '│', '│', '│', '─', '╯', '╮', '┤', '─', '╰', '╭', '├', '─', '┴', '┬', '┼'];
const ASCII_LINES: [char; 16] =
    ['#', '|', '|', '|', '-', '+', '+', '+', '-', '+', '+', '+', '-', '+', '+', '+'];

/// The directions in which the line through a wall or a door tile continues, as a bit set.
#[derive(Clone, Copy)]
pub struct Joins(usize);

impl Joins {
    /// `None` for an open tile, and for one deep in a wall: only a thick wall's outline is drawn.
    pub fn at(maze: &Maze, (x, y): Place) -> Option<Self> {
        let is_solid = |dx: i32, dy: i32| is_solid(maze, (x + dx, y + dy));
        let is_buried = (-1..=1).all(|dx| (-1..=1).all(|dy| is_solid(dx, dy)));
        let joins = |way: &Direction| {
            let (dx, dy) = way.offset();
            let flanks = [(dy, dx), (dx + dy, dy + dx), (-dy, -dx), (dx - dy, dy - dx)];
            let is_outline = !flanks.into_iter().all(|(dx, dy)| is_solid(dx, dy));
            tile(maze, (x + dx, y + dy)).is_some() && is_solid(dx, dy) && is_outline
        };
        (is_solid(0, 0) && !is_buried).then(|| Self::of(Direction::ALL.into_iter().filter(joins)))
    }

    pub fn of(ways: impl IntoIterator<Item = Direction>) -> Self {
        Self(ways.into_iter().map(|way| 1 << way as usize).sum())
    }

    pub fn has(self, way: Direction) -> bool {
        self.0 >> way as usize & 1 != 0
    }

    pub fn glyph(self, theme: Theme) -> char {
        theme.pick(LINES, ASCII_LINES)[self.0]
    }
}

/// Whether a tile is a wall or a door. Tiles outside the maze count, so the border is outlined too.
fn is_solid(maze: &Maze, at: Place) -> bool {
    matches!(tile(maze, at), None | Some(Tile::Wall | Tile::Door))
}

pub fn point((x, y): Place) -> Option<Point> {
    Some(Point::new(x.try_into().ok()?, y.try_into().ok()?))
}

pub fn tile(maze: &Maze, at: Place) -> Option<Tile> {
    maze.tile(point(at)?)
}

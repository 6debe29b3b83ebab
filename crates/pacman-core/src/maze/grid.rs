//! A maze as it is walked: every tile's neighbours and exits, worked out once.

use alloc::{boxed::Box, vec::Vec};
use core::ops::Index;

use super::{distances::Distances, point::Point, tile::Tile};
use crate::direction::{Direction, Exits};

/// A tile's number, counted row by row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Spot(u16);

impl Spot {
    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Cell {
    pub point: Point,
    /// What the tile is before anything is eaten.
    pub tile: Tile,
    /// Where Pac-Man and the fruit may go from here.
    pub exits: Exits,
    pub ghost_exits: Exits,
    neighbours: [Spot; 4],
}

impl Cell {
    /// The next tile that way, which past the border is on the opposite side.
    #[inline]
    pub fn toward(&self, way: Direction) -> Spot {
        self.neighbours[way as usize]
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Grid {
    pub width: u8,
    pub height: u8,
    cells: Box<[Cell]>,
}

impl Grid {
    /// A grid with Pac-Man's exits. The ghosts' exits wait for [`Self::route_ghosts`].
    pub fn new(width: u8, height: u8, tiles: &[Tile]) -> Self {
        let (columns, rows) = (i32::from(width), i32::from(height));
        let cell = |(number, &tile): (i32, &Tile)| {
            let (x, y) = (number % columns, number / columns);
            let neighbours = Direction::ALL.map(Direction::offset).map(|(dx, dy)| {
                Spot(((y + dy).rem_euclid(rows) * columns + (x + dx).rem_euclid(columns)) as u16)
            });
            let point = Point::new(x as u8, y as u8);
            Cell { point, tile, exits: Exits::default(), ghost_exits: Exits::default(), neighbours }
        };
        let mut grid = Self { width, height, cells: (0..).zip(tiles).map(cell).collect() };
        for spot in grid.spots() {
            grid.cells[spot.index()].exits =
                grid.exits_to(spot, |_, next| grid[next].tile.admits_pacman());
        }
        grid
    }

    /// Gives the ghosts their exits. A cage is wherever Pac-Man cannot go: ghosts take the
    /// shortest way out of one and never go back in, but do use a door between two corridors.
    pub fn route_ghosts(&mut self, corridors: &Distances) {
        let is_open = |spot: Spot| self[spot].tile != Tile::Wall;
        let is_corridor = |spot| corridors.get(spot).is_some();
        let mut depths = Distances::default();
        let open_exits = |spot| self.exits_to(spot, |_, next| is_open(next));
        depths.flood(self, self.spots().filter(|&spot| is_corridor(spot)), open_exits);

        let ghost_exits = |spot| {
            self.exits_to(spot, |way, next| match depths.get(spot) {
                _ if !is_open(next) => false,
                Some(0) => is_corridor(next) || self.is_gate(next, way, corridors),
                Some(depth) => depths.get(next) == Some(depth - 1),
                None => true,
            })
        };
        let routes: Vec<Exits> = self.spots().map(ghost_exits).collect();
        for (cell, exits) in self.cells.iter_mut().zip(routes) {
            cell.ghost_exits = exits;
        }
    }

    /// The first corridor tile on the way out of `cage`, if there is a way.
    pub fn outside(&self, cage: Spot, corridors: &Distances) -> Option<Spot> {
        let is_corridor = |spot, _| corridors.get(spot).is_some();
        Distances::default().flood_until(self, [cage], |spot| self[spot].ghost_exits, is_corridor)
    }

    /// Whether going straight through the door at `spot` leads to a corridor.
    fn is_gate(&self, spot: Spot, way: Direction, corridors: &Distances) -> bool {
        corridors.get(self[spot].toward(way)).is_some()
    }

    /// In a maze of one row or one column a tile is its own neighbour, which is no exit.
    fn exits_to(&self, spot: Spot, admits: impl Fn(Direction, Spot) -> bool) -> Exits {
        Exits::such_that(|way| {
            let next = self[spot].toward(way);
            next != spot && admits(way, next)
        })
    }

    pub fn spots(&self) -> impl ExactSizeIterator<Item = Spot> + use<> {
        (0..self.cells.len() as u16).map(Spot)
    }

    pub fn contains(&self, at: Point) -> bool {
        at.x() < self.width && at.y() < self.height
    }

    /// The number of a tile that the grid [contains](Self::contains).
    pub fn spot(&self, at: Point) -> Spot {
        Spot(u16::from(at.y()) * u16::from(self.width) + u16::from(at.x()))
    }
}

impl Index<Spot> for Grid {
    type Output = Cell;

    #[inline]
    fn index(&self, spot: Spot) -> &Cell {
        &self.cells[spot.index()]
    }
}

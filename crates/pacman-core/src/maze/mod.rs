//! Mazes, and the text that they are drawn in.

mod distances;
mod drawing;
mod error;
mod grid;
mod point;
mod tile;

use alloc::{boxed::Box, string::String, vec::Vec};
use core::{
    fmt,
    hash::{Hash, Hasher},
    iter,
    str::FromStr,
};

pub(crate) use distances::Distances;
use drawing::Drawing;
pub use error::MazeError;
pub(crate) use grid::{Grid, Spot};
pub use point::Point;
pub use tile::Tile;

use crate::direction::{Direction, Exits};

/// The built-in mazes. **Stability:** they must never change, or seeded games would change.
const BUILT_IN: [&str; 4] = [
    include_str!("../../mazes/1.lay"),
    include_str!("../../mazes/2.lay"),
    include_str!("../../mazes/3.lay"),
    include_str!("../../mazes/4.lay"),
];

/// A maze that can be cleared, read from text in the `.lay` format of Berkeley's AI course.
///
/// | Character | Is |
/// |---|---|
/// | `%` or `#` | a wall |
/// | `.` and `o` | a pellet and a big pellet |
/// | a space | floor |
/// | `P` | Pac-Man's start |
/// | `G` or a digit | a ghost's cage; digits put the ghosts in order, and `G` ranks as 1 |
/// | `-` | a door that only ghosts pass |
/// | `F` | where fruit enters, if not at Pac-Man's start |
///
/// Trailing spaces and surrounding blank lines are ignored, and short rows are then padded with
/// floor. An opening in the border wraps to the opposite side. `Display` and serde give the text.
///
/// ```
/// use pacman_core::{Maze, MazeError};
///
/// let maze: Maze = "######\n#P.oG#\n######".parse()?;
/// assert_eq!((maze.width(), maze.height(), maze.pellets(), maze.ghosts()), (6, 3, 1, 1));
///
/// let walled_off = "%%%%%\n%P%.%\n%%%%%".parse::<Maze>();
/// assert_eq!(walled_off, Err(MazeError::UnreachablePellet { line: 2, column: 4 }));
/// # Ok::<(), MazeError>(())
/// ```
#[derive(Clone)]
pub struct Maze {
    text: String,
    pub(crate) grid: Grid,
    pub(crate) start: Spot,
    pub(crate) fruit_entrance: Spot,
    pub(crate) cages: Box<[Spot]>,
    /// Where the first ghost starts if it starts outside its cage.
    pub(crate) outside: Option<Spot>,
    /// A bit for each tile, set where a pellet of either size lies.
    pub(crate) food: Box<[u64]>,
    pellets: u32,
    big_pellets: u32,
}

impl Maze {
    /// The most columns, and the most rows, of a maze.
    pub const MAX_SIDE: usize = error::MAX_SIDE;
    /// The longest text that is read as a maze. Whoever reads a file may stop one byte past it.
    pub const MAX_BYTES: usize = error::MAX_BYTES;

    pub(crate) fn built_in() -> [Self; 4] {
        BUILT_IN.map(|text| text.parse().expect("the built-in mazes are sound"))
    }

    /// The number of columns.
    pub fn width(&self) -> u8 {
        self.grid.width
    }

    /// The number of rows.
    pub fn height(&self) -> u8 {
        self.grid.height
    }

    /// The number of small pellets.
    pub fn pellets(&self) -> u32 {
        self.pellets
    }

    /// The number of big pellets.
    pub fn big_pellets(&self) -> u32 {
        self.big_pellets
    }

    /// The number of ghosts.
    pub fn ghosts(&self) -> usize {
        self.cages.len()
    }

    /// The tile at a point before anything is eaten, or `None` outside the maze.
    pub fn tile(&self, at: Point) -> Option<Tile> {
        self.grid.contains(at).then(|| self.grid[self.grid.spot(at)].tile)
    }

    /// A shortest way from a point to the cage of `ghost`, through doors, with both its ends.
    /// It is empty if there is none.
    ///
    /// ```
    /// use pacman_core::{Maze, Point};
    ///
    /// let maze: Maze = "%.P-G%".parse()?;
    /// assert_eq!(maze.way_to_cage(Point::new(2, 0), 0), [2, 3, 4].map(|x| Point::new(x, 0)));
    /// # Ok::<(), pacman_core::MazeError>(())
    /// ```
    pub fn way_to_cage(&self, from: Point, ghost: usize) -> Vec<Point> {
        let (grid, mut steps) = (&self.grid, Distances::default());
        let open =
            |spot: Spot| Exits::such_that(|way| grid[grid[spot].toward(way)].tile != Tile::Wall);
        let start = steps.flood_until(grid, self.cages.get(ghost).copied(), open, |spot, _| {
            grid[spot].point == from
        });
        let nearer = |&spot: &Spot| {
            let fewer = steps.get(spot)?.checked_sub(1)?;
            Direction::ALL
                .map(|way| grid[spot].toward(way))
                .into_iter()
                .find(|&next| steps.get(next) == Some(fewer))
        };
        iter::successors(start, nearer).map(|spot| grid[spot].point).collect()
    }
}

impl FromStr for Maze {
    type Err = MazeError;

    fn from_str(text: &str) -> Result<Self, MazeError> {
        let drawing = Drawing::read(text)?;
        let count = |wanted| drawing.tiles.iter().filter(|&&tile| tile == wanted).count() as u32;
        let (pellets, big_pellets) = (count(Tile::Pellet), count(Tile::BigPellet));
        if pellets + big_pellets == 0 {
            return Err(MazeError::NoPellet);
        }

        let mut grid = Grid::new(drawing.width, drawing.height, &drawing.tiles);
        let start = grid.spot(drawing.pacman);
        let fruit_entrance = drawing.fruit.map_or(start, |at| grid.spot(at));
        let mut corridors = Distances::default();
        corridors.flood(&grid, [start], |spot| grid[spot].exits);
        let out_of_reach = |spot| corridors.get(spot).is_none();
        if let Some(spot) = grid.spots().find(|&at| grid[at].tile.is_food() && out_of_reach(at)) {
            let (line, column) = drawing.locate(grid[spot].point);
            return Err(MazeError::UnreachablePellet { line, column });
        }
        if out_of_reach(fruit_entrance) {
            let (line, column) = drawing.locate(grid[fruit_entrance].point);
            return Err(MazeError::UnreachableFruit { line, column });
        }
        grid.route_ghosts(&corridors);

        let cages: Box<[_]> = drawing.ghosts.iter().map(|&at| grid.spot(at)).collect();
        let outside = cages.first().and_then(|&cage| grid.outside(cage, &corridors));
        let outside = outside.filter(|&spot| spot != start);
        let word = |tiles: &[Tile]| {
            tiles.iter().rev().fold(0, |word, tile| word << 1 | u64::from(tile.is_food()))
        };
        let food = drawing.tiles.chunks(64).map(word).collect();
        let text = drawing.text;
        Ok(Self { text, grid, start, fruit_entrance, cages, outside, food, pellets, big_pellets })
    }
}

impl fmt::Display for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl fmt::Debug for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Maze").field(&self.text).finish()
    }
}

impl PartialEq for Maze {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl Eq for Maze {}

impl Hash for Maze {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.text.hash(state);
    }
}

common::serde_as_text!(Maze);

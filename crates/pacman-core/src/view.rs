use alloc::{string::String, vec::Vec};

use common::{Rng, Seat};
use serde::{Deserialize, Serialize, Serializer, ser::SerializeStruct};

use crate::{
    action::Action,
    config::Config,
    direction::{Direction, Exits},
    ghost::{Mode, Temper},
    maze::{Maze, Point, Spot, Tile},
    rules::{Board, Stage},
};

/// All that a player knows: everything but the coming whims of the ghosts and the fruit.
#[derive(Clone, Copy, Debug)]
pub struct View<'a> {
    pub(crate) stage: Stage<'a>,
    pub(crate) board: &'a Board,
    pub(crate) ticks: u32,
    pub(crate) seat: Seat,
    pub(crate) may_act: bool,
}

impl<'a> View<'a> {
    /// Whose view this is. Pac-Man is seat 0.
    pub const fn seat(&self) -> Seat {
        self.seat
    }

    /// Whether the seat is Pac-Man's, and the game goes on.
    pub const fn may_act(&self) -> bool {
        self.may_act
    }

    /// The mazes and the rules of the game.
    pub const fn config(&self) -> &'a Config {
        self.stage.config
    }

    /// The maze being played, as it was drawn.
    pub fn maze(&self) -> &'a Maze {
        self.stage.maze
    }

    /// The level being played, counted from 1.
    pub fn level(&self) -> u32 {
        self.stage.level
    }

    /// The number of levels in the game. An [endless](Config::is_endless) one goes on past it.
    pub fn levels(&self) -> u32 {
        self.stage.config.mazes().len() as u32
    }

    /// The ticks played so far, in all levels.
    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// The points scored so far.
    pub fn score(&self) -> u64 {
        self.board.score
    }

    /// Pac-Man's health, from 0 to 100.
    pub fn health(&self) -> u8 {
        self.board.health
    }

    /// The pellets left in this maze, big ones included.
    pub fn pellets(&self) -> u32 {
        self.board.pellets.left()
    }

    /// Where Pac-Man is.
    pub fn pacman(&self) -> Point {
        self.point(self.board.pacman.at)
    }

    /// The way of Pac-Man's last step in this maze.
    pub fn heading(&self) -> Option<Direction> {
        self.board.pacman.heading
    }

    /// Whether Pac-Man may step that way now.
    pub fn can_step(&self, way: Direction) -> bool {
        self.may_act && self.exits().has(way)
    }

    /// The ghosts, in the order that events number them.
    pub fn ghosts(&self) -> impl ExactSizeIterator<Item = Ghost> + use<'a> {
        let view = *self;
        self.board.ghosts.iter().enumerate().map(move |(number, state)| Ghost {
            at: view.point(state.walker.at),
            mode: state.mode,
            temper: Temper::of_ghost(number),
            heading: state.walker.heading,
            cage_left: view.ticks_until(state.release),
        })
    }

    /// Whether the hunting ghosts make for their corners in the next tick, rather than chase.
    pub fn scattering(&self) -> bool {
        self.board.difficulty.scatters(self.board.tick.wrapping_add(1))
    }

    /// Where the fruit is, if there is any.
    pub fn fruit(&self) -> Option<Point> {
        self.board.fruit.map(|fruit| self.point(fruit.walker.at))
    }

    /// For how many more ticks the fruit stays.
    pub fn fruit_left(&self) -> u32 {
        self.board.fruit.map_or(0, |fruit| self.ticks_until(fruit.leaves))
    }

    /// For how many more ticks the frightened ghosts stay so.
    pub fn fright_left(&self) -> u32 {
        self.ticks_until(self.board.fright_ends)
    }

    /// For how many more ticks no ghost can hurt Pac-Man, after one did.
    pub fn grace_left(&self) -> u32 {
        self.ticks_until(self.board.grace_ends)
    }

    /// The tile at a point as it is now, or `None` outside the maze.
    pub fn tile(&self, at: Point) -> Option<Tile> {
        let tile = self.maze().tile(at)?;
        let eaten = tile.is_food() && !self.board.pellets.contains(self.maze().grid.spot(at));
        Some(if eaten { Tile::Floor } else { tile })
    }

    #[inline]
    pub(crate) fn exits(&self) -> Exits {
        self.stage.maze.grid[self.board.pacman.at].exits
    }

    /// The legal actions, given that the seat may act.
    pub(crate) fn actions(&self) -> impl Iterator<Item = Action> + use<> {
        self.board.actions(self.stage.maze)
    }

    fn point(&self, spot: Spot) -> Point {
        self.stage.maze.grid[spot].point
    }

    fn ticks_until(&self, tick: u32) -> u32 {
        tick.saturating_sub(self.board.tick)
    }

    pub(crate) fn row(&self, y: u8) -> String {
        let tiles = (0..self.maze().width()).filter_map(|x| self.tile(Point::new(x, y)));
        tiles.map(Tile::symbol).collect()
    }
}

impl common::View for View<'_> {
    type Action = Action;

    fn legal_actions(&self) -> Option<Vec<Action>> {
        Some(self.actions().filter(|_| self.may_act).collect())
    }

    #[inline]
    fn random_action(&self, rng: &mut Rng) -> Option<Action> {
        self.may_act.then(|| {
            let mut exits = self.exits();
            exits.nth(rng.below(exits.len() + 1) as usize).map_or(Action::Wait, Action::Step)
        })
    }
}

impl Serialize for View<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let rows: Vec<String> = (0..self.maze().height()).map(|y| self.row(y)).collect();
        let mut view = serializer.serialize_struct("View", 16)?;
        view.serialize_field("level", &self.level())?;
        view.serialize_field("levels", &self.levels())?;
        view.serialize_field("endless", &self.config().is_endless())?;
        view.serialize_field("ticks", &self.ticks())?;
        view.serialize_field("score", &self.score())?;
        view.serialize_field("health", &self.health())?;
        view.serialize_field("pellets", &self.pellets())?;
        view.serialize_field("pacman", &self.pacman())?;
        view.serialize_field("heading", &self.heading())?;
        view.serialize_field("ghosts", &self.ghosts().collect::<Vec<_>>())?;
        view.serialize_field("scattering", &self.scattering())?;
        view.serialize_field("fruit", &self.fruit())?;
        view.serialize_field("fruit_left", &self.fruit_left())?;
        view.serialize_field("fright_left", &self.fright_left())?;
        view.serialize_field("grace_left", &self.grace_left())?;
        view.serialize_field("rows", &rows)?;
        view.end()
    }
}

/// One ghost, as a [`View`] shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Ghost {
    at: Point,
    mode: Mode,
    temper: Temper,
    heading: Option<Direction>,
    cage_left: u32,
}

impl Ghost {
    /// Where it is.
    pub fn at(self) -> Point {
        self.at
    }

    /// What it is up to.
    pub fn mode(self) -> Mode {
        self.mode
    }

    /// How it hunts.
    pub fn temper(self) -> Temper {
        self.temper
    }

    /// The way of its last step, which it will not take back except from a dead end.
    /// `None` if it is free to go any way: out of the cage, or at the start of a fright.
    pub fn heading(self) -> Option<Direction> {
        self.heading
    }

    /// For how many more ticks it stays caged.
    pub fn cage_left(self) -> u32 {
        self.cage_left
    }
}

use common::{BufferError, Encode, Game, Layout, Outcome, Seat};

use crate::{
    action::Action,
    config::Config,
    direction::Direction,
    game::PacmanGame,
    ghost::Mode,
    maze::{Maze, Point, Tile},
    view::View,
};

const WAIT: usize = Direction::ALL.len();

/// The planes of an observation, in order.
#[derive(Clone, Copy)]
enum Plane {
    Walls,
    Doors,
    Pellets,
    BigPellets,
    Fruit,
    Pacman,
    BehindPacman,
    /// The first of four, one for each temper.
    Hunting,
    Frightened = Self::Hunting as isize + 4,
    Caged,
    BehindGhosts,
    /// The first of five, each filled with one figure.
    Figures,
}

const PLANES: usize = Plane::Figures as usize + 5;
const PLANE_LIMITS: [u8; PLANES] =
    [1, 1, 1, 1, 255, 1, 1, 1, 1, 1, 1, 1, 255, 1, 255, 255, 255, 255, 1];

/// Layout 1. The actions are up, down, left, right and wait, from 0, and the payoff is the score.
///
/// An observation is 19 planes of rows by columns, as tall and as wide as the config's largest
/// mazes. A smaller maze stands at the top left, with wall beyond it. Figures stop at 255.
///
/// | Planes | Hold |
/// |---|---|
/// | 0–3 | walls, cage doors, pellets and big pellets |
/// | 4 | the fruit, as the ticks for which it stays |
/// | 5, 6 | Pac-Man, and the tile that he came from |
/// | 7–10 | hunting ghosts, by [`Temper`](crate::Temper) |
/// | 11 | frightened ghosts |
/// | 12 | caged ghosts, as 1 more than the ticks for which they stay |
/// | 13 | the tiles that ghosts came from, to which they will not turn back |
/// | 14–17 | all the health, the ticks of fright left, the ticks of grace left, and the level |
/// | 18 | all 1 if the ghosts scatter |
impl Encode for PacmanGame {
    const PAYOFF_UNIT: f64 = 10_000.0;

    fn layout(&self) -> Layout {
        layout(self.config())
    }

    #[inline]
    fn action(_: &View<'_>, number: usize) -> Option<Action> {
        let step = Direction::ALL.get(number).copied().map(Action::Step);
        step.or((number == WAIT).then_some(Action::Wait))
    }

    fn number(_: &View<'_>, action: &Action) -> Option<usize> {
        Some(match *action {
            Action::Step(way) => way as usize,
            Action::Wait => WAIT,
        })
    }

    #[inline]
    fn allows(view: &View<'_>, number: usize) -> bool {
        match Direction::ALL.get(number) {
            Some(&way) => view.can_step(way),
            None => number == WAIT && view.may_act,
        }
    }

    fn mask(view: &View<'_>, mask: &mut [bool]) -> Result<(), BufferError> {
        BufferError::check(mask, WAIT + 1)?;
        for (number, allowed) in mask.iter_mut().enumerate() {
            *allowed = Self::allows(view, number);
        }
        Ok(())
    }

    fn observe(view: &View<'_>, observation: &mut [u8]) -> Result<(), BufferError> {
        let layout = layout(view.stage.config);
        BufferError::check(observation, layout.observation_len())?;
        let (area, width) = (layout.observation_len() / PLANES, layout.shape()[2]);
        let (pictures, figures) = observation.split_at_mut(Plane::Figures as usize * area);
        let mut picture = Picture { bytes: pictures, area, width, maze: view.maze() };
        picture.draw_maze(view);
        picture.draw_movers(view);
        let health = view.health().into();
        let all =
            [health, view.fright_left(), view.grace_left(), view.level(), view.scattering().into()];
        figures.chunks_exact_mut(area).zip(all).for_each(|(plane, it)| plane.fill(byte(it)));
        Ok(())
    }

    fn payoffs(&self, payoffs: &mut [f64]) {
        payoffs.fill(self.view(Seat::FIRST).score() as f64);
    }

    fn is_cut_off(outcome: &Outcome) -> bool {
        outcome.reason() == "tick_limit"
    }
}

fn layout(config: &Config) -> Layout {
    let most = |side: fn(&Maze) -> u8| config.mazes().iter().map(side).max().unwrap_or(0).into();
    Layout::planes(1, WAIT + 1, [PLANES, most(Maze::height), most(Maze::width)])
        .with_plane_limits(&PLANE_LIMITS)
}

fn byte(figure: u32) -> u8 {
    figure.try_into().unwrap_or(u8::MAX)
}

/// The planes that show where things are.
struct Picture<'a> {
    bytes: &'a mut [u8],
    area: usize,
    width: usize,
    maze: &'a Maze,
}

impl Picture<'_> {
    #[inline]
    fn set(&mut self, plane: usize, at: Point, value: u8) {
        let place = usize::from(at.y()) * self.width + usize::from(at.x());
        self.bytes[plane * self.area + place] = value;
    }

    fn draw_maze(&mut self, view: &View<'_>) {
        let (walls, others) = self.bytes.split_at_mut(self.area);
        walls.fill(1);
        others.fill(0);
        let grid = &self.maze.grid;
        for spot in grid.spots() {
            let (at, tile) = (grid[spot].point, grid[spot].tile);
            let is_uneaten = view.board.pellets.contains(spot);
            self.set(Plane::Walls as usize, at, (tile == Tile::Wall).into());
            self.set(Plane::Doors as usize, at, (tile == Tile::Door).into());
            let food = if tile == Tile::BigPellet { Plane::BigPellets } else { Plane::Pellets };
            self.set(food as usize, at, is_uneaten.into());
        }
    }

    fn draw_movers(&mut self, view: &View<'_>) {
        if let Some(fruit) = view.fruit() {
            self.set(Plane::Fruit as usize, fruit, byte(view.fruit_left()));
        }
        self.set(Plane::Pacman as usize, view.pacman(), 1);
        self.draw_behind(Plane::BehindPacman, view.pacman(), view.heading());
        for ghost in view.ghosts() {
            let (plane, value) = match ghost.mode() {
                Mode::Hunting => (Plane::Hunting as usize + ghost.temper() as usize, 1),
                Mode::Frightened => (Plane::Frightened as usize, 1),
                Mode::Caged => (Plane::Caged as usize, byte(ghost.cage_left().saturating_add(1))),
            };
            self.set(plane, ghost.at(), value);
            self.draw_behind(Plane::BehindGhosts, ghost.at(), ghost.heading());
        }
    }

    fn draw_behind(&mut self, plane: Plane, at: Point, heading: Option<Direction>) {
        let grid = &self.maze.grid;
        if let Some(way) = heading {
            self.set(plane as usize, grid[grid[grid.spot(at)].toward(way.opposite())].point, 1);
        }
    }
}

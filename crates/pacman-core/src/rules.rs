//! What happens in a tick.
//!
//! **Stability:** the order of events here, and the draws that they take, are frozen with the seed.

use alloc::vec::Vec;
use core::mem;

use common::Rng;

use crate::{
    action::{Action, ActionError},
    config::{Config, FULL_HEALTH},
    difficulty::{Difficulty, FULL_PACE},
    direction::Direction,
    event::Event,
    ghost::{GhostState, Hunt, Mode, Temper, Walker},
    maze::{Maze, Spot, Tile},
    pellets::Pellets,
};

const PELLET_POINTS: u64 = 10;
const BIG_PELLET_POINTS: u64 = 50;
const FIRST_GHOST_POINTS: u32 = 200;
const MOST_GHOST_POINTS: u32 = 1600;
const FRUIT_POINTS_PER_LEVEL: u32 = 100;
/// The ticks after a touch in which no other can hurt.
const GRACE: u32 = 16;
/// The percentages of a maze's pellets that are gone when fruit comes.
const FRUIT_DUE: [u32; 2] = [30, 70];
/// The ticks for which fruit stays.
const FRUIT_STAY: u32 = 96;

/// All that stays the same while one maze is played.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stage<'a> {
    pub config: &'a Config,
    pub maze: &'a Maze,
    /// Counted from 1.
    pub level: u32,
}

impl<'a> Stage<'a> {
    #[inline]
    pub fn new(config: &'a Config, level: u32) -> Self {
        // In an endless game the mazes come round again.
        let (mazes, index) = (config.mazes(), level as usize - 1);
        Self {
            config,
            maze: mazes.get(index).unwrap_or_else(|| &mazes[index % mazes.len()]),
            level,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Fruit {
    pub walker: Walker,
    /// The tick at whose end it leaves.
    pub leaves: u32,
}

/// All that moves or changes in a maze. Timers are kept as the tick at whose end they run out.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Board {
    /// The ticks played in this maze.
    pub tick: u32,
    pub difficulty: Difficulty,
    pub pacman: Walker,
    pub health: u8,
    pub score: u64,
    pub pellets: Pellets,
    pub ghosts: Vec<GhostState>,
    pub fruit: Option<Fruit>,
    pub fright_ends: u32,
    pub grace_ends: u32,
    fruits_come: u8,
    next_ghost_points: u32,
}

impl Board {
    /// The first maze, with room for the later ones.
    pub fn new(config: &Config) -> Self {
        let most_ghosts = config.mazes().iter().map(Maze::ghosts).max().unwrap_or(0);
        let mut board = Self {
            health: FULL_HEALTH,
            pellets: Pellets::with_room_for(config.mazes()),
            ghosts: Vec::with_capacity(most_ghosts),
            ..Self::default()
        };
        board.enter(Stage::new(config, config.first_level()));
        board
    }

    /// Sets up a maze. Only health and score carry over.
    pub fn enter(&mut self, Stage { config, maze, level }: Stage<'_>) {
        let Self { health, score, mut pellets, mut ghosts, .. } = mem::take(self);
        pellets.refill(maze);
        let difficulty = Difficulty::of(config, level);
        let outside = maze.outside.filter(|_| config.red_outside());
        ghosts.clear();
        ghosts.extend(outside.map(GhostState::hunting));
        let caged = (1..).zip(&maze.cages[ghosts.len()..]);
        ghosts
            .extend(caged.map(|(nth, &at)| GhostState::caged(at, nth * difficulty.release_gap())));
        let pacman = Walker::standing(maze.start);
        *self = Self { difficulty, pacman, health, score, pellets, ghosts, ..Self::default() };
    }

    /// Becomes a copy of `other` in the memory that it already has.
    pub fn copy_from(&mut self, other: &Self) {
        let Self { mut pellets, mut ghosts, .. } = mem::take(self);
        pellets.clone_from(&other.pellets);
        ghosts.clone_from(&other.ghosts);
        *self = Self { pellets, ghosts, ..*other };
    }

    #[inline]
    pub fn is_cleared(&self) -> bool {
        self.pellets.left() == 0
    }

    #[inline]
    pub fn is_lost(&self) -> bool {
        self.health == 0
    }

    /// Where the ghosts in `mode` are.
    pub fn ghosts_that_are(&self, mode: Mode) -> impl Iterator<Item = Spot> {
        self.ghosts.iter().filter(move |ghost| ghost.mode == mode).map(|ghost| ghost.walker.at)
    }

    /// The steps that are open to Pac-Man, and then the wait.
    pub fn actions(&self, maze: &Maze) -> impl Iterator<Item = Action> + use<> {
        maze.grid[self.pacman.at].exits.map(Action::Step).chain([Action::Wait])
    }

    /// Pac-Man passes neither walls nor doors.
    #[inline]
    pub fn check_step(&self, maze: &Maze, way: Direction) -> Result<(), ActionError> {
        let here = &maze.grid[self.pacman.at];
        if here.exits.has(way) {
            return Ok(());
        }
        Err(match maze.grid[here.toward(way)].tile {
            Tile::Door => ActionError::Door(way),
            _ => ActionError::Wall(way),
        })
    }

    /// Plays one tick of a legal action. It stops short at the last pellet or the fatal touch.
    ///
    /// Touches are settled after each side has moved, so nobody slips past by swapping tiles.
    #[inline]
    pub fn tick(
        &mut self,
        stage: Stage<'_>,
        action: Action,
        rng: &mut Rng,
        tell: &mut impl FnMut(Event),
    ) {
        self.tick += 1;
        if let Action::Step(way) = action {
            self.pacman.step(&stage.maze.grid, way);
            self.eat_pellet(stage, tell);
            if self.is_cleared() {
                return tell(Event::LevelCleared { level: stage.level });
            }
        }
        self.settle_touches(stage, tell);
        if self.is_lost() {
            return;
        }
        let pace = self.difficulty.pace();
        self.move_ghosts(stage, rng, |ghost, beat| !ghost.rests(beat, pace));
        self.move_fruit(stage, rng);
        self.settle_touches(stage, tell);
        if pace > FULL_PACE && !self.is_lost() {
            self.move_ghosts(stage, rng, |ghost, beat| ghost.hurries(beat, pace));
            self.settle_touches(stage, tell);
        }
        if !self.is_lost() {
            self.run_timers(stage, tell);
        }
    }

    #[inline]
    fn eat_pellet(&mut self, stage: Stage<'_>, tell: &mut impl FnMut(Event)) {
        if !self.pellets.take(self.pacman.at) {
            return;
        }
        let here = &stage.maze.grid[self.pacman.at];
        if here.tile == Tile::Pellet {
            self.score += PELLET_POINTS;
            return tell(Event::Pellet { at: here.point });
        }
        self.score += BIG_PELLET_POINTS;
        self.fright_ends = self.tick.saturating_add(self.difficulty.fright(stage.config.fright()));
        self.next_ghost_points = FIRST_GHOST_POINTS;
        self.ghosts.iter_mut().for_each(GhostState::frighten);
        tell(Event::BigPellet { at: here.point });
    }

    #[inline]
    fn settle_touches(&mut self, stage: Stage<'_>, tell: &mut impl FnMut(Event)) {
        let here = self.pacman.at;
        if self.fruit.is_some_and(|fruit| fruit.walker.at == here) {
            self.eat_fruit(stage, tell);
        }
        if self.ghosts.iter().any(|ghost| ghost.walker.at == here) {
            self.meet_ghosts(stage, tell);
        }
    }

    #[cold]
    fn eat_fruit(&mut self, stage: Stage<'_>, tell: &mut impl FnMut(Event)) {
        let points = FRUIT_POINTS_PER_LEVEL.saturating_mul(stage.level);
        self.fruit = None;
        self.score += u64::from(points);
        self.health = FULL_HEALTH.min(self.health + stage.config.heal());
        tell(Event::FruitEaten { points, health: self.health });
    }

    /// Every frightened ghost here is eaten. The hunting ones hurt once between them.
    #[cold]
    fn meet_ghosts(&mut self, stage: Stage<'_>, tell: &mut impl FnMut(Event)) {
        let mut hunter = None;
        for ((ghost, state), &cage) in (0..).zip(&mut self.ghosts).zip(&stage.maze.cages) {
            match state.mode {
                _ if state.walker.at != self.pacman.at => {}
                Mode::Caged => {}
                Mode::Hunting => hunter = hunter.or(Some(ghost)),
                Mode::Frightened => {
                    let points = self.next_ghost_points;
                    self.next_ghost_points = MOST_GHOST_POINTS.min(2 * points);
                    self.score += u64::from(points);
                    *state = GhostState::caged(cage, self.tick.saturating_add(stage.config.cage()));
                    tell(Event::GhostEaten { ghost, points });
                }
            }
        }
        if let Some(ghost) = hunter
            && self.tick > self.grace_ends
        {
            self.health = self.health.saturating_sub(stage.config.damage());
            self.grace_ends = self.tick.saturating_add(GRACE);
            tell(Event::Hurt { ghost, health: self.health });
        }
    }

    /// Steps the ghosts for which `moves` holds. Each has a beat of its own.
    #[inline]
    fn move_ghosts(
        &mut self,
        stage: Stage<'_>,
        rng: &mut Rng,
        moves: impl Fn(&GhostState, u32) -> bool,
    ) {
        let Some(chaser) = self.ghosts.first() else { return };
        let hunt = Hunt {
            grid: &stage.maze.grid,
            pacman: self.pacman,
            chaser: chaser.walker.at,
            scattering: self.difficulty.scatters(self.tick),
            whims: self.difficulty.whims(),
        };
        for (number, ghost) in self.ghosts.iter_mut().enumerate() {
            if moves(ghost, self.tick.wrapping_add(number as u32)) {
                ghost.step(Temper::of_ghost(number), &hunt, rng);
            }
        }
    }

    /// Fruit wanders at half Pac-Man's pace.
    #[inline]
    fn move_fruit(&mut self, stage: Stage<'_>, rng: &mut Rng) {
        let grid = &stage.maze.grid;
        if let Some(Fruit { walker, .. }) = &mut self.fruit
            && self.tick.is_multiple_of(2)
            && let Some(way) = grid[walker.at].exits.onward(walker.heading).pick(rng)
        {
            walker.step(grid, way);
        }
    }

    #[inline]
    fn run_timers(&mut self, stage: Stage<'_>, tell: &mut impl FnMut(Event)) {
        let fright_is_over = self.tick == self.fright_ends;
        if fright_is_over {
            tell(Event::FrightEnded);
        }
        for (ghost, state) in (0..).zip(&mut self.ghosts) {
            if state.release == self.tick {
                let is_frightened = stage.config.lasting_fright() && self.tick < self.fright_ends;
                state.mode = if is_frightened { Mode::Frightened } else { Mode::Hunting };
                tell(Event::GhostReleased { ghost });
            } else if fright_is_over && state.mode == Mode::Frightened {
                state.mode = Mode::Hunting;
            }
        }
        match self.fruit {
            Some(fruit) if fruit.leaves == self.tick => {
                self.fruit = None;
                tell(Event::FruitLeft);
            }
            // The second fruit waits until the first has gone.
            None if self.fruit_is_due(stage.maze) => {
                let walker = Walker::standing(stage.maze.fruit_entrance);
                self.fruit = Some(Fruit { walker, leaves: self.tick.saturating_add(FRUIT_STAY) });
                self.fruits_come += 1;
                tell(Event::FruitAppeared { at: stage.maze.grid[walker.at].point });
            }
            _ => {}
        }
    }

    #[inline]
    fn fruit_is_due(&self, maze: &Maze) -> bool {
        let all = maze.pellets() + maze.big_pellets();
        let gone = all - self.pellets.left();
        FRUIT_DUE.get(usize::from(self.fruits_come)).is_some_and(|due| 100 * gone >= due * all)
    }
}

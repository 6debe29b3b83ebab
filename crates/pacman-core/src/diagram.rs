//! A view as plain text.

use alloc::vec::Vec;
use core::fmt::{self, Write};

use crate::{ghost::Mode, maze::Point, view::View};

/// The maze in the characters of a maze file, and a line of figures. `G` is a hunting ghost, `w` a
/// frightened one, `z` a caged one, and `F` the fruit.
///
/// ```
/// use pacman_core::common::{Game, Seat, Seed};
/// use pacman_core::{Config, PacmanGame};
///
/// let game = PacmanGame::new(&Config::default().with_mazes("%P.o-G%".parse()), Seed::new(7))?;
/// assert_eq!(game.view(Seat::FIRST).to_string(), "%P.o-z%\nlevel 1, tick 0, health 100, score 0");
/// # Ok::<(), pacman_core::ConfigError>(())
/// ```
impl fmt::Display for View<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut rows: Vec<Vec<char>> =
            (0..self.maze().height()).map(|y| self.row(y).chars().collect()).collect();
        let mut put = |at: Point, mark| rows[usize::from(at.y())][usize::from(at.x())] = mark;
        self.fruit().into_iter().for_each(|at| put(at, 'F'));
        for (mode, mark) in [(Mode::Caged, 'z'), (Mode::Frightened, 'w'), (Mode::Hunting, 'G')] {
            self.ghosts()
                .filter(|ghost| ghost.mode() == mode)
                .for_each(|ghost| put(ghost.at(), mark));
        }
        put(self.pacman(), 'P');
        for row in rows {
            row.into_iter().chain(['\n']).try_for_each(|mark| f.write_char(mark))?;
        }
        let (level, ticks) = (self.level(), self.ticks());
        write!(f, "level {level}, tick {ticks}, health {}, score {}", self.health(), self.score())
    }
}

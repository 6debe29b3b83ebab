//! `pacman-game`, as a user runs it.

mod lines;
mod mazes;
#[cfg(unix)]
mod real_time;
#[cfg(unix)]
mod restoring;
#[cfg(unix)]
mod scores;

use crate::support::Home;

/// One step to the left and three to the right clear it, before the fruit gets near.
const TINY: &str = "\
%%%%%%%%%%%%%%%%
%F        .P o%%
%%%%%%%%%%%%%%%%";

/// A home with `maze.lay` in it.
fn home_with(maze: &str) -> Home {
    let home = Home::new();
    home.write("maze.lay", maze);
    home
}

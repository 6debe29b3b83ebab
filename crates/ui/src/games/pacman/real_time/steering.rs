//! Turns keys and clicks, which come at any time, into one action a tick.

use std::mem;

use pacman_core::{Action, Direction, View};

use crate::games::pacman::picture::cells::Place;

/// A drag of this many columns, or half as many rows, is a turn.
const SWIPE: i32 = 2;

#[derive(Debug, Default)]
pub struct Steering {
    heading: Option<Direction>,
    /// A turn to take at the next opening.
    wish: Option<Direction>,
    /// The first of two turns asked for within one tick, as in a quick dash round a corner.
    hurried: Option<Direction>,
    asked_this_tick: bool,
    /// Where the mouse was pressed, or last turned.
    grip: Option<Place>,
}

impl Steering {
    /// Steering that keeps Pac-Man's present heading, if he has one.
    pub fn continuing(view: View<'_>) -> Self {
        Self { heading: view.heading(), ..Self::default() }
    }

    pub fn turn(&mut self, way: Direction) {
        let is_corner = |first: &Direction| *first != way && *first != way.opposite();
        self.hurried = self.wish.filter(|_| self.asked_this_tick).filter(is_corner);
        self.wish = Some(way);
        self.asked_this_tick = true;
    }

    /// Steers in the direction from Pac-Man to the clicked place.
    pub fn click(&mut self, at: Place, pacman: Place) {
        self.grip = Some(at);
        if let Some(way) = toward(pacman, at) {
            self.turn(way);
        }
    }

    /// A drag steers the way that the mouse moves.
    pub fn drag(&mut self, to: Place) {
        if let Some(way) = toward(*self.grip.get_or_insert(to), to) {
            self.grip = Some(to);
            self.wish = Some(way);
            self.hurried = None;
        }
    }

    /// The action for this tick: a wanted turn if it is open, or else straight on until a wall.
    pub fn action(&mut self, view: View<'_>) -> Action {
        let is_open = |way: &Direction| view.can_step(*way);
        let hurried = mem::take(&mut self.hurried).filter(|&way| Some(way) != self.heading);
        let turn = hurried.filter(is_open).or_else(|| self.wish.take_if(|way| is_open(way)));
        self.heading = turn.or(self.heading);
        self.asked_this_tick = false;
        self.heading.filter(is_open).map_or(Action::Wait, Action::Step)
    }
}

/// The main direction from one place on the screen to another, unless they are very close.
fn toward(from: Place, to: Place) -> Option<Direction> {
    let (dx, dy) = (to.0 - from.0, 2 * (to.1 - from.1));
    match dx.abs() >= dy.abs() {
        _ if dx.abs().max(dy.abs()) < SWIPE => None,
        true if dx < 0 => Some(Direction::Left),
        true => Some(Direction::Right),
        false if dy < 0 => Some(Direction::Up),
        false => Some(Direction::Down),
    }
}

#[cfg(test)]
mod tests {
    use common::{Game, Seat, Seed};
    use pacman_core::{Config, Direction::*, PacmanGame};

    use super::*;

    const MAZE: &str = "\
%%%%%%%
%.. ..%
%%% %.%
%P....%
%%%%%%%";

    /// Where Pac-Man is after each round of keys has been pressed and followed by its ticks.
    fn drive(rounds: &[(&[Direction], usize)]) -> (u8, u8) {
        let config = Config::default().with_mazes([MAZE.parse().unwrap()]);
        let mut game = PacmanGame::new(&config, Seed::new(0)).unwrap();
        let mut steering = Steering::default();
        for &(keys, ticks) in rounds {
            keys.iter().for_each(|&way| steering.turn(way));
            for _ in 0..ticks {
                game.apply(Seat::FIRST, steering.action(game.view(Seat::FIRST))).unwrap();
            }
        }
        let at = game.view(Seat::FIRST).pacman();
        (at.x(), at.y())
    }

    #[test]
    fn pacman_stands_until_steered_and_then_runs_until_a_wall() {
        assert_eq!(drive(&[(&[], 9)]), (1, 3));
        assert_eq!(drive(&[(&[Right], 9)]), (5, 3));
    }

    #[test]
    fn an_early_turn_is_taken_at_the_next_opening_unless_taken_back() {
        assert_eq!(drive(&[(&[Right], 1), (&[Up], 9)]), (3, 1));
        assert_eq!(drive(&[(&[Right], 1), (&[Up], 1), (&[Right], 9)]), (5, 3));
    }

    #[test]
    fn two_turns_within_one_tick_are_both_taken() {
        assert_eq!(drive(&[(&[Right], 2), (&[Up, Left], 9)]), (1, 1));
    }

    #[test]
    fn a_click_points_from_pacman_and_a_drag_from_the_grip() {
        let mut steering = Steering::default();
        steering.click((13, 7), (10, 5));
        assert_eq!(steering.wish, Some(Down));
        steering.drag((12, 7));
        assert_eq!(steering.wish, Some(Down));
        steering.drag((11, 7));
        assert_eq!(steering.wish, Some(Left));
    }
}

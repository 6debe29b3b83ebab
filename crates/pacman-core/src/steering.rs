//! Turns keys, which come at any time, into one action a tick.

use core::mem;

use crate::{Action, Direction, View};

/// Steering for play in real time. Pac-Man runs on until a wall, and a turn that is asked for early
/// is taken at the next opening.
#[derive(Clone, Debug, Default)]
pub struct Steering {
    heading: Option<Direction>,
    /// A turn to take at the next opening.
    wish: Option<Direction>,
    /// The first of two turns asked for within one tick, as in a quick dash round a corner.
    hurried: Option<Direction>,
    asked_this_tick: bool,
}

impl Steering {
    /// Steering that keeps Pac-Man's present heading, if he has one.
    pub fn continuing(view: View<'_>) -> Self {
        Self { heading: view.heading(), ..Self::default() }
    }

    /// Asks for a turn, as a key does. Two quick turns round a corner are both taken.
    pub fn turn(&mut self, way: Direction) {
        let is_corner = |first: &Direction| *first != way && *first != way.opposite();
        self.hurried = self.wish.filter(|_| self.asked_this_tick).filter(is_corner);
        self.wish = Some(way);
        self.asked_this_tick = true;
    }

    /// Asks for a turn in place of any that is waiting, as a joystick or a drag of the mouse does.
    pub fn point(&mut self, way: Direction) {
        self.wish = Some(way);
        self.hurried = None;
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

//! Steering with the mouse.

use pacman_core::Direction;

use crate::games::pacman::picture::cells::Place;

/// A drag of this many columns, or half as many rows, is a turn.
const SWIPE: i32 = 2;

#[derive(Debug, Default)]
pub struct Mouse {
    /// Where the mouse was pressed, or last turned.
    grip: Option<Place>,
}

impl Mouse {
    /// The direction from Pac-Man to the clicked place.
    pub fn click(&mut self, at: Place, pacman: Place) -> Option<Direction> {
        self.grip = Some(at);
        toward(pacman, at)
    }

    /// The way that the mouse has moved, once it has moved far enough.
    pub fn drag(&mut self, to: Place) -> Option<Direction> {
        toward(*self.grip.get_or_insert(to), to).inspect(|_| self.grip = Some(to))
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
    use super::*;

    #[test]
    fn a_click_points_from_pacman_and_a_drag_from_the_grip() {
        let mut mouse = Mouse::default();
        assert_eq!(mouse.click((13, 7), (10, 5)), Some(Direction::Down));
        assert_eq!([(12, 7), (11, 7)].map(|to| mouse.drag(to)), [None, Some(Direction::Left)]);
    }
}

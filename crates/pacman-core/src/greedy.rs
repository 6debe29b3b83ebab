use core::cmp::Reverse;

use common::{Bot, Rng};

use crate::{
    action::Action,
    direction::Exits,
    game::PacmanGame,
    ghost::Mode,
    maze::{Distances, Spot},
    view::View,
};

/// A tile this near to a hunting ghost is unsafe.
const DANGER: u16 = 2;

/// Takes the shortest safe way to the nearest pellet, fruit or frightened ghost.
///
/// A tile is safe if no hunting ghost is within two steps of it. With no safe way to food, the bot
/// goes where the nearest hunting ghost is farthest. Ties go to the first legal action. It draws
/// nothing, and its choices are frozen.
#[derive(Clone, Debug, Default)]
pub struct GreedyBot {
    hunters: Distances,
    food: Distances,
}

impl Bot<PacmanGame> for GreedyBot {
    fn choose(&mut self, view: View<'_>, _: &mut Rng) -> Option<Action> {
        if !view.may_act {
            return None;
        }
        let (grid, board) = (&view.maze().grid, view.board);
        let ghosts = |mode| {
            board.ghosts.iter().filter(move |ghost| ghost.mode == mode).map(|ghost| ghost.walker.at)
        };
        self.hunters.flood(grid, ghosts(Mode::Hunting), |spot| grid[spot].ghost_exits);
        let room = |spot: Spot| self.hunters.get(spot).unwrap_or(u16::MAX);
        let is_safe = |spot: Spot| room(spot) > DANGER;

        let fruit = board.fruit.map(|fruit| fruit.walker.at);
        let food = view.food().chain(fruit).chain(ghosts(Mode::Frightened));
        let safe_exits = |spot| if is_safe(spot) { grid[spot].exits } else { Exits::default() };
        self.food.flood(grid, food, safe_exits);

        view.actions().min_by_key(|&action| {
            let to = match action {
                Action::Step(way) => grid[board.pacman.at].toward(way),
                Action::Wait => board.pacman.at,
            };
            match self.food.get(to).filter(|_| is_safe(to)) {
                Some(steps) => (steps, Reverse(0)),
                None => (u16::MAX, Reverse(room(to))),
            }
        })
    }
}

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
///
/// It looks no further than the nearest food, so a large maze does not make a decision dearer.
#[derive(Clone, Debug, Default)]
pub struct GreedyBot {
    hunters: Distances,
    prey: Distances,
    ways: Distances,
    way_back: Distances,
}

impl Bot<PacmanGame> for GreedyBot {
    fn choose(&mut self, view: View<'_>, _: &mut Rng) -> Option<Action> {
        view.may_act().then(|| self.toward_food(view).or_else(|| self.away_from_hunters(view)))?
    }
}

impl GreedyBot {
    fn toward_food(&mut self, view: View<'_>) -> Option<Action> {
        let Self { hunters, prey, ways, way_back } = self;
        let (grid, board) = (&view.maze().grid, view.board);
        let ghost_exits = |spot: Spot| grid[spot].ghost_exits;
        hunters.flood_until(grid, board.ghosts_that_are(Mode::Hunting), ghost_exits, |_, steps| {
            steps == DANGER
        });
        let is_safe = |spot| hunters.get(spot).is_none();
        let fruit = board.fruit.map(|fruit| fruit.walker.at);
        prey.flood(grid, board.ghosts_that_are(Mode::Frightened).chain(fruit), |_| {
            Exits::default()
        });
        let is_prey = |spot| prey.get(spot).is_some();

        // A frightened ghost in a doorway draws him too, though he cannot follow it there.
        let safe_exits = |spot: Spot| {
            Exits::such_that(|way| {
                let next = grid[spot].toward(way);
                (grid[spot].exits.has(way) || is_prey(next)) && is_safe(next)
            })
        };
        // The flood keeps the order of its sources, so it finds first what the first action reaches.
        let starts =
            view.actions().map(|action| destination(view, action)).filter(|&to| is_safe(to));
        let is_food = |spot, _| board.pellets.contains(spot) || is_prey(spot);
        let food = ways.flood_until(grid, starts, safe_exits, is_food)?;

        let nearer = |spot: Spot| {
            let is_nearer = |next| ways.get(next).map(|steps| steps + 1) == ways.get(spot);
            Exits::such_that(|way| grid[spot].exits.has(way) && is_nearer(grid[spot].toward(way)))
        };
        way_back.flood(grid, [food], nearer);
        view.actions().find(|&action| way_back.get(destination(view, action)).is_some())
    }

    fn away_from_hunters(&mut self, view: View<'_>) -> Option<Action> {
        let (grid, hunters) = (&view.maze().grid, view.board.ghosts_that_are(Mode::Hunting));
        let mut unreached = view.actions().count();
        self.hunters.flood_until(
            grid,
            hunters,
            |spot| grid[spot].ghost_exits,
            |spot, _| {
                unreached -=
                    view.actions().filter(|&action| destination(view, action) == spot).count();
                unreached == 0
            },
        );
        let room = |action| self.hunters.get(destination(view, action)).unwrap_or(u16::MAX);
        view.actions().min_by_key(|&action| Reverse(room(action)))
    }
}

fn destination(view: View<'_>, action: Action) -> Spot {
    let here = view.board.pacman.at;
    match action {
        Action::Step(way) => view.maze().grid[here].toward(way),
        Action::Wait => here,
    }
}

#[cfg(test)]
mod tests {
    use alloc::{string::String, vec::Vec};

    use common::{Game, Seat, Seed, View as _};

    use super::*;
    use crate::config::Config;

    /// The rule as it is worded: every distance in the whole maze, and then the best action.
    fn by_the_rule(view: View<'_>) -> Option<Action> {
        let (grid, board) = (&view.maze().grid, view.board);
        let (mut hunters, mut food) = (Distances::default(), Distances::default());
        hunters.flood(grid, board.ghosts_that_are(Mode::Hunting), |spot| grid[spot].ghost_exits);
        let room = |spot| hunters.get(spot).unwrap_or(u16::MAX);
        let pellets = grid.spots().filter(|&spot| board.pellets.contains(spot));
        let prey =
            board.ghosts_that_are(Mode::Frightened).chain(board.fruit.map(|it| it.walker.at));
        let safe_exits =
            |spot| if room(spot) > DANGER { grid[spot].exits } else { Exits::default() };
        food.flood(grid, pellets.chain(prey), safe_exits);
        view.actions().min_by_key(|&action| {
            let to = destination(view, action);
            match food.get(to).filter(|_| room(to) > DANGER) {
                Some(steps) => (steps, Reverse(0)),
                None => (u16::MAX, Reverse(room(to))),
            }
        })
    }

    fn random_maze(rng: &mut Rng) -> String {
        let (width, height) = (1 + rng.below(9) as usize, 1 + rng.below(9) as usize);
        let mut tiles: Vec<_> =
            (0..width * height).map(|_| *rng.pick(b"%%%%--GGo.            ").unwrap()).collect();
        tiles[rng.below((width * height) as u32) as usize] = b'P';
        tiles
            .chunks(width)
            .flat_map(|row| row.iter().chain(b"\n"))
            .map(|&tile| char::from(tile))
            .collect()
    }

    #[test]
    fn looking_only_nearby_gives_the_choice_of_the_rule() {
        let (mut rng, mut bot, mut ticks) = (Seed::new(1).chance(), GreedyBot::default(), 0);
        while ticks < 30_000 {
            let Ok(maze) = random_maze(&mut rng).parse() else { continue };
            let config = Config::default().with_mazes([maze]).with_damage(1).with_max_ticks(200);
            let mut game =
                PacmanGame::new(&config.with_harder(3).with_lasting_fright(true), Seed::new(ticks))
                    .unwrap();
            while let Some(action) = game.view(Seat::FIRST).random_action(&mut rng) {
                let view = game.view(Seat::FIRST);
                assert_eq!(bot.choose(view, &mut rng), by_the_rule(view), "\n{view}");
                game.apply(Seat::FIRST, action).unwrap();
                ticks += 1;
            }
        }
    }

    #[test]
    fn a_decision_in_the_largest_maze_looks_at_a_few_tiles() {
        let maze = (".".repeat(255) + "\n").repeat(255).replacen("..", "PG", 1).parse().unwrap();
        let mut game =
            PacmanGame::new(&Config::default().with_mazes([maze]), Seed::new(1)).unwrap();
        let (mut bot, mut rng, mut tiles) = (GreedyBot::default(), Seed::new(1).chance(), 0);
        for _ in 0..2000 {
            game.apply(Seat::FIRST, bot.choose(game.view(Seat::FIRST), &mut rng).unwrap()).unwrap();
            tiles += [&bot.hunters, &bot.ways, &bot.way_back]
                .map(|flood| flood.reached().len())
                .iter()
                .sum::<usize>();
        }
        assert!(tiles < 2000 * 50, "{tiles}");
    }
}

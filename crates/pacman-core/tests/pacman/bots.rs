use std::collections::HashSet;

use pacman_core::{
    Action, Config, Direction, Event, GreedyBot, PacmanGame, SearchBot, View,
    common::{Bot, RandomBot, Rng, Seat, Seed, View as _},
};

use crate::table::{RELEASE_GAP, Table};

fn choice(bot: &mut impl Bot<PacmanGame>, table: &Table) -> Option<Action> {
    bot.choose(table.view(), &mut Seed::new(0).bot(Seat::FIRST, 0))
}

#[test]
fn a_random_action_is_the_drawn_one_of_the_legal_ones() {
    let mut table = Table::with(&Config::default(), 3);
    let mut rng = Seed::new(3).chance();
    while table.reason().is_none() {
        let legal = table.view().legal_actions().unwrap();
        let drawn = *rng.clone().pick(&legal).unwrap();
        assert_eq!(table.view().random_action(&mut rng), Some(drawn));
        table.act(drawn);
    }
    assert_eq!(choice(&mut RandomBot, &table), None);
}

#[test]
fn greedy_goes_for_the_nearest_pellet_unless_a_ghost_guards_it() {
    let mut table = Table::new("%%%%%%%%%%%\n%.    P .G%\n%%%%%%%%%%%");
    assert_eq!(choice(&mut GreedyBot::default(), &table), Some(Direction::Right.into()));
    table.wait(RELEASE_GAP);
    assert_eq!(choice(&mut GreedyBot::default(), &table), Some(Direction::Left.into()));
}

#[test]
fn search_clears_the_default_game() {
    for seed in 0..2 {
        let table = Table::with(&Config::default(), seed).finish(&mut SearchBot::default());
        assert_eq!(table.reason(), Some("cleared"));
    }
}

#[test]
fn search_finds_a_pellet_far_beyond_its_horizon() {
    let maze = format!("%{}P{}.%", " ".repeat(50), " ".repeat(200));
    for nodes in [0, 1000] {
        let table = Table::new(&maze).finish(&mut SearchBot::with_nodes(nodes));
        assert_eq!((table.reason(), table.view().ticks()), (Some("cleared"), 201));
    }
}

#[test]
fn search_keeps_nothing_between_decisions() {
    let (mut table, mut veteran) = (Table::with(&Config::default(), 5), SearchBot::default());
    for _ in 0..300 {
        assert_eq!(choice(&mut veteran, &table), choice(&mut SearchBot::default(), &table));
        table.ask(&mut veteran);
    }
}

#[test]
fn every_seed_gives_its_own_game() {
    let game = |seed| {
        let table = Table::with(&Config::default(), seed).finish(&mut RandomBot);
        serde_json::to_string(&table.view()).unwrap()
    };
    assert_eq!((0..100).map(game).collect::<HashSet<_>>().len(), 100);
}

/// A stand-in for a person: it means to play greedily, but in some ticks of a hundred it is late
/// on the keys and just runs on.
struct Clumsy(GreedyBot, u32);

impl Bot<PacmanGame> for Clumsy {
    fn choose(&mut self, view: View<'_>, rng: &mut Rng) -> Option<Action> {
        let meant = self.0.choose(view, rng)?;
        let onward = view.heading().filter(|&way| view.can_step(way));
        Some(if rng.below(100) < self.1 {
            onward.map_or(Action::Wait, Action::Step)
        } else {
            meant
        })
    }
}

/// How many of 50 games got past each level.
fn levels_cleared(late: u32) -> [u32; 4] {
    let mut cleared = [0; 4];
    for seed in 0..50 {
        let mut table = Table::with(&Config::default(), seed);
        let mut player = Clumsy(GreedyBot::default(), late);
        for event in std::iter::from_fn(|| table.ask(&mut player)).flatten() {
            if let Event::LevelCleared { level, .. } = event {
                cleared[level as usize - 1] += 1;
            }
        }
    }
    cleared
}

#[test]
fn a_clumsy_player_clears_the_first_maze_and_has_to_work_for_the_last() {
    let [first, .., last] = levels_cleared(50);
    assert!(first >= 42 && last <= 2, "{first} and {last} of 50");
    let [.., last] = levels_cleared(15);
    assert!((15..=40).contains(&last), "{last} of 50");
}

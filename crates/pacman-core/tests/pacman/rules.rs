//! One test for each sentence of the rules.

use pacman_core::{
    Action, ActionError, Config, Direction, Event, Mode, Point, Tile,
    common::{Game, Score, Seat, View as _},
};

use crate::table::{RELEASE_GAP, Table, config, xy};

/// A corridor of one row would wrap round; this one is walled in.
fn corridor(row: &str) -> String {
    let wall = "%".repeat(row.len() + 2);
    format!("{wall}\n%{row}%\n{wall}")
}

fn hurts(events: &[Event]) -> usize {
    events.iter().filter(|event| matches!(event, Event::Hurt { .. })).count()
}

fn ghost_points(events: &[Event]) -> Vec<u32> {
    let points = |event: &Event| match event {
        Event::GhostEaten { points, .. } => Some(*points),
        _ => None,
    };
    events.iter().filter_map(points).collect()
}

#[test]
fn a_wall_or_a_door_refuses_a_step_and_no_time_passes() {
    let mut table = Table::new(&corridor("G-P."));
    let before = table.game.clone();
    let mut step = |way| table.game.apply(Seat::FIRST, Action::Step(way)).err();
    assert_eq!(step(Direction::Up), Some(ActionError::Wall(Direction::Up)));
    assert_eq!(step(Direction::Left), Some(ActionError::Door(Direction::Left)));
    assert_eq!(table.game.apply(Seat::new(1), Action::Wait), Err(ActionError::NotYourTurn));
    assert_eq!(table.game, before);
    assert_eq!(table.view().legal_actions().unwrap(), [Direction::Right.into(), Action::Wait]);
    assert_eq!(table.game.view(Seat::new(1)).legal_actions().unwrap(), []);
}

#[test]
fn an_opening_in_the_border_wraps_unless_a_wall_is_opposite() {
    let mut table = Table::new("%% % %\n P   .\n%% %%%");
    table.play("dww");
    assert_eq!(xy(table.view().pacman()), (2, 2));
    table.play("wddw");
    assert!(!table.view().can_step(Direction::Up));
    table.play("saaaaa");
    assert_eq!((xy(table.view().pacman()), table.reason()), ((5, 1), Some("cleared")));
}

#[test]
fn pellets_score_once_and_the_last_one_wins() {
    let mut table = Table::new(&corridor("P.o......."));
    table.play("dad");
    assert_eq!((table.view().score(), table.view().pellets()), (10, 8));
    assert_eq!(table.view().tile(Point::new(2, 1)), Some(Tile::Floor));
    table.play("d");
    assert_eq!(table.view().score(), 60);
    table.play("ddddddd");
    let outcome = table.game.outcome().unwrap();
    assert_eq!((outcome.winners(), outcome.scores()), (&[Seat::FIRST][..], &[Score::new(130)][..]));
    assert_eq!(table.game.apply(Seat::FIRST, Action::Wait), Err(ActionError::GameOver));
}

#[test]
fn health_and_score_carry_over_to_the_next_maze() {
    let mazes = [corridor(".PG"), corridor("GP..")].map(|maze| maze.parse().unwrap());
    let mut table = Table::with(&Config::default().with_mazes(mazes), 0);
    table.wait(RELEASE_GAP + 1);
    let events = table.play("a");
    assert!(matches!(events[..], [Event::Pellet { .. }, Event::LevelCleared { level: 1, .. }]));
    let view = table.view();
    assert_eq!((view.level(), view.health(), view.score(), view.pellets()), (2, 75, 10, 2));
    assert_eq!((xy(view.pacman()), view.grace_left(), table.reason()), ((2, 1), 0, None));
    assert_eq!(table.ghost(0).mode(), Mode::Caged);
}

#[test]
fn the_tick_limit_is_a_loss_unless_its_last_tick_wins() {
    let config = config(&corridor("P.")).with_max_ticks(3);
    for (keys, reason, winners) in [("...", "tick_limit", 0), ("..d", "cleared", 1)] {
        let mut table = Table::with(&config, 0);
        table.play(keys);
        let outcome = table.game.outcome().unwrap();
        assert_eq!((outcome.reason(), outcome.winners().len()), (reason, winners));
    }
}

#[test]
fn a_caged_ghost_is_harmless() {
    let mut table = Table::new(&corridor("PG ."));
    assert_eq!(table.play("d.a"), []);
}

#[test]
fn swapping_tiles_with_a_hunting_ghost_hurts() {
    let mut table = Table::new(&corridor(".PG"));
    table.wait(RELEASE_GAP);
    assert_eq!(hurts(&table.play("d")), 1);
    assert_eq!((xy(table.view().pacman()), xy(table.ghost(0).at())), ((3, 1), (2, 1)));
    assert_eq!(table.view().health(), 75);
}

#[test]
fn touches_hurt_once_a_tick_and_never_within_the_grace() {
    let config = config(&corridor(".GGPGG")).with_damage(1);
    let mut table = Table::with(&config, 0);
    let mut hurt_at = Vec::new();
    while table.reason().is_none() {
        let count = hurts(&table.wait(1));
        hurt_at.extend([table.view().ticks()].repeat(count));
    }
    assert_eq!((hurt_at.len(), table.reason()), (100, Some("caught")));
    assert_eq!(hurt_at.windows(2).map(|pair| pair[1] - pair[0]).min(), Some(17));
}

#[test]
fn health_stops_at_zero() {
    let mut table = Table::with(&config(&corridor(".PG")).with_damage(60), 0);
    while table.reason().is_none() {
        table.wait(1);
    }
    assert_eq!(table.view().health(), 0);
    assert_eq!(table.game.outcome().unwrap().winners(), []);
}

#[test]
fn a_fright_lasts_48_ticks_and_a_second_big_pellet_restarts_it() {
    let mut table = Table::new(&corridor("Poo.%G "));
    table.wait(RELEASE_GAP);
    table.play("d");
    table.wait(20);
    assert_eq!(table.view().fright_left(), 28);
    table.play("d");
    table.wait(47);
    assert_eq!(table.ghost(0).mode(), Mode::Frightened);
    assert!(table.wait(1).contains(&Event::FrightEnded));
    assert_eq!(table.ghost(0).mode(), Mode::Hunting);
}

#[test]
fn an_eaten_ghost_is_caged_for_32_ticks_and_comes_out_frightened_while_the_fright_lasts() {
    let mut table = Table::new(&corridor(".  PoG"));
    table.wait(RELEASE_GAP);
    while ghost_points(&table.play("d")).is_empty() {}
    assert_eq!((table.view().score(), table.view().health()), (250, 100));
    let ghost = table.ghost(0);
    assert_eq!((ghost.mode(), xy(ghost.at()), ghost.cage_left()), (Mode::Caged, (6, 1), 32));
    table.wait(31);
    assert_eq!(table.ghost(0).mode(), Mode::Caged);
    assert!(matches!(table.wait(1)[..], [Event::GhostReleased { ghost: 0, .. }]));
    assert_eq!(table.ghost(0).mode(), Mode::Frightened);
    assert!(table.view().fright_left() > 0);
}

#[test]
fn ghosts_in_one_fright_are_worth_200_400_800_and_then_1600_each() {
    let config = config(&corridor("....PoGGGGG")).with_damage(0).with_fright(500).with_cage(500);
    let mut table = Table::with(&config, 0);
    table.wait(5 * RELEASE_GAP);
    let mut events = table.play("d");
    events.extend(table.wait(100));
    assert_eq!(ghost_points(&events), [200, 400, 800, 1600, 1600]);
    assert_eq!(table.view().score(), 50 + 4600);
}

#[test]
fn fruit_comes_at_30_and_70_percent_and_leaves_if_not_eaten() {
    let row = format!("F{}P..........", " ".repeat(60));
    let mut table = Table::new(&corridor(&row));
    let appears = |events: Vec<Event>| matches!(events.last(), Some(Event::FruitAppeared { .. }));
    for (before, due) in [("dd", "d"), ("ddd", "d")] {
        table.play(before);
        assert_eq!(table.view().fruit(), None);
        assert!(appears(table.play(due)));
        assert_eq!(table.view().fruit().map(xy), Some((1, 1)));
        table.wait(95);
        assert!(table.view().fruit().is_some_and(|fruit| fruit.x() > 40));
        assert_eq!(table.wait(1), [Event::FruitLeft]);
    }
    table.play("dd");
    assert_eq!(table.wait(200), []);
}

#[test]
fn fruit_scores_by_level_and_heals_up_to_100() {
    let mazes = [corridor(".PG"), corridor(".P.F")].map(|maze| maze.parse().unwrap());
    for (heal, health) in [(10, 85), (40, 100)] {
        let mut table =
            Table::with(&Config::default().with_mazes(mazes.clone()).with_heal(heal), 0);
        table.wait(RELEASE_GAP + 1);
        table.play("ad");
        let events = table.play("d");
        assert!(matches!(events[0], Event::FruitEaten { points: 200, .. }));
        assert_eq!((table.view().health(), table.view().score()), (health, 220));
    }
}

//! How the ghosts move. Whims make single games differ, so tempers are judged over many seeds.

use std::collections::HashSet;

use pacman_core::{Config, Direction, Event, Mode, Temper, Tile, common::RandomBot};

use crate::table::{RELEASE_GAP, Table, config, xy};

fn steps_taken(table: &mut Table, ticks: u32) -> usize {
    let moves = |_: &u32| {
        let before = table.ghost(0).at();
        table.wait(1);
        table.ghost(0).at() != before
    };
    (0..ticks).filter(moves).count()
}

#[test]
fn a_hunting_ghost_rests_one_tick_in_eight_and_a_frightened_one_every_second() {
    let mut table = Table::new("%%%%%%%%%\n%Po.%G  %\n%%%%%%%%%");
    assert_eq!(steps_taken(&mut table, RELEASE_GAP), 0);
    assert_eq!(steps_taken(&mut table, 80), 70);
    table.play("d");
    assert_eq!(steps_taken(&mut table, 40), 20);
}

#[test]
fn ghosts_leave_one_after_another_in_the_order_of_their_digits() {
    let mut table = Table::new("%%%%%%%%%%%\n%P.%4 G 2%%\n%%%%%%%%%%%");
    let ghosts: Vec<_> = table.view().ghosts().map(|it| (it.at().x(), it.temper())).collect();
    assert_eq!(ghosts, [(6, Temper::Chaser), (8, Temper::Ambusher), (4, Temper::Flanker)]);
    for number in 0..3 {
        assert_eq!(table.wait(RELEASE_GAP - 1), []);
        assert!(
            matches!(table.wait(1)[..], [Event::GhostReleased { ghost, .. }] if ghost == number)
        );
    }
}

#[test]
fn ghosts_leave_the_cage_and_never_go_back_in() {
    let mut table = Table::with(&Config::default().with_damage(0), 1);
    let in_cage = |(x, y)| (10..=16).contains(&x) && (5..=6).contains(&y);
    table.wait(4 * RELEASE_GAP + 8);
    for _ in 0..2000 {
        table.wait(1);
        assert!(!table.view().ghosts().any(|ghost| in_cage(xy(ghost.at()))));
    }
}

#[test]
fn a_ghost_passes_a_door_between_two_corridors() {
    let mut table = Table::with(&config("%%%%%\n%G- %\n%.%.%\n%.P.%\n%%%%%").with_damage(0), 0);
    let visit = |_| {
        table.wait(1);
        xy(table.ghost(0).at())
    };
    assert!((0..300).map(visit).collect::<HashSet<_>>().contains(&(2, 1)));
}

#[test]
fn nobody_ever_stands_in_a_wall() {
    let config = Config::default().with_damage(0).with_max_ticks(1500);
    for maze in config.mazes() {
        let mut table = Table::with(&config.clone().with_mazes([maze.clone()]), 2);
        while table.ask(&mut RandomBot).is_some() {
            let view = table.view();
            let mut walkers = view.fruit().into_iter().chain([view.pacman()]);
            assert!(walkers.all(|at| !matches!(view.tile(at), Some(Tile::Wall | Tile::Door))));
            assert!(view.ghosts().all(|ghost| view.tile(ghost.at()) != Some(Tile::Wall)));
        }
    }
}

/// The way that ghost `number` most often takes first, from the middle of an open room, when it is
/// released into a chase. `keys` are Pac-Man's last steps before then, and the other ghosts are
/// walled in along the top.
fn first_step(number: usize, pacman: (usize, usize), chaser_x: usize, keys: &str) -> Direction {
    let mut rows = vec![vec!['%'; 31]; 31];
    rows[3..30].iter_mut().for_each(|row| row[1..30].fill(' '));
    // The fifth to eighth ghosts have the four tempers again, and come out after the scatter.
    let subject = 4 + number;
    rows[1][chaser_x] = '0';
    (1..subject).for_each(|other| rows[1][4 + 2 * other] = '1');
    (rows[15][15], rows[pacman.1][pacman.0], rows[29][1]) = ('9', 'P', '.');
    let maze: Vec<String> = rows.iter().map(|row| row.iter().collect()).collect();
    let config = config(&maze.join("\n"));

    let step = |seed| {
        let mut table = Table::with(&config, seed);
        table.wait(RELEASE_GAP * (subject as u32 + 1) - keys.len() as u32);
        table.play(keys);
        assert_eq!(table.ghost(subject).mode(), Mode::Hunting);
        while table.ghost(subject).heading().is_none() {
            table.wait(1);
        }
        table.ghost(subject).heading()
    };
    let steps: Vec<_> = (0..15).filter_map(step).collect();
    let times_taken = |way: &Direction| steps.iter().filter(|&step| step == way).count();
    Direction::ALL.into_iter().max_by_key(times_taken).unwrap()
}

#[test]
fn the_chaser_goes_straight_at_pacman_and_the_ambusher_ahead_of_him() {
    // Pac-Man ends up two tiles to the ghost's right, heading down.
    assert_eq!(first_step(0, (17, 14), 1, "s"), Direction::Right);
    assert_eq!(first_step(1, (17, 14), 1, "s"), Direction::Down);
}

#[test]
fn the_flanker_comes_from_the_side_away_from_the_chaser() {
    assert_eq!(first_step(2, (15, 7), 1, "s"), Direction::Right);
    assert_eq!(first_step(2, (15, 7), 29, "s"), Direction::Left);
}

#[test]
fn a_frightened_ghost_flees() {
    let config = config("%%%%%%%%%%%%%%%%\n%.Po    G      %\n%%%%%%%%%%%%%%%%");
    let flees = |&seed: &u64| {
        let mut table = Table::with(&config, seed);
        table.wait(RELEASE_GAP);
        table.play("d");
        table.ghost(0).heading() == Some(Direction::Right)
    };
    assert!((0..100).filter(flees).count() > 70);
}

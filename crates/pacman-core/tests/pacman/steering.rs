use pacman_core::{
    Config,
    Direction::{self, *},
    PacmanGame, Steering,
    common::{Game, Seat, Seed},
};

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

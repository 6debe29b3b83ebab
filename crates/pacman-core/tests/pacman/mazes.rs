use pacman_core::{
    Config, Maze, MazeError, Point, SearchBot, Tile,
    common::{Level, RandomBot},
};
use proptest::{prelude::*, test_runner::RngSeed};

use crate::table::Table;

const MAZE: &str = "%%%%%%%\n .Po-G\n%%%%%%%";

fn fault(text: &str) -> MazeError {
    text.parse::<Maze>().unwrap_err()
}

#[test]
fn a_maze_is_read_however_an_editor_saved_it() {
    let texts = [
        format!("{MAZE}\n"),
        format!("\u{feff}{MAZE}"),
        format!("\n  \n{MAZE}\n\n \t\n"),
        MAZE.replace('\n', "\r\n"),
        MAZE.replace('\n', "\r\r\n"),
        MAZE.replace('\n', "\r"),
        MAZE.replace('\n', " \t \n"),
        MAZE.replace('%', "#"),
    ];
    for text in texts {
        assert_eq!(text.parse::<Maze>().unwrap().to_string(), MAZE, "{text:?}");
    }
}

#[test]
fn short_rows_are_padded_with_floor() {
    let maze: Maze = MAZE.parse().unwrap();
    assert_eq!((maze.width(), maze.height()), (7, 3));
    assert_eq!((maze.pellets(), maze.big_pellets(), maze.ghosts()), (1, 1, 1));
    assert_eq!(maze.tile(Point::new(6, 1)), Some(Tile::Floor));
    assert_eq!(maze.tile(Point::new(7, 1)), None);
}

#[test]
fn each_fault_is_named_with_its_place_in_the_file() {
    assert_eq!(fault(" \n\n"), MazeError::Empty);
    assert_eq!(fault("%.%"), MazeError::NoPacman);
    assert_eq!(fault("%PG%"), MazeError::NoPellet);
    assert_eq!(fault("\n\nP.\n.P"), MazeError::SecondPacman { line: 4, column: 2 });
    assert_eq!(fault("FP.F"), MazeError::SecondFruit { line: 1, column: 4 });
    assert_eq!(fault("\r\n%P-o%"), MazeError::UnreachablePellet { line: 2, column: 4 });
    assert_eq!(fault("%P.%F%"), MazeError::UnreachableFruit { line: 1, column: 5 });
    let unknown = MazeError::UnknownCharacter { character: '豆', line: 2, column: 3 };
    assert_eq!(fault("P.\n..豆"), unknown);
}

#[test]
fn a_maze_is_at_most_255_by_255() {
    let field = |width, height| (".".repeat(width) + "\n").repeat(height).replacen('.', "P", 1);
    assert_eq!(field(255, 255).parse::<Maze>().unwrap().pellets(), 255 * 255 - 1);
    assert_eq!(fault(&field(256, 1)), MazeError::TooWide { line: 1 });
    assert_eq!(fault(&field(1, 256)), MazeError::TooHigh { line: 256 });
    assert_eq!(fault(&"%".repeat(Maze::MAX_BYTES + 1)), MazeError::TooLong);
}

#[test]
fn the_largest_maze_can_be_full_of_ghosts() {
    let maze = ("G".repeat(255) + "\n").repeat(255).replacen("GGG", "P .", 1);
    let table = Table::new(&maze).finish(&mut SearchBot::default());
    assert_eq!((table.view().ghosts().len(), table.reason()), (255 * 255 - 3, Some("cleared")));
}

#[test]
fn the_built_in_mazes_grow_fit_a_screen_and_have_tunnels_but_no_dead_end() {
    let config = Config::default();
    assert!(config.mazes().is_sorted_by(|one, next| one.pellets() < next.pellets()));
    for maze in config.mazes() {
        let (width, height) = (maze.width(), maze.height());
        assert!(width <= 40 && height <= 20 && maze.ghosts() == 4);
        let open = |x, y| maze.tile(Point::new(x % width, y % height)) != Some(Tile::Wall);
        assert!((0..height).any(|y| open(0, y) && open(width - 1, y)));
        for (x, y) in (0..width).flat_map(|x| (0..height).map(move |y| (x, y))) {
            let around = [(x + 1, y), (x + width - 1, y), (x, y + 1), (x, y + height - 1)];
            let exits = around.iter().filter(|&&(x, y)| open(x, y)).count();
            let has_food =
                matches!(maze.tile(Point::new(x, y)), Some(Tile::Pellet | Tile::BigPellet));
            assert!(!has_food || exits >= 2, "a dead end at {x}, {y} of\n{maze}");
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_maze_that_is_read_survives_its_text_and_can_be_played(
        text in "([%#.oG7 -]{0,5}\r?\n){0,3}[% F]?P[.o]([%#.oG7 -]{0,5}\n){0,3}",
        seed: u64,
    ) {
        if let Ok(maze) = text.parse::<Maze>() {
            let again: Maze = maze.to_string().parse().unwrap();
            prop_assert_eq!((again.width(), again.height()), (maze.width(), maze.height()));
            prop_assert_eq!(&again, &maze);

            let table = Table::with(&Config::default().with_mazes([maze]).with_max_ticks(200), seed);
            prop_assert!(table.clone().finish(&mut RandomBot).reason().is_some());
            prop_assert!(table.finish(&mut SearchBot::at_level(Level::MIN)).reason().is_some());
        }
    }
}

//! Go, as a dependent sees it.

mod collections;
mod counting;
mod editing;
mod faults;
mod game;
mod gtp;
mod habits;
mod mending;
mod pictures;
mod records;
mod reference;
mod resuming;
mod rules;
mod search;
mod text;

use board_core::go::{Color, Point, Position, Rules, Size, Step, sgf};
use proptest::test_runner::{Config, RngSeed};

fn point(name: &str) -> Point {
    name.parse().unwrap()
}

fn points(names: &str) -> Vec<Point> {
    names.split_whitespace().map(point).collect()
}

fn size(text: &str) -> Size {
    text.parse().unwrap()
}

/// Rows from the top, between spaces.
fn diagram(rows: &str, rules: impl Into<Rules>) -> Position {
    let rows: Vec<_> = rows.split_whitespace().collect();
    let size = Size::new(rows[0].len(), rows.len()).unwrap();
    let mut position = Position::new(size, rules);
    for (point, symbol) in size.rows().flatten().zip(rows.concat().chars()) {
        let stone = Color::ALL.into_iter().find(|color| color.symbol() == symbol);
        position.force(Step::Setup(point, stone)).unwrap();
    }
    position
}

/// Plays moves written as `b C1 C2 w A2`.
fn play(position: &mut Position, moves: &str) {
    let mut color = Color::Black;
    for word in moves.split_whitespace() {
        match word {
            "b" => color = Color::Black,
            "w" => color = Color::White,
            _ => _ = position.play_as(color, word.parse().unwrap()).unwrap(),
        }
    }
}

fn record(file: impl AsRef<[u8]>) -> sgf::Game {
    sgf::read(file.as_ref()).next().expect("a game").unwrap()
}

fn replay(file: impl AsRef<[u8]>) -> Position {
    record(file).replay().into_position().unwrap()
}

fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(19), failure_persistence: None, ..Config::default() }
}

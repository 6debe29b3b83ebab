//! A labelled position, and its form in a file. All numbers are little-endian.
//!
//! | Field | Form |
//! |---|---|
//! | lines of the board, handicap stones, moves | three `u16` |
//! | the handicap stones, and then the moves | a `u16` each: the point's number, or the board's area for a pass |
//! | komi, lead, chance of winning, deviation of the score | four `f32` |
//! | owners | an `i8` for each point, 127 for the mover's |
//! | policy | a `u16` for each point and the pass, 65,535 for certain |

use board_core::go::{Move, Point, Position, RuleSet, Size};

/// The start of a game under area scoring.
#[derive(Clone)]
pub struct Game {
    pub size: Size,
    pub komi: f32,
    pub handicap: Vec<Point>,
    pub moves: Vec<Move>,
}

/// What KataGo says of the position after a game's moves, for the player to move.
pub struct Label {
    pub game: Game,
    /// After the komi.
    pub lead: f32,
    pub chance: f32,
    pub deviation: f32,
    pub owners: Vec<i8>,
    pub policy: Vec<u16>,
}

impl Game {
    pub fn position(&self) -> Position {
        let mut position = Position::new(self.size, RuleSet::Chinese);
        if !self.handicap.is_empty() {
            position.place_handicap(&self.handicap).expect("the handicap was placed before");
        }
        for &played in &self.moves {
            position.play(played).expect("the move was played before");
        }
        position
    }
}

impl Label {
    pub fn to_bytes(&self) -> Vec<u8> {
        let Game { size, komi, handicap, moves } = &self.game;
        let number = |point: Point| point.row() * size.width() + point.column();
        let header = [size.width(), handicap.len(), moves.len()].into_iter();
        let numbers = header
            .chain(handicap.iter().copied().map(number))
            .chain(moves.iter().map(|played| played.point().map_or(size.area(), number)));
        let mut bytes: Vec<u8> = numbers.flat_map(|number| (number as u16).to_le_bytes()).collect();
        bytes
            .extend([*komi, self.lead, self.chance, self.deviation].map(f32::to_le_bytes).concat());
        bytes.extend(self.owners.iter().map(|&owner| owner as u8));
        bytes.extend(self.policy.iter().flat_map(|odds| odds.to_le_bytes()));
        bytes
    }
}

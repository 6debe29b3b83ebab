//! A labelled position, and its form in a file. All numbers are little-endian.
//!
//! | Field | Form |
//! |---|---|
//! | lines of the board, handicap stones, moves | three `u16` |
//! | the handicap stones, and then the moves | a `u16` each: the point's number, or the board's area for a pass |
//! | komi, lead, chance of winning, deviation of the score | four `f32` |
//! | owners | an `i8` for each point, 127 for the mover's |
//! | policy | a `u16` for each point and the pass, 65,535 for certain |

use alloc::vec::Vec;

use crate::go::{Move, Point, Position, RuleSet, Size};

/// The start of a game under area scoring.
#[derive(Clone, Debug)]
pub struct Game {
    /// The board.
    pub size: Size,
    /// White's points.
    pub komi: f32,
    /// Black's stones before the first move.
    pub handicap: Vec<Point>,
    /// The moves so far.
    pub moves: Vec<Move>,
}

/// What KataGo says of the position after a game's moves, for the player to move.
#[derive(Debug)]
pub struct Label {
    /// The game up to the position.
    pub game: Game,
    /// The lead in points, after the komi.
    pub lead: f32,
    /// The chance of winning.
    pub chance: f32,
    /// The standard deviation of the final score.
    pub deviation: f32,
    /// For each point, from 127 for the mover's to −127 for the opponent's.
    pub owners: Vec<i8>,
    /// The odds of each point and then of the pass, 65,535 for certain.
    pub policy: Vec<u16>,
}

impl Game {
    /// The position after the moves. It panics if one of them is illegal.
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
    /// Takes one label from the start of `bytes`. `None` if they hold anything else.
    pub fn read(bytes: &mut &[u8]) -> Option<Self> {
        fn take<const N: usize, T>(
            bytes: &mut &[u8],
            count: usize,
            read: fn([u8; N]) -> T,
        ) -> Option<Vec<T>> {
            Some(bytes.split_off(..N * count)?.as_chunks().0.iter().copied().map(read).collect())
        }
        let number = |bytes| usize::from(u16::from_le_bytes(bytes));
        let [lines, handicap, moves] = take(bytes, 3, number)?.try_into().ok()?;
        let size = Size::square(lines).ok()?;
        let point =
            |number| Point::new(number % lines, number / lines).filter(|&at| size.contains(at));
        let handicap =
            take(bytes, handicap, number)?.into_iter().map(point).collect::<Option<_>>()?;
        let moves = take(bytes, moves, number)?.into_iter();
        let moves = moves.map(|number| point(number).map_or(Move::Pass, Move::Play)).collect();
        let [komi, lead, chance, deviation] =
            take(bytes, 4, f32::from_le_bytes)?.try_into().ok()?;
        let owners = take(bytes, size.area(), i8::from_le_bytes)?;
        let policy = take(bytes, size.area() + 1, u16::from_le_bytes)?;
        Some(Self {
            game: Game { size, komi, handicap, moves },
            lead,
            chance,
            deviation,
            owners,
            policy,
        })
    }

    /// The label as a file holds it.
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

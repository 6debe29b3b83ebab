//! Counting a finished game. Given the dead stones, the result is fixed by the rules alone.

use alloc::vec::Vec;
use core::cmp::Ordering;

use common::Score;
use serde::{Serialize, Serializer, ser::SerializeStruct};

use super::{
    Board, Color, Point, Revision, Rules, areas::Areas, connections, point_set::PointSet, seki,
};

/// One player's score, as the parts that add up to it. A part that the rules leave out is 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Tally {
    territory: usize,
    stones: usize,
    prisoners: usize,
    komi: Score,
    compensation: usize,
    total: Score,
}

impl Tally {
    /// The points surrounded, those under dead stones included.
    pub const fn territory(&self) -> usize {
        self.territory
    }

    /// The living stones, where area is counted.
    pub const fn stones(&self) -> usize {
        self.stones
    }

    /// The opponent's captured and dead stones, where prisoners are counted.
    pub const fn prisoners(&self) -> usize {
        self.prisoners
    }

    /// The komi, for White.
    pub const fn komi(&self) -> Score {
        self.komi
    }

    /// What White gets for Black's handicap stones.
    pub const fn compensation(&self) -> usize {
        self.compensation
    }

    /// The sum of the parts.
    pub const fn total(&self) -> Score {
        self.total
    }
}

/// A counted board, from [`Position::count`](super::Position::count).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Count {
    tallies: [Tally; 2],
    territory: [PointSet; 2],
    dead: PointSet,
}

impl Count {
    pub(super) fn new(board: &Board, rules: Rules, handicap: usize, marked: &[Point]) -> Self {
        let marked = if rules.set().removes_dead_stones() { marked } else { &[] };
        Self::of_areas(board, rules, handicap, &Areas::new(board, marked.iter().copied().collect()))
    }

    pub(super) fn of_areas(board: &Board, rules: Rules, handicap: usize, areas: &Areas) -> Self {
        let set = rules.set();
        let territory = Color::ALL.map(|color| {
            let mut territory = areas.territory(color);
            if set.counts_prisoners() {
                territory = territory - seki::uncounted(areas, color);
            }
            if set.counts_prisoners() && rules.revision() >= Revision::Second {
                territory = territory - connections::forced(areas, color);
            }
            territory
        });
        let tallies = Color::ALL.map(|color| {
            let territory = territory[color as usize].len();
            let (stones, prisoners) = match set.counts_prisoners() {
                true => (0, board.prisoners(color) + areas.dead(color.opponent()).len()),
                false => (areas.living(color).len(), 0),
            };
            let (komi, compensation) = match color {
                Color::Black => (Score::default(), 0),
                Color::White => (rules.komi().score(), set.compensation(handicap)),
            };
            let points = (territory + stones + prisoners + compensation) as i64;
            let total = Score::from_halves(2 * points + komi.halves());
            Tally { territory, stones, prisoners, komi, compensation, total }
        });
        Self { tallies, territory, dead: areas.dead(Color::Black) | areas.dead(Color::White) }
    }

    /// One player's score.
    pub const fn tally(&self, color: Color) -> &Tally {
        &self.tallies[color as usize]
    }

    /// Black's total less White's.
    pub const fn black_margin(&self) -> Score {
        Score::from_halves(self.tallies[0].total.halves() - self.tallies[1].total.halves())
    }

    /// Who is ahead, unless it is a tie.
    pub fn winner(&self) -> Option<Color> {
        match self.black_margin().halves().cmp(&0) {
            Ordering::Greater => Some(Color::Black),
            Ordering::Equal => None,
            Ordering::Less => Some(Color::White),
        }
    }

    /// By how much the [winner](Self::winner) is ahead.
    pub const fn lead(&self) -> Score {
        Score::from_halves(self.black_margin().halves().abs())
    }

    /// Whose territory `point` is counted as. A living stone's point is nobody's.
    pub fn territory_at(&self, point: Point) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| self.territory[color as usize].contains(point))
    }

    /// The stones that were counted as dead, in order.
    pub fn dead(&self) -> Vec<Point> {
        self.dead.iter().collect()
    }
}

/// The result as records and engines write it: `B+4.5`, `W+12`, or `0` for a tie.
impl core::fmt::Display for Count {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        match self.winner() {
            Some(winner) => write!(f, "{}+{}", winner.letter(), self.lead()),
            None => f.write_str("0"),
        }
    }
}

impl Serialize for Count {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut count = serializer.serialize_struct("Count", 4)?;
        count.serialize_field("black_margin", &self.black_margin())?;
        count.serialize_field("dead", &self.dead())?;
        count.serialize_field("black", self.tally(Color::Black))?;
        count.serialize_field("white", self.tally(Color::White))?;
        count.end()
    }
}

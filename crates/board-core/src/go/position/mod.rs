mod undo;

use alloc::{boxed::Box, vec::Vec};
use core::hash::{Hash, Hasher};

use common::Rng;

use super::{
    Board, Captures, Color, Count, KoRule, Move, MoveError, Point, Rules, Size, Step, grid::key_of,
    seen::Seen,
};
pub(super) use undo::Checkpoint;
use undo::Removal;

/// A board, the rules in force, whose turn it is, and every step that led here.
///
/// ```
/// use board_core::go::{Color, Position, RuleSet, Size};
///
/// let mut position = Position::new(Size::square(9)?, RuleSet::Japanese);
/// position.play("E5".parse()?)?;
/// assert_eq!(position.turn(), Color::White);
/// assert_eq!(position.legal_moves().count(), 80 + 1);
///
/// position.undo();
/// assert_eq!(position.board().stone_at("E5".parse()?), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Position {
    board: Box<Board>,
    rules: Rules,
    handicap: usize,
    turn: Color,
    steps: Vec<Step>,
    seen: Seen,
    removals: Vec<Removal>,
}

/// Why a handicap cannot be given.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum HandicapError {
    /// Play has begun, or stones are on the board.
    #[error("the board is not empty")]
    BoardNotEmpty,
    /// The points are too few or too many, repeat, or are off the board.
    #[error("a handicap is two or more different points of the board, and leaves one empty")]
    BadPoints,
}

impl Position {
    /// An empty board, with Black to move.
    pub fn new(size: Size, rules: impl Into<Rules>) -> Self {
        let usual_length = 2 * size.area();
        Self {
            board: Box::new(Board::new(size)),
            rules: rules.into(),
            handicap: 0,
            turn: Color::Black,
            steps: Vec::with_capacity(usual_length),
            seen: Seen::with_capacity(usual_length),
            removals: Vec::with_capacity(usual_length),
        }
    }

    /// The stones of `board` as a setup, with Black to move and no prisoners or ko.
    pub fn set_up(board: &Board, rules: impl Into<Rules>) -> Self {
        let mut position = Self::new(board.size(), rules);
        for color in Color::ALL {
            board.stones(color).for_each(|at| _ = position.force(Step::Setup(at, Some(color))));
        }
        position
    }

    /// A 64-bit hash of the stones, the turn and the mover's ko, for a transposition table. It is
    /// the same on every platform, but may change between releases.
    #[inline]
    pub fn key(&self) -> u64 {
        let ko = self.board.ko(self.turn).map_or(0, |at| key_of(self.turn, at).rotate_left(32));
        self.board.key() ^ key_of(self.turn, Point::NOWHERE) ^ ko
    }

    /// The stones.
    #[inline]
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The rules in force.
    #[inline]
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Changes the rules from here on.
    pub fn set_rules(&mut self, rules: impl Into<Rules>) {
        self.rules = rules.into();
    }

    /// How many handicap stones Black was given.
    pub fn handicap(&self) -> usize {
        self.handicap
    }

    /// Whose turn it is.
    #[inline]
    pub fn turn(&self) -> Color {
        self.turn
    }

    /// Every step since the empty board.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The moves among the [steps](Self::steps), passes included.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = (Color, Move)> + Clone {
        self.steps.iter().filter_map(|step| match *step {
            Step::Move(color, played) => Some((color, played)),
            _ => None,
        })
    }

    /// Where the last move put a stone, unless it was a pass.
    pub fn last_stone(&self) -> Option<Point> {
        self.moves().next_back()?.1.point()
    }

    /// Puts Black's handicap stones on an empty board, and gives White the turn.
    /// [`Size::handicap_points`] has the usual places.
    pub fn place_handicap(&mut self, points: &[Point]) -> Result<(), HandicapError> {
        let size = self.board.size();
        if self.board.grid().empty_count() < size.area() {
            return Err(HandicapError::BoardNotEmpty);
        }
        if !(2..size.area()).contains(&points.len()) {
            return Err(HandicapError::BadPoints);
        }
        let mut given = Self::new(size, self.rules);
        for &point in points {
            let stone = Step::Setup(point, Some(Color::Black));
            let placed = given.board.check_empty(point).and_then(|()| given.force(stone));
            placed.map_err(|_| HandicapError::BadPoints)?;
        }
        given.give_turn(Color::White);
        *self = Self { handicap: points.len(), ..given };
        Ok(())
    }

    /// Whether the player to move may make this move.
    #[inline]
    pub fn check(&self, wanted: Move) -> Result<(), MoveError> {
        self.check_as(self.turn, wanted)
    }

    /// Makes a move for the player whose turn it is, or refuses it and changes nothing.
    #[inline]
    pub fn play(&mut self, wanted: Move) -> Result<Captures, MoveError> {
        self.play_as(self.turn, wanted)
    }

    /// Makes a move for `color`, in or out of turn. The opponent is then to move.
    #[inline]
    pub fn play_as(&mut self, color: Color, wanted: Move) -> Result<Captures, MoveError> {
        self.check_as(color, wanted)?;
        Ok(self.make(color, wanted))
    }

    /// Passes for the player whose turn it is.
    pub fn pass(&mut self) {
        self.make(self.turn, Move::Pass);
    }

    /// Gives the turn to `color`, with no pass.
    pub fn give_turn(&mut self, color: Color) {
        if self.turn != color {
            self.turn = color;
            self.steps.push(Step::Turn(color));
        }
    }

    /// Takes a step as a record has it, even one against ko or suicide. Only a point off the
    /// board and a move onto a stone are refused.
    pub fn force(&mut self, step: Step) -> Result<(), MoveError> {
        match step {
            Step::Move(color, played) => {
                played.point().map_or(Ok(()), |point| self.board.check_empty(point))?;
                self.make(color, played);
            }
            Step::Setup(point, stone) => {
                let replaced = self.board.stone_at(point);
                self.board.set(point, stone)?;
                stone.into_iter().for_each(|color| self.seen.tread(color, point));
                self.steps.push(step);
                replaced.into_iter().for_each(|color| self.note_replaced(point, color));
            }
            Step::Turn(color) => self.give_turn(color),
        }
        Ok(())
    }

    /// The legal moves: the points in order, and then the pass.
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> {
        let moves = self.board.size().points().map(Move::Play).chain([Move::Pass]);
        moves.filter(|&wanted| self.check(wanted).is_ok())
    }

    /// A legal move, each as likely as another, the pass included.
    ///
    /// Which move a given stream picks is frozen: [`Rng::below`] picks among all the board's
    /// points in order and then the pass, again and again until it picks a legal move.
    #[inline]
    pub fn random_move(&self, rng: &mut Rng) -> Move {
        let (width, area) = (self.board.size().width() as u32, self.board.size().area() as u32);
        // For numbers this small, multiplying and shifting divides by the width exactly.
        let reciprocal = (1 << 16) / width + 1;
        loop {
            let number = rng.below(area + 1);
            if number == area {
                return Move::Pass;
            }
            let row = (number * reciprocal) >> 16;
            let point = Point::at((number - row * width) as usize, row as usize);
            if self.board.grid().is_empty(point) && self.check(point.into()).is_ok() {
                return point.into();
            }
        }
    }

    /// How often the stones have stood as now with the same player to move, this time included.
    #[inline]
    pub fn repetitions(&self) -> usize {
        1 + self.seen.times(self.board.grid().key(), Some(self.turn))
    }

    /// Counts the board as it stands, with the chains on the `dead` points taken off if the rules
    /// take any off. [`dead_stones`](super::dead_stones) can propose them.
    pub fn count(&self, dead: &[Point]) -> Count {
        Count::new(&self.board, self.rules, self.handicap, dead)
    }

    /// A copy that can be played to the end with no list having to grow.
    pub(super) fn clone_with_room(&self) -> Self {
        fn roomy<T: Copy>(items: &[T], room: usize) -> Vec<T> {
            let mut copy = Vec::with_capacity(items.len() + room);
            copy.extend_from_slice(items);
            copy
        }
        let room = 2 * self.board.size().area();
        Self {
            board: self.board.clone(),
            steps: roomy(&self.steps, room),
            seen: self.seen.clone_with_room(room),
            removals: roomy(&self.removals, room),
            ..*self
        }
    }

    /// Says how many of the stones that were set up count as a handicap.
    pub(super) fn set_handicap(&mut self, stones: usize) {
        self.handicap = stones;
    }

    /// Whether a move on an empty point needs no [check](Self::check): the stone has a liberty at
    /// once, and the mover has never had one there. It takes no branch.
    #[inline]
    pub(super) fn is_plainly_legal(&self, point: Point) -> bool {
        !self.board.grid().around(point).empty_sides().is_empty()
            & !self.seen.is_trodden(self.turn, point)
            & (self.board.ko(self.turn) != Some(point))
    }

    /// Checks a move against every rule but superko, and tells whether it is a lawful suicide.
    #[inline(always)]
    pub(super) fn check_locally(&self, color: Color, point: Point) -> Result<bool, MoveError> {
        match self.board.check(color, point) {
            Ok(()) => Ok(false),
            Err(MoveError::Suicide)
                if self.rules.set().allows_suicide()
                    && !self.board.grid().around(point).sides_of(color).is_empty() =>
            {
                Ok(true)
            }
            Err(fault) => Err(fault),
        }
    }

    #[inline(always)]
    fn check_as(&self, color: Color, wanted: Move) -> Result<(), MoveError> {
        let Move::Play(point) = wanted else { return Ok(()) };
        let is_suicide = self.check_locally(color, point)?;
        let may_repeat = is_suicide | self.seen.is_trodden(color, point);
        if may_repeat && self.repeats(color, point, is_suicide) {
            return Err(MoveError::Superko);
        }
        Ok(())
    }

    fn repeats(&self, color: Color, point: Point, is_suicide: bool) -> bool {
        let turn = match self.rules.ko() {
            KoRule::Simple => return false,
            KoRule::Positional => None,
            KoRule::Situational => Some(color.opponent()),
        };
        self.seen.times(self.board.key_after(color, point, is_suicide), turn) > 0
    }

    /// Makes a pass, or a move on an empty point of the board.
    #[inline]
    pub(super) fn make(&mut self, color: Color, played: Move) -> Captures {
        self.seen.insert(self.board.grid().key(), color);
        self.steps.push(Step::Move(color, played));
        self.turn = color.opponent();
        match played {
            Move::Play(point) => {
                self.seen.tread(color, point);
                let captures = self.board.place(color, point);
                if captures != Captures::default() {
                    self.note_captures(color, captures);
                }
                captures
            }
            Move::Pass => {
                self.board.pass();
                Captures::default()
            }
        }
    }
}

/// Positions are equal if the same steps led to them, on the same board and under the same rules.
/// To find a transposition, compare their [keys](Position::key).
impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        (self.board.size(), self.rules, self.handicap, &self.steps)
            == (other.board.size(), other.rules, other.handicap, &other.steps)
    }
}

impl Eq for Position {}

impl Hash for Position {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.key(), self.steps.len()).hash(state);
    }
}

use alloc::vec::Vec;

use super::{ending::Ending, legality::MoveError, moves::Move, position::Position};

/// A position and the moves that led to it: undo, repetitions, and draws that depend on them.
///
/// It plays on past an automatic draw, as many recorded games do.
///
/// ```
/// use board_core::chess::{Ending, History};
///
/// let mut history = History::default();
/// for san in ["Nf3", "Nf6", "Ng1", "Ng8"].repeat(2) {
///     history.play_san(san)?;
/// }
/// assert_eq!(history.claimable_draw(), Some(Ending::ThreefoldRepetition));
/// history.undo();
/// assert_eq!(history.repetitions(), 2);
/// # Ok::<(), board_core::chess::MoveError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct History {
    position: Position,
    /// Each move with the position that it was played in.
    plies: Vec<(Position, Move)>,
    /// The keys of those positions, kept apart so that looking for a repetition is quick.
    keys: Vec<u64>,
}

impl Default for History {
    fn default() -> Self {
        Self::new(Position::default())
    }
}

impl History {
    /// No moves yet, from this position.
    pub const fn new(start: Position) -> Self {
        Self { position: start, plies: Vec::new(), keys: Vec::new() }
    }

    /// The position now.
    #[inline(always)]
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        self.plies.first().map_or(&self.position, |(start, _)| start)
    }

    /// Each move in order, with the position that it was played in.
    pub fn plies(&self) -> impl DoubleEndedIterator<Item = (&Position, Move)> + ExactSizeIterator {
        self.plies.iter().map(|(position, mv)| (position, *mv))
    }

    /// Plays a move, or says why it is illegal and changes nothing.
    pub fn play(&mut self, mv: Move) -> Result<(), MoveError> {
        self.position.validate(mv).map(|()| self.make(mv))
    }

    /// Reads a move as [`Position::parse_san`] does, and plays it.
    pub fn play_san(&mut self, text: &str) -> Result<Move, MoveError> {
        self.position.parse_san(text).inspect(|&mv| self.make(mv))
    }

    /// Takes back the last move and returns it.
    pub fn undo(&mut self) -> Option<Move> {
        let (position, mv) = self.plies.pop()?;
        self.position = position;
        self.keys.pop();
        Some(mv)
    }

    /// How many times the position has occurred, this time included.
    #[inline(always)]
    pub fn repetitions(&self) -> usize {
        let key = self.position.key();
        let same_turn = self.reversible_keys().iter().rev().skip(1).step_by(2);
        1 + same_turn.filter(|&&earlier| earlier == key).count()
    }

    /// How the game ends here by itself, if it does.
    pub fn ending(&self) -> Option<Ending> {
        ending(&self.position, self.position.legal_moves().len(), self.repetitions())
            .or_else(|| self.position.dead_ending())
    }

    /// The draw that the player to move may claim, if any.
    pub fn claimable_draw(&self) -> Option<Ending> {
        claimable_draw(&self.position, self.repetitions())
    }

    /// The keys of the earlier positions since the last capture or pawn move.
    #[inline(always)]
    pub(super) fn reversible_keys(&self) -> &[u64] {
        &self.keys[self.keys.len().saturating_sub(self.position.halfmove_clock as usize)..]
    }

    pub(super) fn reserve(&mut self, plies: usize) {
        self.plies.reserve(plies);
        self.keys.reserve(plies);
    }

    /// Plays a move that is known to be legal.
    #[inline(always)]
    pub(super) fn make(&mut self, mv: Move) {
        self.keys.push(self.position.key());
        self.plies.push((self.position, mv));
        self.position.make(mv);
    }
}

#[inline(always)]
pub(super) fn ending(
    position: &Position,
    legal_moves: usize,
    repetitions: usize,
) -> Option<Ending> {
    position.ending_with(legal_moves).or((repetitions >= 5).then_some(Ending::FivefoldRepetition))
}

#[inline(always)]
pub(super) fn claimable_draw(position: &Position, repetitions: usize) -> Option<Ending> {
    if repetitions >= 3 {
        Some(Ending::ThreefoldRepetition)
    } else {
        (position.halfmove_clock >= 100).then_some(Ending::FiftyMoves)
    }
}

//! Exact results for positions with up to four men, computed by retrograde analysis.
//!
//! A table answers one question: how soon does White win? Black's wins are looked up with the
//! colours exchanged. A table covers one set of pieces with the pawns on fixed squares, so a
//! position needs only the tables that its own pawns can lead to. Each is computed when it is first
//! needed, and then kept for the life of the process.

mod exits;
mod placement;
mod solver;
mod symmetry;
mod table;

use alloc::boxed::Box;

use once_cell::race::OnceBox;

use super::{moves::Move, piece::Color, position::Position, square::Square};
use placement::Placement;
pub(super) use solver::Solver;
use table::{Key, Metric, NEVER, Row, Table};

/// The most men, kings included, that the tables cover.
pub(super) const MOST_MEN: usize = 4;
/// The halfmove clock at which a draw may be claimed.
const FIFTY_MOVES: u32 = 100;

/// The tables computed so far. Two threads that need one at once both compute the same table.
static TABLES: [OnceBox<Table>; Key::COUNT] = [const { OnceBox::new() }; Key::COUNT];

/// How a position ends under perfect play, with the fifty-move rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Solution {
    Draw,
    /// `winner` mates in this many plies.
    Mate {
        winner: Color,
        plies: u8,
    },
    /// `winner` wins, but the halfmove clock may run out on the shortest way to mate. A capture or
    /// a pawn move that keeps the win comes within this many plies.
    Win {
        winner: Color,
        plies: u8,
    },
}

/// Looks positions up, and computes the tables that are missing.
pub(super) struct Prober<'a> {
    /// The table whose computation was interrupted, to be resumed when it is next needed.
    pub unfinished: &'a mut Option<Box<Solver>>,
    /// Called every few milliseconds while a table of four men is computed, to ask whether to stop.
    /// Smaller tables take less time than that.
    pub stop: &'a mut dyn FnMut() -> bool,
}

/// The computation of a table was stopped.
#[derive(Clone, Copy, Debug)]
pub(super) struct Interrupted;

/// Whether [`Prober::probe`] can solve the position. The tables know nothing of castling.
pub(super) fn covers(position: &Position) -> bool {
    position.board().occupied().len() <= MOST_MEN && position.castling_rooks().is_empty()
}

impl Prober<'_> {
    /// The solution of a position that the tables cover.
    pub fn probe(&mut self, position: &Position) -> Result<Solution, Interrupted> {
        for winner in Color::ALL {
            if position.has_insufficient_material(winner) {
                continue;
            }
            let is_in_time = |plies: u8| {
                plies == 0 || position.halfmove_clock().saturating_add(plies.into()) <= FIFTY_MOVES
            };
            let plies = self.plies_to_win(position, winner, Metric::Mate)?;
            if plies == NEVER {
                continue;
            } else if is_in_time(plies) {
                return Ok(Solution::Mate { winner, plies });
            }
            // With four men every mate takes less than fifty moves, so only the plies up to the
            // next reset of the clock can be too many.
            let plies = self.plies_to_win(position, winner, Metric::Zeroing)?;
            let win = Solution::Win { winner, plies };
            return Ok(if is_in_time(plies) { win } else { Solution::Draw });
        }
        Ok(Solution::Draw)
    }

    fn plies_to_win(
        &mut self,
        position: &Position,
        winner: Color,
        metric: Metric,
    ) -> Result<u8, Interrupted> {
        let (placement, black_king) = Placement::with_white_as(winner, position);
        let turn = if position.turn() == winner { Color::White } else { Color::Black };
        let plies = self.plies(metric, placement, turn, black_king)?;
        let is_en_passant = |&(mv, _): &(Move, Position)| {
            Some(mv.to()) == position.en_passant() && position.captures(mv).is_some()
        };
        let capture = position.en_passant().and_then(|_| position.successors().find(is_en_passant));
        let Some((_, after)) = capture else { return Ok(plies) };
        if turn == Color::Black {
            // Each side has one pawn, so the capture leaves `winner` a bare king.
            return Ok(NEVER);
        }
        Ok(plies.min(metric.before_zeroing(self.plies_to_win(&after, winner, Metric::Mate)?)))
    }

    fn plies(
        &mut self,
        metric: Metric,
        placement: Placement,
        turn: Color,
        black_king: Square,
    ) -> Result<u8, Interrupted> {
        let (placement, symmetry) = placement.normalized();
        let table = self.table(Key::new(metric, placement))?;
        Ok(table.plies(placement, turn, symmetry.square(black_king)))
    }

    /// The plies to mate for each square of Black's king.
    fn row(&mut self, placement: Placement, turn: Color) -> Result<Row, Interrupted> {
        let (placement, symmetry) = placement.normalized();
        Ok(self.table(Key::new(Metric::Mate, placement))?.row(placement, turn, symmetry))
    }

    fn table(&mut self, key: Key) -> Result<&'static Table, Interrupted> {
        let slot = &TABLES[key.index()];
        if let Some(table) = slot.get() {
            return Ok(table);
        }
        let may_stop = key.men() == MOST_MEN;
        if may_stop && (self.stop)() {
            return Err(Interrupted);
        }
        let mut solver = match self.unfinished.take_if(|solver| solver.key() == key) {
            Some(solver) => solver,
            None => Box::new(Solver::new(key, self)?),
        };
        while solver.step() {
            if may_stop && (self.stop)() {
                *self.unfinished = Some(solver);
                return Err(Interrupted);
            }
        }
        Ok(slot.get_or_init(|| Box::new(solver.into_table())))
    }
}

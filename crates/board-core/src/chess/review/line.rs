//! A line of play, with the position after each of its moves.

use alloc::{string::String, vec, vec::Vec};

use common::ActionValue;

use super::material::{Capture, best_capture, worth};
use crate::chess::{
    bitboard::Bitboard,
    ending::Ending,
    game::Action,
    history::History,
    moves::Move,
    piece::{Color, Role},
    position::Position,
    square::Square,
};

/// How much of a search's line is read. The end of a long line is the least certain part.
const MOST_PLIES: usize = 24;
/// How many captures may be added to a line that stops in the middle of an exchange.
const MOST_ADDED: usize = 6;

/// The move that is being judged, at ply 0, and the play that a search expects after it.
pub(super) struct Line {
    moves: Vec<Move>,
    /// The position before each move, and then the last one.
    positions: Vec<Position>,
}

impl Line {
    /// The line of `value`, as far as it is legal, with its last exchange or mate played out.
    pub fn new(start: &Position, value: &ActionValue<Action>) -> Self {
        let mut line = Self { moves: Vec::new(), positions: vec![*start] };
        for action in [value.action()].into_iter().chain(value.line()).take(MOST_PLIES) {
            match *action {
                Action::Move(mv) if line.end().is_legal(mv) => line.push(mv),
                Action::ClaimBy(mv) if line.end().is_legal(mv) => {
                    line.push(mv);
                    return line;
                }
                _ => return line,
            }
        }
        for _ in 0..MOST_ADDED {
            let Some(mv) = mate_in_one(line.end()).or(best_capture(line.end())) else { break };
            line.push(mv);
        }
        line
    }

    fn push(&mut self, mv: Move) {
        let mut next = *self.end();
        next.make(mv);
        self.moves.push(mv);
        self.positions.push(next);
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn len(&self) -> usize {
        self.moves.len()
    }

    /// The position after so many plies, or the last one if the line is shorter.
    pub fn after(&self, plies: usize) -> &Position {
        &self.positions[plies.min(self.len())]
    }

    pub fn end(&self) -> &Position {
        self.after(self.len())
    }

    /// The side whose move is being judged.
    pub fn mover(&self) -> Color {
        self.positions[0].turn()
    }

    pub fn san(&self, ply: usize) -> String {
        self.positions[ply].san(self.moves[ply]).unwrap_or_default()
    }

    pub fn gives_check(&self, ply: usize) -> bool {
        self.after(ply + 1).is_check()
    }

    pub fn is_capture(&self, ply: usize) -> bool {
        self.positions[ply].captures(self.moves[ply]).is_some()
    }

    /// Whether the move at `ply` captures or promotes.
    pub fn changes_material(&self, ply: usize) -> bool {
        self.is_capture(ply) || self.moves[ply].promotion().is_some()
    }

    /// The first length from `plies` on at which no exchange or series of checks is under way.
    pub fn settled(&self, plies: usize) -> usize {
        let is_quiet = |&ply: &usize| {
            !(self.after(ply).is_check() || self.changes_material(ply) || self.gives_check(ply))
        };
        (plies..self.len()).find(is_quiet).unwrap_or(self.len())
    }

    /// The pawns' worth of material that the mover has gained after so many plies.
    pub fn gain(&self, plies: usize) -> i32 {
        let lead = |position: &Position| -> i32 {
            let signed = |color| if color == self.mover() { 1 } else { -1 };
            let pieces = position.board().pieces();
            pieces.map(|(_, piece)| signed(piece.color()) * worth(piece.role())).sum()
        };
        lead(self.after(plies)) - lead(self.after(0))
    }

    /// The captures among the first `plies`. A piece that was promoted in the line counts as a pawn.
    pub fn captures(&self, plies: usize) -> Vec<Capture> {
        let capture = |ply: usize| {
            let (position, mv) = (self.after(ply), self.moves[ply]);
            let role = position.captures(mv)?;
            let was_pawn = self.promotion_of(mv.to(), ply).is_some();
            let role = if was_pawn { Role::Pawn } else { role };
            Some(Capture { ply, mv, by: position.turn(), role })
        };
        (0..plies).filter_map(capture).collect()
    }

    /// The ply at which `color` promotes a pawn that is still on the board after `plies`.
    pub fn lasting_promotion(&self, color: Color, plies: usize) -> Option<usize> {
        let pieces: Bitboard = self.after(plies).board().by_color(color);
        pieces.into_iter().filter_map(|square| self.promotion_of(square, plies)).min()
    }

    /// The ply that promoted the piece which stands on `square` after `plies`.
    fn promotion_of(&self, square: Square, plies: usize) -> Option<usize> {
        (0..plies).find(|&ply| {
            let mv = self.moves[ply];
            mv.promotion().is_some() && self.trace(square, plies, ply + 1) == mv.to()
        })
    }

    /// Where the piece that stands on `square` after `plies` stood after `earlier` plies.
    pub fn trace(&self, square: Square, plies: usize, earlier: usize) -> Square {
        let back = |square, mv: &Move| if mv.to() == square { mv.from() } else { square };
        self.moves[earlier..plies].iter().rev().fold(square, back)
    }

    /// The draw that the line comes to after `history`, and after how many plies.
    ///
    /// A single repetition counts as a draw, since a search ends its line there.
    pub fn draw(&self, history: &History) -> Option<(Ending, usize)> {
        let mut history = history.clone();
        (1..=self.len()).find_map(|plies| {
            history.make(self.moves[plies - 1]);
            let key = history.position().key();
            let comes_round = self.positions[..plies].iter().any(|earlier| earlier.key() == key);
            let ending = (history.position().ending().or(history.claimable_draw()))
                .or(comes_round.then_some(Ending::ThreefoldRepetition))?;
            ending.winner().is_none().then_some((ending, plies))
        })
    }

    /// In how many of its own moves `winner` gives mate, if the line ends so.
    pub fn mate_by(&self, winner: Color) -> Option<u32> {
        let is_mate = self.end().ending() == Some(Ending::Checkmate(winner));
        is_mate.then(|| self.len().div_ceil(2) as u32)
    }
}

pub(super) fn mate_in_one(position: &Position) -> Option<Move> {
    let mates = |next: Position| next.is_check() && next.legal_moves().is_empty();
    position.legal_moves().into_iter().find(|&mv| position.after(mv).is_ok_and(mates))
}

//! Retrograde analysis: from the mates backwards, one ply at a time.
//!
//! With White to move, a position is won in `n` plies if some move leads to one that is won in
//! `n - 1`. With Black to move, it is won as soon as every move leads to a won position. What is
//! left when nothing changes any more is not a win for White.

use alloc::{vec, vec::Vec};
use core::mem;

use super::{
    Interrupted, Prober,
    exits::Exits,
    placement::Placement,
    symmetry::Symmetry,
    table::{Key, NEVER, Table},
};
use crate::chess::{attacks, bitboard::Bitboard, piece::Color, square::Square};

/// Some positions of one placement: its number, and the squares of Black's king.
type Positions = (usize, Bitboard);

/// A table that is being computed. Its lists of bitboards have one for each placement.
#[derive(Clone)]
pub(in crate::chess) struct Solver {
    table: Table,
    placements: Vec<Placement>,
    /// The length of the wins that the next step finds.
    plies: u8,
    /// By the side to move, the legal positions that are not known to be won.
    open: [Vec<Bitboard>; 2],
    /// The positions in which Black has an exit that lasts longer than `plies`.
    has_escape: Vec<Bitboard>,
    /// By the side to move and the plies, the positions whose best exit is a win of that length.
    exits: [Vec<Vec<Positions>>; 2],
    /// The positions with Black to move that the last step found.
    black_lost: Vec<Positions>,
    /// Whether the last step found any position with White to move.
    has_white_won: bool,
}

impl Solver {
    /// Looks up every exit, which computes the tables that this one depends on.
    pub(super) fn new(key: Key, prober: &mut Prober) -> Result<Self, Interrupted> {
        let placements = key.placements();
        let legal = |turn| placements.iter().map(|it| it.legal_squares(turn)).collect();
        let mut solver = Self {
            table: Table::new(key),
            plies: 0,
            open: Color::ALL.map(legal),
            has_escape: vec![Bitboard::EMPTY; placements.len()],
            exits: [Vec::new(), Vec::new()],
            black_lost: Vec::new(),
            has_white_won: false,
            placements,
        };
        for number in 0..solver.placements.len() {
            for turn in Color::ALL {
                if !solver.open[turn as usize][number].is_empty() {
                    let exits = Exits::of(solver.placements[number], turn, prober)?;
                    solver.add_exits(number, turn, &exits);
                }
            }
        }
        Ok(solver)
    }

    pub(super) fn key(&self) -> Key {
        self.table.key
    }

    pub(super) fn into_table(self) -> Table {
        self.table
    }

    fn add_exits(&mut self, number: usize, turn: Color, exits: &Exits) {
        if turn == Color::Black {
            self.has_escape[number] = exits.squares;
        }
        let by_plies = &mut self.exits[turn as usize];
        for square in exits.squares & self.open[turn as usize][number] {
            let plies = self.table.key.metric.before_zeroing(exits.plies[square.index()]);
            if plies == NEVER {
                continue;
            }
            if by_plies.len() <= usize::from(plies) {
                by_plies.resize(usize::from(plies) + 1, Vec::new());
            }
            let list = &mut by_plies[usize::from(plies)];
            match list.last_mut() {
                Some((last, squares)) if *last == number => *squares |= Bitboard::of(square),
                _ => list.push((number, Bitboard::of(square))),
            }
        }
    }

    /// Finds the wins that are one ply longer than the last, and tells whether there may be more.
    pub(super) fn step(&mut self) -> bool {
        let plies = usize::from(self.plies);
        let [white_exits, black_exits] = self
            .exits
            .each_mut()
            .map(|exits| exits.get_mut(plies).map(mem::take).unwrap_or_default());
        let lost_before = mem::take(&mut self.black_lost);

        // Black goes first, as its moves must lead to wins that are shorter than this step's.
        for &(number, squares) in &black_exits {
            self.has_escape[number] &= !squares;
        }
        if mem::take(&mut self.has_white_won) || !black_exits.is_empty() || plies == 0 {
            self.find_black_losses();
        }

        for (number, squares) in white_exits {
            self.record_white_wins(number, squares);
        }
        for (number, squares) in lost_before {
            self.retract_king(self.placements[number], squares);
            self.retract_pieces(number, squares);
        }

        self.plies += 1;
        let has_longer_exits = self.exits.iter().any(|exits| exits.len() > plies + 1);
        self.has_white_won || !self.black_lost.is_empty() || has_longer_exits
    }

    fn find_black_losses(&mut self) {
        for number in 0..self.placements.len() {
            let mut lost = self.without_escape(number);
            if lost.is_empty() {
                continue;
            }
            self.open[Color::Black as usize][number] &= !lost;
            if self.plies == 0 {
                // Black has no move at all here. Without a check that is stalemate.
                lost &= !self.placements[number].legal_squares(Color::White);
            }
            self.table.record(number, Color::Black, lost, self.plies);
            self.black_lost.push((number, lost));
        }
    }

    /// The open positions in which every move of Black's leads to a known win.
    #[inline(always)]
    fn without_escape(&self, number: usize) -> Bitboard {
        let [white_open, black_open] = &self.open;
        let mut lost = black_open[number] & !self.has_escape[number];
        lost &= !attacks::kings(white_open[number]);
        let placement = self.placements[number];
        // Black has one man at most, and it comes last in a normalized placement.
        let Some(man) = placement.men[1] else { return lost };
        if lost.is_empty() || man.piece.color() == Color::White || man.is_pawn() {
            return lost;
        }
        let (occupied, stride) = (placement.occupied(), self.table.key.strides[1]);
        for to in man.attacks(occupied) & !occupied {
            let after = number - man.square.index() * stride + to.index() * stride;
            lost &= !white_open[after] | attacks::between(man.square, to);
            if lost.is_empty() {
                break;
            }
        }
        lost
    }

    /// Records as won the positions from which a move of White's king leads to these lost ones.
    fn retract_king(&mut self, placement: Placement, black_king: Bitboard) {
        let key = self.key();
        for king in attacks::king(placement.king) {
            let symmetry =
                if key.has_pawns { Symmetry::IDENTITY } else { Symmetry::to_triangle(king) };
            let before = Placement { king, ..placement }.under(symmetry);
            let black_king = symmetry.squares(black_king);
            self.record_white_wins(key.number(before), black_king);
            // With the king on the long diagonal, the table holds the reflection too.
            if !key.has_pawns && is_on_long_diagonal(before.king) {
                let reflection = key.number(before.under(Symmetry::TRANSPOSE));
                self.record_white_wins(reflection, Symmetry::TRANSPOSE.squares(black_king));
            }
        }
    }

    /// Like [`retract_king`](Self::retract_king), for the moves of White's other pieces.
    fn retract_pieces(&mut self, number: usize, black_king: Bitboard) {
        let placement = self.placements[number];
        let occupied = placement.occupied();
        for (man, stride) in placement.men.into_iter().zip(self.key().strides) {
            let Some(man) = man.filter(|man| man.piece.color() == Color::White && !man.is_pawn())
            else {
                continue;
            };
            for from in man.attacks(occupied) & !occupied {
                let before = number - man.square.index() * stride + from.index() * stride;
                self.record_white_wins(before, black_king & !attacks::between(from, man.square));
            }
        }
    }

    #[inline(always)]
    fn record_white_wins(&mut self, number: usize, black_king: Bitboard) {
        let open = &mut self.open[Color::White as usize][number];
        let won = *open & black_king;
        if !won.is_empty() {
            *open ^= won;
            self.table.record(number, Color::White, won, self.plies);
            self.has_white_won = true;
        }
    }
}

#[inline(always)]
fn is_on_long_diagonal(square: Square) -> bool {
    square.file() == square.rank()
}

//! The moves that leave a table: captures and pawn moves. Their results come from other tables.

use arrayvec::ArrayVec;

use super::{
    Interrupted, Prober,
    placement::{Man, Placement},
    table::{Metric, NEVER, Row},
};
use crate::chess::{
    attacks,
    bitboard::Bitboard,
    moves::PROMOTIONS,
    piece::{Color, Role},
    square::Square,
};

/// The best that one side can do by leaving the table, for each square of Black's king.
pub(super) struct Exits {
    /// The squares of Black's king for which that side has such a move.
    pub squares: Bitboard,
    /// The plies to mate after that side's best such move.
    pub plies: Row,
}

/// A capture or a pawn move, by any man but Black's king.
struct Exit {
    after: Placement,
    /// The squares that the move passes over, where Black's king would block it.
    path: Bitboard,
    /// The placement after the reply en passant, if there is one.
    en_passant: Option<Placement>,
}

impl Exits {
    pub fn of(placement: Placement, turn: Color, prober: &mut Prober) -> Result<Self, Interrupted> {
        let mut exits = Self { squares: Bitboard::EMPTY, plies: [NEVER; 64] };
        for Exit { after, path, en_passant } in moves(placement, turn) {
            let legal = after.legal_squares(!turn) & !path;
            // Skip a move that Black could answer en passant, leaving White a bare king.
            if legal.is_empty() || turn == Color::White && en_passant.is_some() {
                continue;
            }
            let row = prober.row(after, !turn)?;
            let reply = en_passant.map(|after| prober.row(after, turn)).transpose()?;
            for square in legal {
                let by_reply = reply.as_ref().map_or(NEVER, |row| row[square.index()]);
                exits.add(turn, square, row[square.index()].min(by_reply.saturating_add(1)));
            }
        }
        if turn == Color::Black {
            exits.add_captures_by_black_king(placement, prober)?;
        }
        Ok(exits)
    }

    fn add_captures_by_black_king(
        &mut self,
        placement: Placement,
        prober: &mut Prober,
    ) -> Result<(), Interrupted> {
        for which in 0..2 {
            let Some(Man { piece, square }) = placement.men[which] else { continue };
            let after = placement.with(which, None);
            if piece.color() == Color::White && after.legal_squares(Color::White).contains(square) {
                let plies = prober.plies(Metric::Mate, after, Color::White, square)?;
                for from in attacks::king(square) {
                    self.add(Color::Black, from, plies);
                }
            }
        }
        Ok(())
    }

    /// Keeps the better of this exit and the best so far: White prefers a short mate, Black a long.
    #[inline(always)]
    fn add(&mut self, turn: Color, black_king: Square, plies: u8) {
        let best = &mut self.plies[black_king.index()];
        *best = match turn {
            Color::White => plies.min(*best),
            Color::Black if self.squares.contains(black_king) => plies.max(*best),
            Color::Black => plies,
        };
        self.squares |= Bitboard::of(black_king);
    }
}

fn moves(placement: Placement, turn: Color) -> ArrayVec<Exit, 10> {
    let (mut exits, occupied) = (ArrayVec::new(), placement.occupied());
    for which in 0..2 {
        let Some(man) = placement.men[which] else { continue };
        if man.piece.color() != turn {
            if turn == Color::White && attacks::king(placement.king).contains(man.square) {
                let after = Placement { king: man.square, ..placement.with(which, None) };
                exits.push(Exit { after, path: Bitboard::EMPTY, en_passant: None });
            }
            continue;
        }
        let enemy = placement.men[1 - which].filter(|other| other.piece.color() != turn);
        let prey = enemy.map_or(Bitboard::EMPTY, |enemy| Bitboard::of(enemy.square));
        let steps = if man.is_pawn() { pawn_steps(man, occupied) } else { Bitboard::EMPTY };
        for square in man.attacks(occupied) & prey | steps {
            let path = attacks::between(man.square, square);
            let rest =
                if prey.contains(square) { placement.with(1 - which, None) } else { placement };
            let en_passant = enemy
                .filter(|enemy| man.is_pawn() && enemy.is_pawn())
                .and_then(|pawn| {
                    Some(Man { square: (pawn.attacks(occupied) & path).first()?, ..pawn })
                })
                .map(|pawn| Placement { men: [None, Some(pawn)], ..placement });
            let promotes = man.is_pawn() && Bitboard::BACK_RANKS.contains(square);
            let roles: &[Role] = if promotes { &PROMOTIONS } else { &[man.piece.role()] };
            for role in roles {
                let after = rest.with(which, Some(Man { piece: role.of(turn), square }));
                exits.push(Exit { after, path, en_passant });
            }
        }
    }
    exits
}

fn pawn_steps(pawn: Man, occupied: Bitboard) -> Bitboard {
    let color = pawn.piece.color();
    let single = Bitboard::of(pawn.square).forward(color) & !occupied;
    single | (single & Bitboard::rank_for(color, 2)).forward(color) & !occupied
}

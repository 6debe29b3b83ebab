//! Textbook knowledge of endings that have too many men for the tables, and that the usual
//! evaluation would misjudge.

use super::evaluation::piece_material;
use crate::chess::{Bitboard, Color, Position, Role, Square, attacks};

/// The bonus for a textbook win, in centipawns.
const KNOWN_WIN: i32 = 450;
/// A textbook draw's score is divided by this, not zeroed, so that the stronger side still tries.
const DRAW_DIVISOR: i32 = 12;

/// Corrects `lead`, the evaluation for the side `strong` that it favours.
pub(super) fn correct(position: &Position, strong: Color, lead: i32) -> i32 {
    let ending = Ending { position, strong };
    if ending.is_draw() {
        lead / DRAW_DIVISOR
    } else if ending.is_lucena() {
        lead + KNOWN_WIN
    } else {
        lead + ending.mating_drive()
    }
}

struct Ending<'a> {
    position: &'a Position,
    strong: Color,
}

impl Ending<'_> {
    fn ours(&self, role: Role) -> Bitboard {
        self.position.board().by_piece(role.of(self.strong))
    }

    fn theirs(&self, role: Role) -> Bitboard {
        self.position.board().by_piece(role.of(!self.strong))
    }

    /// A side's men other than its king and its pawns.
    fn pieces(&self, color: Color) -> Bitboard {
        let board = self.position.board();
        board.by_color(color) & !(board.by_role(Role::King) | board.by_role(Role::Pawn))
    }

    /// The side's only piece, if it has this role.
    fn only_piece(&self, color: Color, role: Role) -> Option<Square> {
        let pieces = self.pieces(color);
        (pieces & self.position.board().by_role(role)).first().filter(|_| !pieces.has_several())
    }

    /// The only pawn on the board, if it is the strong side's.
    fn only_pawn(&self) -> Option<Square> {
        let pawns = self.position.board().by_role(Role::Pawn);
        self.ours(Role::Pawn).first().filter(|_| !pawns.has_several())
    }

    fn attacker(&self) -> Square {
        self.position.king(self.strong)
    }

    fn defender(&self) -> Square {
        self.position.king(!self.strong)
    }

    /// The rank from the strong side, from 1 to 8.
    fn rank(&self, square: Square) -> u8 {
        square.rank_for(self.strong) + 1
    }

    fn queening_square(&self, pawn: Square) -> Square {
        Square::at(pawn.file(), (!self.strong).back_rank())
    }

    /// Whether the defending king is ahead of `pawn`, at most `files` files to its side.
    fn is_defender_ahead(&self, pawn: Square, files: u8) -> bool {
        self.rank(self.defender()) > self.rank(pawn)
            && self.defender().file().abs_diff(pawn.file()) <= files
    }

    fn is_draw(&self) -> bool {
        self.is_rook_pawn_draw()
            || self.is_philidor()
            || self.is_bishop_and_pawn_draw()
            || self.is_rook_fortress()
    }

    /// Rook pawns cannot drive a king from the corner, even with the help of a bishop, if that does
    /// not control the queening square (the wrong bishop).
    fn is_rook_pawn_draw(&self) -> bool {
        let pawns = self.ours(Role::Pawn);
        let Some(pawn) = pawns.first().filter(|&pawn| is_on_rook_file(pawn)) else { return false };
        let corner = self.queening_square(pawn);
        let wrong_bishops = self.ours(Role::Bishop) & !shade_of(corner);
        (pawns & !Bitboard::file_of(pawn)).is_empty()
            && self.pieces(self.strong) == wrong_bishops
            && self.defender().distance(corner) <= 1
    }

    /// The pawn and the two rooks, the strong side's first, of rook and pawn against rook.
    fn rook_ending(&self) -> Option<[Square; 3]> {
        let rook = |color| self.only_piece(color, Role::Rook);
        Some([self.only_pawn()?, rook(self.strong)?, rook(!self.strong)?])
    }

    /// Rook and pawn against rook is a draw if the defending king stands in front of the pawn. Once
    /// king and pawn have reached the sixth rank, the rook must be free to check from behind.
    fn is_philidor(&self) -> bool {
        let Some([pawn, _, their_rook]) = self.rook_ending() else { return false };
        let is_on_wing = !(2..=5).contains(&pawn.file());
        let has_advanced = self.rank(pawn) >= 5 && self.rank(self.attacker()) >= 6;
        let is_held = is_on_wing || !has_advanced || self.rank(their_rook) <= 3;
        self.is_defender_ahead(pawn, if is_on_rook_file(pawn) { 2 } else { 1 }) && is_held
    }

    /// Rook and pawn win against rook if the king escorts a pawn past the middle and the rook cuts
    /// the defending king off, which leads to Lucena's position. A rook pawn does not win.
    fn is_lucena(&self) -> bool {
        let Some([pawn, our_rook, _]) = self.rook_ending() else { return false };
        let (near, far) = (pawn.file(), self.defender().file());
        let is_cut_off = (near.min(far) + 1..near.max(far)).contains(&our_rook.file());
        is_cut_off
            && !is_on_rook_file(pawn)
            && self.rank(pawn) >= 5
            && self.attacker().distance(pawn) == 1
    }

    /// Bishop and pawn against a minor piece is a draw if the defending king blocks the pawn where
    /// the bishop cannot check it, or if an opposite bishop guards the pawn's path.
    fn is_bishop_and_pawn_draw(&self) -> bool {
        let (Some(pawn), Some(bishop)) =
            (self.only_pawn(), self.only_piece(self.strong, Role::Bishop))
        else {
            return false;
        };
        let out_of_reach = !shade_of(bishop);
        let goal = self.queening_square(pawn);
        let path = attacks::between(pawn, goal) | Bitboard::of(goal);
        let occupied = self.position.board().occupied();
        let is_guarded = (self.theirs(Role::Bishop) & out_of_reach)
            .into_iter()
            .any(|theirs| attacks::bishop(theirs, occupied).intersects(path));
        let is_blocked = (path & out_of_reach).contains(self.defender());
        is_guarded || is_blocked && !self.pieces(!self.strong).is_empty()
    }

    /// A queen cannot break a fortress of a rook on its third rank, guarded by a pawn at home with
    /// the king beside or behind it.
    fn is_rook_fortress(&self) -> bool {
        let Some(rook) = self.only_piece(!self.strong, Role::Rook) else { return false };
        let guards = self.theirs(Role::Pawn)
            & attacks::pawns(self.strong, Bitboard::of(rook))
            & attacks::king(self.defender());
        self.only_piece(self.strong, Role::Queen).is_some()
            && self.ours(Role::Pawn).is_empty()
            && self.rank(rook) == 6
            && self.rank(self.defender()) >= 7
            && self.rank(self.attacker()) <= 5
            && guards.into_iter().any(|pawn| !is_on_rook_file(pawn))
    }

    /// The reward for driving the king to the edge and following it there, when the defender has no
    /// pawn and far too little else. Bishop and knight mate only in a corner of the bishop's colour.
    fn mating_drive(&self) -> i32 {
        let material = |color| piece_material(self.position, color);
        let (ours, theirs) = (material(self.strong), material(!self.strong));
        let has_only_knights = self.pieces(self.strong) == self.ours(Role::Knight);
        if !self.theirs(Role::Pawn).is_empty() || ours < theirs + 4 || has_only_knights {
            return 0;
        }
        let king = self.defender();
        let (file, rank) = (i32::from(king.file()), i32::from(king.rank()));
        let bishop = self.ours(Role::Bishop).first().filter(|_| ours == 6);
        let cornered = match bishop.filter(|_| !self.ours(Role::Knight).is_empty()) {
            Some(bishop) if Bitboard::LIGHT.contains(bishop) => 3 * (file - rank).abs(),
            Some(_) => 3 * (file + rank - 7).abs(),
            None => (2 * file - 7).abs() + (2 * rank - 7).abs(),
        };
        let near = 7 - i32::from(king.distance(self.attacker()));
        10 * cornered + 16 * near + if theirs == 0 { KNOWN_WIN } else { 0 }
    }
}

fn is_on_rook_file(square: Square) -> bool {
    matches!(square.file(), 0 | 7)
}

/// The squares of the same colour as `square`.
fn shade_of(square: Square) -> Bitboard {
    if Bitboard::LIGHT.contains(square) { Bitboard::LIGHT } else { !Bitboard::LIGHT }
}

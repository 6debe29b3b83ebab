//! What the evaluation counts in a position.

use super::{term::Term, weights::*};
use crate::chess::{Bitboard, Color, Position, Role, Square, attacks};

/// Takes each feature as it is counted.
pub trait Tally {
    /// `count` more of this grade of `term` for White; for Black `count` is negative.
    fn add(&mut self, term: &Term, grade: usize, count: i32);
}

/// 1 for White, and -1 for Black.
#[inline(always)]
pub fn sign(color: Color) -> i32 {
    if color == Color::White { 1 } else { -1 }
}

/// Gives `tally` every feature of the position.
#[inline(always)]
pub fn count_features(position: &Position, tally: &mut impl Tally) {
    let (mut white, mut black) =
        (Side::new(position, Color::White), Side::new(position, Color::Black));
    tally.add(&TEMPO, 0, sign(position.turn()));
    white.count_pieces(&black, tally);
    black.count_pieces(&white, tally);
    white.count_the_rest(&black, tally);
    black.count_the_rest(&white, tally);
}

/// `squares`, and all that lies in front of them for `color`.
#[inline(always)]
fn fill(squares: Bitboard, color: Color) -> Bitboard {
    let spread =
        |bits: u64, by: u32| bits | if color == Color::White { bits << by } else { bits >> by };
    Bitboard::from_bits(spread(spread(spread(squares.bits(), 8), 16), 32))
}

#[inline(always)]
fn beside(squares: Bitboard) -> Bitboard {
    squares.west() | squares.east()
}

/// One side's pieces and what they attack.
struct Side<'a> {
    position: &'a Position,
    color: Color,
    king: Square,
    pawns: Bitboard,
    by_role: [Bitboard; 6],
    once: Bitboard,
    twice: Bitboard,
    /// How many pieces aim at the squares around the enemy king, and how heavily.
    king_attackers: usize,
    king_attack: usize,
}

impl<'a> Side<'a> {
    #[inline(always)]
    fn new(position: &'a Position, color: Color) -> Self {
        let (king, pawns) = (position.king(color), position.board().by_piece(Role::Pawn.of(color)));
        let (by_pawns, by_king, none) =
            (attacks::pawns(color, pawns), attacks::king(king), Bitboard::EMPTY);
        Self {
            position,
            color,
            king,
            pawns,
            by_role: [by_pawns, none, none, none, none, by_king],
            once: by_pawns | by_king,
            twice: by_pawns & by_king,
            king_attackers: 0,
            king_attack: 0,
        }
    }

    #[inline(always)]
    fn add(&self, tally: &mut impl Tally, term: &Term, grade: usize, count: usize) {
        tally.add(term, grade, sign(self.color) * count as i32);
    }

    #[inline(always)]
    fn pieces(&self, role: Role) -> Bitboard {
        self.position.board().by_piece(role.of(self.color))
    }

    #[inline(always)]
    fn attacks(&self, role: Role) -> Bitboard {
        self.by_role[role as usize]
    }

    #[inline(always)]
    fn count_square(&self, role: Role, square: Square, tally: &mut impl Tally) {
        let from_edge = square.file().min(7 - square.file());
        self.add(tally, &FILE, 4 * role as usize + usize::from(from_edge), 1);
        self.add(tally, &RANK, 8 * role as usize + usize::from(square.rank_for(self.color)), 1);
    }

    /// Counts what needs only the enemy's pawns, and finds this side's attacks on the way.
    #[inline(always)]
    fn count_pieces(&mut self, enemy: &Self, tally: &mut impl Tally) {
        self.count_role(Role::Knight, &KNIGHT_MOBILITY, enemy, tally);
        self.count_role(Role::Bishop, &BISHOP_MOBILITY, enemy, tally);
        self.count_role(Role::Rook, &ROOK_MOBILITY, enemy, tally);
        self.count_role(Role::Queen, &QUEEN_MOBILITY, enemy, tally);

        let (us, board) = (self.color, self.position.board());
        let [knights, bishops, rooks] =
            [Role::Knight, Role::Bishop, Role::Rook].map(|role| self.pieces(role));
        let fourth_to_sixth = Bitboard::from_bits(0x0000_00ff_ffff_0000).forward(Color::White);
        let advanced =
            if us == Color::White { fourth_to_sixth } else { fourth_to_sixth.forward(us) };
        let outposts = advanced & self.attacks(Role::Pawn) & !fill(enemy.attacks(Role::Pawn), !us);
        self.add(tally, &OUTPOST, 0, (knights & outposts).len());
        self.add(tally, &OUTPOST, 1, (bishops & outposts).len());
        let behind_pawns = board.by_role(Role::Pawn).forward(!us);
        self.add(tally, &MINOR_BEHIND_PAWN, 0, ((knights | bishops) & behind_pawns).len());

        self.add(tally, &BISHOP_PAIR, 0, usize::from(bishops.len() > 1));
        let blocked = board.occupied().forward(!us);
        for shade in [Bitboard::LIGHT, !Bitboard::LIGHT] {
            let (bishops, pawns) = ((bishops & shade).len(), self.pawns & shade);
            self.add(tally, &BISHOP_PAWNS, 0, bishops * (pawns & !blocked).len());
            self.add(tally, &BISHOP_PAWNS, 1, bishops * (pawns & blocked).len());
        }

        let files = |pawns| fill(fill(pawns, us), !us);
        let unblocked = rooks & !files(self.pawns);
        self.add(tally, &ROOK_FILE, 0, (unblocked & files(enemy.pawns)).len());
        self.add(tally, &ROOK_FILE, 1, (unblocked & !files(enemy.pawns)).len());
    }

    #[inline(always)]
    fn count_role(&mut self, role: Role, mobility: &Term, enemy: &Self, tally: &mut impl Tally) {
        let board = self.position.board();
        let stuck_pawns = self.pawns & board.occupied().forward(!self.color);
        let safe = !(stuck_pawns | Bitboard::of(self.king) | enemy.attacks(Role::Pawn));
        let around_king =
            enemy.attacks(Role::King) | enemy.attacks(Role::King).forward(enemy.color);
        // A slider looks through the friends that would follow it along its line.
        let occupied = match role {
            Role::Bishop => board.occupied() ^ self.pieces(Role::Queen),
            Role::Rook => board.occupied() ^ self.pieces(Role::Queen) ^ self.pieces(Role::Rook),
            _ => board.occupied(),
        };
        self.add(tally, &MATERIAL, role as usize, self.pieces(role).len());
        for square in self.pieces(role) {
            let attacks = attacks::of(role.of(self.color), square, occupied);
            self.count_square(role, square, tally);
            self.add(
                tally,
                mobility,
                (attacks & safe).len() >> usize::from(role == Role::Queen),
                1,
            );
            self.by_role[role as usize] |= attacks;
            self.twice |= self.once & attacks;
            self.once |= attacks;
            let aimed = (attacks & around_king).len();
            self.king_attackers += usize::from(aimed > 0);
            self.king_attack += aimed;
        }
    }

    /// Counts what needs the attacks of both sides.
    #[inline(always)]
    fn count_the_rest(&self, enemy: &Self, tally: &mut impl Tally) {
        self.count_pawns(enemy, tally);
        self.count_shelter(enemy, tally);
        self.count_king_attack(enemy, tally);
        self.count_threats(enemy, tally);
    }

    #[inline(always)]
    fn count_pawns(&self, enemy: &Self, tally: &mut impl Tally) {
        let (us, pawns) = (self.color, self.pawns);
        let rank = |square: Square| usize::from(square.rank_for(us));
        self.add(tally, &MATERIAL, 0, pawns.len());
        for square in pawns {
            self.count_square(Role::Pawn, square, tally);
            self.add(tally, &PHALANX, rank(square), usize::from(beside(pawns).contains(square)));
            self.add(
                tally,
                &SUPPORTED,
                rank(square),
                usize::from(self.attacks(Role::Pawn).contains(square)),
            );
        }

        let (behind_ours, opposed) = (fill(pawns.forward(!us), !us), fill(enemy.pawns, !us));
        let isolated = pawns & !beside(fill(pawns, us) | behind_ours);
        let halted = (enemy.attacks(Role::Pawn) | enemy.pawns).forward(!us);
        let backward = pawns & halted & !isolated & !beside(fill(pawns, us));
        self.add(tally, &DOUBLED, 0, (pawns & behind_ours).len());
        for (grade, files) in [(0, opposed), (1, !opposed)] {
            self.add(tally, &ISOLATED, grade, (isolated & files).len());
            self.add(tally, &BACKWARD, grade, (backward & files).len());
        }
        let centre = Bitboard::from_bits(0x003c_3c3c_3c3c_3c00);
        self.add(tally, &SPACE, 0, (behind_ours & centre & !enemy.once).len());

        for square in pawns & !(opposed | behind_ours | fill(enemy.attacks(Role::Pawn), !us)) {
            self.count_passed_pawn(square, enemy, tally);
        }
    }

    #[inline(always)]
    fn count_passed_pawn(&self, square: Square, enemy: &Self, tally: &mut impl Tally) {
        let (us, board) = (self.color, self.position.board());
        let (rank, step) = (usize::from(square.rank_for(us)), Bitboard::of(square).forward(us));
        let (path, stop) = (fill(step, us), step.first().unwrap_or(square));
        self.add(tally, &PASSED, rank, 1);
        self.add(tally, &PASSED_BLOCKED, rank, usize::from(step.intersects(board.occupied())));
        let is_free = !path.intersects(board.by_color(!us) | enemy.once);
        self.add(tally, &PASSED_FREE, rank, usize::from(is_free));
        self.add(tally, &PASSED_OWN_KING, rank, self.king.distance(stop).min(5).into());
        self.add(tally, &PASSED_ENEMY_KING, rank, enemy.king.distance(stop).min(5).into());

        if board.by_color(!us) == enemy.pawns | Bitboard::of(enemy.king) {
            let goal =
                if us == Color::White { path.last() } else { path.first() }.unwrap_or(square);
            let head_start = usize::from(self.position.turn() != us);
            let outruns = path.len().min(5) + head_start < enemy.king.distance(goal).into();
            self.add(
                tally,
                &UNSTOPPABLE,
                0,
                usize::from(outruns && !path.intersects(board.occupied())),
            );
        }
    }

    #[inline(always)]
    fn count_shelter(&self, enemy: &Self, tally: &mut impl Tally) {
        let (us, king) = (self.color, self.king);
        self.count_square(Role::King, king, tally);
        let in_front = fill(Bitboard::rank_of(king), us);
        let ranks_to = |pawns: Bitboard| {
            let nearest = if us == Color::White { pawns.first() } else { pawns.last() };
            nearest.map_or(0, |pawn| usize::from(pawn.rank().abs_diff(king.rank())).clamp(1, 4))
        };
        let middle = king.file().clamp(1, 6);
        for file in [middle - 1, middle, middle + 1] {
            let squares =
                in_front & Bitboard::from_bits(Bitboard::file_of(Square::A1).bits() << file);
            let first_grade = if file == king.file() { 0 } else { 5 };
            self.add(tally, &SHELTER, first_grade + ranks_to(self.pawns & squares), 1);
            self.add(tally, &STORM, ranks_to(enemy.pawns & squares), 1);
        }
    }

    #[inline(always)]
    fn count_king_attack(&self, enemy: &Self, tally: &mut impl Tally) {
        let board = self.position.board();
        let has_queen = !self.pieces(Role::Queen).is_empty();
        let weight =
            self.king_attack * (self.king_attackers.min(4) + 1) / if has_queen { 4 } else { 8 };
        self.add(tally, &KING_ATTACK, weight.min(KING_ATTACK.weights.len() - 1), 1);

        let weak = self.once & enemy.attacks(Role::King) & !enemy.twice;
        self.add(tally, &KING_WEAK_SQUARES, 0, usize::from(has_queen) * weak.len());
        let safe = !board.by_color(self.color) & (!enemy.once | weak & self.twice);
        let diagonal = attacks::bishop(enemy.king, board.occupied());
        let straight = attacks::rook(enemy.king, board.occupied());
        let checks = [attacks::knight(enemy.king), diagonal, straight, diagonal | straight];
        for (grade, checks) in checks.into_iter().enumerate() {
            self.add(
                tally,
                &SAFE_CHECK,
                grade,
                usize::from((checks & safe).intersects(self.by_role[grade + 1])),
            );
        }
    }

    #[inline(always)]
    fn count_threats(&self, enemy: &Self, tally: &mut impl Tally) {
        let (us, board) = (self.color, self.position.board());
        let by_minors = self.attacks(Role::Knight) | self.attacks(Role::Bishop);
        for role in [Role::Pawn, Role::Knight, Role::Bishop, Role::Rook, Role::Queen] {
            let victims = enemy.pieces(role);
            let exposed =
                if role < Role::Rook { victims & !enemy.attacks(Role::Pawn) } else { victims };
            self.add(
                tally,
                &PAWN_THREAT,
                role as usize,
                (victims & self.attacks(Role::Pawn)).len(),
            );
            self.add(tally, &MINOR_THREAT, role as usize, (exposed & by_minors).len());
            self.add(
                tally,
                &ROOK_THREAT,
                role as usize,
                (exposed & self.attacks(Role::Rook)).len(),
            );
        }
        let pieces = board.by_color(!us) & !(enemy.pawns | Bitboard::of(enemy.king));
        let unguarded = self.once & !enemy.once;
        self.add(tally, &HANGING, 0, (enemy.pawns & unguarded).len());
        self.add(tally, &HANGING, 1, (pieces & unguarded).len());
        let safe = !board.occupied() & !enemy.attacks(Role::Pawn) & (self.once | !enemy.once);
        let threatened = attacks::pawns(us, self.pawns.forward(us) & safe);
        self.add(tally, &PUSH_THREAT, 0, (pieces & threatened).len());
    }
}

//! Dead positions in which a wall of pawns keeps the two sides apart for ever (FIDE 5.2.2).
//!
//! The test finds every square that each man could ever reach while nothing is captured. If no
//! pawn can then capture, be captured or promote, and no king can be checked, nobody can mate. The
//! squares are overestimated, so some dead positions are missed, but no live one is called dead.

use super::{
    attacks,
    bitboard::Bitboard,
    piece::{Color, Role},
    position::Position,
};

/// One side's pawns.
struct Pawns {
    /// The pawns that can never move.
    fixed: Bitboard,
    /// Every square that one of the pawns stands on or could reach.
    range: Bitboard,
}

impl Position {
    /// Whether a wall of blocked pawns makes mate impossible, however badly either side plays.
    ///
    /// ```
    /// use board_core::chess::Position;
    ///
    /// let position: Position = "3k4/8/8/1p2p2p/1P2P2P/8/8/3K4 w - - 0 1".parse()?;
    /// assert!(position.is_blocked_for_good());
    /// # Ok::<(), board_core::chess::FenError>(())
    /// ```
    #[inline(always)]
    pub fn is_blocked_for_good(&self) -> bool {
        // A wall needs at least three pairs of pawns that stand head to head.
        let [white, black] = Color::ALL.map(|color| self.board.by_piece(Role::Pawn.of(color)));
        let pairs = (white.forward(Color::White) & black).bits();
        Bitboard::from_bits(pairs & pairs.wrapping_sub(1)).has_several() && self.has_lasting_wall()
    }

    #[inline(never)]
    fn has_lasting_wall(&self) -> bool {
        let Some(white) = Pawns::of(self, Color::White) else { return false };
        let Some(black) = Pawns::of(self, Color::Black) else { return false };
        self.en_passant.is_none()
            && self.is_confined(Color::White, &white, &black)
            && self.is_confined(Color::Black, &black, &white)
            && !(self.is_check() && self.legal_moves().is_empty())
    }

    /// Whether the men of `us` can never take a pawn, give check, or be taken by a pawn.
    fn is_confined(&self, us: Color, ours: &Pawns, theirs: &Pawns) -> bool {
        let men = |role: Role, color: Color| self.board.by_piece(role.of(color));
        let king_range = |color: Color, own: &Pawns, enemy: &Pawns| {
            let barred = own.fixed | attacks::pawns(!color, enemy.fixed);
            flood(men(Role::King, color), !barred, attacks::kings)
        };
        let their_king = king_range(!us, theirs, ours);
        let pawn_attacks = attacks::pawns(us, ours.range);
        let new_pawn_attacks = attacks::pawns(us, ours.range & !ours.fixed);
        if pawn_attacks.intersects(theirs.range)
            || new_pawn_attacks.intersects(their_king)
            || king_range(us, ours, theirs).intersects(theirs.range)
        {
            return false;
        }
        let contact = theirs.range | attacks::pawns(!us, theirs.range) | their_king;
        let steps = [
            (Role::Knight, attacks::knights as fn(_) -> _),
            (Role::Bishop, diagonal_steps),
            (Role::Rook, straight_steps),
            (Role::Queen, attacks::kings),
        ];
        steps
            .into_iter()
            .all(|(role, step)| !flood(men(role, us), !ours.fixed, step).intersects(contact))
    }
}

impl Pawns {
    /// The pawns of `color`, or `None` if one has no enemy pawn ahead of it and so could promote.
    fn of(position: &Position, color: Color) -> Option<Self> {
        let pawns = |color| position.board.by_piece(Role::Pawn.of(color));
        let (ours, theirs) = (pawns(color), pawns(!color));
        let range = flood(ours, !theirs, |squares| squares.forward(color));
        if range.intersects(Bitboard::BACK_RANKS) {
            return None;
        }
        let fixed = flood(ours & theirs.forward(!color), ours, |squares| squares.forward(!color));
        Some(Self { fixed, range })
    }
}

/// A flood fill: `start`, and every square that repeated steps over `open` squares reach.
fn flood(start: Bitboard, open: Bitboard, step: impl Fn(Bitboard) -> Bitboard) -> Bitboard {
    let mut reached = start;
    loop {
        let more = reached | step(reached) & open;
        if more == reached {
            return reached;
        }
        reached = more;
    }
}

fn diagonal_steps(from: Bitboard) -> Bitboard {
    attacks::pawns(Color::White, from) | attacks::pawns(Color::Black, from)
}

fn straight_steps(from: Bitboard) -> Bitboard {
    from.west() | from.east() | from.forward(Color::White) | from.forward(Color::Black)
}

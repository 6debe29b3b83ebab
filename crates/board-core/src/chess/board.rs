use core::fmt::{self, Write};

use super::{
    attacks,
    bitboard::Bitboard,
    piece::{Color, Piece, Role},
    square::Square,
};

/// Pieces on squares, with no rules: any arrangement is a board.
///
/// `Display` gives the first field of a FEN.
///
/// ```
/// use board_core::chess::{Board, Color, Role, Square};
///
/// let mut board = Board::START;
/// assert_eq!(board.take(Square::D1), Some(Role::Queen.of(Color::White)));
/// assert_eq!(board.by_color(Color::White).len(), 15);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Board {
    roles: [Bitboard; 6],
    colors: [Bitboard; 2],
}

impl Board {
    /// No pieces.
    pub const EMPTY: Self = Self { roles: [Bitboard::EMPTY; 6], colors: [Bitboard::EMPTY; 2] };

    /// The usual starting arrangement.
    pub const START: Self = {
        use Role::{Bishop, King, Knight, Queen, Rook};
        Self::with_back_rank([Rook, Knight, Bishop, Queen, King, Bishop, Knight, Rook])
    };

    /// Both sides' pawns, with these pieces behind them from the a-file on.
    pub(super) const fn with_back_rank(back_rank: [Role; 8]) -> Self {
        let mut roles = [Bitboard::EMPTY; 6];
        roles[Role::Pawn as usize] = Bitboard::from_bits(0x00ff_0000_0000_ff00);
        let mut file = 0;
        while file < 8 {
            let role = back_rank[file] as usize;
            roles[role] = Bitboard::from_bits(roles[role].bits() | (1 << 56 | 1) << file);
            file += 1;
        }
        Self { roles, colors: [Bitboard::from_bits(0xffff), Bitboard::from_bits(0xffff << 48)] }
    }

    /// What stands on `square`.
    #[inline]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let white = self.by_color(Color::White).contains(square);
        let color = if white { Color::White } else { Color::Black };
        self.occupied().contains(square).then(|| self.role_on(square).of(color))
    }

    /// Puts `piece` on `square`, and returns what stood there.
    pub fn put(&mut self, square: Square, piece: Piece) -> Option<Piece> {
        let replaced = self.take(square);
        self.toggle(piece, Bitboard::of(square));
        replaced
    }

    /// Empties `square`, and returns what stood there.
    pub fn take(&mut self, square: Square) -> Option<Piece> {
        let piece = self.piece_at(square)?;
        self.toggle(piece, Bitboard::of(square));
        Some(piece)
    }

    /// Every piece with its square, from a1 to h8.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> + Clone {
        self.occupied().into_iter().filter_map(|square| Some((square, self.piece_at(square)?)))
    }

    /// The board in ASCII, as White sees it: FEN letters, with the ranks and files named.
    pub fn diagram(&self) -> impl fmt::Display {
        fmt::from_fn(move |f| {
            for rank in (0..8).rev() {
                write!(f, "{}", rank + 1)?;
                for file in 0..8 {
                    let piece = self.piece_at(Square::at(file, rank));
                    write!(f, " {}", piece.map_or('.', Piece::letter))?;
                }
                writeln!(f)?;
            }
            f.write_str("  a b c d e f g h")
        })
    }

    /// The squares with a piece on them.
    #[inline(always)]
    pub fn occupied(&self) -> Bitboard {
        self.colors[0] | self.colors[1]
    }

    /// Where one side's pieces stand.
    #[inline(always)]
    pub fn by_color(&self, color: Color) -> Bitboard {
        self.colors[color as usize]
    }

    /// Where both sides' pieces of one role stand.
    #[inline(always)]
    pub fn by_role(&self, role: Role) -> Bitboard {
        self.roles[role as usize]
    }

    /// The material of `color` in pawns, by the usual values of 1, 3, 3, 5 and 9.
    pub fn material(&self, color: Color) -> usize {
        let worths = Role::ALL.into_iter().zip([1, 3, 3, 5, 9]);
        worths.map(|(role, worth)| worth * self.by_piece(role.of(color)).len()).sum()
    }

    /// Where pieces like this one stand.
    #[inline(always)]
    pub fn by_piece(&self, piece: Piece) -> Bitboard {
        self.by_color(piece.color()) & self.by_role(piece.role())
    }

    /// The pieces of `color` that attack `square`, pinned or not.
    #[inline]
    pub fn attackers(&self, color: Color, square: Square) -> Bitboard {
        self.attackers_through(color, square, self.occupied())
    }

    /// The same, if only `occupied` squares blocked the way.
    #[inline(always)]
    pub(super) fn attackers_through(
        &self,
        color: Color,
        square: Square,
        occupied: Bitboard,
    ) -> Bitboard {
        let attackers = attacks::pawns(!color, Bitboard::of(square)) & self.by_role(Role::Pawn)
            | attacks::knight(square) & self.by_role(Role::Knight)
            | attacks::king(square) & self.by_role(Role::King)
            | attacks::bishop(square, occupied) & self.diagonal_sliders()
            | attacks::rook(square, occupied) & self.straight_sliders();
        attackers & self.by_color(color)
    }

    #[inline(always)]
    pub(super) fn diagonal_sliders(&self) -> Bitboard {
        self.by_role(Role::Bishop) | self.by_role(Role::Queen)
    }

    #[inline(always)]
    pub(super) fn straight_sliders(&self) -> Bitboard {
        self.by_role(Role::Rook) | self.by_role(Role::Queen)
    }

    /// The role on an occupied square, found a binary digit at a time so that nothing branches.
    #[inline(always)]
    pub(super) fn role_on(&self, square: Square) -> Role {
        let [_, knights, bishops, rooks, queens, kings] = self.roles;
        let digit = |set: Bitboard| u8::from(set.contains(square));
        let index =
            digit(knights | rooks | kings) + 2 * digit(bishops | rooks) + 4 * digit(queens | kings);
        // A `match` would become a jump.
        const ROLES: [Role; 8] = {
            use Role::{Bishop, King, Knight, Pawn, Queen, Rook};
            [Pawn, Knight, Bishop, Rook, Queen, King, King, King]
        };
        ROLES[usize::from(index)]
    }

    /// Adds `piece` to those of `squares` that are empty, and lifts it from those it stands on.
    #[inline(always)]
    pub(super) fn toggle(&mut self, piece: Piece, squares: Bitboard) {
        self.roles[piece.role() as usize] ^= squares;
        self.colors[piece.color() as usize] ^= squares;
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for rank in (0..8).rev() {
            let row = [0, 1, 2, 3, 4, 5, 6, 7].map(|file| self.piece_at(Square::at(file, rank)));
            for run in row.chunk_by(|left, right| left.is_none() && right.is_none()) {
                match run[0] {
                    Some(piece) => f.write_char(piece.letter())?,
                    None => write!(f, "{}", run.len())?,
                }
            }
            if rank > 0 {
                f.write_char('/')?;
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self})")
    }
}

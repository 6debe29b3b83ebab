use super::{
    board::Board,
    piece::Role,
    position::{Position, Variant},
};

/// The ten ways to put two knights on five empty squares, counted among those squares.
const KNIGHTS: [[usize; 2]; 10] =
    [[0, 1], [0, 2], [0, 3], [0, 4], [1, 2], [1, 3], [1, 4], [2, 3], [2, 4], [3, 4]];

impl Position {
    /// The Chess960 start with this number from 0 to 959, in Scharnagl's numbering.
    ///
    /// ```
    /// use board_core::chess::{Board, Position};
    ///
    /// assert_eq!(Position::chess960(518).unwrap().board(), &Board::START);
    /// ```
    pub fn chess960(number: u16) -> Option<Self> {
        let number = usize::from(number);
        let [first_knight, second_knight] = *KNIGHTS.get(number / 96)?;
        let mut rank = [None; 8];
        rank[number % 4 * 2 + 1] = Some(Role::Bishop);
        rank[number / 4 % 4 * 2] = Some(Role::Bishop);
        let among_the_empty = [
            (Role::Queen, number / 16 % 6),
            (Role::Knight, second_knight),
            (Role::Knight, first_knight),
            // The king stands between the rooks, which take the two squares that are left.
            (Role::King, 1),
        ];
        for (role, place) in among_the_empty {
            *rank.iter_mut().filter(|square| square.is_none()).nth(place)? = Some(role);
        }
        let board = Board::with_back_rank(rank.map(|role| role.unwrap_or(Role::Rook)));
        Some(Self::opening(board, Variant::Chess960))
    }
}

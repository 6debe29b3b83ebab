//! The ways that a game ends.

use core::fmt;

use serde::{Deserialize, Serialize};

use super::{
    bitboard::Bitboard,
    piece::{Color, Role},
    position::Position,
};

/// Why a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Ending {
    /// This side has given mate.
    Checkmate(Color),
    /// The side to move has no move and is not in check.
    Stalemate,
    /// Neither side could ever mate.
    InsufficientMaterial,
    /// Each side has made 75 moves with no capture and no pawn move.
    SeventyFiveMoves,
    /// The position has occurred five times.
    FivefoldRepetition,
    /// A player claimed a draw after 50 moves with no capture and no pawn move.
    FiftyMoves,
    /// A player claimed a draw when the position had occurred three times.
    ThreefoldRepetition,
    /// A player has resigned.
    Resignation {
        /// The other player's side.
        winner: Color,
    },
    /// The players agreed to a draw.
    Agreement,
    /// The players stopped, with no result.
    Ended,
    /// A player has resigned to an opponent who had too little left to mate, which is a draw.
    DrawnResignation,
    /// A wall of blocked pawns keeps either side from ever mating.
    DeadPosition,
}

impl Ending {
    /// Who won, if anyone did.
    pub const fn winner(self) -> Option<Color> {
        match self {
            Self::Checkmate(winner) | Self::Resignation { winner } => Some(winner),
            _ => None,
        }
    }

    /// A stable word for the ending, such as `checkmate`.
    pub const fn reason(self) -> &'static str {
        match self {
            Self::Checkmate(_) => "checkmate",
            Self::Stalemate => "stalemate",
            Self::InsufficientMaterial => "insufficient_material",
            Self::DeadPosition => "dead_position",
            Self::SeventyFiveMoves => "seventy_five_moves",
            Self::FivefoldRepetition => "fivefold_repetition",
            Self::FiftyMoves => "fifty_moves",
            Self::ThreefoldRepetition => "threefold_repetition",
            Self::Resignation { .. } | Self::DrawnResignation => "resignation",
            Self::Agreement => "agreement",
            Self::Ended => "ended",
        }
    }
}

/// Such as `White wins by checkmate` or `draw by threefold repetition`.
///
/// ```
/// use board_core::chess::{Color, Ending};
///
/// assert_eq!(Ending::Checkmate(Color::White).to_string(), "White wins by checkmate");
/// assert_eq!(Ending::FiftyMoves.to_string(), "draw by fifty moves");
/// ```
impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let reason = self.reason().replace('_', " ");
        match self.winner() {
            Some(winner) => write!(f, "{winner} wins by {reason}"),
            None if *self == Self::Ended => f.write_str("ended with no result"),
            None => write!(f, "draw by {reason}"),
        }
    }
}

impl Position {
    /// How the game ends here by itself, if it does. A position alone knows nothing of
    /// repetitions; [`History::ending`](super::History::ending) does.
    pub fn ending(&self) -> Option<Ending> {
        self.ending_with(self.legal_moves().len()).or_else(|| self.dead_ending())
    }

    /// Like [`ending`](Self::ending), given the count of legal moves, but ignoring dead positions.
    #[inline(always)]
    pub(super) fn ending_with(&self, legal_moves: usize) -> Option<Ending> {
        if legal_moves == 0 {
            Some(if self.is_check() { Ending::Checkmate(!self.turn) } else { Ending::Stalemate })
        } else if self.is_insufficient_material() {
            Some(Ending::InsufficientMaterial)
        } else {
            (self.halfmove_clock >= 150).then_some(Ending::SeventyFiveMoves)
        }
    }

    /// The draw by a dead position. It is separate, since games of earlier revisions play past it.
    #[inline(always)]
    pub(super) fn dead_ending(&self) -> Option<Ending> {
        self.is_blocked_for_good().then_some(Ending::DeadPosition)
    }

    /// Whether only the kings are left, with one knight at most or with bishops all on one colour.
    #[inline(always)]
    pub fn is_insufficient_material(&self) -> bool {
        let board = &self.board;
        (board.by_role(Role::Pawn) | board.straight_sliders()).is_empty()
            && Color::ALL.into_iter().all(|color| self.has_insufficient_material(color))
    }

    /// Whether `color` could not mate even with the opponent's help, judged by the material alone.
    /// It decides whether the opponent's running out of time is a loss or a draw.
    pub fn has_insufficient_material(&self, color: Color) -> bool {
        let board = &self.board;
        let [pawns, knights, bishops, _, queens, kings] = Role::ALL.map(|role| board.by_role(role));
        let ours = board.by_color(color) & !kings;
        if ours.intersects(pawns | board.straight_sliders()) {
            false
        } else if ours.intersects(knights) {
            // A lone knight needs an enemy piece to hem the king in, and a queen would take it.
            !ours.has_several() && (board.by_color(!color) & !(kings | queens)).is_empty()
        } else {
            // Bishops of one colour also need an enemy piece to hem the king in, and only a pawn, a
            // knight or a bishop of the other colour will do.
            let one_color =
                !bishops.intersects(Bitboard::LIGHT) || !bishops.intersects(!Bitboard::LIGHT);
            ours.is_empty() || one_color && (pawns | knights).is_empty()
        }
    }
}

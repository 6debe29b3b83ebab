use common::Seat;
use serde::{Deserialize, Serialize};

use crate::chess::Role;

/// What an action did, on a board whose points are `P`. A Go stone is no kind of `piece`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Event<P> {
    /// A piece or a stone came onto the board.
    #[non_exhaustive]
    Put {
        /// Whose it is.
        seat: Seat,
        /// The kind of piece.
        #[serde(skip_serializing_if = "Option::is_none")]
        piece: Option<Role>,
        /// Where it stands.
        at: P,
    },
    /// A chess piece moved.
    #[non_exhaustive]
    Moved {
        /// Whose it is.
        seat: Seat,
        /// The kind of piece.
        piece: Role,
        /// Where it stood.
        from: P,
        /// Where it stands.
        to: P,
        /// The opposing piece that it took there.
        captured: Option<Role>,
    },
    /// An opposing stone was lifted.
    #[non_exhaustive]
    Lifted {
        /// Who lifted it.
        seat: Seat,
        /// Where it stood.
        at: P,
    },
    /// A player let the turn go by.
    #[non_exhaustive]
    Skipped {
        /// Who did.
        seat: Seat,
    },
    /// A player ended the game.
    #[non_exhaustive]
    Ended {
        /// Who did.
        seat: Seat,
    },
}

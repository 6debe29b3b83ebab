use alloc::string::String;

use common::Seat;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser::SerializeStruct};

use crate::chess::{
    moves::Move,
    piece::{Piece, Role},
    position::Position,
    square::Square,
};

/// What an action caused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Event {
    /// A move was made.
    Moved(Moved),
    /// A draw was offered.
    #[non_exhaustive]
    DrawOffered {
        /// Who offered it.
        seat: Seat,
    },
    /// An offer of a draw was accepted.
    #[non_exhaustive]
    DrawAccepted {
        /// Who accepted it.
        seat: Seat,
    },
    /// A draw was claimed.
    #[non_exhaustive]
    DrawClaimed {
        /// Who claimed it.
        seat: Seat,
        /// The move that brought it about, if it was claimed with one.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        moved: Option<Moved>,
    },
    /// A player gave up.
    #[non_exhaustive]
    Resigned {
        /// Who gave up.
        seat: Seat,
    },
    /// The game was finished with no result.
    #[non_exhaustive]
    Ended {
        /// Who finished it.
        seat: Seat,
    },
}

/// A move that was made. Its details are worked out only when asked for, so a simulation does
/// not pay for them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Moved {
    pub(super) before: Position,
    pub(super) mv: Move,
}

impl Moved {
    /// The move.
    pub fn mv(&self) -> Move {
        self.mv
    }

    /// The position that it was made in.
    pub fn before(&self) -> &Position {
        &self.before
    }

    /// The piece that moved, before any promotion.
    pub fn piece(&self) -> Piece {
        self.before.board().role_on(self.mv.from()).of(self.before.turn())
    }

    /// What it captured.
    pub fn captured(&self) -> Option<Role> {
        self.before.captures(self.mv)
    }

    /// The square on which [`piece`](Self::piece) ended. It is not the move's own target when the
    /// king castles in Chess960, where the move names the rook.
    pub fn destination(&self) -> Square {
        self.before.castling_by(self.mv).map_or(self.mv.to(), |castling| castling.king_to)
    }

    /// If the move was castling, the square that the rook left and the one on which it ended.
    pub fn castling_rook(&self) -> Option<(Square, Square)> {
        self.before.castling_by(self.mv).map(|castling| (castling.rook, castling.rook_to))
    }

    /// If the move captured en passant, the square of the captured pawn.
    pub fn en_passant_pawn(&self) -> Option<Square> {
        let (from, to) = (self.mv.from(), self.mv.to());
        let is_en_passant = self.captured().is_some() && self.before.en_passant() == Some(to);
        is_en_passant.then(|| Square::at(to.file(), from.rank()))
    }

    /// Whether it gave check.
    pub fn gave_check(&self) -> bool {
        self.before.after(self.mv).is_ok_and(|after| after.is_check())
    }

    /// The move in SAN.
    pub fn san(&self) -> String {
        self.before.san(self.mv).unwrap_or_default()
    }
}

impl Serialize for Moved {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Moved", 10)?;
        fields.serialize_field("seat", &self.before.turn().seat())?;
        fields.serialize_field("move", &self.mv)?;
        fields.serialize_field("san", &self.san())?;
        fields.serialize_field("piece", &self.piece().role())?;
        fields.serialize_field("captured", &self.captured())?;
        fields.serialize_field("to", &self.destination())?;
        fields.serialize_field("castling_rook", &self.castling_rook())?;
        fields.serialize_field("en_passant_pawn", &self.en_passant_pawn())?;
        fields.serialize_field("check", &self.gave_check())?;
        fields.serialize_field("before", &self.before)?;
        fields.end()
    }
}

impl<'de> Deserialize<'de> for Moved {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        /// The other fields follow from these.
        #[derive(Deserialize)]
        struct Fields {
            before: Position,
            r#move: Move,
        }
        let Fields { before, r#move: mv } = Fields::deserialize(deserializer)?;
        before.validate(mv).map(|()| Self { before, mv }).map_err(de::Error::custom)
    }
}

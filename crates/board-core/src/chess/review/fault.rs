//! What was wrong with a move.

use alloc::{format, string::String, vec::Vec};
use core::fmt;

use serde::{Serialize, Serializer, ser::SerializeStruct};

use super::{tactic::Tactic, weakness::Weakness};
use crate::chess::{ending::Ending, piece::Role};

/// What was wrong with a move. `Display` gives it in short English.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Fault {
    /// The opponent achieves this in the refutation, and not in the better line.
    Allows(Gain),
    /// The mover achieves this in the better line, and not after the move played.
    Misses(Gain),
}

/// What one side achieves in a line. Moves are in SAN.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Gain {
    /// A forced mate.
    #[non_exhaustive]
    Mate {
        /// The side's first move.
        first: String,
        /// How many of its moves the mate takes.
        moves: u32,
    },
    /// A draw, for the side that stood worse.
    Draw(Ending),
    /// Material.
    Material(Material),
    /// A pawn's promotion.
    #[non_exhaustive]
    Promotion {
        /// The move that promotes.
        by: String,
    },
    /// A threat of mate in one.
    #[non_exhaustive]
    MateThreat {
        /// The move that threatens it.
        by: String,
    },
    /// A weakness in the other side's position.
    #[non_exhaustive]
    Weakness {
        /// The kind of weakness.
        weakness: Weakness,
        /// The side's first move.
        first: String,
    },
}

/// The material that one side wins in a line, even trades aside. Moves are in SAN.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Material {
    /// The pieces that the side takes, the most valuable first. The list is never empty.
    pub taken: Vec<Role>,
    /// The pieces that the side gives in return, the most valuable first.
    pub given: Vec<Role>,
    /// The side's first move.
    pub first: String,
    /// The move that takes the most valuable piece, if that is a later one.
    pub capture: Option<String>,
    /// The tactic that wins the material and the move that makes it, if it is a well-known one.
    pub tactic: Option<(Tactic, String)>,
    /// Whether the first move takes back a piece that has just captured.
    pub is_recapture: bool,
    /// If the first move leaves its piece to be taken and the line declines: that capture, and the
    /// greater piece that it would cost at once.
    pub poisoned: Option<(String, Role)>,
}

impl Fault {
    /// The fault's stable name in JSON: `allows_mate`, `fork`, `misses_fork` and so on.
    pub fn name(&self) -> String {
        let (is_missed, gain) = match self {
            Self::Allows(gain) => (false, gain),
            Self::Misses(gain) => (true, gain),
        };
        let word = match gain {
            Gain::Mate { .. } if is_missed => "mate",
            Gain::Mate { .. } => "allows_mate",
            Gain::Draw(Ending::ThreefoldRepetition) => "repetition",
            Gain::Draw(Ending::SeventyFiveMoves) => Ending::FiftyMoves.reason(),
            Gain::Draw(ending) => ending.reason(),
            Gain::Material(Material { is_recapture: true, .. }) => "recapture",
            Gain::Material(Material { tactic: Some((tactic, _)), .. }) => tactic.name(),
            Gain::Material(_) if is_missed => "material",
            Gain::Material(_) => "loses_material",
            Gain::Promotion { .. } => "promotion",
            Gain::MateThreat { .. } => "mate_threat",
            Gain::Weakness { weakness, .. } => weakness.name(),
        };
        format!("{}{word}", if is_missed { "misses_" } else { "" })
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Allows(gain) => write!(f, "allows {gain}"),
            Self::Misses(gain) => write!(f, "misses {gain}"),
        }
    }
}

impl fmt::Display for Gain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Mate { first, moves } => write!(f, "mate in {moves}, starting with {first}"),
            Self::Draw(ending) => write!(f, "a draw by {}", ending.reason().replace('_', " ")),
            Self::Material(Material { taken, first, .. }) => {
                write!(f, "{first}, which wins a {}", taken[0])
            }
            Self::Promotion { by } => write!(f, "the promotion {by}"),
            Self::MateThreat { by } => write!(f, "{by}, which threatens mate"),
            Self::Weakness { weakness, first } => {
                write!(f, "{first} ({})", weakness.name().replace('_', " "))
            }
        }
    }
}

/// An object whose `type` is the [`name`](Fault::name).
impl Serialize for Fault {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Fault", 1)?;
        fields.serialize_field("type", &self.name())?;
        fields.end()
    }
}

//! Why a move was worse than another, where the lines of play or the owners show it.

mod comparison;
mod line;

use core::fmt;

use common::ActionValue;
use serde::Serialize;

use super::{
    game::{Action, View},
    point::Point,
};
use comparison::Comparison;
pub(super) use line::shown_moves;

/// What is wrong with a move. A chain or a group is named by one of its stones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(tag = "type", content = "detail", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Fault {
    /// It leaves a chain in atari, which the better move saves.
    #[non_exhaustive]
    LeavesInAtari {
        /// The chain.
        chain: Point,
        /// How many stones it has.
        stones: usize,
    },
    /// It puts its own chain in atari, and the expected reply captures that.
    #[non_exhaustive]
    SelfAtari {
        /// Where the chain is captured from.
        reply: Point,
        /// How many stones it has.
        stones: usize,
    },
    /// It passes up the capture that the better move makes.
    #[non_exhaustive]
    MissesCapture {
        /// The opposing chain.
        chain: Point,
        /// How many stones the better move takes.
        stones: usize,
    },
    /// It fills an eye of the mover's own.
    FillsOwnEye,
    /// A chain is captured in the play that is expected after it, and lives after the better move.
    #[non_exhaustive]
    LosesChain {
        /// The chain.
        chain: Point,
        /// How many stones it has.
        stones: usize,
        /// The expected reply.
        reply: Point,
    },
    /// It runs out of atari with a chain that is caught in a ladder.
    RunsInLadder,
    /// It chases this chain in a ladder that does not work.
    LadderFails(Point),
    /// The expected reply cuts off stones, which then die.
    #[non_exhaustive]
    CutOff {
        /// The stones.
        group: Point,
        /// How many they are.
        stones: usize,
        /// The cut.
        reply: Point,
    },
    /// A group that lives after the better move is expected to die.
    #[non_exhaustive]
    GroupDies {
        /// The group.
        group: Point,
        /// How many stones it has.
        stones: usize,
        /// The expected reply.
        reply: Point,
    },
    /// An opposing group that dies after the better move is expected to live.
    #[non_exhaustive]
    MissesKill {
        /// The group.
        group: Point,
        /// How many stones it has.
        stones: usize,
    },
    /// It is played inside an area that is the mover's already.
    FillsOwnArea,
    /// It puts a stone where that is expected to die, and threatens nothing.
    DeadStone,
    /// It lets the opponent take the point of the better move at once.
    YieldsPoint(Point),
    /// It needs no answer, and is worth less than this point in another part of the board.
    TooSmall(Point),
    /// It passes while this point is still worth playing.
    PassesEarly(Point),
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::LeavesInAtari { chain, .. } => write!(f, "leaves the chain at {chain} in atari"),
            Self::SelfAtari { reply, .. } => {
                write!(f, "puts its own chain in atari, and {reply} captures it")
            }
            Self::MissesCapture { chain, .. } => {
                write!(f, "misses the capture of the chain at {chain}")
            }
            Self::FillsOwnEye => f.write_str("fills an eye of its own group"),
            Self::LosesChain { chain, reply, .. } => {
                write!(f, "loses the chain at {chain} to {reply}")
            }
            Self::RunsInLadder => f.write_str("runs with stones that are caught in a ladder"),
            Self::LadderFails(chain) => {
                write!(f, "chases the chain at {chain} in a ladder that fails")
            }
            Self::CutOff { group, reply, .. } => {
                write!(f, "lets {reply} cut off the stones at {group}")
            }
            Self::GroupDies { group, reply, .. } => {
                write!(f, "leaves the group at {group} to die after {reply}")
            }
            Self::MissesKill { group, .. } => write!(f, "lets the group at {group} live"),
            Self::FillsOwnArea => f.write_str("plays inside its own area"),
            Self::DeadStone => f.write_str("plays a stone that cannot live"),
            Self::YieldsPoint(point) => write!(f, "lets the opponent take {point} first"),
            Self::TooSmall(point) => write!(f, "is smaller than {point}"),
            Self::PassesEarly(point) => write!(f, "passes while {point} is still worth playing"),
        }
    }
}

/// Works out why `played` is worse than `best` for the player to move in `view`. The evidence is
/// the lines that a search expects, and the owners that the network expects at their ends. `None`
/// if neither shows a reason.
pub fn fault(
    view: View<'_>,
    played: &ActionValue<Action>,
    best: &ActionValue<Action>,
) -> Option<Fault> {
    if played.action() == best.action() {
        return None;
    }
    Comparison::new(view.position(), played, best)?.fault()
}

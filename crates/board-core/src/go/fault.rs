//! Why a move was worse than another, where the board itself shows it.

use core::fmt;

use common::ActionValue;
use serde::Serialize;

use super::{
    board::Board,
    color::Color,
    game::{Action, View},
    moves::Move,
    point::Point,
};

/// What is wrong with a move. A chain is named by one of its stones.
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
    /// A chain is captured in the play that is expected after it, and not after the better move.
    #[non_exhaustive]
    LosesChain {
        /// The chain.
        chain: Point,
        /// How many stones it has.
        stones: usize,
        /// The expected reply.
        reply: Point,
    },
    /// It lets the opponent take the point of the better move at once.
    YieldsPoint(Point),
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
            Self::YieldsPoint(point) => write!(f, "lets the opponent take {point} first"),
            Self::PassesEarly(point) => write!(f, "passes while {point} is still worth playing"),
        }
    }
}

/// Works out why `played` is worse than `best` for the player to move in `view`, from the board
/// and from the lines that a search expects. `None` if neither shows a reason.
pub fn fault(
    view: View<'_>,
    played: &ActionValue<Action>,
    best: &ActionValue<Action>,
) -> Option<Fault> {
    let (board, color) = (view.position().board(), view.position().turn());
    let (played, best) = (Line::new(board, color, played)?, Line::new(board, color, best)?);
    let choice = Choice { board, color, played, best };
    if choice.played.first == choice.best.first {
        return None;
    }
    (choice.leaves_in_atari())
        .or_else(|| choice.self_atari())
        .or_else(|| choice.misses_capture())
        .or_else(|| choice.fills_own_eye())
        .or_else(|| choice.loses_chain())
        .or_else(|| choice.yields_point())
}

/// A move, and the play that is expected after it.
struct Line {
    first: Move,
    reply: Option<Point>,
    after: Board,
    end: Board,
}

impl Line {
    fn new(board: &Board, color: Color, value: &ActionValue<Action>) -> Option<Self> {
        let (first, mut after) = (as_move(value.action())?, board.clone());
        make(&mut after, color, first)?;
        let (mut end, turns) = (after.clone(), [color.opponent(), color].into_iter().cycle());
        let mut rest = value.line().iter().map_while(as_move).peekable();
        let reply = rest.peek().and_then(|reply| reply.point());
        rest.zip(turns).try_for_each(|(next, color)| make(&mut end, color, next));
        Some(Self { first, reply, after, end })
    }
}

fn as_move(action: &Action) -> Option<Move> {
    match *action {
        Action::Play(point) => Some(point.into()),
        Action::Pass => Some(Move::Pass),
        _ => None,
    }
}

/// Records and some rule sets have moves against ko and suicides, so only an empty point is asked.
fn make(board: &mut Board, color: Color, played: Move) -> Option<()> {
    match played {
        Move::Play(point) => board.check_empty(point).ok().map(|()| _ = board.place(color, point)),
        Move::Pass => {
            board.pass();
            Some(())
        }
    }
}

struct Choice<'a> {
    board: &'a Board,
    color: Color,
    played: Line,
    best: Line,
}

impl Choice<'_> {
    fn leaves_in_atari(&self) -> Option<Fault> {
        let (chain, stones) = self.largest_chain(self.color, |stone| {
            [self.board, &self.played.after].iter().all(|board| board.is_in_atari(stone))
                && self.best.after.liberties(stone).len() > 1
        })?;
        Some(Fault::LeavesInAtari { chain, stones })
    }

    fn self_atari(&self) -> Option<Fault> {
        let (point, reply, after) =
            (self.played.first.point()?, self.played.reply?, &self.played.after);
        let is_taken =
            after.liberties(point) == [reply] && after.ko(self.color.opponent()).is_none();
        is_taken.then(|| Fault::SelfAtari { reply, stones: after.chain(point).len() })
    }

    fn misses_capture(&self) -> Option<Fault> {
        let (chain, _) = self.largest_chain(self.color.opponent(), |stone| {
            self.best.after.stone_at(stone).is_none() && self.played.after.stone_at(stone).is_some()
        })?;
        let stones = self.best.after.prisoners(self.color) - self.board.prisoners(self.color);
        Some(Fault::MissesCapture { chain, stones })
    }

    fn fills_own_eye(&self) -> Option<Fault> {
        let around = self.board.grid().around(self.played.first.point()?);
        (around.is_enclosed_by(self.color) && around.is_eye(self.color))
            .then_some(Fault::FillsOwnEye)
    }

    fn loses_chain(&self) -> Option<Fault> {
        let stands = |line: &Line, stone| line.end.stone_at(stone) == Some(self.color);
        let (chain, stones) = self.largest_chain(self.color, |stone| {
            !stands(&self.played, stone) && stands(&self.best, stone)
        })?;
        Some(Fault::LosesChain { chain, stones, reply: self.played.reply? })
    }

    fn yields_point(&self) -> Option<Fault> {
        let point = self.best.first.point()?;
        match self.played.first {
            Move::Pass => Some(Fault::PassesEarly(point)),
            Move::Play(_) => {
                (self.played.reply == Some(point)).then_some(Fault::YieldsPoint(point))
            }
        }
    }

    /// The first stone and the length of the largest chain of `color` that is `wanted`.
    fn largest_chain(
        &self,
        color: Color,
        wanted: impl Fn(Point) -> bool,
    ) -> Option<(Point, usize)> {
        let chains = self.board.grid().stones(color).parts();
        let named = chains.filter_map(|chain| Some((chain.iter().next()?, chain.len())));
        named.filter(|&(stone, _)| wanted(stone)).max_by_key(|&(_, stones)| stones)
    }
}

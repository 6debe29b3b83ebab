//! A line of play, and how the board stands at its end.

use common::ActionValue;

use crate::go::{
    Action, Board, Color, Move, Point, Position, point::ByPoint, point_set::PointSet, search,
};

/// A search's line grows less sure with every move, so only so many are shown and relied on.
const SHOWN_MOVES: usize = 8;

/// The move and the start of its line: all that a fault may rest on.
pub(in crate::go) fn shown_moves(value: &ActionValue<Action>) -> impl Iterator<Item = Move> {
    [value.action()].into_iter().chain(value.line()).map_while(Action::played).take(SHOWN_MOVES)
}

/// A move, and the play that is expected after it.
pub(super) struct Line {
    color: Color,
    pub first: Move,
    pub reply: Option<Point>,
    pub after: Board,
    /// The stones that stood after the first move, and are captured later in the line.
    pub captured: PointSet,
    ownership: ByPoint<f32>,
}

impl Line {
    pub fn new(position: &Position, value: &ActionValue<Action>) -> Option<Self> {
        let (color, mut after) = (position.turn(), position.board().clone());
        let mut moves = shown_moves(value).peekable();
        let first = moves.next()?;
        make(&mut after, color, first)?;
        let reply = moves.peek().and_then(|reply| reply.point());
        let stones =
            |board: &Board| Color::ALL.map(|color| board.grid().stones(color)).into_iter().sum();
        let (mut end, mut mover, mut captured) =
            (after.clone(), color.opponent(), PointSet::default());
        let standing: PointSet = stones(&after);
        while moves.next().and_then(|next| make(&mut end, mover, next)).is_some() {
            captured |= standing - stones(&end);
            mover = mover.opponent();
        }
        let ownership = search::expected_ownership(&end, mover);
        Some(Self { color, first, reply, after, captured, ownership })
    }

    /// From 1 if all these `points` are to be the first mover's, to −1 if all the opponent's.
    pub fn hold(&self, points: PointSet) -> f32 {
        let black: f32 = points.iter().map(|point| self.ownership[point]).sum();
        self.color.sign() as f32 * black / points.len().max(1) as f32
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

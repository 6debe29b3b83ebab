//! The move played against the better one: a test for each fault.

use common::ActionValue;

use super::{Fault, line::Line};
use crate::go::{
    Action, Board, Color, Move, Point, Position, point_set::PointSet, search::Ladders,
};

/// From this [hold](Line::hold) on, stones are taken to live or points to be owned.
const LIKELY: f32 = 0.4;
const SURE: f32 = 0.8;
/// Stones explain an error only if what changes hands around them is this share of its cost.
const SHARE_OF_LOSS: f32 = 0.4;
/// Two points with more lines than this between them are in different parts of the board.
const LOCAL: usize = 3;
/// Fewer stones than this are no group.
const GROUP: usize = 3;

pub(super) struct Comparison<'a> {
    board: &'a Board,
    color: Color,
    played: Line,
    best: Line,
    /// The points lost, or 0 if the evaluator gives no scores.
    loss: f32,
}

impl<'a> Comparison<'a> {
    pub fn new(
        position: &'a Position,
        played: &ActionValue<Action>,
        best: &ActionValue<Action>,
    ) -> Option<Self> {
        let loss = best.score().zip(played.score()).map_or(0.0, |(best, played)| best - played);
        let (played, best) = (Line::new(position, played)?, Line::new(position, best)?);
        Some(Self {
            board: position.board(),
            color: position.turn(),
            played,
            best,
            loss: loss as f32,
        })
    }

    /// The first fault that holds, from the plainest to the most general.
    pub fn fault(&self) -> Option<Fault> {
        let tests = [
            Self::passes_early,
            Self::self_atari,
            Self::fills_own_eye,
            Self::runs_in_ladder,
            Self::ladder_fails,
            Self::leaves_in_atari,
            Self::misses_capture,
            Self::loses_stones,
            Self::misses_kill,
            Self::wastes_stone,
            Self::yields_point,
            Self::too_small,
        ];
        tests.iter().find_map(|test| test(self))
    }

    fn passes_early(&self) -> Option<Fault> {
        self.best.first.point().filter(|_| self.played.first == Move::Pass).map(Fault::PassesEarly)
    }

    fn self_atari(&self) -> Option<Fault> {
        let (point, reply, after) =
            (self.played.first.point()?, self.played.reply?, &self.played.after);
        let is_taken =
            after.liberties(point) == [reply] && after.ko(self.color.opponent()).is_none();
        is_taken.then(|| Fault::SelfAtari { reply, stones: after.chain(point).len() })
    }

    fn fills_own_eye(&self) -> Option<Fault> {
        let point = self.played.first.point()?;
        let around = self.board.grid().around(point);
        let connects = !self.board.sides_in_atari(self.color, point).is_empty();
        (around.is_enclosed_by(self.color) && around.is_eye(self.color) && !connects)
            .then_some(Fault::FillsOwnEye)
    }

    fn runs_in_ladder(&self) -> Option<Fault> {
        let (point, after) = (self.played.first.point()?, &self.played.after);
        let runs = !self.board.sides_in_atari(self.color, point).is_empty()
            && after.liberties(point).len() == 2
            && after.prisoners(self.color) == self.board.prisoners(self.color);
        (runs
            && Ladders::new(self.board).catches_runner(self.board, self.color, point)
            && self.played.hold(after.chain_set(point)) < -LIKELY)
            .then_some(Fault::RunsInLadder)
    }

    /// The move is an atari on a chain that runs, and has only two liberties again, yet escapes.
    fn ladder_fails(&self) -> Option<Fault> {
        let (point, reply, prey) =
            (self.played.first.point()?, self.played.reply?, self.color.opponent());
        let mut run = self.played.after.clone();
        run.play(prey, reply).ok().filter(|_| run.liberties(reply).len() == 2)?;
        let chain = self.largest_chain(prey, |chain| {
            let stone = first(chain);
            chain.len() >= 2
                && self.played.after.liberties(stone) == [reply]
                && self.board.liberties(stone).len() == 2
                && !Ladders::new(self.board).catches_by(self.board, self.color, point, stone)
                && self.played.hold(chain) < LIKELY
        })?;
        Some(Fault::LadderFails(first(chain)))
    }

    fn leaves_in_atari(&self) -> Option<Fault> {
        let chain = self.largest_chain(self.color, |chain| {
            [self.board, &self.played.after].iter().all(|board| board.is_in_atari(first(chain)))
                && self.best.after.liberties(first(chain)).len() > 1
                && self.is_lost(chain)
                && self.explains_loss(chain)
        })?;
        Some(Fault::LeavesInAtari { chain: first(chain), stones: chain.len() })
    }

    fn misses_capture(&self) -> Option<Fault> {
        let chain = self.largest_chain(self.color.opponent(), |chain| {
            self.best.after.stone_at(first(chain)).is_none()
                && self.played.after.stone_at(first(chain)).is_some()
                && !self.played.captured.meets(chain)
                && self.played.hold(chain) < LIKELY
                && self.explains_loss(chain)
        })?;
        let stones = self.best.after.prisoners(self.color) - self.board.prisoners(self.color);
        Some(Fault::MissesCapture { chain: first(chain), stones })
    }

    /// Stones of the mover's are cut off, die as a group, or are captured.
    fn loses_stones(&self) -> Option<Fault> {
        let reply = self.played.reply?;
        let lost = self.largest_group(self.color, |chain| self.is_lost(chain))?;
        let largest = self.largest_chain(self.color, |chain| chain.meets(lost))?;
        let (group, stones) = (first(largest), lost.len());
        let touched = PointSet::from(reply).border() & self.played.after.grid().stones(self.color);
        let is_cut = touched.meets(lost)
            && (touched - lost).iter().any(|at| self.played.hold(at.into()) > LIKELY);
        if is_cut {
            Some(Fault::CutOff { group, stones, reply })
        } else if self.played.captured.meets(largest) && 2 * largest.len() > stones {
            Some(Fault::LosesChain { chain: group, stones: largest.len(), reply })
        } else {
            (stones >= GROUP).then_some(Fault::GroupDies { group, stones, reply })
        }
    }

    fn misses_kill(&self) -> Option<Fault> {
        let lives = |chain| self.best.hold(chain) > LIKELY && self.played.hold(chain) < -LIKELY;
        let saved =
            self.largest_group(self.color.opponent(), lives).filter(|it| it.len() >= GROUP)?;
        let largest = self.largest_chain(self.color.opponent(), |chain| chain.meets(saved))?;
        Some(Fault::MissesKill { group: first(largest), stones: saved.len() })
    }

    /// The move needs no answer, and its point and all around it have one owner with or without it.
    fn wastes_stone(&self) -> Option<Fault> {
        let point = self.played.first.point().filter(|&point| !self.is_answered(point))?;
        let around = PointSet::from(point).grown() & PointSet::whole(self.board.size());
        let holds =
            || around.iter().flat_map(|at| [&self.played, &self.best].map(|it| it.hold(at.into())));
        if holds().all(|hold| hold > SURE) {
            Some(Fault::FillsOwnArea)
        } else {
            holds().all(|hold| hold < -SURE).then_some(Fault::DeadStone)
        }
    }

    fn yields_point(&self) -> Option<Fault> {
        let point = self.best.first.point()?;
        (self.played.reply == Some(point)).then_some(Fault::YieldsPoint(point))
    }

    fn too_small(&self) -> Option<Fault> {
        let (point, better) = (self.played.first.point()?, self.best.first.point()?);
        let is_ignored = self.played.reply.is_some() && !self.is_answered(point);
        (is_ignored && !is_near(point, better)).then_some(Fault::TooSmall(better))
    }

    fn is_answered(&self, point: Point) -> bool {
        self.played.reply.is_some_and(|reply| is_near(point, reply))
    }

    /// Whether a chain of the mover's lives after the better move, and not after the one played.
    fn is_lost(&self, chain: PointSet) -> bool {
        let is_captured = self.played.captured.meets(chain) && self.played.hold(chain) < LIKELY;
        let lives = !self.best.captured.meets(chain) && self.best.hold(chain) > LIKELY;
        lives && (is_captured || self.played.hold(chain) < -LIKELY)
    }

    /// Stones are often given up on purpose, while the points are lost somewhere else.
    fn explains_loss(&self, stones: PointSet) -> bool {
        let around = stones.grown().grown() & PointSet::whole(self.board.size());
        let swing = (self.best.hold(around) - self.played.hold(around)) * around.len() as f32;
        swing >= SHARE_OF_LOSS * self.loss
    }

    fn largest_chain(&self, color: Color, wanted: impl Fn(PointSet) -> bool) -> Option<PointSet> {
        self.board
            .grid()
            .stones(color)
            .parts()
            .filter(|&chain| wanted(chain))
            .max_by_key(PointSet::len)
    }

    /// The most stones of `wanted` chains that lie together, and that explain the loss.
    fn largest_group(&self, color: Color, wanted: impl Fn(PointSet) -> bool) -> Option<PointSet> {
        let grid = self.board.grid();
        let stones: PointSet = grid.stones(color).parts().filter(|&chain| wanted(chain)).sum();
        let reach =
            (stones.grown() & PointSet::whole(self.board.size())) - grid.stones(color.opponent());
        let groups = reach.parts().map(|part| part & stones);
        groups.filter(|&group| self.explains_loss(group)).max_by_key(PointSet::len)
    }
}

fn first(stones: PointSet) -> Point {
    stones.iter().next().expect("a chain has a stone")
}

fn is_near(one: Point, other: Point) -> bool {
    one.column().abs_diff(other.column()).max(one.row().abs_diff(other.row())) <= LOCAL
}

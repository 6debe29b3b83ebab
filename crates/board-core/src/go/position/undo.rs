//! Taking steps back, in time that does not grow with the game.

use super::Position;
use crate::go::{
    board::Ko,
    color::Color,
    moves::{Captures, Move},
    point::Point,
    step::Step,
};

/// A stone that a step took off the board.
#[derive(Clone, Copy, Debug)]
pub(super) struct Removal {
    /// The step's place among the position's steps.
    step: u32,
    point: Point,
    color: Color,
    /// Whether its owner was barred from retaking at once.
    is_ko: bool,
}

/// A moment that a position can [go back](Position::rewind) to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::go) struct Checkpoint {
    steps: usize,
    turn: Color,
    ko: Ko,
}

impl Position {
    /// Takes back the last move and any step after it, and forgets that they happened.
    pub fn undo(&mut self) -> Option<(Color, Move)> {
        let last = self.moves().next_back()?;
        let kept = self.steps.iter().rposition(|step| matches!(step, Step::Move(..)))?;
        self.rewind(self.checkpoint_after(kept));
        self.give_turn(last.0);
        Some(last)
    }

    /// Where the last move took stones off the board, if no step has come since.
    pub fn last_captured(&self) -> impl Iterator<Item = Point> {
        let is_move = matches!(self.steps.last(), Some(Step::Move(..)));
        let is_last = move |it: &&Removal| is_move && it.step as usize + 1 == self.steps.len();
        self.removals.iter().rev().take_while(is_last).map(|removal| removal.point)
    }

    pub(in crate::go) fn checkpoint(&self) -> Checkpoint {
        Checkpoint { steps: self.steps.len(), turn: self.turn, ko: self.board.bans() }
    }

    /// Takes back every step since `checkpoint`.
    pub(in crate::go) fn rewind(&mut self, checkpoint: Checkpoint) {
        while self.steps.len() > checkpoint.steps {
            self.take_back_step();
        }
        self.turn = checkpoint.turn;
        self.board.set_bans(checkpoint.ko);
    }

    /// Notes the stones that the last step, a move by `color`, has just lifted.
    pub(super) fn note_captures(&mut self, color: Color, captures: Captures) {
        let color = if captures.taken() > 0 { color.opponent() } else { color };
        let (step, is_ko) = (self.steps.len() as u32 - 1, self.board.ko(color).is_some());
        let lifted = self.board.grid().last_lifted(captures.taken() + captures.lost());
        self.removals.extend(lifted.map(|point| Removal { step, point, color, is_ko }));
    }

    /// Notes that the last step, a setup, replaced this stone.
    pub(super) fn note_replaced(&mut self, point: Point, color: Color) {
        self.removals.push(Removal {
            step: self.steps.len() as u32 - 1,
            point,
            color,
            is_ko: false,
        });
    }

    fn checkpoint_after(&self, steps: usize) -> Checkpoint {
        let earlier = &self.steps[..steps];
        let turn = earlier.iter().rev().find_map(|step| match *step {
            Step::Move(color, _) => Some(color.opponent()),
            Step::Turn(color) => Some(color),
            Step::Setup(..) => None,
        });
        let last_change = earlier.iter().rposition(|step| !matches!(step, Step::Turn(_)));
        let ko = (self.removals.iter().rfind(|removal| removal.step < steps as u32))
            .filter(|removal| removal.is_ko && Some(removal.step as usize) == last_change)
            .map_or(Ko::NONE, |removal| Ko::barring(removal.color, removal.point));
        Checkpoint { steps, turn: turn.unwrap_or(Color::Black), ko }
    }

    /// Leaves the turn and the ko to the caller.
    fn take_back_step(&mut self) {
        let Some(step) = self.steps.pop() else { return };
        let place = self.steps.len() as u32;
        match step {
            Step::Move(_, played) => {
                while let Some(removal) = self.removals.pop_if(|last| last.step == place) {
                    self.board.return_prisoner(removal.color, removal.point);
                }
                played.point().into_iter().for_each(|point| _ = self.board.set(point, None));
                self.seen.forget_last();
            }
            Step::Setup(point, _) => {
                let replaced = self.removals.pop_if(|last| last.step == place);
                _ = self.board.set(point, replaced.map(|removal| removal.color));
            }
            Step::Turn(_) => {}
        }
    }
}

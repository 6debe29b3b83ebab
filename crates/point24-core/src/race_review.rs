//! The review of a race: the hands that were missed, and their answers.

use alloc::{vec, vec::Vec};
use core::mem;

use common::{Game, Seat};

use crate::{Action, Answer, Event, Expression, Hand, Point24Game, Rules, Verdict};

/// What the players of a race got right and what they missed.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct RaceReview {
    /// The rounds that none of the reviewed players won. A round in play is left out, to hide its
    /// answer.
    pub missed: Vec<MissedRound>,
    /// The answers of each seat.
    pub answers: Vec<AnswerCount>,
}

/// A round that none of the reviewed players won.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct MissedRound {
    /// Its number, from 1.
    pub round: u32,
    /// The hand.
    pub cards: Hand,
    /// The number to make.
    pub target: i64,
    /// The rules that it was played by.
    pub rules: Rules,
    /// The opponent who won it, if one did.
    pub winner: Option<Seat>,
    /// What the reviewed players tried, and why it was wrong.
    pub wrong_answers: Vec<(Seat, Answer, Verdict)>,
    /// The simplest solution, if the hand has one.
    pub answer: Option<Expression>,
}

/// The counts of a seat's right and wrong answers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct AnswerCount {
    /// The answers that were correct.
    pub right: u32,
    /// All the others.
    pub wrong: u32,
}

impl AnswerCount {
    /// The percentage that were right, if there were any answers.
    pub fn accuracy(self) -> Option<f64> {
        let (right, wrong) = (f64::from(self.right), f64::from(self.wrong));
        (right + wrong > 0.0).then(|| 100.0 * right / (right + wrong))
    }
}

impl RaceReview {
    /// Plays `actions` in `game` and reviews them for `players`, or for everyone if that is empty.
    /// An action that the rules refuse is skipped.
    pub fn of(
        mut game: Point24Game,
        actions: impl IntoIterator<Item = (Seat, Action)>,
        players: &[Seat],
    ) -> Self {
        let (mut missed, mut wrong_answers) = (Vec::new(), Vec::new());
        let mut answers = vec![AnswerCount::default(); game.seats()];
        let is_own = |seat: Seat| players.is_empty() || players.contains(&seat);
        let rules = game.view(Seat::FIRST).rules();
        let events = actions.into_iter().filter_map(|(seat, action)| game.apply(seat, action).ok());
        for event in events.flatten() {
            match event {
                Event::Judged { seat, verdict: Verdict::Correct, .. } => {
                    answers[seat.index()].right += 1;
                }
                Event::Judged { seat, answer, verdict, .. } => {
                    answers[seat.index()].wrong += 1;
                    wrong_answers.extend(is_own(seat).then_some((seat, answer, verdict)));
                }
                Event::RoundEnded { winner: Some(seat), .. } if is_own(seat) => {
                    wrong_answers.clear()
                }
                Event::RoundEnded { round, cards, target, winner, .. } => {
                    let answer = rules.simplest(&cards, target);
                    let wrong_answers = mem::take(&mut wrong_answers);
                    missed.push(MissedRound {
                        round,
                        cards,
                        target,
                        rules,
                        winner,
                        wrong_answers,
                        answer,
                    });
                }
                _ => {}
            }
        }
        Self { missed, answers }
    }
}

use std::{
    mem,
    num::NonZeroUsize,
    sync::{Arc, atomic::AtomicBool},
};

use common::{Encode, Seat, Turn};
use serde::{Deserialize, Serialize};

use super::{error::BatchError, opponent::Opponent};
use crate::{
    forfeit::Forfeit,
    matches::Match,
    setup::{Setup, SimulationError},
};

/// How many consecutive games may end before the agent's first action.
const TRIES: u64 = 64;

type Started<T, G> = Result<T, BatchError<<G as common::Game>::ConfigError>>;

/// What a step of a [`Batch`](super::Batch) did to the game of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// The game goes on.
    Playing,
    /// Its rules ended it, and the row has a new game.
    Finished,
    /// A limit ended it, and the row has a new game.
    CutOff,
}

/// How far one row of a [`Batch`](super::Batch) has come, in a form that can be stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RowProgress {
    game: u64,
    steps: usize,
    /// The actions after the opening.
    actions: Vec<String>,
}

/// What every game of a batch is played under.
#[derive(Clone)]
pub(super) struct Plan<G: Encode> {
    pub setup: Setup<G>,
    pub rows: usize,
    pub seats: usize,
    pub max_steps: Option<NonZeroUsize>,
    pub opponent: Option<Opponent<G>>,
    pub stop: Arc<AtomicBool>,
}

impl<G: Encode> Plan<G> {
    /// Game `number` of a row, with its opening played.
    fn open(&self, row: usize, number: u64) -> Started<Match<G>, G> {
        let seed = self.setup.seed.derive(row as u64);
        let played = Match::new(self.setup.config.clone(), seed.derive(number));
        let mut played = played.map_err(BatchError::Config)?;
        if !self.setup.has_no_opening() {
            let mut setup = self.setup.clone();
            setup.seed = seed;
            let opening = number.wrapping_mul(self.rows as u64).wrapping_add(row as u64);
            setup.begin(&mut played, number, opening, self.seats).map_err(|error| match error {
                SimulationError::Config(error) => BatchError::Config(error),
                error => BatchError::Opening(error.to_string()),
            })?;
        }
        take_automatic_actions(&mut played);
        Ok(played)
    }
}

/// One game after another. Between steps its game always has a seat to act.
#[derive(Clone)]
pub(super) struct Row<G: Encode> {
    pub played: Match<G>,
    index: usize,
    /// The number of the game among the row's games.
    number: u64,
    /// How many actions the opening has.
    opening: usize,
    steps: usize,
    /// Each seat's payoff, and after them room for the next step's.
    payoffs: Box<[f64]>,
    ended: Option<(Box<Match<G>>, Status)>,
    /// How the opponent failed, until the batch reports it.
    pub failure: Option<Box<Forfeit>>,
}

impl<G: Encode> Row<G> {
    /// A row at the first game, numbered `first` or higher, in which the agent gets to act.
    pub fn new(plan: &Plan<G>, index: usize, first: u64) -> Started<Self, G> {
        let mut failure = None;
        for number in (0..TRIES).map(|tried| first.wrapping_add(tried)) {
            let mut row = Self::opened(plan, index, number)?;
            row.failure = failure;
            if row.await_agent(plan) {
                return Ok(row);
            }
            failure = row.failure;
        }
        Err(BatchError::NoTurn)
    }

    pub fn restore(plan: &Plan<G>, index: usize, progress: &RowProgress) -> Started<Self, G> {
        let mut row = Self::opened(plan, index, progress.game)?;
        for text in &progress.actions {
            let action = text.parse().map_err(|_| BatchError::Progress)?;
            row.played.apply(row.turn(), action).map_err(|_| BatchError::Progress)?;
        }
        row.steps = progress.steps;
        row.await_agent(plan).then_some(row).ok_or(BatchError::Progress)
    }

    fn opened(plan: &Plan<G>, index: usize, number: u64) -> Started<Self, G> {
        let played = plan.open(index, number)?;
        let (opening, payoffs) = (played.history().len(), vec![0.0; 2 * plan.seats].into());
        Ok(Self { played, index, number, opening, steps: 0, payoffs, ended: None, failure: None })
    }

    /// Lets a new opponent play up to the agent's turn. If the game ends first, starts the next.
    pub fn seat_opponent(&mut self, plan: &Plan<G>) -> Started<(), G> {
        if !self.await_agent(plan) {
            let failure = self.failure.take();
            *self = Self::new(plan, self.index, self.number.wrapping_add(1))?;
            self.failure = failure.or(self.failure.take());
        }
        Ok(())
    }

    /// Lets the opponent play, with no reward to anyone, and says whether the game still goes on.
    fn await_agent(&mut self, plan: &Plan<G>) -> bool {
        self.let_opponent_reply(plan);
        self.played.game().payoffs(&mut self.payoffs[..plan.seats]);
        matches!(self.played.turn(), Turn::Seat(_))
    }

    pub fn progress(&self) -> RowProgress {
        let actions =
            self.played.history()[self.opening..].iter().map(|ply| ply.action.to_string());
        RowProgress { game: self.number, steps: self.steps, actions: actions.collect() }
    }

    #[inline]
    pub fn turn(&self) -> Seat {
        if let Turn::Seat(seat) = self.played.game().turn() { seat } else { Seat::FIRST }
    }

    #[inline]
    pub fn view(&self) -> G::View<'_> {
        self.played.game().view(self.turn())
    }

    pub fn status(&self) -> Status {
        self.ended.as_ref().map_or(Status::Playing, |&(_, status)| status)
    }

    pub fn ended(&self) -> Option<&Match<G>> {
        self.ended.as_ref().map(|(played, _)| &**played)
    }

    /// The rules' reason for refusing an action number that is not in the mask.
    #[cold]
    pub fn refusal(&self, number: usize) -> Option<G::Error> {
        let action = G::action(&self.view(), number)?;
        self.played.game().clone().apply(self.turn(), action).err()
    }

    /// Takes a number that the mask holds.
    #[inline]
    pub fn step(&mut self, plan: &Plan<G>, number: usize, rewards: &mut [f32]) {
        const BROKEN: &str = "a mask holds legal actions only";
        let (seat, action) = (self.turn(), G::action(&self.view(), number).expect(BROKEN));
        self.played.apply(seat, action).expect(BROKEN);
        take_automatic_actions(&mut self.played);
        self.let_opponent_reply(plan);
        self.steps = self.steps.saturating_add(1);

        let (before, now) = self.payoffs.split_at_mut(rewards.len());
        self.played.game().payoffs(now);
        for ((reward, before), &mut now) in rewards.iter_mut().zip(before).zip(now) {
            *reward = (now - mem::replace(before, now)) as f32;
        }

        let status = match self.played.game().outcome() {
            Some(outcome) if G::is_cut_off(&outcome) => Status::CutOff,
            Some(_) => Status::Finished,
            None if plan.max_steps.is_some_and(|most| self.steps >= most.get()) => Status::CutOff,
            None => Status::Playing,
        };
        self.ended = (status != Status::Playing).then(|| (self.restart(plan), status));
    }

    pub fn skip_step(&mut self, rewards: &mut [f32]) {
        rewards.fill(0.0);
        self.ended = None;
    }

    /// Starts the row's next game, and returns the game that it replaces.
    #[cold]
    pub fn restart(&mut self, plan: &Plan<G>) -> Box<Match<G>> {
        // If the agent gets no turn in the next games, the current game is played again.
        let mut next =
            Self::new(plan, self.index, self.number.wrapping_add(1)).unwrap_or_else(|_| {
                let (played, payoffs) =
                    (self.played.at(self.first_turn(plan)), self.payoffs.clone());
                let mut again =
                    Self { played, payoffs, steps: 0, ended: None, failure: None, ..*self };
                again.await_agent(plan);
                again
            });
        next.failure = self.failure.take().or(next.failure);
        Box::new(mem::replace(self, next).played)
    }

    /// How many actions came before the agent's first.
    fn first_turn(&self, plan: &Plan<G>) -> usize {
        let agent = plan.opponent.as_ref().map(|opponent| opponent.agent(&self.played));
        let plies = self.played.history()[self.opening..].iter();
        self.opening + plies.take_while(|ply| agent.is_some_and(|agent| ply.seat != agent)).count()
    }

    #[inline]
    fn let_opponent_reply(&mut self, plan: &Plan<G>) {
        if let Some(opponent) = &plan.opponent
            && let Err(failure) = opponent.reply(&mut self.played, &plan.stop)
        {
            self.failure = Some(Box::new(failure));
        }
    }
}

#[inline]
pub(super) fn take_automatic_actions<G: Encode>(played: &mut Match<G>) {
    while let Turn::Seat(seat) = played.turn() {
        let Some(action) = G::automatic(&played.game().view(seat)) else { return };
        played.apply(seat, action).expect("an automatic action is legal");
    }
}

use std::{mem, num::NonZeroUsize};

use common::{Encode, Seat, Seed, Turn};

use super::error::BatchError;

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

/// What every game of a batch is played under.
#[derive(Clone)]
pub(super) struct Plan<G: Encode> {
    pub config: G::Config,
    pub max_steps: Option<NonZeroUsize>,
}

/// One game after another.
#[derive(Clone)]
pub(super) struct Row<G> {
    game: G,
    seed: Seed,
    games_ended: u64,
    steps: usize,
    /// Each seat's payoff, and after them room for the next step's.
    payoffs: Box<[f64]>,
    ended: Option<(Box<G>, Status)>,
}

impl<G: Encode> Row<G> {
    pub fn new(plan: &Plan<G>, seed: Seed) -> Result<Self, BatchError<G::ConfigError>> {
        let game = start::<G>(plan, seed.derive(0)).map_err(BatchError::Config)?;
        let Turn::Seat(_) = game.turn() else { return Err(BatchError::NoTurn) };
        let payoffs = vec![0.0; 2 * game.seats()].into();
        Ok(Self { game, seed, games_ended: 0, steps: 0, payoffs, ended: None })
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    #[inline]
    pub fn turn(&self) -> Seat {
        if let Turn::Seat(seat) = self.game.turn() { seat } else { Seat::FIRST }
    }

    #[inline]
    pub fn view(&self) -> G::View<'_> {
        self.game.view(self.turn())
    }

    pub fn status(&self) -> Status {
        self.ended.as_ref().map_or(Status::Playing, |&(_, status)| status)
    }

    pub fn ended(&self) -> Option<&G> {
        self.ended.as_ref().map(|(game, _)| &**game)
    }

    /// What the rules say against a number that the mask lacks.
    #[cold]
    pub fn refusal(&self, number: usize) -> Option<G::Error> {
        let action = G::action(&self.view(), number)?;
        self.game.clone().apply(self.turn(), action).err()
    }

    /// Takes a number that the mask holds.
    #[inline]
    pub fn step(&mut self, plan: &Plan<G>, number: usize, rewards: &mut [f32]) {
        const BROKEN: &str = "a mask holds legal actions only";
        let (seat, action) = (self.turn(), G::action(&self.view(), number).expect(BROKEN));
        self.game.apply(seat, action).expect(BROKEN);
        take_automatic_actions(&mut self.game);
        self.steps += 1;

        let (before, now) = self.payoffs.split_at_mut(rewards.len());
        self.game.payoffs(now);
        for ((reward, before), &mut now) in rewards.iter_mut().zip(before).zip(now) {
            *reward = (now - mem::replace(before, now)) as f32;
        }

        let status = match self.game.outcome() {
            Some(outcome) if G::is_cut_off(&outcome) => Status::CutOff,
            Some(_) => Status::Finished,
            None if plan.max_steps.is_some_and(|most| self.steps >= most.get()) => Status::CutOff,
            None => Status::Playing,
        };
        self.ended = (status != Status::Playing).then(|| (self.restart(plan), status));
    }

    /// Starts the next game, and returns the last.
    #[cold]
    fn restart(&mut self, plan: &Plan<G>) -> Box<G> {
        self.games_ended += 1;
        self.steps = 0;
        self.payoffs.fill(0.0);
        let next = start(plan, self.seed.derive(self.games_ended));
        Box::new(mem::replace(&mut self.game, next.expect("the config has been played before")))
    }
}

fn start<G: Encode>(plan: &Plan<G>, seed: Seed) -> Result<G, G::ConfigError> {
    let mut game = G::new(&plan.config, seed)?;
    take_automatic_actions(&mut game);
    Ok(game)
}

#[inline]
fn take_automatic_actions<G: Encode>(game: &mut G) {
    while let Turn::Seat(seat) = game.turn() {
        let Some(action) = G::automatic(&game.view(seat)) else { return };
        game.apply(seat, action).expect("an automatic action is legal");
    }
}

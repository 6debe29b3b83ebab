use std::sync::{
    Arc, Mutex, PoisonError,
    atomic::{AtomicBool, Ordering},
};

use common::{Encode, Seat, Turn, View};

use super::row::take_automatic_actions;
use crate::{
    forfeit::{Forfeit, ForfeitCause},
    matches::Match,
    player::{Entrant, TakeTurn},
};

/// The number from which the seed for the agent's seat is derived. No deal or opening uses it.
const AGENT_SEAT: u64 = u64::MAX - 1;

/// The player in every seat but the agent's.
#[derive(Clone)]
pub(super) struct Opponent<G: Encode> {
    entrant: Entrant<G>,
    /// The agent's seat, or `None` if the seat is drawn at random for each game.
    agent: Option<Seat>,
    /// The rows share players, so that an outside engine is started once for each thread.
    idle: Arc<Mutex<Vec<Box<dyn TakeTurn<G>>>>>,
}

impl<G: Encode> Opponent<G> {
    pub fn new(entrant: Entrant<G>, agent: Option<Seat>) -> Self {
        Self { entrant, agent, idle: Arc::default() }
    }

    /// The agent's seat in this game.
    pub fn agent(&self, played: &Match<G>) -> Seat {
        self.agent.unwrap_or_else(|| {
            let mut rng = played.seed().derive(AGENT_SEAT).chance();
            Seat::new(rng.below(played.game().seats() as u32) as u8)
        })
    }

    /// Plays until the agent is to act or the game is over. After a failure it plays at random, so
    /// that the row is never left at a turn of the opponent's.
    pub fn reply(&self, played: &mut Match<G>, stop: &AtomicBool) -> Result<(), Forfeit> {
        let (agent, mut result) = (self.agent(played), Ok(()));
        while let Turn::Seat(seat) = played.turn()
            && seat != agent
        {
            let is_random = self.entrant.is_random();
            if !is_random && result.is_ok() {
                result = self.act(played, seat, stop);
            }
            if is_random || result.is_err() {
                let action = played.game().view(seat).random_action(&mut played.stream(seat));
                let action = action.expect("the seat to act has an action");
                played.apply(seat, action).expect("a random action is legal");
            }
            take_automatic_actions(played);
        }
        result
    }

    fn act(&self, played: &mut Match<G>, seat: Seat, stop: &AtomicBool) -> Result<(), Forfeit> {
        if stop.load(Ordering::Relaxed) {
            return Err(Forfeit::new(ForfeitCause::Silent, "it was stopped"));
        }
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let spare = idle().pop();
        let mut player = spare.or_else(|| self.entrant.make()).expect("it is not the random bot");
        // The player's last move may have been in another row's game.
        player.prepare(played, seat)?;
        let action = player.act(played, seat)?;
        idle().push(player);
        let refused = |error| Forfeit::new(ForfeitCause::Illegal, format!("{action}: {error}"));
        played.apply(seat, action.clone()).map(drop).map_err(refused)
    }
}

//! A match of any game that has action numbers.

use arena::{Match, Puct};
use common::{BufferError, Encode, Layout, Sample, Seat, Seed, Turn, View};
use pyo3::PyResult;

use crate::{
    errors::{bad_value, no_such_action, refused},
    search::AnySearch,
};

pub trait AnyEncoded {
    fn layout(&self) -> Layout;
    fn observe(&self, seat: Seat, layout: Layout, bytes: &mut [u8]) -> Result<(), BufferError>;
    fn mask(&self, seat: Seat, mask: &mut [bool]) -> Result<(), BufferError>;
    fn payoffs(&self) -> Vec<f64>;
    fn is_cut_off(&self) -> bool;
    fn action_text(&self, seat: Seat, number: usize) -> PyResult<String>;
    /// `None` for a legal action that has no number.
    fn action_number(&self, seat: Seat, text: &str) -> PyResult<Option<usize>>;
    /// The one action that `seat` has, if it has no number.
    fn sole_automatic_action(&self, seat: Seat) -> Option<String>;
    fn search(&self, settings: Puct, layout: Layout, seed: Seed) -> PyResult<Box<dyn AnySearch>>;
    /// Changes to the config [for agents](Encode::for_agents), if the actions so far allow it.
    fn use_agent_rules(&mut self);
    fn apply_number(&mut self, seat: Seat, number: usize) -> PyResult<()>;
    fn take_automatic_actions(&mut self) -> PyResult<()>;
}

impl<G: Encode + Sample> AnyEncoded for Match<G> {
    fn layout(&self) -> Layout {
        self.game().layout()
    }

    fn observe(&self, seat: Seat, layout: Layout, bytes: &mut [u8]) -> Result<(), BufferError> {
        layout.observe::<G>(&self.game().view(seat), bytes)
    }

    fn mask(&self, seat: Seat, mask: &mut [bool]) -> Result<(), BufferError> {
        G::mask(&self.game().view(seat), mask)
    }

    fn payoffs(&self) -> Vec<f64> {
        let mut payoffs = vec![0.0; self.game().seats()];
        self.game().payoffs(&mut payoffs);
        payoffs
    }

    fn is_cut_off(&self) -> bool {
        self.outcome().is_some_and(|outcome| G::is_cut_off(&outcome))
    }

    fn action_text(&self, seat: Seat, number: usize) -> PyResult<String> {
        Ok(numbered(self, seat, number)?.to_string())
    }

    fn action_number(&self, seat: Seat, text: &str) -> PyResult<Option<usize>> {
        let (game, refuse) = (self.game(), |error| refused(text, &error));
        let action = game.read(seat, text).map_err(refuse)?;
        let view = game.view(seat);
        let number = G::number(&view, &action).filter(|&number| {
            G::allows(&view, number) && G::action(&view, number).as_ref() == Some(&action)
        });
        if number.is_none() {
            game.clone().apply(seat, action).map_err(refuse)?;
        }
        Ok(number)
    }

    fn sole_automatic_action(&self, seat: Seat) -> Option<String> {
        let view = self.game().view(seat);
        let action = G::automatic(&view)?;
        (view.legal_actions()?.len() == 1).then(|| action.to_string())
    }

    fn search(&self, settings: Puct, layout: Layout, seed: Seed) -> PyResult<Box<dyn AnySearch>> {
        Ok(Box::new(settings.start([self.game()].into_iter(), layout, seed).map_err(bad_value)?))
    }

    fn use_agent_rules(&mut self) {
        let config = G::for_agents(self.config().clone());
        if config != *self.config()
            && self.turn() != Turn::Over
            && let Ok(mut again) = Self::new(config, self.seed())
            && self.history().iter().all(|ply| again.apply(ply.seat, ply.action.clone()).is_ok())
            && again.turn() == self.turn()
        {
            *self = again;
        }
    }

    fn apply_number(&mut self, seat: Seat, number: usize) -> PyResult<()> {
        let action = numbered(self, seat, number)?;
        apply(self, seat, &action)
    }

    fn take_automatic_actions(&mut self) -> PyResult<()> {
        while let Turn::Seat(seat) = self.turn() {
            let Some(action) = G::automatic(&self.game().view(seat)) else { break };
            apply(self, seat, &action)?;
        }
        Ok(())
    }
}

fn numbered<G: Encode>(played: &Match<G>, seat: Seat, number: usize) -> PyResult<G::Action> {
    G::action(&played.game().view(seat), number).ok_or_else(|| no_such_action(number))
}

fn apply<G: Encode>(played: &mut Match<G>, seat: Seat, action: &G::Action) -> PyResult<()> {
    let applied = played.apply(seat, action.clone());
    applied.map(drop).map_err(|error| refused(&action.to_string(), &error))
}

//! A match of any game, so that one Python class can hold them all.

use arena::{Match, Record};
use common::{Level, Seat, Seed, Turn, View};
use pyo3::prelude::*;

use super::{bots, encoded::AnyEncoded};
use crate::{errors::refused, games::Playable, json};

pub type Object<'py> = PyResult<Bound<'py, PyAny>>;

/// A player's name, and its milliseconds for a move if it is an engine.
type Bot<'a> = (&'a str, u32);
/// A judge's name and level.
type Judge<'a> = (&'a str, Option<Level>);

pub trait AnyMatch: Send + Sync {
    fn name(&self) -> &'static str;
    fn seed(&self) -> Seed;
    fn seats(&self) -> usize;
    fn turn(&self) -> Turn;
    fn may_act(&self, seat: Seat) -> bool;
    fn config<'py>(&self, py: Python<'py>) -> Object<'py>;
    fn outcome<'py>(&self, py: Python<'py>) -> Object<'py>;
    fn view<'py>(&self, py: Python<'py>, seat: Seat) -> Object<'py>;
    fn legal_actions(&self, seat: Seat) -> Option<Vec<String>>;
    fn history(&self) -> Vec<(usize, String)>;
    fn plies(&self) -> usize;
    fn record(&self, players: &[String]) -> String;
    fn diagram(&self, seat: Seat) -> String;
    fn svg(&self) -> Option<String>;
    fn copy(&self) -> Box<dyn AnyMatch>;
    fn sample(&self, seat: Seat, seed: Seed) -> Box<dyn AnyMatch>;
    fn choose(&self, py: Python<'_>, bot: Bot<'_>, seat: Seat) -> PyResult<Option<String>>;
    fn evaluate<'py>(&self, py: Python<'py>, judge: Judge<'_>, seat: Seat) -> Object<'py>;
    fn encoded(&self) -> Option<&dyn AnyEncoded>;

    fn encoded_mut(&mut self) -> Option<&mut dyn AnyEncoded>;
    /// Returns the events.
    fn apply<'py>(&mut self, py: Python<'py>, seat: Seat, text: &str) -> Object<'py>;
    fn undo(&mut self, plies: usize);
    fn play_out(&mut self, py: Python<'_>, bot: Bot<'_>) -> PyResult<()>;
}

impl<G: Playable> AnyMatch for Match<G> {
    fn name(&self) -> &'static str {
        G::NAME
    }

    fn seed(&self) -> Seed {
        self.seed()
    }

    fn seats(&self) -> usize {
        self.game().seats()
    }

    fn turn(&self) -> Turn {
        self.turn()
    }

    fn may_act(&self, seat: Seat) -> bool {
        self.may_act(seat)
    }

    fn config<'py>(&self, py: Python<'py>) -> Object<'py> {
        json::to_python(py, self.config())
    }

    fn outcome<'py>(&self, py: Python<'py>) -> Object<'py> {
        self.outcome().map_or_else(|| Ok(py.None().into_bound(py)), |it| json::to_python(py, &it))
    }

    fn view<'py>(&self, py: Python<'py>, seat: Seat) -> Object<'py> {
        json::to_python(py, &self.game().view(seat))
    }

    fn legal_actions(&self, seat: Seat) -> Option<Vec<String>> {
        let listed = self.game().view(seat).legal_actions()?;
        Some(listed.iter().filter(|_| self.may_act(seat)).map(ToString::to_string).collect())
    }

    fn history(&self) -> Vec<(usize, String)> {
        self.history().iter().map(|ply| (ply.seat.index(), ply.action.to_string())).collect()
    }

    fn plies(&self) -> usize {
        self.history().len()
    }

    fn record(&self, players: &[String]) -> String {
        Record::text_of(self, players)
    }

    fn diagram(&self, seat: Seat) -> String {
        self.game().plain_diagram(seat)
    }

    fn svg(&self) -> Option<String> {
        self.game().svg()
    }

    fn copy(&self) -> Box<dyn AnyMatch> {
        Box::new(self.clone())
    }

    fn sample(&self, seat: Seat, seed: Seed) -> Box<dyn AnyMatch> {
        let sample = G::sample(&self.game().view(seat), &mut seed.chance());
        Box::new(self.looking_ahead(sample, seed))
    }

    fn choose(&self, py: Python<'_>, bot: Bot<'_>, seat: Seat) -> PyResult<Option<String>> {
        Ok(bots::choose(py, self, bot, seat)?.map(|action| action.to_string()))
    }

    fn evaluate<'py>(&self, py: Python<'py>, judge: Judge<'_>, seat: Seat) -> Object<'py> {
        json::to_python(py, &bots::evaluate(py, self, judge, seat)?)
    }

    fn encoded(&self) -> Option<&dyn AnyEncoded> {
        G::encoded(self)
    }

    fn encoded_mut(&mut self) -> Option<&mut dyn AnyEncoded> {
        G::encoded_mut(self)
    }

    fn apply<'py>(&mut self, py: Python<'py>, seat: Seat, text: &str) -> Object<'py> {
        let action = self.game().read(seat, text).map_err(|error| refused(text, &error))?;
        let events = self.apply(seat, action).map_err(|error| refused(text, &error))?;
        json::to_python(py, &events.into_iter().collect::<Vec<_>>())
    }

    fn undo(&mut self, plies: usize) {
        self.undo(plies);
    }

    fn play_out(&mut self, py: Python<'_>, bot: Bot<'_>) -> PyResult<()> {
        *self = bots::play(py, self, bot, None, usize::MAX)?;
        Ok(())
    }
}

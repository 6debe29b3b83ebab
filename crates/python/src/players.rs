//! Bots by name, and Python functions as players.

use std::sync::{
    Arc, OnceLock,
    atomic::{AtomicBool, Ordering},
};

use arena::{Entrant, Forfeit, ForfeitCause, Match, Player};
use common::{Seat, Seed};
use pyo3::{exceptions::PyTypeError, prelude::*, types::PyString};
use ui::{
    say,
    setup::{
        bots::BotKind,
        players::{
            PlayerSpec, {self},
        },
    },
};

use crate::{
    errors::{bad_setup, bad_value, quoted, refused},
    game::{Action, Game},
    games::{Playable, not_encoded},
    interrupt,
    options::ENGLISH,
};

pub fn bot_kind<G: Playable>(name: &str) -> PyResult<BotKind> {
    match PlayerSpec::read(&ENGLISH, name).map_err(bad_setup)? {
        PlayerSpec::Bot(kind) => Ok(kind),
        _ if players::means_any_bot(name) => Ok(G::SIMULATED),
        _ => Err(bad_value(format!("{} is not a bot, such as 'bot:random'", quoted(name)))),
    }
}

pub fn bot<G: Playable>(kind: BotKind) -> PyResult<Entrant<G>> {
    G::BOTS.entrant(kind).ok_or_else(|| bad_value(say!(ENGLISH, "no-such-player", seat = kind)))
}

/// The players of one run. The first exception from any of them ends it.
#[derive(Default)]
pub struct Players {
    pub stop: Arc<AtomicBool>,
    pub has_function: bool,
    raised: Arc<OnceLock<PyErr>>,
}

impl Players {
    /// A bot for a name, and a player that calls Python for a function.
    pub fn entrant<G: Playable>(&mut self, player: &Bound<'_, PyAny>) -> PyResult<Entrant<G>> {
        if let Ok(name) = player.cast::<PyString>() {
            return bot(bot_kind::<G>(name.to_str()?)?);
        }
        if !player.is_callable() {
            let kind = player.get_type();
            let message = format!("a player is a bot's name or a function, not {kind}");
            return Err(PyTypeError::new_err(message));
        }
        let name = player.getattr("__name__").or_else(|_| player.get_type().getattr("__name__"))?;
        let function = Function {
            function: Arc::new(player.clone().unbind()),
            stop: self.stop.clone(),
            raised: self.raised.clone(),
        };
        self.has_function = true;
        Ok(Entrant::player(name.to_string(), move || function.clone()))
    }

    pub fn entrants<G: Playable>(&mut self, all: &[Bound<'_, PyAny>]) -> PyResult<Vec<Entrant<G>>> {
        all.iter().map(|player| self.entrant(player)).collect()
    }

    /// Plays a run that has these players and this `stop`.
    pub fn run<T: Send + 'static>(
        &self,
        py: Python<'_>,
        run: impl FnOnce() -> T + Send + 'static,
    ) -> PyResult<T> {
        let result = interrupt::run(py, &self.stop, run)?;
        self.raised.get().map_or(Ok(result), |raised| Err(raised.clone_ref(py)))
    }
}

#[derive(Clone)]
struct Function {
    function: Arc<Py<PyAny>>,
    stop: Arc<AtomicBool>,
    raised: Arc<OnceLock<PyErr>>,
}

impl Function {
    /// The function is handed a sample, so it can look ahead and cannot cheat.
    fn ask<G: Playable>(&self, py: Python<'_>, played: &Match<G>, seat: Seat) -> PyResult<String> {
        if let Some(action) = G::encoded(played).and_then(|it| it.sole_automatic_action(seat)) {
            return Ok(action);
        }
        let seed = Seed::new(played.stream(seat).next_u64());
        let sample = G::sample(&played.game().view(seat), &mut seed.chance());
        let game = Game::unrecorded(played.looking_ahead(sample, seed), seat);
        match self.function.bind(py).call1((game,))?.extract()? {
            Action::Text(text) => Ok(text),
            Action::Number(number) => {
                G::encoded(played).ok_or_else(|| not_encoded(G::NAME))?.action_text(seat, number)
            }
        }
    }
}

/// An illegal action is a fault in the function, which a forfeit would hide in the totals.
fn legal<G: Playable>(played: &Match<G>, seat: Seat, text: &str) -> PyResult<G::Action> {
    let (game, refuse) = (played.game(), |error| refused(text, &error));
    let action = game.read(seat, text).map_err(refuse)?;
    game.clone().apply(seat, action.clone()).map_err(refuse)?;
    Ok(action)
}

impl<G: Playable> Player<G> for Function {
    fn act(&mut self, played: &Match<G>, seat: Seat) -> Result<G::Action, Forfeit> {
        let ask = |py: Python<'_>| legal(played, seat, &self.ask(py, played, seat)?);
        let is_stopped = self.stop.load(Ordering::Relaxed);
        match if is_stopped { None } else { Python::try_attach(ask) } {
            Some(Ok(action)) => return Ok(action),
            Some(Err(raised)) => _ = self.raised.set(raised),
            None => {}
        }
        self.stop.store(true, Ordering::Relaxed);
        Err(Forfeit::new(ForfeitCause::Silent, ""))
    }
}

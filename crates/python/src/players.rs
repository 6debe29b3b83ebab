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
        players::{self, PlayerSpec, },
    },
};

use crate::{
    errors::{bad_setup, bad_value, quoted, refused},
    game::{Action, Game},
    games::{Playable, not_encoded},
    interrupt,
    options::ENGLISH,
};

/// A bot, or the word `bot`, which stands for the game's usual one.
fn named(name: &str) -> PyResult<PlayerSpec> {
    match PlayerSpec::read(&ENGLISH, name).map_err(bad_setup)? {
        player @ PlayerSpec::Bot(_) => Ok(player),
        player if players::means_any_bot(name.trim()) => Ok(player),
        _ => Err(not_a_bot(name)),
    }
}

fn not_a_bot(name: &str) -> PyErr {
    bad_value(format!("{} is not a bot, such as 'bot:random'", quoted(name)))
}

pub fn bot_kind<G: Playable>(name: &str) -> PyResult<BotKind> {
    Ok(if let PlayerSpec::Bot(kind) = named(name)? { kind } else { G::BOTS.simulated() })
}

pub fn bot<G: Playable>(kind: BotKind) -> PyResult<Entrant<G>> {
    G::BOTS.entrant(kind).ok_or_else(|| bad_value(say!(ENGLISH, "no-such-player", seat = kind)))
}

/// The players of one run. The first exception from any of them ends it.
#[derive(Default)]
pub struct Players {
    pub stop: Arc<AtomicBool>,
    functions: Vec<Arc<Py<PyAny>>>,
    raised: Arc<OnceLock<PyErr>>,
}

impl Players {
    /// Reads a bot's name, or keeps a function and gives a player of its name.
    pub fn add(&mut self, player: &Bound<'_, PyAny>) -> PyResult<PlayerSpec> {
        if let Ok(name) = player.cast::<PyString>() {
            return named(name.to_str()?);
        }
        if !player.is_callable() {
            let kind = player.get_type();
            let message = format!("a player is a bot's name or a function, not {kind}");
            return Err(PyTypeError::new_err(message));
        }
        let name = player.getattr("__name__").or_else(|_| player.get_type().getattr("__name__"))?;
        self.functions.push(Arc::new(player.clone().unbind()));
        Ok(PlayerSpec::Unknown(name.to_string()))
    }

    /// Reads a list of players, one function, or names with commas between, as in `--players`.
    pub fn add_all(&mut self, players: &Bound<'_, PyAny>) -> PyResult<Vec<PlayerSpec>> {
        let players: Vec<Bound<'_, PyAny>> = if players.is_instance_of::<PyString>() {
            players.call_method1("split", (",",))?.extract()?
        } else if players.is_callable() {
            vec![players.clone()]
        } else {
            players.extract()?
        };
        players.iter().map(|player| self.add(player)).collect()
    }

    pub fn has_function(&self) -> bool {
        !self.functions.is_empty()
    }

    /// An entrant for each player. The functions must come in the order in which they were added.
    pub fn entrants<G: Playable>(&self, players: &[PlayerSpec]) -> PyResult<Vec<Entrant<G>>> {
        let mut functions = self.functions.iter().cloned();
        let entrant = |player: &PlayerSpec| match player {
            PlayerSpec::Bot(kind) => bot(*kind),
            player => {
                let function = functions.next().ok_or_else(|| not_a_bot(&player.to_string()))?;
                let (stop, raised) = (self.stop.clone(), self.raised.clone());
                let function = Function { function, stop, raised };
                Ok(Entrant::player(player.to_string(), move || function.clone()))
            }
        };
        players.iter().map(entrant).collect()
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

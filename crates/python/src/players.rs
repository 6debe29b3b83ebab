//! Bots and engines by name, and Python functions as players.

use std::{
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use arena::{Entrant, Forfeit, ForfeitCause, Match, Player};
use common::{Seat, Seed};
use engines::Engine;
use pyo3::{exceptions::PyTypeError, prelude::*, types::PyString};
use ui::{
    say,
    setup::{BotKind, PlayerSpec, Protocol, players},
};

use crate::{
    errors::{bad_setup, bad_value, quoted, refused},
    game::{Action, Game},
    games::{Playable, not_encoded},
    interrupt,
    options::ENGLISH,
};

/// A bot, an engine, or the word `bot`, which stands for the game's usual one.
pub fn named(name: &str) -> PyResult<PlayerSpec> {
    checked(PlayerSpec::read(&ENGLISH, name).map_err(bad_setup)?)
}

fn checked(player: PlayerSpec) -> PyResult<PlayerSpec> {
    match &player {
        PlayerSpec::Bot(_) | PlayerSpec::Outside(Protocol::Uci | Protocol::Gtp, _) => Ok(player),
        PlayerSpec::Person(Some(name)) if players::means_any_bot(name) => Ok(player),
        _ => Err(not_a_bot(&player)),
    }
}

fn not_a_bot(player: &PlayerSpec) -> PyErr {
    let name = quoted(&player.to_string());
    bad_value(format!("{name} is not a bot or an engine, such as 'bot:random' or 'uci:stockfish'"))
}

pub fn engine(name: &str) -> PyResult<Engine> {
    name.parse().map_err(|error| bad_value(format!("{}: {error}", quoted(name))))
}

/// The player, with the game's usual bot in place of the word `bot`.
fn resolved<G: Playable>(player: &PlayerSpec) -> PlayerSpec {
    match player {
        PlayerSpec::Person(_) => PlayerSpec::Bot(G::BOTS.simulated()),
        player => player.clone(),
    }
}

/// Whether a player answers within microseconds and cannot fail.
pub fn is_quick<G: Playable>(player: &PlayerSpec) -> bool {
    matches!(resolved::<G>(player), PlayerSpec::Bot(BotKind::Random | BotKind::Greedy))
}

/// The first exception that a function raised.
#[derive(Clone, Default)]
struct Raised(Arc<Mutex<Option<PyErr>>>);

impl Raised {
    fn keep(&self, error: PyErr) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).get_or_insert(error);
    }

    fn take(&self) -> Option<PyErr> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).take()
    }
}

/// The players of one run. The first exception from any of them ends it.
#[derive(Default)]
pub struct Players {
    movetime: Duration,
    timeout: Option<Duration>,
    pub stop: Arc<AtomicBool>,
    functions: Vec<Arc<Py<PyAny>>>,
    raised: Raised,
}

impl Players {
    /// `movetime` and `timeout` are for engines, in milliseconds and in seconds.
    pub fn new(movetime: u32, timeout: Option<f64>) -> PyResult<Self> {
        if timeout.is_some_and(|seconds| !(seconds > 0.0 && seconds <= 1e6)) {
            return Err(bad_value("timeout is a number of seconds above 0, up to a million"));
        }
        let movetime = Duration::from_millis(movetime.into());
        Ok(Self { movetime, timeout: timeout.map(Duration::from_secs_f64), ..Self::default() })
    }

    /// Reads a player's name, or keeps a function and gives a player of its name.
    pub fn add(&mut self, player: &Bound<'_, PyAny>) -> PyResult<PlayerSpec> {
        if let Ok(name) = player.cast::<PyString>() {
            return named(name.to_str()?);
        }
        if !player.is_callable() {
            let kind = player.get_type();
            let message = format!("a player is a name or a function, not {kind}");
            return Err(PyTypeError::new_err(message));
        }
        let name = player.getattr("__name__").or_else(|_| player.get_type().getattr("__name__"))?;
        self.functions.push(Arc::new(player.clone().unbind()));
        Ok(PlayerSpec::Unknown(name.to_string()))
    }

    /// Reads a list of players, one function, or names with commas between, as in `--players`.
    pub fn add_all(&mut self, players: &Bound<'_, PyAny>) -> PyResult<Vec<PlayerSpec>> {
        if let Ok(names) = players.cast::<PyString>() {
            let players = PlayerSpec::list(&ENGLISH, names.to_str()?).map_err(bad_setup)?;
            players.into_iter().map(checked).collect()
        } else if players.is_callable() {
            Ok(vec![self.add(players)?])
        } else {
            players.extract::<Vec<Bound<'_, PyAny>>>()?.iter().map(|it| self.add(it)).collect()
        }
    }

    pub fn has_function(&self) -> bool {
        !self.functions.is_empty()
    }

    /// An entrant for each player. The functions must come in the order in which they were added.
    pub fn entrants<G: Playable>(&self, players: &[PlayerSpec]) -> PyResult<Vec<Entrant<G>>> {
        let mut functions = self.functions.iter().cloned();
        let entrant = |player: &PlayerSpec| {
            let entrant = match resolved::<G>(player) {
                PlayerSpec::Bot(kind) => G::BOTS.entrant(kind),
                PlayerSpec::Outside(..) => {
                    let engine = engine(&player.to_string())?.with_movetime(self.movetime);
                    self.timeout.into_iter().fold(engine, Engine::with_timeout).entrant()
                }
                _ => functions.next().map(|function| {
                    let (stop, raised) = (self.stop.clone(), self.raised.clone());
                    let function = Function { function, stop, raised };
                    Entrant::player(player.to_string(), move || function.clone())
                }),
            };
            entrant.ok_or_else(|| bad_value(say!(ENGLISH, "no-such-player", seat = player)))
        };
        players.iter().map(entrant).collect()
    }

    /// Plays a run that has these players and this `stop`.
    pub fn run<T: Send + 'static>(
        &self,
        py: Python<'_>,
        run: impl FnOnce() -> T + Send + 'static,
    ) -> PyResult<T> {
        self.stop.store(false, Ordering::Relaxed);
        self.raised.take();
        let result = interrupt::run(py, &self.stop, run)?;
        self.raised.take().map_or(Ok(result), Err)
    }
}

#[derive(Clone)]
struct Function {
    function: Arc<Py<PyAny>>,
    stop: Arc<AtomicBool>,
    raised: Raised,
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
            Some(Err(raised)) => self.raised.keep(raised),
            None => {}
        }
        self.stop.store(true, Ordering::Relaxed);
        Err(Forfeit::new(ForfeitCause::Silent, ""))
    }
}

use std::mem;

use arena::{Match, Record};
use common::{Seat, Turn};
use numpy::PyArrayDyn;
use pyo3::{
    IntoPyObjectExt,
    exceptions::PyTypeError,
    prelude::*,
    types::{PyDict, PyString, PyType},
};

use super::{
    any::{AnyMatch, Object},
    encoded::AnyEncoded,
};
use crate::{
    errors::{bad_value, no_such_action, quoted},
    games::{Playable, named, not_encoded},
    layout::{self, Layout},
    options,
};

/// One game of `beetle`, `pacman`, `sevens`, `chess`, `go` or `point24`.
///
/// The options are the flags of the game's program, and `players` is how many play where that can
/// vary. A seed gives the game that it gives there. Where a method takes a seat, it is `seat`
/// unless given.
#[pyclass(module = "parlor_games")]
pub struct Game {
    played: Box<dyn AnyMatch>,
    /// Whose game it is when no one seat is to act.
    viewer: Seat,
    /// Whether its seed and its history replay to it, which is not so of a sample.
    has_record: bool,
    /// Whether it has been changed to the config for agents, as far as it can be.
    has_agent_rules: bool,
    /// How many of the last actions `step` took by itself. They are undone with the one before.
    automatic: usize,
}

/// An action as Python gives it.
pub enum Action {
    Text(String),
    Number(usize),
}

impl FromPyObject<'_, '_> for Action {
    type Error = PyErr;

    fn extract(action: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        if action.is_instance_of::<PyString>() {
            return action.extract().map(Self::Text);
        }
        action.extract().map(Self::Number).map_err(|error| {
            if error.is_instance_of::<PyTypeError>(action.py()) {
                let kind = action.get_type();
                PyTypeError::new_err(format!("an action is a str or an int, not {kind}"))
            } else {
                no_such_action(&*action)
            }
        })
    }
}

impl Game {
    /// A game that no seed and history give.
    pub fn unrecorded<G: Playable>(played: Match<G>, viewer: Seat) -> Self {
        Self::sampled(Box::new(played), viewer)
    }

    pub fn recorded<G: Playable>(played: Match<G>) -> Self {
        Self { has_record: true, has_agent_rules: false, ..Self::unrecorded(played, Seat::FIRST) }
    }

    fn sampled(played: Box<dyn AnyMatch>, viewer: Seat) -> Self {
        Self { played, viewer, has_record: false, has_agent_rules: true, automatic: 0 }
    }

    fn usual_seat(&self) -> Seat {
        match self.played.turn() {
            Turn::Seat(seat) => seat,
            Turn::Race(_) => (std::iter::once(self.viewer).chain(Seat::all(self.seats())))
                .find(|&seat| self.played.may_act(seat))
                .unwrap_or(self.viewer),
            Turn::Over => self.viewer,
        }
    }

    fn seat_or_usual(&self, seat: Option<i64>) -> PyResult<Seat> {
        let Some(number) = seat else { return Ok(self.usual_seat()) };
        let seat = Seat::all(self.seats()).find(|seat| seat.index() as i64 == number);
        let last = self.seats() - 1;
        seat.ok_or_else(|| bad_value(format!("the seats are 0 to {last}, not {number}")))
    }

    pub fn encoded(&self) -> PyResult<&dyn AnyEncoded> {
        self.played.encoded().ok_or_else(|| not_encoded(self.name()))
    }

    fn encoded_mut(&mut self) -> PyResult<&mut dyn AnyEncoded> {
        let name = self.name();
        self.played.encoded_mut().ok_or_else(|| not_encoded(name))
    }

    fn require_record(&self) -> PyResult<()> {
        const WHY: &str = "a sample has no record, so it cannot be saved, pickled or undone; \
                           copy.copy works";
        if self.has_record { Ok(()) } else { Err(PyTypeError::new_err(WHY)) }
    }
}

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (name, *, seed=None, players=None, **options))]
    fn new(
        py: Python<'_>,
        name: &str,
        seed: Option<&Bound<'_, PyAny>>,
        players: Option<usize>,
        options: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<Self> {
        let seed = options::seed(py, seed)?;
        named!(name, G => {
        let start = options::start::<G>(py, options, players, seed)?;
        Ok(Self::recorded(G::with_start_as_history(&start).unwrap_or(start)))
        })
    }

    /// The game that a record holds, from `record()` or from one of the programs.
    #[classmethod]
    fn from_record(class: &Bound<'_, PyType>, text: &str) -> PyResult<Self> {
        let mut lines = serde_json::Deserializer::from_str(text.trim_start_matches('\u{feff}'))
            .into_iter::<serde_json::Value>();
        let header = lines.next().and_then(Result::ok).unwrap_or_default();
        let name = header["game"].as_str();
        let name = name.ok_or_else(|| bad_value(format!("{} is no record", quoted(text))))?;
        named!(name, G => {
            let record = class.py().detach(|| Record::<G>::read(text.as_bytes()));
            let record = record.map_err(bad_value)?;
            if record.torn().is_some() {
                options::warn(class.py(), "the record's last line is cut short, and was left out")?;
            }
            Ok(Self::recorded(record.into_played()))
        })
    }

    /// The game's name, such as `chess`.
    #[getter]
    fn name(&self) -> &'static str {
        self.played.name()
    }

    /// The seed of the dice, the shuffles and the bots.
    #[getter]
    fn seed(&self) -> u64 {
        self.played.seed().get()
    }

    /// The rules and the setup, as a record has them.
    #[getter]
    fn config<'py>(&self, py: Python<'py>) -> Object<'py> {
        self.played.config(py)
    }

    /// How many seats there are. They count from 0.
    #[getter]
    fn seats(&self) -> usize {
        self.played.seats()
    }

    /// The seat to act, `"any"` in a race, or `None` once the game is over.
    #[getter]
    fn turn<'py>(&self, py: Python<'py>) -> Object<'py> {
        match self.played.turn() {
            Turn::Seat(seat) => seat.index().into_bound_py_any(py),
            Turn::Race(_) => "any".into_bound_py_any(py),
            Turn::Over => Ok(py.None().into_bound(py)),
        }
    }

    /// The seat to act, or in a race one that may. At the end: 0, or a sample's own seat.
    #[getter]
    fn seat(&self) -> usize {
        self.usual_seat().index()
    }

    /// The `winners`, the `scores` and the `reason`, or `None` until the game is over.
    #[getter]
    fn outcome<'py>(&self, py: Python<'py>) -> Object<'py> {
        self.played.outcome(py)
    }

    /// Each action so far with its seat, secret ones included. A sample's begins where it was taken.
    #[getter]
    fn history(&self) -> Vec<(usize, String)> {
        self.played.history()
    }

    /// What a seat may know, as in the JSON protocol.
    #[pyo3(signature = (seat=None))]
    fn view<'py>(&self, py: Python<'py>, seat: Option<i64>) -> Object<'py> {
        self.played.view(py, self.seat_or_usual(seat)?)
    }

    /// A seat's legal actions, or `None` in 24 points, where they cannot be listed.
    #[pyo3(signature = (seat=None))]
    fn legal_actions(&self, seat: Option<i64>) -> PyResult<Option<Vec<String>>> {
        Ok(self.played.legal_actions(self.seat_or_usual(seat)?))
    }

    /// Takes an action in any notation and returns its events, or raises `IllegalAction`.
    #[pyo3(signature = (action, seat=None))]
    fn apply<'py>(&mut self, py: Python<'py>, action: &str, seat: Option<i64>) -> Object<'py> {
        let seat = self.seat_or_usual(seat)?;
        self.played.apply(py, seat, action).inspect(|_| self.automatic = 0)
    }

    /// Takes back the last actions. What `step` added by itself, such as a claim, is not counted.
    #[pyo3(signature = (actions=1))]
    fn undo(&mut self, actions: usize) -> PyResult<()> {
        self.require_record()?;
        let automatic = if actions > 0 { mem::take(&mut self.automatic) } else { 0 };
        self.played.undo(actions.saturating_add(automatic));
        Ok(())
    }

    /// A game that the seat cannot tell from this one: hidden cards dealt afresh, and fresh chance.
    #[pyo3(signature = (seat=None, seed=None))]
    fn sample(
        &self,
        py: Python<'_>,
        seat: Option<i64>,
        seed: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<Self> {
        let viewer = self.seat_or_usual(seat)?;
        let played = self.played.sample(viewer, options::seed(py, seed)?);
        Ok(Self::sampled(played, viewer))
    }

    /// The action that a bot or an engine would take. The game's seed decides a bot's luck, and an
    /// engine thinks for `movetime` milliseconds.
    #[pyo3(signature = (bot="bot:search", seat=None, *, movetime=1000))]
    fn choose(
        &self,
        py: Python<'_>,
        bot: &str,
        seat: Option<i64>,
        movetime: u32,
    ) -> PyResult<String> {
        let seat = self.seat_or_usual(seat)?;
        let action = self.played.choose(py, (bot, movetime), seat)?;
        action.ok_or_else(|| bad_value(format!("seat {seat} may not act now")))
    }

    /// The value of every action, the best first: its `action`, the chance of winning as `value`
    /// with its standard `error`, a `score` in the game's own unit, and the expected `line`.
    ///
    /// The judge is `bot:search`, `bot:mcts` or an engine, and `level` is as in `review`.
    #[pyo3(signature = (judge="bot:search", seat=None, *, level=None))]
    fn evaluate<'py>(
        &self,
        py: Python<'py>,
        judge: &str,
        seat: Option<i64>,
        level: Option<i64>,
    ) -> Object<'py> {
        let seat = self.seat_or_usual(seat)?;
        if !self.played.may_act(seat) {
            return Err(bad_value(format!("seat {seat} may not act now")));
        }
        self.played.evaluate(py, (judge, options::level(level)?), seat)
    }

    /// Lets a bot or an engine play every seat to the end, and returns the outcome.
    #[pyo3(signature = (bot="bot:random", *, movetime=1000))]
    fn play_out<'py>(&mut self, py: Python<'py>, bot: &str, movetime: u32) -> Object<'py> {
        self.played.play_out(py, (bot, movetime))?;
        self.outcome(py)
    }

    /// The game as the JSON Lines that the programs save, replay and review.
    #[pyo3(signature = (players=None))]
    fn record(&self, players: Option<Vec<String>>) -> PyResult<String> {
        self.require_record()?;
        let players = players.unwrap_or_else(|| vec!["human".to_owned(); self.seats()]);
        if players.len() != self.seats() {
            return Err(bad_value(format!("name each of the {} seats", self.seats())));
        }
        Ok(self.played.record(&players))
    }

    /// The sizes of action numbers and observations. Beetle and 24 points have neither.
    #[getter]
    fn layout(&self) -> PyResult<Layout> {
        Ok(Layout(self.encoded()?.layout()))
    }

    /// What a seat sees, as a new array. In chess and Go, `history` adds earlier positions.
    #[pyo3(signature = (seat=None, *, history=0))]
    fn observation<'py>(
        &self,
        py: Python<'py>,
        seat: Option<i64>,
        history: usize,
    ) -> PyResult<Bound<'py, PyArrayDyn<u8>>> {
        let (game, seat) = (self.encoded()?, self.seat_or_usual(seat)?);
        let layout = layout::with_history(game.layout(), history)?;
        layout::written(py, layout.shape(), |bytes| game.observe(seat, layout, bytes))
    }

    /// Whether a seat may take each action number, as a new array.
    #[pyo3(signature = (seat=None))]
    fn mask<'py>(
        &self,
        py: Python<'py>,
        seat: Option<i64>,
    ) -> PyResult<Bound<'py, PyArrayDyn<bool>>> {
        let (game, seat) = (self.encoded()?, self.seat_or_usual(seat)?);
        layout::written(py, &[game.layout().actions()], |mask| game.mask(seat, mask))
    }

    /// Takes an action by its number or its text, as a batch would: a draw is then claimed if it
    /// can be. From the first step on, Go is counted as it stands after two passes, and bots know it.
    fn step(&mut self, py: Python<'_>, action: Action) -> PyResult<()> {
        let seat = self.usual_seat();
        if !self.has_agent_rules {
            // On a copy, so that a refused action changes nothing.
            let mut copy = self.__copy__();
            copy._use_agent_rules()?;
            return copy.step(py, action).map(|()| *self = copy);
        }
        self.encoded()?;
        match action {
            Action::Number(number) => self.encoded_mut()?.apply_number(seat, number)?,
            Action::Text(text) => _ = self.played.apply(py, seat, &text)?,
        }
        let plies = self._plies();
        self.encoded_mut()?.take_automatic_actions()?;
        self.automatic = self._plies() - plies;
        Ok(())
    }

    /// Does what the first `step` does, for an environment whose opponent moves first.
    fn _use_agent_rules(&mut self) -> PyResult<()> {
        if !self.has_agent_rules {
            self.encoded_mut()?.use_agent_rules();
            self.has_agent_rules = true;
        }
        Ok(())
    }

    /// The length of `history`.
    #[getter(_plies)]
    fn _plies(&self) -> usize {
        self.played.plies()
    }

    /// The number of a legal action, or `None` for one that has none, such as `resign`.
    fn action_number(&self, action: &str) -> PyResult<Option<usize>> {
        self.encoded()?.action_number(self.usual_seat(), action)
    }

    /// The action that a number stands for here.
    fn action_text(&self, number: i64) -> PyResult<String> {
        let number = usize::try_from(number).map_err(|_| no_such_action(number))?;
        self.encoded()?.action_text(self.usual_seat(), number)
    }

    /// What each seat has earned so far. The reward of a step is the change in it.
    #[getter]
    fn payoffs(&self) -> PyResult<Vec<f64>> {
        Ok(self.encoded()?.payoffs())
    }

    /// Whether a limit ended the game, and not its rules.
    #[getter]
    fn is_cut_off(&self) -> PyResult<bool> {
        Ok(self.encoded()?.is_cut_off())
    }

    fn __str__(&self) -> String {
        self.played.diagram(self.usual_seat())
    }

    fn __repr__(&self) -> String {
        let turn = match self.played.turn() {
            Turn::Seat(seat) => format!("seat {seat} to act"),
            Turn::Race(_) => "in a race".to_owned(),
            Turn::Over => "over".to_owned(),
        };
        format!("<Game {}, seed {}, {turn}>", self.name(), self.seed())
    }

    pub fn _repr_svg_(&self) -> Option<String> {
        self.played.svg()
    }

    fn __copy__(&self) -> Self {
        Self { played: self.played.copy(), ..*self }
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Self {
        self.__copy__()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (String,), usize)> {
        Ok((py.get_type::<Self>().getattr("from_record")?, (self.record(None)?,), self.automatic))
    }

    fn __setstate__(&mut self, automatic: usize) {
        self.automatic = automatic;
    }
}

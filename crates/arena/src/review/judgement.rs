use std::fmt;

use common::{ActionValue, Game, Grade, Judge, Phase, Seat, View};
use serde::{Serialize, Serializer};

use super::{accuracy, choice::Choice};

/// The fault type of a game that is not a [`Judge`](common::Judge). It has no values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum NoFault {}

/// A move, weighed against the best one that its player could have found. `F` is the game's
/// [`Fault`](common::Judge::Fault).
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(bound = "A: fmt::Display, F: Serialize")]
pub struct Judgement<A, F = NoFault> {
    index: usize,
    seat: Seat,
    played: ActionValue<A>,
    best: ActionValue<A>,
    is_forced: bool,
    grade: Grade,
    fault: Option<F>,
    #[serde(skip)]
    fault_name: Option<String>,
    phase: Option<Phase>,
    is_oversight: bool,
    points_lost: Option<f64>,
    #[serde(serialize_with = "as_text")]
    better: Vec<A>,
    #[serde(serialize_with = "as_text")]
    refutation: Vec<A>,
    /// Whether the game [values positions](Judge::VALUES_POSITIONS).
    #[serde(skip)]
    pub(super) has_accuracy: bool,
}

/// A [`Judgement`] with the action and fault types of game `G`.
pub(super) type Judged<G> = Judgement<<G as Game>::Action, <G as Judge>::Fault>;

fn as_text<S: Serializer>(line: &[impl fmt::Display], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(line.iter().map(ToString::to_string))
}

impl<A: Clone + PartialEq> Judgement<A> {
    /// Grades a move by the chance that it lost.
    pub(super) fn of_values<G: Game<Action = A>>(
        choice: &Choice<G>,
        played: ActionValue<A>,
        best: ActionValue<A>,
    ) -> Self {
        let grade = Grade::by_chance_lost(&played, &best);
        Self {
            index: choice.index(),
            seat: choice.seat(),
            is_forced: choice.view().legal_actions().is_some_and(|legal| legal.len() == 1),
            grade,
            fault: None,
            fault_name: None,
            phase: None,
            is_oversight: false,
            points_lost: None,
            better: (grade > Grade::Good).then(|| best.action().clone()).into_iter().collect(),
            refutation: Vec::new(),
            has_accuracy: false,
            played,
            best,
        }
    }

    /// Grades the move by its game's own standards and, if it is an error, finds the reason.
    pub(super) fn by_the_rules_of<G: Judge<Action = A>>(
        self,
        choice: &Choice<G>,
    ) -> Judgement<A, G::Fault> {
        let Self { index, seat, played, best, is_forced, .. } = self;
        // The best move is never an error, even if the next search sees further and lowers it.
        let is_best = played.action() == best.action();
        let grade = if is_best { Grade::Good } else { G::grade(choice.view(), &played, &best) };
        let is_error = grade > Grade::Good;
        let lines = is_error.then(|| G::lines(choice.view(), &played, &best));
        let [better, refutation] = lines.unwrap_or_default();
        let fault = is_error.then(|| G::fault(choice.view(), &played, &best)).flatten();
        let name = |fault| Some(serde_json::to_value(fault).ok()?["type"].as_str()?.to_owned());
        Judgement {
            index,
            seat,
            is_forced,
            grade,
            fault_name: fault.as_ref().and_then(name),
            fault,
            phase: G::phase(choice.view()),
            is_oversight: is_error && G::is_oversight(choice.view(), &played, &best),
            points_lost: G::points_lost(&played, &best),
            better,
            refutation,
            has_accuracy: G::VALUES_POSITIONS,
            played,
            best,
        }
    }
}

impl<A, F> Judgement<A, F> {
    /// Replaces the fault with another description of it, such as one in the user's language.
    pub fn with_fault<T>(self, fault: Option<T>) -> Judgement<A, T> {
        Judgement {
            index: self.index,
            seat: self.seat,
            played: self.played,
            best: self.best,
            is_forced: self.is_forced,
            grade: self.grade,
            fault,
            fault_name: self.fault_name,
            phase: self.phase,
            is_oversight: self.is_oversight,
            points_lost: self.points_lost,
            better: self.better,
            refutation: self.refutation,
            has_accuracy: self.has_accuracy,
        }
    }

    /// How many actions came before, as in its [`Choice`](super::Choice).
    pub const fn index(&self) -> usize {
        self.index
    }

    /// Who moved.
    pub const fn seat(&self) -> Seat {
        self.seat
    }

    /// The move played, with its value and the line expected after it.
    pub const fn played(&self) -> &ActionValue<A> {
        &self.played
    }

    /// The best move, which may be the one played.
    pub const fn best(&self) -> &ActionValue<A> {
        &self.best
    }

    /// Whether there was only one legal action.
    pub const fn is_forced(&self) -> bool {
        self.is_forced
    }

    /// The mover's chance with the best move.
    pub const fn before(&self) -> f64 {
        self.best.value()
    }

    /// The mover's chance with the move played.
    pub const fn after(&self) -> f64 {
        self.played.value()
    }

    /// The chance that the move gave away. It is never negative.
    pub const fn loss(&self) -> f64 {
        (self.before() - self.after()).max(0.0)
    }

    /// How bad the move was.
    pub const fn grade(&self) -> Grade {
        self.grade
    }

    /// Why the move is an error, if it is one and a reason was found.
    pub const fn fault(&self) -> Option<&F> {
        self.fault.as_ref()
    }

    /// The stable word for the fault, such as `allows_mate`. It is the `type` of its serde form.
    pub fn fault_name(&self) -> Option<&str> {
        self.fault_name.as_deref()
    }

    /// The phase in which the move was made, in a game that has phases.
    pub const fn phase(&self) -> Option<Phase> {
        self.phase
    }

    /// Whether it is a plain [oversight](Judge::is_oversight), such as a piece given away.
    pub const fn is_oversight(&self) -> bool {
        self.is_oversight
    }

    /// Whether it is worth a player's time to look at: a mistake, a blunder or an oversight.
    pub fn is_serious(&self) -> bool {
        self.grade() >= Grade::Mistake || self.is_oversight
    }

    /// The points that the move lost against the best one, in a game that is won on points.
    pub const fn points_lost(&self) -> Option<f64> {
        self.points_lost
    }

    /// For an error, the line that starts with the best move. Otherwise it is empty.
    pub fn better(&self) -> &[A] {
        &self.better
    }

    /// For an error, the line that is expected after it, from the reply on. It may be empty.
    pub fn refutation(&self) -> &[A] {
        &self.refutation
    }

    /// The move's accuracy from 0 to 100, by Lichess's formula. An error counts as losing at least
    /// the chance that its grade stands for.
    pub fn accuracy(&self) -> f64 {
        accuracy::of_move(self)
    }
}

/// One line, such as `g2g4: blunder, allows mate in 1, starting with d8h4; e2e4 was better`.
impl<A: fmt::Display, F: fmt::Display> fmt::Display for Judgement<A, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.played.action(), self.grade)?;
        if let Some(fault) = &self.fault {
            write!(f, ", {fault}")?;
        }
        if self.grade > Grade::Good {
            write!(f, "; {} was better", self.best.action())?;
        }
        Ok(())
    }
}

impl fmt::Display for NoFault {
    fn fmt(&self, _: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {}
    }
}

//! Solving a problem on the board, for both lessons and files of puzzles.

use arena::{Match, Snapshot, review::Choice};
use common::{Attempt, Problem, Seat, Seed, Turn};

use crate::{
    play::{GameText, MatchContext, Step, wording},
    prompt::{InputError, Reply, TypedLine},
    say,
    setup::{PlayerSpec, Seating, Setup},
    text::{Command, Prefs, style},
};

/// A position that someone is solving. The opponent's replies are played for them.
pub struct Solving<'a, G: GameText> {
    prefs: &'a Prefs,
    played: Match<G>,
    seating: Seating,
    solver: Seat,
}

/// The result of trying a typed move.
pub struct Tried<A> {
    pub attempt: Attempt<A>,
    /// The move and any reply in words, and what the file says about them.
    pub lines: Vec<String>,
}

impl<'a, G: GameText> Solving<'a, G> {
    /// The position of `config` after some `actions`, or `None` if it cannot be reached.
    pub fn after(prefs: &'a Prefs, config: &G::Config, actions: &[G::Action]) -> Option<Self> {
        let setup = Setup { opening: actions.to_vec(), ..Setup::<G>::new(config.clone()) };
        let played = setup.start(prefs, Seed::default()).ok()?;
        let solver = if let Turn::Seat(seat) = played.turn() { seat } else { Seat::FIRST };
        let player = |seat| match seat == solver {
            true => PlayerSpec::Person(None),
            false => PlayerSpec::Bot(G::BOTS.opponent()),
        };
        // With nobody seated to type, the picture leaves out its advice on how to play a game.
        let seating = Seating::new(prefs, Seat::all(2).map(player).collect()).spectated();
        Some(Self { prefs, played, seating, solver })
    }

    fn context(&self) -> MatchContext<'_, G> {
        MatchContext::new(self.prefs, &self.played, &self.seating)
    }

    /// The moves so far, replies included.
    fn attempt(&self) -> Vec<G::Action> {
        self.played.history().iter().map(|ply| ply.action.clone()).collect()
    }

    /// The board as it stands, with its state as the JSON field `puzzle`.
    pub fn picture(&self) -> Reply {
        let state = Snapshot::new(&self.played, self.solver, &[]);
        Reply::new(G::draw(self.context(), self.solver)).with("puzzle", state)
    }

    /// The answer to a line that only asks about the position, such as `moves c6` or `at D4`.
    pub fn answer_question(&self, typed: &TypedLine<'_>) -> Option<Result<Reply, InputError>> {
        match (typed.command, typed.words()) {
            (Some(Command::Rules), _) => Some(Ok(wording::rules::<G>(self.prefs))),
            (Some(Command::Moves), _) => Some(Ok(wording::moves(self.context(), self.solver))),
            (None, (word, rest)) if matches!(&*word, "moves" | "at") => {
                G::command(self.context(), &word, rest)
            }
            _ => None,
        }
    }

    /// Whether a line names the same move or point as `answer`, in any way of typing it.
    pub fn means(&self, line: &str, answer: &str) -> bool {
        let action = self.played.game().read(self.solver, line).map(|it| it.to_string());
        action.as_deref().unwrap_or(line).eq_ignore_ascii_case(answer)
    }

    /// Tries a typed move. A right one is played with its reply, and a wrong one is taken back.
    pub fn try_move(
        &mut self,
        problem: &Problem<G>,
        line: &str,
    ) -> Result<Tried<G::Action>, InputError> {
        let (context, solver) = (self.context(), self.solver);
        let refused = |error| InputError::refused(&error, G::explain(context, solver, &error));
        let mut game = context.game().clone();
        let action = game.read(solver, line).map_err(refused)?;
        game.apply(solver, action.clone()).map_err(refused)?;
        // Resigning and offering a draw are legal, but they are not answers.
        if game.may_act(solver) || game.outcome().is_some_and(|it| is_given_up(it.reason())) {
            return Err(InputError::illegal("not_a_move", say!(self.prefs, "problem-not-a-move")));
        }

        let mut lines = self.play(action);
        let attempt = problem.judge(&self.attempt());
        lines.extend(wording::verdict(self.context()).filter(|_| is_worth_telling(&game)));
        lines.extend(self.comment(problem));
        match &attempt {
            Attempt::Solved => {}
            Attempt::Wrong => self.played = self.played.at(self.played.history().len() - 1),
            Attempt::Continues(reply) => {
                lines.extend(self.play(reply.clone()));
                lines.extend(self.comment(problem));
            }
        }
        Ok(Tried { attempt, lines })
    }

    /// Plays an action for whoever is to act, and describes it.
    fn play(&mut self, action: G::Action) -> Vec<String> {
        let Turn::Seat(seat) = self.played.turn() else { return Vec::new() };
        let Ok(step) = Step::take(&mut self.played, seat, action) else { return Vec::new() };
        G::describe_step(self.context(), &step).iter().map(|line| style::wrap(line)).collect()
    }

    fn comment(&self, problem: &Problem<G>) -> Option<String> {
        Some(quote(problem.comment(&self.attempt()))).filter(|comment| !comment.is_empty())
    }

    /// The rest of the solution from here.
    pub fn solution(&self, problem: &Problem<G>) -> Vec<G::Action> {
        problem.solution(&self.attempt())
    }

    /// Pairs an action of the solver's with the current position.
    pub fn choice(&self, action: G::Action) -> Choice<G> {
        Choice::new(self.played.game().clone(), self.played.history().len(), self.solver, action)
    }

    /// Actions from here as players write them, one after another.
    pub fn notate(&self, actions: &[G::Action]) -> String {
        let mut played = self.played.clone();
        self.prefs.list(actions.iter().map_while(|action| {
            let Turn::Seat(seat) = played.turn() else { return None };
            let name = played.game().notate(self.prefs, action)?;
            played.apply(seat, action.clone()).ok()?;
            Some(wording::in_language::<G>(self.prefs, name))
        }))
    }
}

fn is_given_up(reason: &str) -> bool {
    reason.contains("resign") || reason == "ended"
}

/// Whether to announce the game's end: mate and stalemate, but not insufficient material.
fn is_worth_telling(game: &impl GameText) -> bool {
    game.outcome().is_some_and(|outcome| outcome.reason().ends_with("mate"))
}

/// A comment from a file, made safe to print and cut to a few lines.
pub fn quote(text: &str) -> String {
    style::wrap(&style::excerpt(&common::text::tidy(text), 4 * style::COLUMNS))
}

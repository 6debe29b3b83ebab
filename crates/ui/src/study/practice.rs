//! `practice`: the puzzles that are due, one after another.

use std::{
    collections::{BTreeSet, VecDeque},
    time::Duration,
};

use arena::{
    Match, Snapshot,
    practice::{Puzzles, Timestamp},
    review::{Choice, Grade, ReviewError},
};
use common::{Problem, Refusal, Turn};

use super::{GameReview, SharedJudge, Verdict, game_review, judge, problems::OpenProblem};
use crate::{
    play::{MatchContext, wording},
    prompt::{Conversation, Input, InputError, Reply, Request, TypedLine, reply},
    say,
    setup::Seating,
    text::{
        Command, Prefs,
        style::{self, BAD, GOOD, STRONG},
    },
};

const COMMANDS: &[Command] = {
    use Command::*;
    &[Help, Rules, Show, Moves, History, Hint, Skip, Answer, Undo, Save, Review, Practice, Again]
};

/// The request that a [`Practice`] makes of its caller: save the puzzles, whose due dates changed.
#[derive(Debug, PartialEq, Eq)]
pub struct Store;

pub struct Practice<'a, G: GameReview> {
    prefs: &'a Prefs,
    judge: SharedJudge<G>,
    pub puzzles: Puzzles,
    /// When the run began.
    started: Timestamp,
    /// The indices of the puzzles to come. One that is missed goes to the back.
    waiting: VecDeque<usize>,
    /// The puzzle being asked. `None` while the user reads a verdict, before the next is shown.
    question: Option<Question<G>>,
    /// The open puzzle with its index, if it is a file's problem. There is then no `question`.
    problem: Option<(usize, OpenProblem<'a, G>)>,
    /// The file's problems that are still to come. Each is added to `puzzles` when it is shown.
    unset: VecDeque<Problem<G>>,
    /// The puzzles whose answer has been shown in this run. Solving one now does not count.
    shown: BTreeSet<usize>,
    solved: usize,
    requests: VecDeque<Request<Store>>,
}

struct Question<G: GameReview> {
    index: usize,
    before: Match<G>,
    seating: Seating,
    mistake: Choice<G>,
    /// Whether there was a wrong try, or a hint. After either, the puzzle cannot count as solved.
    has_missed: bool,
    has_hint: bool,
}

impl<G: GameReview> Conversation for Practice<'_, G> {
    type Task = Store;

    fn poll(&mut self, _: Duration) -> Request<Store> {
        let prompt = if self.is_asking() { "practice-prompt" } else { "practice-next" };
        self.requests.pop_front().unwrap_or_else(|| Request::ask(say!(self.prefs, prompt)))
    }

    fn hear(&mut self, input: Input, _: Duration) {
        let answer = match input {
            _ if input.is_quit() => return self.requests.push_back(Request::Leave),
            _ if !self.is_asking() => return self.set_next(Reply::default()),
            Input::Line(line) => self.respond(&line),
            _ => Err(InputError::too_long(self.prefs)),
        };
        match answer {
            Ok(verdict) if !self.is_asking() => {
                self.requests.push_back(Request::Do(Store));
                // At a terminal the next puzzle would push the verdict's position off the screen.
                match self.prefs.is_interactive() {
                    true => self.print(Ok(verdict)),
                    false => self.set_next(verdict),
                }
            }
            answer => self.print(answer),
        }
    }
}

impl<'a, G: GameReview> Practice<'a, G> {
    /// A run of the puzzles that are due or, if there is a file, of its `problems` in order.
    pub fn new(
        prefs: &'a Prefs,
        judge: SharedJudge<G>,
        puzzles: Puzzles,
        problems: Option<Vec<Problem<G>>>,
        started: Timestamp,
    ) -> Self {
        let waiting = if problems.is_some() { [].into() } else { puzzles.due(started).into() };
        let (unset, (question, problem, shown, solved, requests)) =
            (problems.unwrap_or_default().into(), Default::default());
        let mut practice = Self {
            prefs,
            judge,
            puzzles,
            started,
            waiting,
            question,
            problem,
            unset,
            shown,
            solved,
            requests,
        };
        practice.set_next(Reply::default());
        practice
    }

    fn is_asking(&self) -> bool {
        self.question.is_some() || self.problem.is_some()
    }

    /// How many puzzles are left, the open one included.
    fn left(&self) -> usize {
        self.unset.len() + self.waiting.len() + 1
    }

    fn print(&mut self, answer: Result<Reply, InputError>) {
        self.requests.push_back(Request::Print(reply::printed(self.prefs, answer)));
    }

    /// Prints `verdict` and the next puzzle in one reply. After the last puzzle, it sums up.
    fn set_next(&mut self, mut verdict: Reply) {
        while !self.is_asking() {
            let new = self.unset.pop_front().map(|problem| self.puzzles.index_of(&problem));
            let Some(index) = new.or_else(|| self.waiting.pop_front()) else { break };
            let problem = self.puzzles.puzzles[index].problem();
            self.problem = problem.and_then(|it| Some((index, OpenProblem::new(self.prefs, it)?)));
            self.question = self.puzzles.puzzles[index].open::<G>().map(|(record, mistake)| {
                let before = record.played().at(mistake.index());
                let seating = Seating::recorded(self.prefs, record.players());
                Question { index, before, seating, mistake, has_missed: false, has_hint: false }
            });
        }
        verdict.extend(match (&self.question, &self.problem) {
            (_, Some((_, problem))) => problem.picture(self.left()),
            (Some(question), _) => self.picture(question),
            _ => self.summary(),
        });
        self.print(Ok(verdict));
        let is_over = !self.is_asking();
        self.requests.extend(is_over.then_some(Request::Leave));
    }

    fn summary(&self) -> Reply {
        let (prefs, now, missed) = (self.prefs, self.started, self.shown.len());
        let next = self.puzzles.puzzles.iter().map(|it| it.due).filter(|&due| due > now).min();
        let summary = match (self.solved + missed, next) {
            (0, None) => say!(prefs, "practice-none"),
            (0, Some(due)) => say!(prefs, "practice-none-due", days = (due - now).div_ceil(86_400)),
            (total, _) => say!(prefs, "practice-done", solved = self.solved, total),
        };
        Reply::new(style::wrap(&summary)).with("solved", self.solved).with("missed", missed)
    }

    fn respond(&mut self, line: &str) -> Result<Reply, InputError> {
        let (prefs, typed) = (self.prefs, TypedLine::read(line, COMMANDS, G::ALIASES));
        let Some(question) = &self.question else { return self.solve_problem(&typed) };
        let (context, seat) = (question.context(prefs), question.mistake.seat());
        let failed = |error: ReviewError| {
            InputError::illegal("engine_failed", judge::failure(prefs, &error))
        };
        Ok(match typed.command {
            Some(Command::Show) => self.picture(question),
            Some(Command::Rules) => wording::rules::<G>(prefs),
            Some(Command::Moves) => wording::moves(context, seat),
            Some(Command::History) => G::history(context, seat),
            Some(Command::Hint) if !question.has_hint => self.hint().map_err(failed)?,
            Some(Command::Hint | Command::Skip | Command::Answer) => {
                self.mark(None).map_err(failed)?
            }
            None if !typed.line.is_empty() => {
                let answer = question.read(prefs, &typed.line)?;
                if !self.judge.is_move(&answer) {
                    return Err(InputError::illegal("not_a_move", say!(prefs, "practice-help")));
                }
                self.mark(Some(answer)).map_err(failed)?
            }
            None if question.has_missed => self.picture(question),
            _ => Reply::new(style::wrap(&say!(prefs, "practice-help"))),
        })
    }

    /// A clue to the best move or, in a game that gives no clues, why the move played was bad.
    fn hint(&mut self) -> Result<Reply, ReviewError> {
        let (prefs, Some(question)) = (self.prefs, &mut self.question) else {
            return Ok(Reply::default());
        };
        let mistake = &question.mistake;
        let Some(verdict) = self.judge.judge(prefs, mistake)? else { return Ok(Reply::default()) };
        let best = verdict.best().action().clone();
        let clue = G::clue(
            prefs,
            &Choice::new(mistake.game().clone(), mistake.index(), mistake.seat(), best),
        );
        let clue = clue.unwrap_or_else(|| {
            prefs.paragraph(game_review::without_the_answer(prefs, mistake, &verdict))
        });
        question.has_hint = true;
        let text =
            style::wrap(&prefs.paragraph([clue.clone(), say!(prefs, "practice-hint-again")]));
        Ok(Reply::new(text).with("clue", clue))
    }

    fn picture(&self, question: &Question<G>) -> Reply {
        let (prefs, seat, left) = (self.prefs, question.mistake.seat(), self.left());
        let label = game_review::label(prefs, &question.mistake);
        let task = style::wrap(&say!(prefs, "practice-task", label, left));
        let board = G::draw(question.context(prefs), seat);
        Reply::new(format!("\n{board}\n{}", prefs.paint(STRONG, task)))
            .with("puzzle", Snapshot::new(&question.before, seat, &[]))
            .with("played", question.mistake.action().to_string())
            .with("left", left)
    }

    fn solve_problem(&mut self, typed: &TypedLine<'_>) -> Result<Reply, InputError> {
        let left = self.left();
        let Some((index, problem)) = &mut self.problem else { return Ok(Reply::default()) };
        let mut reply = problem.respond(typed, left)?;
        let (Some(is_right), index, is_unaided) = (problem.is_right, *index, problem.is_unaided())
        else {
            return Ok(reply);
        };
        let days = self.close(index, is_right, is_unaided);
        reply.extend(Reply::new(say!(self.prefs, "problem-comes-back", days)));
        Ok(reply.with("correct", is_right).with("days", days))
    }

    /// Ends the open puzzle, and gives the days until it comes back.
    fn close(&mut self, index: usize, is_right: bool, is_unaided: bool) -> u64 {
        let is_solved = is_right && is_unaided && !self.shown.contains(&index);
        (self.question, self.problem) = (None, None);
        self.solved += usize::from(is_solved);
        if !is_solved && self.shown.insert(index) && !is_right {
            self.waiting.push_back(index);
        }
        self.puzzles.puzzles[index].schedule(is_solved, self.started)
    }

    /// Judges an answer, or shows the solution if it is `None`. One wrong answer gets a second try.
    fn mark(&mut self, answer: Option<Choice<G>>) -> Result<Reply, ReviewError> {
        let (prefs, Some(question)) = (self.prefs, &mut self.question) else {
            return Ok(Reply::default());
        };
        let choice = answer.clone().unwrap_or_else(|| question.mistake.clone());
        let Some(verdict) = self.judge.judge(prefs, &choice)? else { return Ok(Reply::default()) };
        let is_right = answer.is_some() && verdict.grade() == Grade::Good;
        let wrong = answer.is_some().then(|| prefs.paint(BAD, say!(prefs, "practice-wrong")));
        if answer.is_some() && !is_right && !question.has_missed {
            question.has_missed = true;
            let why =
                wrong.into_iter().chain(game_review::without_the_answer(prefs, &choice, &verdict));
            let mut reply = refuted(prefs, &choice, &verdict, why.collect());
            if !question.has_hint && G::KIND.is_board() {
                reply.extend(self.hint()?);
            }
            reply.extend(Reply::new(say!(prefs, "practice-try-again")).with("try_again", true));
            return Ok(reply);
        }

        let (index, is_unaided) = (question.index, !question.has_missed && !question.has_hint);
        let days = self.close(index, is_right, is_unaided);
        let reply = if verdict.grade() == Grade::Good {
            let best = game_review::expected_line(prefs, &choice, verdict.best());
            let right = is_right.then(|| prefs.paint(GOOD, say!(prefs, "practice-right")));
            let comes_back = say!(prefs, "practice-comes-back", best, days);
            Reply::new(style::wrap(&prefs.paragraph(right.into_iter().chain([comes_back]))))
        } else {
            let why = wrong.into_iter().chain(game_review::sentences(prefs, &choice, &verdict));
            refuted(prefs, &choice, &verdict, why.collect())
        };
        let best = verdict.best().action().to_string();
        Ok(reply.with("correct", is_right).with("best", best).with("days", days))
    }
}

/// Explains a bad move in `sentences`. A board game also shows the position after the refutation.
fn refuted<G: GameReview>(
    prefs: &Prefs,
    choice: &Choice<G>,
    error: &Verdict<G>,
    sentences: Vec<String>,
) -> Reply {
    let mut reply = Reply::new(style::wrap(&sentences.join("\n")));
    if !error.refutation().is_empty() && G::KIND.is_board() {
        let mut game = choice.game().clone();
        let played =
            [choice.action()].into_iter().chain(error.refutation()).try_for_each(|action| {
                let Turn::Seat(seat) = game.turn() else { return None };
                game.apply(seat, action.clone()).ok().map(drop)
            });
        let end = Choice::new(game, choice.index(), choice.seat(), choice.action().clone());
        let diagram = played.map(|()| G::diagram(prefs, &end, None));
        reply = Reply::new(diagram.into_iter().chain([reply.text]).collect::<Vec<_>>().join("\n"));
    }
    reply.with("refutation", error.refutation().iter().map(ToString::to_string).collect::<Vec<_>>())
}

impl<G: GameReview> Question<G> {
    fn context<'a>(&'a self, prefs: &'a Prefs) -> MatchContext<'a, G> {
        MatchContext::new(prefs, &self.before, &self.seating)
    }

    /// The legal action that a line names.
    fn read(&self, prefs: &Prefs, line: &str) -> Result<Choice<G>, InputError> {
        let (game, seat) = (self.before.game(), self.mistake.seat());
        let action = game.read(seat, G::steps(line).first().map_or(line, String::as_str));
        let action = action.and_then(|it| game.clone().apply(seat, it.clone()).map(|_| it));
        let action = action.map_err(|error| {
            let why = G::explain(self.context(prefs), seat, &error);
            InputError::new(error.kind(), error.reason(), why)
        })?;
        Ok(Choice::new(game.clone(), self.mistake.index(), seat, action))
    }
}

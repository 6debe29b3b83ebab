//! `practice`: the puzzles that are due, one after another.

use std::collections::{BTreeSet, VecDeque};

use arena::{
    Match,
    review::{Choice, Grade},
};
use common::Refusal;

use super::{
    game_review::{
        GameReview, {self},
    },
    puzzles::{Puzzles, Timestamp},
};
use crate::{
    play::{context::MatchContext, json, wording},
    prompt::{
        line::{Command, Input, TypedLine},
        reply::{InputError, Reply},
    },
    say,
    setup::seating::Seating,
    text::{
        prefs::Prefs,
        style::{
            BAD, GOOD, STRONG, {self},
        },
    },
};

const GIVE_UP: [&str; 6] = ["skip", "answer", "跳过", "跳過", "答案", "解答"];

pub struct Drill<'a, G: GameReview> {
    prefs: &'a Prefs,
    pub book: Puzzles,
    /// The indices of the puzzles to come. One that is missed goes to the back.
    waiting: VecDeque<usize>,
    question: Option<Question<G>>,
    /// The puzzles whose answer has been seen today. Solving them now proves nothing.
    shown: BTreeSet<usize>,
    solved: usize,
}

struct Question<G: GameReview> {
    index: usize,
    before: Match<G>,
    seating: Seating,
    mistake: Choice<G>,
}

impl<'a, G: GameReview> Drill<'a, G> {
    pub fn new(prefs: &'a Prefs, book: Puzzles, now: Timestamp) -> Self {
        Self {
            prefs,
            waiting: book.due(now).into(),
            book,
            question: None,
            shown: [].into(),
            solved: 0,
        }
    }

    /// Whether there is a puzzle to answer.
    pub fn is_asking(&self) -> bool {
        self.question.is_some()
    }

    /// Sets the next puzzle, or else sums up. It is for a drill that [is not asking](Self::is_asking).
    pub fn next_puzzle(&mut self, now: Timestamp) -> Reply {
        let prefs = self.prefs;
        while let Some(index) = self.waiting.pop_front() {
            let Some((record, mistake)) = self.book.puzzles[index].open::<G>() else { continue };
            let (before, seating) =
                (record.played().at(mistake.index()), Seating::recorded(prefs, record.players()));
            self.question = Some(Question { index, before, seating, mistake });
            return self.picture();
        }
        let next = self.book.puzzles.iter().map(|puzzle| puzzle.due).filter(|&due| due > now).min();
        let summary = match (self.solved + self.shown.len(), next) {
            (0, None) => say!(prefs, "practice-none"),
            (0, Some(due)) => say!(prefs, "practice-none-due", days = (due - now).div_ceil(86_400)),
            (total, _) => say!(prefs, "practice-done", solved = self.solved, total = total),
        };
        Reply::new(style::wrap(&summary))
            .with("solved", self.solved)
            .with("missed", self.shown.len())
    }

    /// Takes a line. `None` is a wish to leave.
    pub fn hear(&mut self, input: Input, now: Timestamp) -> Option<Result<Reply, InputError>> {
        let line = &match input {
            Input::Line(line) => line,
            Input::TooLong => return Some(Err(InputError::too_long(self.prefs))),
            Input::End => return None,
        };
        let (prefs, typed) = (self.prefs, TypedLine::read(line, G::ALIASES));
        let question = self.question.as_ref()?;
        let (context, seat) = (question.context(prefs), question.mistake.seat());
        Some(match typed.command() {
            Some(Command::Quit) => return None,
            Some(Command::Show) => Ok(self.picture()),
            Some(Command::Rules) => Ok(wording::rules::<G>(prefs)),
            Some(Command::Moves) => Ok(wording::moves(context, seat)),
            Some(Command::History) => Ok(wording::history(context, seat)),
            Some(Command::Hint) => Ok(self.judge(None, now)),
            _ if GIVE_UP.contains(&&*typed.line.to_lowercase()) => Ok(self.judge(None, now)),
            None if !typed.line.is_empty() => {
                question.read(prefs, &typed.line).map(|it| self.judge(Some(it), now))
            }
            _ => Ok(Reply::new(style::wrap(&say!(prefs, "practice-help")))),
        })
    }

    fn picture(&self) -> Reply {
        let (prefs, Some(question)) = (self.prefs, &self.question) else { return Reply::default() };
        let (seat, left) = (question.mistake.seat(), self.waiting.len() + 1);
        let task =
            say!(prefs, "practice-task", label = G::label(prefs, &question.mistake), left = left);
        let text = format!(
            "\n{}\n{}",
            G::draw(question.context(prefs), seat),
            prefs.paint(STRONG, style::wrap(&task))
        );
        let puzzle = Reply::new(text).with("puzzle", json::State::new(&question.before, seat, &[]));
        puzzle.with("played", question.mistake.action().to_string()).with("left", left)
    }

    /// Weighs an answer, or with none, gives the solution.
    fn judge(&mut self, answer: Option<Choice<G>>, now: Timestamp) -> Reply {
        let (prefs, Some(Question { index, mistake, .. })) = (self.prefs, self.question.take())
        else {
            return Reply::default();
        };
        let choice = answer.as_ref().unwrap_or(&mistake);
        let Some(judged) = G::evaluator(None).and_then(|mut it| choice.judge(&mut it)) else {
            return Reply::default();
        };
        let is_right = answer.is_some() && judged.grade() == Grade::Good;
        let is_solved = is_right && !self.shown.contains(&index);
        let days = self.book.puzzles[index].schedule(is_solved, now);
        self.solved += usize::from(is_solved);

        let best = G::line(prefs, choice, judged.best());
        let why = prefs.paragraph(game_review::sentences(prefs, choice, &judged));
        let text = match (is_right, &answer) {
            (true, _) => {
                let praise = prefs.paint(GOOD, say!(prefs, "practice-right"));
                prefs.paragraph([
                    praise,
                    say!(prefs, "practice-comes-back", best = best, days = days),
                ])
            }
            (false, Some(_)) => {
                prefs.paragraph([prefs.paint(BAD, say!(prefs, "practice-wrong")), why])
            }
            (false, None) => why,
        };
        if !is_right && self.shown.insert(index) {
            self.waiting.push_back(index);
        }
        let reply = Reply::new(style::wrap(&text)).with("correct", is_right);
        reply.with("best", judged.best().action().to_string()).with("days", days)
    }
}

impl<G: GameReview> Question<G> {
    fn context<'a>(&'a self, prefs: &'a Prefs) -> MatchContext<'a, G> {
        MatchContext::new(prefs, &self.before, &self.seating)
    }

    /// A legal move. Resigning and the like are no answers.
    fn read(&self, prefs: &Prefs, line: &str) -> Result<Choice<G>, InputError> {
        let (game, seat) = (self.before.game(), self.mistake.seat());
        let action = game.read(seat, G::steps(line).first().map_or(line, String::as_str));
        let action =
            action.and_then(|action| game.clone().apply(seat, action.clone()).map(|_| action));
        let refused = |error: G::Error| {
            InputError::new(
                error.kind(),
                error.reason(),
                G::explain(self.context(prefs), seat, &error),
            )
        };
        let choice =
            Choice::new(game.clone(), self.mistake.index(), seat, action.map_err(refused)?);
        let not_a_move = || InputError::illegal("not_a_move", say!(prefs, "practice-help"));
        G::is_play(&choice).then_some(choice).ok_or_else(not_a_move)
    }
}

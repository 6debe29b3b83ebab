//! `learn`: the list of lessons, and their exercises one after another.

use std::{collections::VecDeque, time::Duration};

use arena::Match;
use common::{Attempt, Level, Seat, Seed};

use super::{
    lessons::{self, Exercise, Lesson, Progress},
    solving::Solving,
};
use crate::{
    play::{GameText, wording},
    prompt::{Conversation, Input, InputError, Reply, Request, TypedLine, reply},
    say,
    text::{
        Command, Prefs,
        style::{self, BAD, FAINT, GOOD, STRONG},
    },
};

const COMMANDS: &[Command] = {
    use Command::*;
    &[Help, Rules, Show, Moves, Hint, Answer, Skip, Learn, Again]
};

/// Work that a [`Learning`] asks the calling program to do.
pub enum Task<G: GameText> {
    /// The progress has changed, and must be stored.
    Store,
    /// Let the learner play this match in the first seat, and then tell [`Learning::played`].
    Play(Box<Match<G>>, Option<Level>),
}

pub struct Learning<'a, G: GameText> {
    prefs: &'a Prefs,
    lessons: Vec<Lesson<G>>,
    pub progress: Progress,
    /// The indices of the lesson and the exercise that are being done, or that Enter leads to.
    place: (usize, usize),
    /// The exercise that is on the board. There is none at the list, or after a verdict.
    board: Option<Solving<'a, G>>,
    /// Whether an exercise of this lesson was skipped, so that the lesson is not done.
    has_skipped: bool,
    requests: VecDeque<Request<Task<G>>>,
}

impl<G: GameText> Conversation for Learning<'_, G> {
    type Task = Task<G>;

    fn poll(&mut self, _: Duration) -> Request<Task<G>> {
        self.requests.pop_front().unwrap_or_else(|| Request::ask(say!(self.prefs, "learn-prompt")))
    }

    fn hear(&mut self, input: Input, _: Duration) {
        let answer = match input {
            _ if input.is_quit() => return self.requests.push_back(Request::Leave),
            Input::Line(line) => self.respond(&TypedLine::read(&line, COMMANDS, G::ALIASES)),
            _ => Err(InputError::too_long(self.prefs)),
        };
        // The reply is empty when a game starts, because the game prints its own first reply.
        if answer != Ok(Reply::default()) {
            self.print(answer);
        }
    }
}

impl<'a, G: GameText> Learning<'a, G> {
    /// Begins with the list of lessons or, if `number` is not empty, with that lesson.
    pub fn new(prefs: &'a Prefs, progress: Progress, number: &str) -> Result<Self, InputError> {
        let (lessons, (place, board, has_skipped, requests)) =
            (lessons::all(prefs), Default::default());
        let mut learning = Self { prefs, lessons, progress, place, board, has_skipped, requests };
        let first = learning.choose(number)?;
        learning.print(Ok(first));
        Ok(learning)
    }

    /// Takes the match of a [`Task::Play`], as it stood when the learner left it.
    pub fn played(&mut self, played: &Match<G>) {
        let must_win = matches!(self.exercise(), Exercise::Game { must_win: true, .. });
        let is_done = played.outcome().is_some_and(|it| !must_win || it.winners() == [Seat::FIRST]);
        let reply = match is_done {
            true => self.go_on(vec![String::new()]),
            false => self.advice("learn-game-again"),
        };
        self.print(Ok(reply.with("correct", is_done)));
    }

    fn print(&mut self, answer: Result<Reply, InputError>) {
        self.requests.push_back(Request::Print(reply::printed(self.prefs, answer)));
    }

    fn advice(&self, id: &str) -> Reply {
        Reply::new(style::wrap(&say!(self.prefs, id)))
    }

    fn exercise(&self) -> &Exercise<G> {
        &self.lessons[self.place.0].exercises[self.place.1]
    }

    fn respond(&mut self, typed: &TypedLine<'_>) -> Result<Reply, InputError> {
        let (prefs, line) = (self.prefs, &*typed.line);
        let (Some(board), exercise) =
            (&mut self.board, &self.lessons[self.place.0].exercises[self.place.1])
        else {
            return match typed.command {
                Some(Command::Help) => Ok(Reply::new(say!(prefs, "learn-help"))),
                Some(Command::Rules) => Ok(wording::rules::<G>(prefs)),
                Some(Command::Learn) => self.choose(typed.words().1),
                None if !line.is_empty() => self.choose(line),
                _ => Ok(self.set()),
            };
        };
        match (typed.command, exercise) {
            _ if let Some(answer) = board.answer_question(typed) => answer,
            (Some(Command::Help), _) => Ok(Reply::new(say!(prefs, "learn-help"))),
            (Some(Command::Learn), _) => self.choose(typed.words().1),
            (Some(Command::Again), _) => Ok(self.set()),
            (Some(Command::Skip), _) => {
                self.has_skipped = true;
                Ok(self.go_on(Vec::new()))
            }
            (Some(Command::Show), _) => Ok(self.picture()),
            (Some(_), Exercise::Game { .. }) => Ok(self.advice("learn-game-starts")),
            (None, Exercise::Game { config, must_win }) => {
                // The bot has its usual level if it must be beaten, and else the lowest.
                let level = (!must_win).then_some(Level::MIN);
                let game = Match::new(config.clone(), Seed::default()).ok().map(Box::new);
                self.requests.extend(game.map(|game| Request::Do(Task::Play(game, level))));
                Ok(Reply::default())
            }
            (None, _) if line.is_empty() => Ok(self.picture()),
            (Some(_), Exercise::Question { answer, .. }) => Ok(hint(prefs, answer.clone())),
            (Some(_), Exercise::Solve(problem)) => {
                let next = board.solution(problem).first().map(ToString::to_string);
                Ok(hint(prefs, wording::in_language::<G>(prefs, next.unwrap_or_default())))
            }
            (None, Exercise::Question { answer, .. }) => {
                let attempt =
                    if board.means(line, answer) { Attempt::Solved } else { Attempt::Wrong };
                Ok(self.mark(attempt, Vec::new()))
            }
            (None, Exercise::Solve(problem)) => {
                let mut tried = board.try_move(problem, line)?;
                if tried.attempt == Attempt::Solved {
                    tried.lines.insert(0, format!("\n{}", board.picture().text));
                }
                Ok(self.mark(tried.attempt, tried.lines))
            }
        }
    }

    /// Starts the lesson with this number, or shows the list if `number` is empty.
    fn choose(&mut self, number: &str) -> Result<Reply, InputError> {
        let most = self.lessons.len();
        match number.parse::<usize>() {
            _ if number.is_empty() => Ok(self.list()),
            Ok(number) if (1..=most).contains(&number) => {
                (self.place, self.has_skipped) = ((number - 1, 0), false);
                Ok(self.set())
            }
            _ => {
                let message = say!(self.prefs, "learn-which", most);
                Err(InputError::unreadable("no_such_lesson", message))
            }
        }
    }

    /// The lessons in two columns. Enter then leads to the first that has not been done.
    fn list(&mut self) -> Reply {
        let (prefs, done) = (self.prefs, &self.progress.done);
        let entry = |(number, lesson): (usize, &Lesson<G>)| {
            let tick = if done.contains(&lesson.id) { prefs.glyph("✓", "*") } else { " " };
            format!("{} {number:>2}  {}", prefs.paint(GOOD, tick), lesson.words(prefs, ""))
        };
        let entries: Vec<_> = (1..).zip(&self.lessons).map(entry).collect();
        let columns: Vec<_> =
            entries.chunks(entries.len().div_ceil(2)).map(<[_]>::to_vec).collect();
        let next = self.lessons.iter().position(|lesson| !done.contains(&lesson.id));
        let advice = match next {
            Some(index) => say!(prefs, "learn-choose", number = index + 1),
            None => say!(prefs, "learn-all-done", command = format!("board {}", G::NAME)),
        };
        let title = say!(prefs, "learn-title", game = wording::title::<G>(prefs));
        let (title, list) = (prefs.paint(STRONG, title), style::side_by_side(&columns, 36));
        (self.place, self.board, self.has_skipped) = ((next.unwrap_or(0), 0), None, false);
        Reply::new(format!("{title}\n{list}\n{}", style::wrap(&advice)))
            .with("lessons", self.lessons.iter().map(|it| &it.id).collect::<Vec<_>>())
            .with("done", done)
    }

    /// Puts the exercise on the board, from its start.
    fn set(&mut self) -> Reply {
        let (config, actions) = match self.exercise() {
            Exercise::Solve(problem) => (problem.config(), &[][..]),
            Exercise::Question { config, actions, .. } => (config, &actions[..]),
            Exercise::Game { config, .. } => (config, &[][..]),
        };
        self.board = Solving::after(self.prefs, config, actions);
        self.picture()
    }

    fn picture(&self) -> Reply {
        let (prefs, (index, step)) = (self.prefs, self.place);
        let lesson = &self.lessons[index];
        let (title, steps) = (lesson.words(prefs, ""), lesson.exercises.len());
        let heading =
            say!(prefs, "learn-heading", number = index + 1, title, step = step + 1, steps);
        let text = style::wrap(&lesson.words(prefs, "-text"));
        let task = style::wrap(&lesson.words(prefs, &format!("-{}", step + 1)));
        let mut reply = Reply::new(format!("\n{}\n{text}\n", prefs.paint(STRONG, heading)));
        reply.extend(self.board.as_ref().map(Solving::picture).unwrap_or_default());
        reply.extend(Reply::new(prefs.paint(STRONG, task)));
        if let Exercise::Game { .. } = self.exercise() {
            reply.extend(self.advice("learn-game-starts"));
        }
        reply.with("lesson", &lesson.id).with("exercise", step + 1)
    }

    /// The verdict on an answer, after the `lines` that say what happened.
    fn mark(&mut self, attempt: Attempt<G::Action>, mut lines: Vec<String>) -> Reply {
        let prefs = self.prefs;
        match attempt {
            Attempt::Solved => {
                lines.push(prefs.paint(GOOD, say!(prefs, "practice-right")));
                self.go_on(lines).with("correct", true)
            }
            Attempt::Wrong => {
                lines.push(prefs.paint(BAD, self.advice("learn-wrong").text));
                Reply::new(lines.join("\n")).with("correct", false)
            }
            Attempt::Continues(_) => {
                let mut reply = Reply::new(lines.join("\n") + "\n");
                reply.extend(self.board.as_ref().map(Solving::picture).unwrap_or_default());
                reply.extend(Reply::new(prefs.paint(GOOD, say!(prefs, "problem-go-on"))));
                reply
            }
        }
    }

    /// Moves on to the next exercise, which is shown when the learner presses Enter.
    fn go_on(&mut self, mut lines: Vec<String>) -> Reply {
        let (prefs, (index, step)) = (self.prefs, self.place);
        let lesson = &self.lessons[index];
        self.board = None;
        if step + 1 < lesson.exercises.len() {
            self.place.1 += 1;
            lines.push(prefs.paint(FAINT, say!(prefs, "practice-next")));
            return Reply::new(lines.join("\n"));
        }
        if !std::mem::take(&mut self.has_skipped) {
            self.progress.done.insert(lesson.id.clone());
            self.requests.push_back(Request::Do(Task::Store));
            lines.push(prefs.paint(GOOD, say!(prefs, "learn-done", number = index + 1)));
        }
        self.place = (index + 1, 0);
        lines.push(match self.lessons.get(index + 1) {
            Some(next) => style::wrap(&say!(prefs, "learn-next", title = next.words(prefs, ""))),
            None => self.list().text,
        });
        Reply::new(lines.join("\n"))
    }
}

fn hint(prefs: &Prefs, answer: String) -> Reply {
    Reply::new(say!(prefs, "learn-hint", answer)).with("hint", answer)
}

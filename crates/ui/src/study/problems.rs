//! The problems of a file, as puzzles for `practice`.

use common::{Attempt, Problem, ProblemError};

use super::{
    GameReview,
    solving::{self, Solving},
};
use crate::{
    files::RecordedGame,
    prompt::{InputError, Reply, TypedLine},
    say,
    text::{
        Command, Prefs,
        style::{self, BAD, GOOD, STRONG},
    },
};

/// The problems in game `number` of a file, with a message for each that cannot be used.
pub fn of_game<G: GameReview>(
    number: u64,
    game: &RecordedGame<G>,
) -> Vec<Result<Problem<G>, String>> {
    let prefs = &game.file.prefs;
    let problems = G::FORMAT.map(|format| (format.problems)(&game.tree)).unwrap_or_default();
    let word = |error| {
        let cause = match error {
            ProblemError::NoPosition => say!(prefs, "problem-no-position"),
            ProblemError::BadMove(text) => {
                say!(prefs, "problem-bad-move", text = style::excerpt(&text, 20))
            }
            ProblemError::TooLong => {
                say!(prefs, "problem-too-long", most = Problem::<G>::MAX_PLIES)
            }
            _ => say!(prefs, "problem-no-answer"),
        };
        game.file.at_line(game.line, say!(prefs, "problem-left-out", number, cause))
    };
    problems.into_iter().map(|problem| problem.map_err(word)).collect()
}

/// A problem that is being solved. As in other puzzles, the first wrong move gets a second try.
pub(super) struct OpenProblem<'a, G: GameReview> {
    prefs: &'a Prefs,
    problem: Problem<G>,
    board: Solving<'a, G>,
    has_missed: bool,
    has_hint: bool,
    /// Whether the answer was right, once the problem is over.
    pub is_right: Option<bool>,
}

impl<'a, G: GameReview> OpenProblem<'a, G> {
    pub fn new(prefs: &'a Prefs, problem: Problem<G>) -> Option<Self> {
        let board = Solving::after(prefs, problem.config(), &[])?;
        Some(Self { prefs, problem, board, has_missed: false, has_hint: false, is_right: None })
    }

    /// The position and the task, with the number of puzzles that are `left`.
    pub fn picture(&self, left: usize) -> Reply {
        let board = self.board.picture();
        let own_task = Some(solving::quote(self.problem.task())).filter(|it| !it.is_empty());
        let task = self.prefs.paint(STRONG, say!(self.prefs, "problem-task", left));
        let lines: Vec<_> = [board.text].into_iter().chain(own_task).chain([task]).collect();
        Reply { text: format!("\n{}", lines.join("\n")), ..board }.with("left", left)
    }

    pub fn respond(&mut self, typed: &TypedLine<'_>, left: usize) -> Result<Reply, InputError> {
        let prefs = self.prefs;
        match typed.command {
            _ if let Some(answer) = self.board.answer_question(typed) => answer,
            Some(Command::Show) => Ok(self.picture(left)),
            Some(Command::Hint) if !self.has_hint => Ok(self.hint()),
            Some(Command::Hint | Command::Skip | Command::Answer) => Ok(self.give_up(Vec::new())),
            None if typed.line.is_empty() => Ok(self.picture(left)),
            None => self.try_move(&typed.line),
            _ => Ok(Reply::new(style::wrap(&say!(prefs, "practice-help")))),
        }
    }

    /// Whether there has been no wrong move and no hint.
    pub fn is_unaided(&self) -> bool {
        !self.has_missed && !self.has_hint
    }

    fn hint(&mut self) -> Reply {
        self.has_hint = true;
        let next = self.board.solution(&self.problem).into_iter().next();
        let clue = next.and_then(|action| G::clue(self.prefs, &self.board.choice(action)));
        let sentences = clue.clone().into_iter().chain([say!(self.prefs, "practice-hint-again")]);
        Reply::new(style::wrap(&self.prefs.paragraph(sentences))).with("clue", clue)
    }

    fn try_move(&mut self, line: &str) -> Result<Reply, InputError> {
        let prefs = self.prefs;
        let mut tried = self.board.try_move(&self.problem, line)?;
        Ok(match tried.attempt {
            Attempt::Continues(reply) => {
                let mut picture = Reply::new(tried.lines.join("\n") + "\n");
                picture.extend(self.board.picture());
                picture.extend(Reply::new(prefs.paint(GOOD, say!(prefs, "problem-go-on"))));
                picture.with("reply", reply.to_string())
            }
            Attempt::Solved => {
                self.is_right = Some(true);
                tried.lines.push(prefs.paint(GOOD, say!(prefs, "practice-right")));
                Reply::new(tried.lines.join("\n"))
            }
            Attempt::Wrong => {
                // The move may be good, so the message says only that it is not the file's answer.
                tried.lines.push(prefs.paint(BAD, say!(prefs, "problem-wrong")));
                if std::mem::replace(&mut self.has_missed, true) {
                    return Ok(self.give_up(tried.lines));
                }
                tried.lines.push(say!(prefs, "practice-try-again"));
                Reply::new(tried.lines.join("\n")).with("try_again", true)
            }
        })
    }

    fn give_up(&mut self, mut lines: Vec<String>) -> Reply {
        let solution = self.board.solution(&self.problem);
        let line = self.board.notate(&solution);
        lines.push(style::wrap(&say!(self.prefs, "problem-answer", line)));
        self.is_right = Some(false);
        Reply::new(lines.join("\n")).with("best", solution.first().map(ToString::to_string))
    }
}

//! Judging an answer.

use alloc::{string::String, vec::Vec};

use crate::{
    expression::{Expression, Numeral},
    extract,
    judge::{Answer, Verdict, WrongStep, gives_no_answer, says_impossible},
    numbers::Numbers,
    rational::{EvaluateError, Rational},
    read::{Fault, ReadError, working},
    rules::Rules,
};

/// Some numbers, a target and the rules: all that it takes to judge an answer.
///
/// ```
/// use point24_core::{Numbers, Puzzle};
///
/// let puzzle = Puzzle::new(Numbers::new([2, 3, 5, 9])?, 24);
/// assert!(puzzle.judge("(9-5)×2×3 = 4×6 = 24").is_correct());
/// assert_eq!(puzzle.read("9-5=4, 2*3=6, 4*6=24")?.answer.to_string(), "(9-5)*(2*3)");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    numbers: Numbers,
    target: i64,
    rules: Rules,
}

/// The answer that was read from a text, with any faults in its working.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The answer, with any steps put together into one expression.
    pub answer: Answer,
    /// The value that the text claims for the expression, if that claim is wrong.
    pub claimed: Option<Rational>,
    /// The first false step among those that the answer rests on. A lone expression has none,
    /// whatever number it claims.
    pub wrong_step: Option<WrongStep>,
}

impl Puzzle {
    /// The most expressions and results in one working.
    pub const MAX_STEPS: usize = 100;

    /// The puzzle of making `target` from `numbers`, by the classic rules.
    pub fn new(numbers: impl Into<Numbers>, target: i64) -> Self {
        Self { numbers: numbers.into(), target, rules: Rules::Classic }
    }

    /// Sets [`rules`](Self::rules).
    pub fn with_rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// The numbers to be combined.
    pub fn numbers(&self) -> &Numbers {
        &self.numbers
    }

    /// The number to be made.
    pub fn target(&self) -> i64 {
        self.target
    }

    /// What an answer may do with the numbers.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Reads an expression, a chain of equalities, steps on several lines, or `impossible`.
    ///
    /// The last line is the answer. Each of its numbers is a card or the result of a line above,
    /// and each result serves once. "I don't know" and its like are read as a blank.
    pub fn read(&self, text: &str) -> Result<Reading, ReadError> {
        match working::read(text, self, &[]) {
            Ok(working) => {
                let claimed = working.false_claim();
                let (answer, wrong_step) = (working.expression.into(), working.wrong_step);
                Ok(Reading { answer, claimed, wrong_step })
            }
            Err(_) if says_impossible(text) => {
                Ok(Reading { answer: Answer::Impossible, claimed: None, wrong_step: None })
            }
            Err(_) if gives_no_answer(text) => Err(Fault::Empty.at(1)),
            Err(error) => Err(error),
        }
    }

    /// [Reads](Self::read) an answer and judges it, with its steps.
    ///
    /// ```
    /// use point24_core::{Numbers, Puzzle, Verdict};
    ///
    /// let puzzle = Puzzle::new(Numbers::new([1, 2, 3, 4])?, 24);
    /// let Verdict::WrongStep { step, .. } = puzzle.judge("1+3=5, 2+4=7, 5*7=24") else { panic!() };
    /// assert_eq!(step.to_string(), "1+3=5");
    /// # Ok::<(), point24_core::HandError>(())
    /// ```
    pub fn judge(&self, text: &str) -> Verdict {
        self.mark(text).verdict
    }

    /// Judges an answer that is already read. An [`Answer`] has no steps, so none can be wrong.
    pub fn judge_answer(&self, answer: &Answer) -> Verdict {
        self.judge_working(answer, None)
    }

    pub(crate) fn judge_working(&self, answer: &Answer, wrong_step: Option<&WrongStep>) -> Verdict {
        let Answer::Expression(expression) = answer else { return self.judge_impossible() };
        let (mut missing, extra) = self.left_and_extra(expression);
        missing.retain(|_| self.rules.uses_every_number());
        if !missing.is_empty() || !extra.is_empty() {
            return Verdict::WrongCards { missing, extra };
        }
        if let Some(step) = wrong_step {
            return Verdict::WrongStep { step: step.clone() };
        }
        if let Some(step) = expression.operations().find(|step| !self.rules.allows(step)) {
            return Verdict::IllegalStep { step };
        }
        match expression.evaluate() {
            Ok(value) if value == self.target.into() => Verdict::Correct,
            Ok(value) => Verdict::WrongValue { value },
            Err(EvaluateError::DivisionByZero) => Verdict::DivisionByZero,
            Err(EvaluateError::TooLarge) => Verdict::TooLarge,
        }
    }

    /// The final answer within a longer response, without its markup, to be [judged](Self::judge).
    ///
    /// Nothing within `<think>` and the like counts. The answer is the `answer` of a response in
    /// JSON, or else is in the last `<answer>` tag, or else the last `\boxed{}`, or else it is the
    /// last attempt in the text. One that the writer rejects is no answer, and an earlier answer
    /// never makes up for a wrong last one. What is found may improve between releases.
    pub fn extract(&self, response: &str) -> Option<String> {
        extract::final_answer(response, self)
    }

    /// Whether a puzzle that can be solved has only solutions of the form `-(…)`.
    pub(crate) fn needs_leading_minus(&self) -> bool {
        let is_plain = |hand| crate::solver::is_solvable_without_negation(&hand, self.target);
        self.target < 0 && !self.numbers.to_hand().is_ok_and(is_plain)
    }

    fn judge_impossible(&self) -> Verdict {
        match self.numbers.to_hand() {
            Ok(hand) if self.rules.is_solvable(&hand, self.target) => Verdict::WrongClaim,
            Ok(_) => Verdict::Correct,
            Err(_) => Verdict::Undecided,
        }
    }

    /// The cards that an expression leaves unused, and its numbers that are not cards.
    pub(crate) fn left_and_extra(&self, expression: &Expression) -> (Vec<u32>, Vec<Numeral>) {
        let mut left = self.numbers.numbers().to_vec();
        let extra = expression.take_from(&mut left);
        (left, extra)
    }
}

//! An answer with its verdict.

use alloc::string::String;

use serde::Serialize;

use crate::{
    judge::{Answer, Verdict},
    puzzle::Puzzle,
    rational::Rational,
    read::Fault,
};

/// All that is known of a text once it has been judged. Its JSON is that of `point24 check`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Mark {
    /// The verdict on the answer.
    #[serde(flatten)]
    pub verdict: Verdict,
    /// The value that the writer gave a correct answer, if that is not the target.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub claimed: Option<Rational>,
    /// For a [response](Puzzle::mark_response), the final answer that was found in it, if any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub extracted: Option<Option<String>>,
    /// The answer as it was understood, unless it is unreadable.
    #[serde(skip)]
    pub answer: Option<Answer>,
}

impl Mark {
    /// Whether the writer gave no answer at all.
    pub fn is_blank(&self) -> bool {
        matches!(&self.verdict, Verdict::Unreadable(error) if *error.fault() == Fault::Empty)
    }

    /// The verdict's [name](Verdict::name), or `blank` if there was no answer.
    pub fn kind(&self) -> &'static str {
        if self.is_blank() { "blank" } else { self.verdict.name() }
    }
}

impl Puzzle {
    /// [Reads](Self::read) an answer and judges it, and keeps what was read.
    pub fn mark(&self, text: &str) -> Mark {
        let (verdict, claimed, answer) = match self.read(text) {
            Ok(reading) => {
                let verdict = self.judge_working(&reading.answer, reading.wrong_step.as_ref());
                (verdict, reading.claimed, Some(reading.answer))
            }
            Err(error) => (Verdict::Unreadable(error), None, None),
        };
        let claimed = claimed.filter(|_| verdict.is_correct());
        Mark { verdict, claimed, extracted: None, answer }
    }

    /// Marks the [final answer](Self::extract) within a longer response.
    ///
    /// ```
    /// use point24_core::{Numbers, Puzzle};
    ///
    /// let puzzle = Puzzle::new(Numbers::new([1, 2, 3, 4])?, 24);
    /// assert!(puzzle.mark_response("<answer>1*2*3*4</answer>").verdict.is_correct());
    /// assert!(puzzle.mark_response("<think>1*2*3*4</think> I am not sure.").is_blank());
    /// # Ok::<(), point24_core::HandError>(())
    /// ```
    pub fn mark_response(&self, response: &str) -> Mark {
        let found = self.extract(response);
        let mark = self.mark(found.as_deref().unwrap_or_default());
        Mark { extracted: Some(found), ..mark }
    }
}

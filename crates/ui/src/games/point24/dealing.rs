//! What `deal` gives: hands with their answers, as a list or a worksheet.

use common::Seed;
use point24_core::{Config, Expression, Grade, Hand, Rules};
use serde::Serialize;

use super::{setup, wording};
use crate::{
    report::worksheet::{Question, Worksheet},
    say,
    setup::error::SetupError,
    text::{prefs::Prefs, style},
};

#[derive(Debug, Serialize)]
pub struct Dealt {
    cards: Hand,
    target: i64,
    answer: Expression,
    difficulty: f64,
    grade: Grade,
    seed: Seed,
}

#[derive(Debug)]
pub struct Deal {
    pub hands: Vec<Dealt>,
    rules: Rules,
    seed: Seed,
}

impl Deal {
    pub fn new(
        prefs: &Prefs,
        config: &Config,
        count: usize,
        seed: Seed,
    ) -> Result<Self, SetupError> {
        let rules = config.rules();
        let hands = config.deal(count, seed).map_err(|error| setup::refusal(prefs, &error))?;
        let solved = |(cards, target): (Hand, i64)| {
            let (answer, difficulty) =
                (rules.simplest(&cards, target)?, rules.difficulty(&cards, target)?);
            Some(Dealt { cards, target, answer, difficulty, grade: Grade::of(difficulty), seed })
        };
        Ok(Self { hands: hands.into_iter().filter_map(solved).collect(), rules, seed })
    }

    /// A list that `solve --file` reads, with the answers as comments.
    pub fn text(&self, prefs: &Prefs) -> String {
        let digits = self.hands.len().to_string().len();
        let question = |(number, dealt): (usize, &Dealt)| {
            format!("{number:>digits$}. {} = {}", dealt.cards, dealt.target)
        };
        let questions: Vec<_> = (1..).zip(&self.hands).map(question).collect();
        let widest = questions.iter().map(String::len).max().unwrap_or(0);
        let line = |(question, dealt): (&String, &Dealt)| {
            format!("\n{}  # {}", style::pad(question, widest), dealt.answer)
        };
        let lines: String = questions.iter().zip(&self.hands).map(line).collect();
        format!("# {}{lines}", say!(prefs, "point24-sheet-seed", seed = self.seed))
    }

    pub fn html(&self, prefs: &Prefs) -> String {
        let question = |dealt: &Dealt| Question {
            numbers: dealt.cards.numbers().to_vec(),
            target: dealt.target,
            answer: wording::working(prefs, &dealt.answer).replace('-', "−"),
        };
        let worksheet = Worksheet {
            title: say!(prefs, format!("point24-sheet-title-{}", self.rules)),
            task: say!(prefs, format!("point24-sheet-task-{}", self.rules)),
            footnote: say!(prefs, "point24-sheet-seed", seed = self.seed),
            questions: self.hands.iter().map(question).collect(),
        };
        worksheet.html(prefs)
    }
}

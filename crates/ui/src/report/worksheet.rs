//! A page of questions to print, with its key on a page of its own.

use maud::{DOCTYPE, PreEscaped, html};

use crate::{say, text::prefs::Prefs};

#[derive(Debug)]
pub struct Worksheet {
    pub title: String,
    /// What the pupil is to do.
    pub task: String,
    /// What tells this sheet and its key from others.
    pub footnote: String,
    pub questions: Vec<Question>,
}

#[derive(Debug)]
pub struct Question {
    pub numbers: Vec<u32>,
    pub target: i64,
    pub answer: String,
}

impl Worksheet {
    pub fn html(&self, prefs: &Prefs) -> String {
        let is_wide = self.questions.iter().any(|question| question.numbers.len() > 4);
        let page = html! {
            (DOCTYPE)
            html lang=(say!(prefs, "point24-sheet-language")) {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { (self.title) }
                    style { (PreEscaped(include_str!("worksheet.css"))) }
                }
                body.wide[is_wide] {
                    section {
                        header { h1 { (self.title) } small { (self.footnote) } }
                        p.pupil {
                            @for id in ["point24-name", "point24-sheet-date", "point24-mark"] {
                                span { (prefs.say(id, &[])) span.blank {} }
                            }
                        }
                        p { (self.task) }
                        ol.questions {
                            @for question in &self.questions {
                                li {
                                    div.cards { @for number in &question.numbers { b { (number) } " " } }
                                    div.sum { span.blank {} "= " (question.target) }
                                }
                            }
                        }
                    }
                    section.key {
                        header { h1 { (say!(prefs, "point24-sheet-key")) } small { (self.footnote) } }
                        p { (say!(prefs, "point24-sheet-others")) }
                        ol { @for question in &self.questions { li { (question.answer) } } }
                    }
                }
            }
        };
        page.into_string()
    }
}

//! An HTML worksheet to print, with its answer key on a separate page.
//!
//! The pages are laid out here, in millimetres and for the widest of the usual fonts, so that they
//! are the same on A4 and on Letter.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::{say, text::Prefs};

const ROWS_OF_QUESTIONS: usize = 10;
/// The width that a question or an answer has, with one column and with two.
const WIDTHS: [f64; 2] = [170.0, 75.0];
/// The height that the answers have below their heading.
const KEY_HEIGHT: f64 = 228.0;
const POINT: f64 = 25.4 / 72.0;

#[derive(Debug)]
pub struct Worksheet {
    pub title: String,
    /// What the pupil is to do.
    pub task: String,
    /// Text, such as the seed, that matches this sheet to its answer key.
    pub footnote: String,
    pub questions: Vec<Question>,
}

#[derive(Debug)]
pub struct Question {
    pub numbers: Vec<u32>,
    pub target: i64,
    pub answer: String,
}

/// The layout of the answer key.
#[derive(Clone, Copy)]
struct KeyLayout {
    per_page: usize,
    points: u8,
    columns: usize,
}

impl Worksheet {
    pub fn html(&self, prefs: &Prefs) -> String {
        let columns =
            if self.questions.iter().all(|it| it.width_of_cards() <= WIDTHS[1]) { 2 } else { 1 };
        let (per_page, key) = (columns * ROWS_OF_QUESTIONS, self.key_layout());
        let page = html! {
            (DOCTYPE)
            html lang=(say!(prefs, "point24-sheet-language")) {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { (self.title) }
                    style { (PreEscaped(include_str!("worksheet.css"))) }
                }
                body {
                    @for (page, questions) in self.questions.chunks(per_page).enumerate() {
                        (self.page(prefs, questions, page * per_page + 1, columns))
                    }
                    @for (page, questions) in self.questions.chunks(key.per_page).enumerate() {
                        section.key {
                            header { h1 { (say!(prefs, "point24-sheet-key")) } small { (self.footnote) } }
                            p { (say!(prefs, "point24-sheet-others")) }
                            ol start=(page * key.per_page + 1) style={ "--columns:" (key.columns) ";font-size:" (key.points) "pt" } {
                                @for question in questions { li { (question.answer) } }
                            }
                        }
                    }
                }
            }
        };
        page.into_string()
    }

    /// One page of questions. Each page has a line for the name, as a class's pages get mixed up.
    fn page(&self, prefs: &Prefs, questions: &[Question], first: usize, columns: usize) -> Markup {
        html! {
            section {
                header { h1 { (self.title) } small { (self.footnote) } }
                p.pupil {
                    @for id in ["point24-name", "point24-sheet-date", "point24-mark"] {
                        span { (prefs.say(id, &[])) span.blank {} }
                    }
                }
                p { (self.task) }
                ol.questions style={ "--columns:" (columns) } {
                    @for (number, question) in (first..).zip(questions) {
                        li value=(number) {
                            div.cards { @for card in &question.numbers { b { (card) } " " } }
                            div.sum { span.blank {} "= " (question.target) }
                        }
                    }
                }
            }
        }
    }

    /// The layout with the most answers to a page, and then with the largest type, that fits.
    fn key_layout(&self) -> KeyLayout {
        let sizes =
            [60, 40, 20, 10].into_iter().flat_map(|per_page| [11, 10, 9].map(|it| (per_page, it)));
        let mut layouts = sizes.flat_map(|(per_page, points)| {
            [1, 2].map(|columns| KeyLayout { per_page, points, columns })
        });
        let fits = |key: &KeyLayout| self.questions.chunks(key.per_page).all(|page| key.fits(page));
        layouts.find(fits).unwrap_or(KeyLayout { per_page: 5, points: 9, columns: 1 })
    }
}

impl KeyLayout {
    fn fits(self, page: &[Question]) -> bool {
        let em = f64::from(self.points) * POINT;
        let characters = (WIDTHS[self.columns - 1] / (0.64 * em)) as usize;
        let height =
            |it: &Question| 1.2 * em * textwrap::wrap(&it.answer, characters).len() as f64 + 1.6;
        // An answer is not split between columns, so one column may be longer by half an answer.
        let tallest = page.iter().map(height).fold(0.0, f64::max);
        (page.iter().map(height).sum::<f64>() + tallest) / self.columns as f64 <= KEY_HEIGHT
    }
}

impl Question {
    fn width_of_cards(&self) -> f64 {
        let card = |number: &u32| (3.2 * number.to_string().len() as f64).max(7.0) + 3.7;
        self.numbers.iter().map(card).sum()
    }
}

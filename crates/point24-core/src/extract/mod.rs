//! Finding the final answer in a language model's response.

mod field;
mod markup;
mod prose;
mod reasoning;
mod runs;
mod stance;

use alloc::string::String;

use markup::plain_text;
use prose::{gives_a_whole_answer, gives_an_answer, last_answer, lower_case};
use reasoning::Said;

use crate::{judge::gives_no_answer, puzzle::Puzzle};

/// The marks that open and close an answer.
type Tags = &'static [(&'static str, &'static str)];

const ANSWER_TAGS: Tags = &[
    ("<answer>", "</answer>"),
    ("<final_answer>", "</final_answer>"),
    ("<final>", "</final>"),
    ("<答案>", "</答案>"),
    ("[answer]", "[/answer]"),
    ("<|begin_of_box|>", "<|end_of_box|>"),
];
/// Tags that may also hold a mere attempt, so they count only if there are no `ANSWER_TAGS`.
const OTHER_TAGS: Tags = &[("<solution>", "</solution>"), ("<expression>", "</expression>")];

/// How many tags or boxes with no answer in them are passed over.
const EMPTY_MARKS: usize = 8;
/// How many bytes an empty pair of tags may take.
const EMPTY_TAG: usize = 64;

/// An answer that the writer marked as such.
struct Marked<'a> {
    /// The answer, or `None` if the writer left its place empty.
    answer: Option<String>,
    /// The rest of the response, which may take the answer back.
    after: &'a str,
}

pub(crate) fn final_answer(response: &str, puzzle: &Puzzle) -> Option<String> {
    let Said { text, is_cut_off } = Said::of(response);
    // Try a JSON object's answer field first, as other fields may hold attempts, even in tags.
    let marked = (field::is_an_object(&text).then(|| in_a_field(&text, puzzle)).flatten())
        .or_else(|| tagged(&text, ANSWER_TAGS, puzzle))
        .or_else(|| tagged(&text, OTHER_TAGS, puzzle))
        .or_else(|| boxed(&text, puzzle))
        .or_else(|| in_a_field(&text, puzzle));
    match marked {
        Some(marked) => marked.unless_withdrawn(puzzle),
        // The answer's own place is missing or empty, so any other expression is only an attempt.
        None if is_cut_off || field::has_reasoning(&text) || ends_with_an_empty_tag(&text) => None,
        None => last_answer(&plain_text(&text), puzzle),
    }
}

impl Marked<'_> {
    /// The answer, unless the writer goes on to reject it or to put another in its place.
    fn unless_withdrawn(self, puzzle: &Puzzle) -> Option<String> {
        let after = plain_text(self.after);
        let words = lower_case(after.chars());
        if stance::has_second_thoughts(&words) {
            if let Some(later) = boxed(self.after, puzzle) {
                return later.answer;
            } else if stance::rejects(&words) || gives_a_whole_answer(&after, puzzle) {
                return last_answer(&after, puzzle);
            }
        }
        self.answer
    }
}

/// What follows `mark` at the front of `text`, in whichever case the text has it.
fn strip_mark<'a>(text: &'a str, mark: &str) -> Option<&'a str> {
    let (front, rest) = text.split_at_checked(mark.len())?;
    front.eq_ignore_ascii_case(mark).then_some(rest)
}

/// Whether the text after a tag shows that the tag is only mentioned, as in "in `<think>` tags".
fn is_only_named(after: &str) -> bool {
    let next = after.trim_start_matches(' ');
    after.starts_with('`')
        && !after[1..].starts_with(|c: char| c.is_alphanumeric() || "(`".contains(c))
        || ["tag", "block", "标签", "標籤"].iter().any(|word| next.starts_with(word))
}

/// The last tag that holds something. It need not be closed, as generation often stops there.
fn tagged<'a>(text: &'a str, tags: Tags, puzzle: &Puzzle) -> Option<Marked<'a>> {
    let opened = text.rmatch_indices(['<', '[']).filter_map(|(at, _)| {
        tags.iter().find_map(|&(open, close)| Some((at, strip_mark(&text[at..], open)?, close)))
    });
    let mut next_tag = text.len();
    opened.take(EMPTY_MARKS).find_map(|(at, rest, close)| {
        let inside = &text[text.len() - rest.len()..core::mem::replace(&mut next_tag, at)];
        let mut marks = inside.match_indices(['<', '[']).map(|(at, _)| at);
        let end = marks.find(|&at| strip_mark(&inside[at..], close).is_some());
        if end.is_none() && is_only_named(inside) {
            return None;
        }
        let (inside, after) = rest.split_at(end.unwrap_or(inside.len()));
        let answer = match field::is_an_object(inside).then(|| in_a_field(inside, puzzle)) {
            Some(Some(field)) => field.answer,
            _ => Some(enclosed(inside, puzzle)?),
        };
        Some(Marked { answer, after: strip_mark(after, close).unwrap_or(after) })
    })
}

fn ends_with_an_empty_tag(text: &str) -> bool {
    let end = text.floor_char_boundary(text.trim_end().len().saturating_sub(EMPTY_TAG));
    let end = text[end..].trim_end().to_ascii_lowercase();
    ANSWER_TAGS.iter().any(|(open, close)| {
        end.strip_suffix(close)
            .unwrap_or(&end)
            .trim_end_matches([' ', '\n', '.', '?'])
            .ends_with(open)
    })
}

/// The last box that holds more than a number, unless the text goes on to another answer.
fn boxed<'a>(text: &'a str, puzzle: &Puzzle) -> Option<Marked<'a>> {
    text.rmatch_indices("boxed{").take(EMPTY_MARKS).find_map(|(at, command)| {
        let rest = &text[at + command.len()..];
        let mut depth = 1;
        let end = rest.find(|character| {
            depth += i32::from(character == '{') - i32::from(character == '}');
            depth == 0
        });
        let (inside, after) = rest.split_at(end.unwrap_or(rest.len()));
        let (inside, later) = (plain_text(inside), plain_text(after));
        if gives_an_answer(&later) {
            return Some(Marked { answer: last_answer(&later, puzzle), after: "" });
        }
        let answer = last_answer(&inside, puzzle);
        (answer.is_some() || gives_no_answer(&inside)).then_some(Marked { answer, after })
    })
}

/// The field of a JSON object that holds the answer. A field with an expression is preferred to one
/// with only a number, such as `"answer": 24`.
fn in_a_field<'a>(text: &'a str, puzzle: &Puzzle) -> Option<Marked<'a>> {
    let values = field::values(text);
    let is_a_number = |value: &&String| value.trim().parse::<f64>().is_ok();
    let value = values.iter().find(|value| !is_a_number(value)).or(values.first())?;
    let after = text.rsplit_once('}').map_or("", |(_, after)| after);
    Some(Marked { answer: enclosed(value, puzzle), after })
}

/// The answer between two marks, unless they are empty or hold a row of dots.
fn enclosed(inside: &str, puzzle: &Puzzle) -> Option<String> {
    let text = plain_text(inside);
    let text = text.trim();
    if puzzle.read(text).is_ok() {
        return Some(text.into());
    }
    last_answer(text, puzzle).or_else(|| text.contains(char::is_alphanumeric).then(|| text.into()))
}

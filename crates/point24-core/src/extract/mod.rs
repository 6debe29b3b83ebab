//! Finding the final answer in a language model's response.

mod field;
mod markup;
mod prose;
mod reasoning;
mod runs;
mod stance;

use alloc::{borrow::Cow, string::String};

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
    let response = unescaped(before_next_question(response));
    let Said { text, is_cut_off } = Said::of(&response);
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

/// The response without a last turn of the user's, which a model that fails to stop makes up.
fn before_next_question(response: &str) -> &str {
    let turn = response.contains("\nUser:").then(|| response.rsplit_once("\nUser:")).flatten();
    turn.filter(|(_, it)| !it.contains("Assistant:")).map_or(response, |(before, _)| before)
}

/// The response with its tags restored, if it was escaped for HTML.
fn unescaped(response: &str) -> Cow<'_, str> {
    match response.contains("&lt;") {
        true => response.replace("&lt;", "<").replace("&gt;", ">").into(),
        false => response.into(),
    }
}

impl Marked<'_> {
    /// The answer, unless the writer goes on to reject it or to put another in its place.
    fn unless_withdrawn(self, puzzle: &Puzzle) -> Option<String> {
        let after = plain_text(self.after);
        let words = lower_case(after.chars());
        let has_second_thoughts = stance::has_second_thoughts(&words);
        if has_second_thoughts {
            if let Some(later) = boxed(self.after, puzzle) {
                return later.answer;
            } else if stance::rejects(&words) || gives_a_whole_answer(&after, puzzle) {
                return last_answer(&after, puzzle);
            }
        }
        let outweighs_the_answer = |claim: &str| {
            stance::is_bare(claim)
                || has_second_thoughts
                    && (stance::revises(&words) || stance::is_a_conclusion(claim))
        };
        let claim = stance::claim_of_impossible(&words, puzzle.target());
        if claim.is_some_and(outweighs_the_answer) {
            Some("impossible".into())
        } else {
            self.answer
        }
    }
}

/// What follows `mark` at the front of `text`, in whichever case the text has it.
fn strip_mark<'a>(text: &'a str, mark: &str) -> Option<&'a str> {
    let (front, rest) = text.split_at_checked(mark.len())?;
    front.eq_ignore_ascii_case(mark).then_some(rest)
}

fn starts_a_line(before: &str) -> bool {
    before.trim_end_matches(' ').chars().next_back().is_none_or(|last| last == '\n')
}

/// Whether the text round a tag shows that the tag is only mentioned, as in "in `<think>` tags".
fn is_only_named(before: &str, after: &str) -> bool {
    let next = after.trim_start_matches(' ');
    let word = next.split(|c: char| !c.is_ascii_alphabetic()).next().unwrap_or_default();
    let is_quoted = after.starts_with('`')
        && !after[1..].starts_with(|c: char| c.is_alphanumeric() || "(`".contains(c));
    let is_in_a_sentence = after.starts_with(' ')
        && ["tag", "tags", "block", "blocks"].contains(&word)
        || next.starts_with("标签")
        || next.starts_with("標籤")
        || before.ends_with(' ') && (after.starts_with(". ") || after.starts_with(", "));
    is_quoted || is_in_a_sentence && !starts_a_line(before)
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
        let before = &text[..at];
        // An open tag in the middle of a sentence, with no answer after it, is also a mention.
        let is_idle = || {
            before.strip_suffix(' ').is_some_and(|it| it.ends_with(char::is_alphabetic))
                && inside.starts_with(' ')
                && last_answer(&plain_text(inside), puzzle).is_none()
        };
        if end.is_none() && (is_only_named(before, inside) || is_idle()) {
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
        let (inside, after) = end.map_or((rest, ""), |end| (&rest[..end], &rest[end + 1..]));
        let (inside, later) = (plain_text(inside), plain_text(after));
        if gives_an_answer(&later) {
            return Some(Marked { answer: last_answer(&later, puzzle), after: "" });
        }
        let inside = inside.trim();
        let answer = answer_among_words(inside, puzzle)
            .map(|part| if puzzle.read(inside).is_ok() { inside.into() } else { part });
        (answer.is_some() || gives_no_answer(inside)).then_some(Marked { answer, after })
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
    if text.eq_ignore_ascii_case("none") {
        return Some("impossible".into());
    }
    answer_among_words(text, puzzle)
        .or_else(|| text.contains(char::is_alphanumeric).then(|| text.into()))
}

/// The answer in the text of a tag or a box. A `!` after it is kept, since there it is a factorial
/// and not the end of a sentence.
fn answer_among_words(text: &str, puzzle: &Puzzle) -> Option<String> {
    let answer = last_answer(text, puzzle)?;
    let last_step = answer.rsplit(", ").next().unwrap_or_default();
    let after = text.rsplit_once(last_step).map_or("", |(_, after)| after.trim_start());
    Some(if after.starts_with(['!', '！']) { answer + "!" } else { answer })
}

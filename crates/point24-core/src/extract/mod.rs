//! Finding the final answer in a language model's response.

mod markup;
mod prose;
mod runs;

use alloc::string::String;

use markup::plain_text;

use crate::puzzle::Puzzle;

const THINKING_BEGINS: [&str; 5] =
    ["<think>", "<thinking>", "[think]", "◁think▷", "<|begin_of_thought|>"];
const THINKING_ENDS: [&str; 9] = [
    "</think>",
    "</thinking>",
    "</thought>",
    "</reasoning>",
    "</scratchpad>",
    "[/think]",
    "◁/think▷",
    "<|end_of_thought|>",
    "<|channel|>final<|message|>",
];

/// What may stand round an answer, the surest first.
const TAGS: [(&str, &str); 7] = [
    ("<answer>", "</answer>"),
    ("<final_answer>", "</final_answer>"),
    ("<答案>", "</答案>"),
    ("[answer]", "[/answer]"),
    ("<|begin_of_box|>", "<|end_of_box|>"),
    ("<solution>", "</solution>"),
    ("<expression>", "</expression>"),
];

/// How many tags or boxes with no answer in them are passed over.
const EMPTY_MARKS: usize = 8;

pub(crate) fn final_answer(response: &str, puzzle: &Puzzle) -> Option<String> {
    // Changing the case of ASCII moves nothing, so a place in one text is a place in the other.
    let lower = response.to_ascii_lowercase();
    let after = |mark: &&str| lower.rfind(mark).map(|at| at + mark.len());
    let start = THINKING_ENDS.iter().filter_map(after).max().unwrap_or(0);
    let is_cut_off = THINKING_BEGINS.iter().any(|mark| lower[start..].contains(mark));

    let said = &response[start..];
    let tagged = |start: usize| tagged(&response[start..], &lower[start..], puzzle);
    // Tries in unfinished reasoning are no answer. Some models answer and then reason.
    tagged(start)
        .or_else(|| boxed(said, puzzle))
        .or_else(|| {
            (start > 0)
                .then(|| tagged(0))
                .flatten()
                .filter(|_| !prose::gives_an_answer(&plain_text(said)))
        })
        .or_else(|| (!is_cut_off).then(|| prose::last_answer(&plain_text(said), puzzle)).flatten())
}

fn tagged(text: &str, lower: &str, puzzle: &Puzzle) -> Option<String> {
    TAGS.iter().find_map(|&(open, close)| {
        let closed = lower.rmatch_indices(close).map(|(end, _)| end).take(EMPTY_MARKS);
        // Generation often stops at the closing tag.
        closed.chain([lower.len()]).find_map(|end| {
            let start = lower[..end].rfind(open)? + open.len();
            let is_closed_before = lower[start..end].contains(close);
            (!is_closed_before).then(|| enclosed(&text[start..end], puzzle)).flatten()
        })
    })
}

/// The last box that holds more than a number, unless the text goes on to another answer.
fn boxed(text: &str, puzzle: &Puzzle) -> Option<String> {
    text.rmatch_indices("boxed{").take(EMPTY_MARKS).find_map(|(at, command)| {
        let rest = &text[at + command.len()..];
        let mut depth = 1;
        let end = rest.find(|character| {
            depth += i32::from(character == '{') - i32::from(character == '}');
            depth == 0
        });
        let (inside, after) = rest.split_at(end.unwrap_or(rest.len()));
        let after = plain_text(after);
        if prose::gives_an_answer(&after) {
            return prose::last_answer(&after, puzzle);
        }
        prose::last_answer(&plain_text(inside), puzzle)
    })
}

/// The answer between two tags, unless they are empty or hold a row of dots.
fn enclosed(inside: &str, puzzle: &Puzzle) -> Option<String> {
    let text = plain_text(inside);
    let text = text.trim();
    if puzzle.read(text).is_ok() {
        return Some(text.into());
    }
    prose::last_answer(text, puzzle)
        .or_else(|| text.contains(char::is_alphanumeric).then(|| text.into()))
}

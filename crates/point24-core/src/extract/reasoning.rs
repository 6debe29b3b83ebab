//! Leaving out what a model wrote while it was thinking.

use alloc::{borrow::Cow, string::String};

use super::{is_only_named, starts_a_line, strip_mark};

/// A tag holds reasoning if its name has one of these words, as `<thinking_process>` does.
#[rustfmt::skip]
const NAMES: &[&str] = &[
    "think", "thinking", "thought", "thoughts", "reason", "reasoning", "reflection", "analysis",
    "scratchpad", "scratch", "monologue", "思考", "思考过程", "思考過程", "推理",
];
/// The marks that open and close reasoning, and are not written as tags.
const MARKS: [(&str, &str); 10] = [
    ("[think]", "[/think]"),
    ("[thinking]", "[/thinking]"),
    ("[reasoning]", "[/reasoning]"),
    ("◁think▷", "◁/think▷"),
    ("<|thinking|>", "<|/thinking|>"),
    ("<|begin_of_thought|>", "<|end_of_thought|>"),
    ("<|start_thinking|>", "<|end_thinking|>"),
    ("<|channel>thought", "<channel|>"),
    ("<|channel|>analysis", "<|channel|>final"),
    ("<|channel|>commentary", "<|channel|>final"),
];
/// How many bytes a tag may take with its attributes.
const LONGEST_TAG: usize = 200;

/// A mark that opens or closes a block of reasoning.
struct Mark<'a> {
    /// What the two marks of a block have in common.
    name: &'a str,
    opens: bool,
    /// The text after the mark.
    rest: &'a str,
}

impl<'a> Mark<'a> {
    fn at_front_of(text: &'a str) -> Option<Self> {
        let listed = MARKS.iter().find_map(|&(opener, name)| {
            let opened = strip_mark(text, opener);
            Some(Self {
                name,
                opens: opened.is_some(),
                rest: opened.or_else(|| strip_mark(text, name))?,
            })
        });
        listed.or_else(|| Self::of_tag(text))
    }

    fn of_tag(text: &'a str) -> Option<Self> {
        let (tag, rest) = split_tag(text)?;
        let (name, attributes) = tag.split_once(char::is_whitespace).unwrap_or((tag, ""));
        let (name, opens) = name.strip_prefix('/').map_or((name, true), |name| (name, false));
        let is_one_of = |words: &[&str]| words.iter().any(|it| it.eq_ignore_ascii_case(name));
        let is_reasoning = if is_one_of(&["details"]) {
            // Chat programs fold reasoning away in this tag, and say so in it or in its summary.
            let summary = strip_mark(rest.trim_start(), "<summary>").unwrap_or_default();
            let summary = summary.split('<').next().unwrap_or_default();
            !opens || has_a_word(attributes, NAMES) || has_a_word(summary, NAMES)
        } else {
            let is_a_tag = !name.starts_with('|')
                && !tag.ends_with('/')
                && (attributes.trim().is_empty() || attributes.contains('='));
            is_a_tag && has_a_word(name, NAMES) && !has_a_word(name, &["no", "end"])
        };
        // Models close any of these three with any other.
        let name = if is_one_of(&["thinking", "thought"]) { "think" } else { name };
        is_reasoning.then_some(Self { name, opens, rest })
    }
}

/// What stands between the angle brackets at the front of `text`, and what follows them.
fn split_tag(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix('<')?;
    let end = inside.bytes().take(LONGEST_TAG).position(|byte| byte == b'<' || byte == b'>')?;
    Some((&inside[..end], inside[end..].strip_prefix('>')?))
}

fn has_a_word(text: &str, words: &[&str]) -> bool {
    let is_listed = |word: &str| words.iter().any(|it| it.eq_ignore_ascii_case(word));
    text.split(|c: char| !c.is_alphabetic()).any(is_listed)
}

/// What a response says outside its reasoning.
pub(super) struct Said<'a> {
    pub(super) text: Cow<'a, str>,
    /// Whether the response ends in the middle of its reasoning.
    pub(super) is_cut_off: bool,
}

impl<'a> Said<'a> {
    pub(super) fn of(response: &'a str) -> Self {
        let Some(response) = after_unmarked_reasoning(response) else {
            return Self { text: "".into(), is_cut_off: true };
        };
        // `start` is where the text after the last block begins.
        let (mut earlier, mut start, mut awaited) = (String::new(), 0, None);
        for (at, _) in response.match_indices(['<', '[', '◁']) {
            let Some(Mark { name, opens, rest }) = Mark::at_front_of(&response[at..]) else {
                continue;
            };
            let (before, end) = (&response[..at], response.len() - rest.len());
            let is_named = is_only_named(before, rest);
            match awaited {
                // A block that began within a line may be a mention too: "<think> </think> tags".
                Some((block, is_surely_open)) => {
                    if !opens && name.eq_ignore_ascii_case(block) && !(is_named && is_surely_open) {
                        (start, awaited) = (end, None);
                    }
                }
                None if is_named => {}
                None if opens => {
                    earlier.extend([&response[start..at], "\n"]);
                    awaited = Some((name, starts_a_line(before)));
                }
                // A closing mark may come alone, since many prompts open the block. A second one
                // with nothing after it is ignored, and so is the end of any other `<details>`.
                None => {
                    if !name.eq_ignore_ascii_case("details")
                        && (start == 0 || !rest.trim().is_empty())
                    {
                        start = end;
                    }
                }
            }
        }
        let last = if awaited.is_some() { "" } else { &response[start..] };
        let text = if earlier.trim().is_empty() { last.into() } else { (earlier + last).into() };
        Self { text, is_cut_off: awaited.is_some() }
    }
}

/// The rest of a response whose reasoning is set off by plain words, or `None` if it never ends.
fn after_unmarked_reasoning(response: &str) -> Option<&str> {
    let after = |end: &str| response.rsplit_once(end).map(|(_, rest)| rest);
    // This is what remains of the channels of gpt-oss when its special tokens are dropped.
    if response.strip_prefix("analysis").is_some_and(|it| it.starts_with(char::is_alphanumeric)) {
        return after("assistantfinal");
    }
    // Ollama prints these words round the reasoning.
    let printed = response.starts_with("Thinking...").then(|| after("...done thinking."));
    printed.flatten().or(Some(response))
}

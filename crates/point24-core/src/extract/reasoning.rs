//! Leaving out what a model wrote while it was thinking.

use alloc::{borrow::Cow, string::String};

use super::{is_only_named, strip_mark};

/// The marks that open a block of reasoning, and the marks that close that block.
const BLOCKS: [(&[&str], &[&str]); 12] = [
    (&["<think>", "<thinking>", "<thought>"], &["</think>", "</thinking>", "</thought>"]),
    (&["<reasoning>"], &["</reasoning>"]),
    (&["<analysis>"], &["</analysis>"]),
    (&["<scratchpad>"], &["</scratchpad>"]),
    (&["<seed:think>"], &["</seed:think>"]),
    (&["<思考>"], &["</思考>"]),
    (&["[think]"], &["[/think]"]),
    (&["◁think▷"], &["◁/think▷"]),
    (&["<|begin_of_thought|>"], &["<|end_of_thought|>"]),
    (&["<|start_thinking|>"], &["<|end_thinking|>"]),
    (&["<|channel>thought"], &["<channel|>"]),
    (&["<|channel|>analysis", "<|channel|>commentary"], &["<|channel|>final"]),
];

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
            let after =
                |marks: &[&str]| marks.iter().find_map(|it| strip_mark(&response[at..], it));
            if let Some(closers) = awaited {
                if let Some(rest) = after(closers) {
                    (start, awaited) = (response.len() - rest.len(), None);
                }
            } else if let Some((rest, closers)) =
                BLOCKS.iter().find_map(|(openers, closers)| Some((after(openers)?, *closers)))
            {
                if !is_only_named(rest) {
                    earlier.extend([&response[start..at], "\n"]);
                    awaited = Some(closers);
                }
            } else if let Some(rest) = BLOCKS.iter().find_map(|(_, closers)| after(closers)) {
                // A closing mark may come alone, since many prompts open the block. A second one
                // with nothing after it is ignored.
                if !is_only_named(rest) && (start == 0 || !rest.trim().is_empty()) {
                    start = response.len() - rest.len();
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

use std::{
    fmt::{self, Display},
    sync::Arc,
};

use anstyle::Style;

use super::{Catalogue, Language, messages::Messages};
use crate::say;

/// The user's preferences for output: the language, colour, glyphs, and words or JSON.
#[derive(Clone)]
pub struct Prefs {
    language: Language,
    messages: Arc<Messages>,
    pub mode: Mode,
    pub has_colour: bool,
    /// Whether to draw with ASCII characters only.
    pub is_ascii: bool,
    /// Whether the board is drawn rotated, as the other player sees it.
    pub is_flipped: bool,
    /// The user's date, as `2026.01.31`, for exports.
    pub today: Option<String>,
}

/// Who reads the output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// A person who types and reads at a terminal.
    Terminal,
    /// A person, through a pipe or a file.
    Transcript,
    /// A program.
    Json,
}

impl Prefs {
    /// Preferences for a colourless transcript. `catalogues` add to the messages of all games.
    pub fn new(language: Language, catalogues: &[Catalogue]) -> Self {
        let messages = Arc::new(Messages::new(language, catalogues));
        Self {
            language,
            messages,
            mode: Mode::Transcript,
            has_colour: false,
            is_ascii: false,
            is_flipped: false,
            today: None,
        }
    }

    pub fn language(&self) -> Language {
        self.language
    }

    pub fn is_json(&self) -> bool {
        self.mode == Mode::Json
    }

    pub fn is_interactive(&self) -> bool {
        self.mode == Mode::Terminal
    }

    /// Formats the message `id`, or returns `id` if there is none. Use it via [`say!`](crate::say).
    pub fn say(&self, id: &str, values: &[(&'static str, String)]) -> String {
        let text = self.try_say(id, values);
        // An id that is built at run time and has no message fails any test that uses it.
        debug_assert!(text.is_some() || id.is_empty(), "there is no message {id}");
        text.unwrap_or_else(|| id.to_owned())
    }

    /// Formats the message `id`, or returns `None` if no catalogue has it.
    pub fn try_say(&self, id: &str, values: &[(&'static str, String)]) -> Option<String> {
        self.messages.format(id, values)
    }

    /// The items with the language's commas between them.
    pub fn list<T: ToString>(&self, items: impl IntoIterator<Item = T>) -> String {
        let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
        items.join(&say!(self, "list-separator"))
    }

    /// The items as choices: "a, b or c".
    pub fn either<T: ToString>(&self, items: impl IntoIterator<Item = T>) -> String {
        let mut items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
        match items.pop() {
            Some(last) if !items.is_empty() => {
                say!(self, "list-either", items = self.list(items), last)
            }
            only => only.unwrap_or_default(),
        }
    }

    /// Joins sentences into a paragraph: with spaces in English, and without them in Chinese.
    pub fn paragraph(&self, sentences: impl IntoIterator<Item = String>) -> String {
        let gap = if self.language == Language::English { " " } else { "" };
        sentences.into_iter().collect::<Vec<_>>().join(gap)
    }

    /// `fancy`, or `plain` where only ASCII is wanted.
    pub fn glyph<T>(&self, fancy: T, plain: T) -> T {
        if self.is_ascii { plain } else { fancy }
    }

    /// The text in `style`, or the plain text if colour is off.
    pub fn paint(&self, style: Style, text: impl Display) -> String {
        if self.has_colour { format!("{style}{text}{style:#}") } else { text.to_string() }
    }
}

impl fmt::Debug for Prefs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Prefs").field("language", &self.language).finish_non_exhaustive()
    }
}

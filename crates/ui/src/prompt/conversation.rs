use std::time::Duration;

use super::Input;

/// Anything that happens at a prompt: a game, the viewer, practice or a single question.
///
/// The terminal calls [`poll`](Self::poll) and carries out each request, until one is
/// [`Request::Leave`]. Each `now` is the time since the program began. For a script it stays at
/// zero, so that the script gives the same game every time.
pub trait Conversation {
    /// Work that the conversation hands to the calling program, such as writing a file.
    type Task;

    /// Runs the conversation up to its next request, and returns that request.
    fn poll(&mut self, now: Duration) -> Request<Self::Task>;

    /// Takes the answer to a [`Request::Ask`].
    fn hear(&mut self, input: Input, now: Duration);
}

/// What a conversation needs done before it can go on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request<Task> {
    /// Show these lines.
    Print(String),
    /// Show these lines for now, and erase them before anything else is shown.
    Status(String),
    /// Leave the screen as it is for this long.
    Pause(Duration),
    /// Wipe the screen, its scrollback and the history of typed lines.
    Clear,
    /// Read a line for [`Conversation::hear`]. If `within` passes first, poll again without one.
    Ask { prompt: String, within: Option<Duration> },
    /// Do work that the conversation cannot do itself, such as writing a file.
    Do(Task),
    /// The conversation is over.
    Leave,
}

impl<Task> Request<Task> {
    /// Asks for a line after a prompt and a space, with no limit of time.
    pub fn ask(prompt: String) -> Self {
        Self::Ask { prompt: prompt + " ", within: None }
    }
}

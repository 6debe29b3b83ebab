use std::time::Duration;

use common::text::tidy;

use super::{Conversation, Input, Request};
use crate::{
    say,
    text::{Command, Prefs},
};

/// Parses a tidied line as an answer, or returns a message that says what is expected.
pub type ReadAnswer<'a, T> = &'a dyn Fn(&str) -> Result<T, String>;

/// A question that is asked until the user answers or leaves. The answer comes as [`Request::Do`].
pub struct Question<'a, T> {
    prefs: &'a Prefs,
    prompt: &'a str,
    read: ReadAnswer<'a, T>,
    next: Option<Request<T>>,
}

impl<'a, T> Question<'a, T> {
    pub fn new(prefs: &'a Prefs, prompt: &'a str, read: ReadAnswer<'a, T>) -> Self {
        Self { prefs, prompt, read, next: None }
    }
}

impl<T> Conversation for Question<'_, T> {
    type Task = T;

    fn poll(&mut self, _: Duration) -> Request<T> {
        self.next.take().unwrap_or_else(|| Request::ask(self.prompt.trim_end().to_owned()))
    }

    fn hear(&mut self, input: Input, _: Duration) {
        self.next = Some(match &input {
            Input::TooLong => Request::Print(say!(self.prefs, "too-long")),
            Input::Line(line) if !input.is_quit() => match (self.read)(&tidy(line)) {
                Ok(answer) => Request::Do(answer),
                // `q` quits only if it is not a valid answer, since it could be someone's name.
                Err(_) if Command::read_short(&tidy(line), &[Command::Quit]).is_some() => {
                    Request::Leave
                }
                Err(advice) => Request::Print(advice),
            },
            _ => Request::Leave,
        });
    }
}

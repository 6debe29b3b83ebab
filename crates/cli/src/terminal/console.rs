//! Lines from a person at a terminal, or from a pipe.

use std::{
    io::{self, BufRead, Read},
    sync::{
        LazyLock,
        mpsc::{self, Receiver, RecvTimeoutError},
    },
    thread,
    time::{Duration, Instant},
};

use rustyline::{DefaultEditor, ExternalPrinter};
use ui::{
    prompt::{Conversation, Input, Question, ReadAnswer, Request, line::LINE_LIMIT},
    say,
    text::{Prefs, style},
};

use super::out;
use crate::failure::Result;

/// Clears the screen and what has scrolled off it.
const CLEAR: &[u8] = b"\x1b[H\x1b[2J\x1b[3J";

/// Reads one line in bounded memory. An error in reading counts as the end of input.
pub fn read_line(input: &mut impl BufRead) -> Input {
    let mut bytes = Vec::new();
    let Ok(1..) = input.take(LINE_LIMIT as u64 + 2).read_until(b'\n', &mut bytes) else {
        return Input::End;
    };
    let line = bytes.strip_suffix(b"\n").unwrap_or(&bytes);
    let line = line.strip_suffix(b"\r").unwrap_or(line);
    if line.len() <= LINE_LIMIT {
        return Input::Line(String::from_utf8_lossy(line).into_owned());
    }
    if !bytes.ends_with(b"\n") && input.skip_until(b'\n').is_err() {
        return Input::End;
    }
    Input::TooLong
}

/// The time since the program began.
pub fn uptime() -> Duration {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed()
}

/// Runs conversations: with line editing on a terminal, and as a transcript on a pipe.
pub struct Console {
    prefs: Prefs,
    editor: Option<DefaultEditor>,
    /// A prompt whose time ran out with no answer. It is still open, on another thread.
    pending: Option<Receiver<(DefaultEditor, Input)>>,
    /// Prints above the `pending` prompt without disturbing what was typed there.
    printer: Option<Box<dyn ExternalPrinter + Send>>,
    /// How many lines of status text must be erased before the next output.
    status_lines: usize,
}

impl Console {
    /// The console of this process.
    pub fn open(prefs: &Prefs) -> Self {
        let editor = prefs.is_interactive().then(DefaultEditor::new).and_then(|editor| editor.ok());
        #[cfg(unix)]
        if editor.is_some() {
            restore_before_dying();
        }
        Self { prefs: prefs.clone(), editor, pending: None, printer: None, status_lines: 0 }
    }

    /// Carries out a conversation's requests up to a [`Request::Do`]. `None` if it ends first.
    pub fn converse<T>(&mut self, with: &mut dyn Conversation<Task = T>) -> Result<Option<T>> {
        let now = if self.prefs.is_interactive() { uptime } else { Duration::default };
        loop {
            match with.poll(now()) {
                Request::Print(text) => self.print(&text)?,
                Request::Status(text) => self.show_status(&text)?,
                Request::Pause(time) => pause(time),
                Request::Clear => self.clear()?,
                Request::Ask { prompt, within } => {
                    let input = match within {
                        _ if self.prefs.is_json() => Some(read_line(&mut io::stdin().lock())),
                        Some(time) => self.ask_within(&prompt, time)?,
                        None => Some(self.ask(&prompt)?),
                    };
                    input.into_iter().for_each(|input| with.hear(input, now()));
                }
                Request::Do(task) => return Ok(Some(task)),
                Request::Leave => return Ok(None),
            }
        }
    }

    /// Asks until `read` accepts the answer. `None` if the user leaves.
    pub fn question<T>(&mut self, prompt: &str, read: ReadAnswer<'_, T>) -> Result<Option<T>> {
        self.converse(&mut Question::new(&self.prefs.clone(), prompt, read))
    }

    /// At a terminal, shows all but the last screen one at a time, for as long as the user presses
    /// Enter. It gives back the screens that are still to be shown.
    pub fn page(&mut self, mut screens: Vec<String>, prompt: &str) -> Result<Vec<String>> {
        while self.prefs.is_interactive() && screens.len() > 1 {
            self.print(&screens.remove(0))?;
            if self.question(prompt, &|line| Ok(line.is_empty()))? != Some(true) {
                screens.clear();
            }
        }
        Ok(screens)
    }

    /// Waits for any prompt that is still open, since it keeps the terminal in raw mode.
    pub fn close(&mut self) -> Result {
        if self.pending.is_some() {
            self.print(&say!(self.prefs, "press-enter"))?;
            self.ask("")?;
        }
        Ok(())
    }

    /// Prompts and waits for a line.
    fn ask(&mut self, prompt: &str) -> Result<Input> {
        self.erase_status()?;
        if self.pending.is_some() {
            return Ok(self.wait(Duration::MAX).unwrap_or(Input::End));
        }
        if let Some(editor) = &mut self.editor {
            return Ok(edit(editor, prompt));
        }
        out::write(prompt.as_bytes())?;
        let input = read_line(&mut io::stdin().lock());
        let typed = if let Input::Line(line) = &input { line.as_str() } else { "" };
        out::line(style::excerpt(typed, style::COLUMNS.saturating_sub(style::width(prompt))))?;
        Ok(input)
    }

    /// Like [`ask`](Self::ask), but a terminal gives `None` once `time` has passed. The prompt and
    /// what was typed then stay on the screen for the next call.
    fn ask_within(&mut self, prompt: &str, time: Duration) -> Result<Option<Input>> {
        self.erase_status()?;
        if let Some(mut editor) = self.editor.take() {
            if self.printer.is_none() {
                self.printer = editor.create_external_printer().ok().map(|p| Box::new(p) as _);
            }
            let ((sender, receiver), prompt) = (mpsc::channel(), prompt.to_owned());
            thread::spawn(move || {
                let input = edit(&mut editor, &prompt);
                sender.send((editor, input)).ok()
            });
            self.pending = Some(receiver);
        }
        if self.pending.is_some() { Ok(self.wait(time)) } else { self.ask(prompt).map(Some) }
    }

    /// Prints a line, above the prompt if one is pending.
    fn print(&mut self, text: &str) -> Result {
        self.erase_status()?;
        match (&self.pending, &mut self.printer) {
            (Some(_), Some(printer)) => {
                printer.print(format!("{text}\n")).map_err(|e| out::failure(io::Error::other(e)))
            }
            _ => out::line(text),
        }
    }

    /// Clears the screen and the line history, so that the next person can see neither.
    fn clear(&mut self) -> Result {
        // Clearing a history that is only in memory cannot fail.
        let _ = self.editor.as_mut().map(DefaultEditor::clear_history);
        out::write(CLEAR)
    }

    /// Prints lines that are erased before anything else is shown.
    fn show_status(&mut self, text: &str) -> Result {
        if self.pending.is_none() {
            self.print(text)?;
            self.status_lines = text.lines().count();
        }
        Ok(())
    }

    fn erase_status(&mut self) -> Result {
        match std::mem::take(&mut self.status_lines) {
            0 => Ok(()),
            lines => out::write(format!("\r\x1b[{lines}A\x1b[J").as_bytes()),
        }
    }

    fn wait(&mut self, time: Duration) -> Option<Input> {
        let input = match self.pending.as_ref()?.recv_timeout(time) {
            Err(RecvTimeoutError::Timeout) => return None,
            Err(RecvTimeoutError::Disconnected) => Input::End,
            Ok((editor, input)) => {
                self.editor = Some(editor);
                input
            }
        };
        self.pending = None;
        Some(input)
    }
}

/// Waits. What is typed meanwhile is kept for the next prompt, but does not spoil the screen.
fn pause(time: Duration) {
    #[cfg(unix)]
    if let Ok(modes) = rustix::termios::tcgetattr(io::stdin()) {
        use rustix::termios::{LocalModes, OptionalActions, tcsetattr};

        let mut silent = modes.clone();
        silent.local_modes.remove(LocalModes::ECHO);
        let _ = tcsetattr(io::stdin(), OptionalActions::Now, &silent);
        thread::sleep(time);
        let _ = tcsetattr(io::stdin(), OptionalActions::Now, &modes);
        return;
    }
    thread::sleep(time);
}

/// Restores the terminal if a signal ends the program while the line editor has it in raw mode.
#[cfg(unix)]
fn restore_before_dying() {
    use rustix::termios::{OptionalActions, tcgetattr, tcsetattr};

    const END_BRACKETED_PASTE: &[u8] = b"\x1b[?2004l\n";
    let Ok(modes) = tcgetattr(io::stdin()) else { return };
    super::signals::before_dying(move || {
        let _ = tcsetattr(io::stdin(), OptionalActions::Now, &modes);
        // Write to the descriptor directly, since a blocked write may hold the lock of `stdout`.
        let _ = rustix::io::write(io::stdout(), END_BRACKETED_PASTE);
    });
}

fn edit(editor: &mut DefaultEditor, prompt: &str) -> Input {
    match editor.readline(prompt) {
        Ok(line) if line.len() > LINE_LIMIT => Input::TooLong,
        Ok(line) => {
            // The history is a convenience, and is kept in memory only.
            let _ = editor.add_history_entry(&line);
            Input::Line(line)
        }
        Err(rustyline::error::ReadlineError::Io(error))
            if error.kind() == io::ErrorKind::InvalidData =>
        {
            Input::Line(char::REPLACEMENT_CHARACTER.into())
        }
        Err(_) => Input::End,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_past_the_limit_is_skipped_whole() {
        let (longest, longer) = ("x".repeat(LINE_LIMIT), "x".repeat(LINE_LIMIT + 1));
        let text = format!("{longest}\r\n{longer}\n{longer}{longer}\nlast");
        let mut input = text.as_bytes();
        let lines = [(); 5].map(|()| read_line(&mut input));
        let last = Input::Line("last".into());
        assert_eq!(lines, [Input::Line(longest), Input::TooLong, Input::TooLong, last, Input::End]);
    }
}

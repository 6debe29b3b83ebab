use std::time::Duration;

use common::Seed;

/// What a session needs done before it can go on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// Show these lines.
    Print(String),
    /// Show these lines until the next request that shows any.
    Status(String),
    /// Leave the screen as it is for this long.
    Pause(Duration),
    /// Wipe the screen, what has scrolled off it, and the lines that could be called back.
    Clear,
    /// Read a line, and give it to [`Session::hear`](crate::play::session::Session::hear). If `within`
    /// passes first, go on without one.
    Ask { prompt: String, within: Option<Duration> },
    /// The match has changed: bring its record up to date.
    Autosave,
    /// Write a file, and tell [`Session::saved`](crate::play::session::Session::saved) how that went.
    Save { file: String, contents: Vec<u8> },
    /// Review the match, and give [`Session::answer`](crate::play::session::Session::answer) the result.
    Review,
    /// Set this match's mistakes and any others that are due as puzzles, and then
    /// [answer](crate::play::session::Session::answer).
    Practice,
    /// Start a new session with the same setup and players, from this seed or a fresh one. If that
    /// fails, tell [`Session::answer`](crate::play::session::Session::answer) why.
    Again(Option<Seed>),
    /// The session is over.
    Leave,
}

use common::Seed;

/// Work that a [`Session`](super::Session) asks the calling program to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Task {
    /// The match has changed, so its record must be brought up to date.
    Autosave,
    /// Write a file, and tell [`Session::saved`](super::Session::saved) how that went.
    Save { file: String, contents: Vec<u8> },
    /// Review the match, and give [`Session::answer`](super::Session::answer) the result.
    Review,
    /// Run a practice of this match's mistakes and of any other puzzles that are due, and then call
    /// [`Session::answer`](super::Session::answer).
    Practice,
    /// Run the lessons, starting at this lesson number unless the string is empty, and then call
    /// [`Session::answer`](super::Session::answer).
    Learn(String),
    /// Start a new session with the same setup and players, from this seed or a fresh one. If that
    /// fails, tell [`Session::answer`](super::Session::answer) why.
    Again(Option<Seed>),
}

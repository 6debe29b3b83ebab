use common::Seed;

/// What a [`Session`](super::session::Session) asks of the program around it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Task {
    /// The match has changed, so its record must be brought up to date.
    Autosave,
    /// Write a file, and tell [`Session::saved`](super::session::Session::saved) how that went.
    Save { file: String, contents: Vec<u8> },
    /// Review the match, and give [`Session::answer`](super::session::Session::answer) the result.
    Review,
    /// Set this match's mistakes and any others that are due as puzzles, and then
    /// [answer](super::session::Session::answer).
    Practice,
    /// Give the lessons, from the one with this number if it is not empty, and then
    /// [answer](super::session::Session::answer).
    Learn(String),
    /// Start a new session with the same setup and players, from this seed or a fresh one. If that
    /// fails, tell [`Session::answer`](super::session::Session::answer) why.
    Again(Option<Seed>),
}

/// Why a program stops short. Its words are in the user's language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Failure {
    /// The command line is at fault: status 2.
    Usage(String),
    /// A file or the system is at fault: status 1.
    Bad(String),
    /// The answer is no, and has been printed: status 1.
    Negative,
    /// Ctrl-C cut the work short, and what was done has been printed: status 130.
    Interrupted,
    /// Nobody reads the output any more: status 0.
    Closed,
}

/// The result of anything that can stop a program.
pub type Result<T = (), E = Failure> = std::result::Result<T, E>;

impl Failure {
    /// The exit status.
    pub fn status(&self) -> u8 {
        match self {
            Self::Closed => 0,
            Self::Bad(_) | Self::Negative => 1,
            Self::Usage(_) => 2,
            Self::Interrupted => 130,
        }
    }

    /// What is still to be said.
    pub fn message(&self) -> Option<&str> {
        match self {
            Self::Usage(message) | Self::Bad(message) => Some(message),
            Self::Negative | Self::Interrupted | Self::Closed => None,
        }
    }
}

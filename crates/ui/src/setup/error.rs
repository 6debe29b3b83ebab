/// Why a game cannot start, in the user's language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SetupError {
    /// The options or the players are invalid.
    Options(String),
    /// The position or the moves to start from are invalid, or an outside program cannot start.
    Start(String),
}

impl SetupError {
    pub fn into_message(self) -> String {
        let (Self::Options(message) | Self::Start(message)) = self;
        message
    }
}

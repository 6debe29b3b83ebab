/// Why a game cannot start, in the user's language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SetupError {
    /// The options or the players are at fault.
    Options(String),
    /// The game to go on from is at fault.
    Start(String),
}

impl SetupError {
    pub fn into_message(self) -> String {
        let (Self::Options(message) | Self::Start(message)) = self;
        message
    }
}

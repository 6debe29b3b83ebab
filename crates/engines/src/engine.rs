use std::{any::Any, fmt, str::FromStr, time::Duration};

use arena::{Entrant, Forfeit, ForfeitCause};
use common::{Game, Level, TimeControl};

use crate::{
    error::{EngineError, ParseEngineError},
    evaluator::EngineEvaluator,
    gtp, program, uci,
};

/// How to run an engine. Its text is `uci:COMMAND` for chess, or `gtp:COMMAND` for Go.
///
/// The command is split into words as a shell would split it, but no shell runs it. For a UCI
/// engine, a word such as `option.Hash=64` sets an option, as in cutechess.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Engine {
    protocol: Protocol,
    command: String,
    pub(crate) movetime: Duration,
    pub(crate) timeout: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Protocol {
    Uci,
    Gtp,
}

impl Engine {
    /// How long the engine thinks for each move of a match that has no clock. The default is a
    /// second. GTP rounds it up to whole seconds.
    #[must_use]
    pub fn with_movetime(self, movetime: Duration) -> Self {
        Self { movetime: movetime.min(TimeControl::MAX_TIME), ..self }
    }

    /// How long an answer may take, beyond the time for thinking. The default is ten seconds.
    #[must_use]
    pub fn with_timeout(self, timeout: Duration) -> Self {
        Self { timeout: timeout.min(TimeControl::MAX_TIME), ..self }
    }

    /// The engine as a player, or `None` if its protocol is for another game than `G`.
    ///
    /// Each thread of a run starts its own program, and keeps it from game to game.
    pub fn entrant<G: Game>(&self) -> Option<Entrant<G>> {
        let (name, engine) = (self.to_string(), self.clone());
        match self.protocol {
            Protocol::Uci => cast(Entrant::player(name, move || uci::Player::new(&engine))),
            Protocol::Gtp => cast(Entrant::player(name, move || gtp::Player::new(&engine))),
        }
    }

    /// Starts the engine as an evaluator. It must be an engine for the game `G`, and a Go engine
    /// must know `kata-analyze` or `lz-analyze`.
    ///
    /// The level sets how much is searched in each position, and is 5 if none is given:
    ///
    /// | Level | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 |
    /// |---|---|---|---|---|---|---|---|---|
    /// | UCI, in thousands of nodes | 1 | 5 | 15 | 40 | 100 | 300 | 1,000 | 3,000 |
    /// | GTP, in visits | 4 | 10 | 25 | 50 | 100 | 250 | 800 | 3,000 |
    pub fn evaluator<G: Game>(
        &self,
        level: Option<Level>,
    ) -> Result<EngineEvaluator<G>, EngineError> {
        let budget = |levels: [u64; 8]| level.map_or(levels[4], |level| level.of(levels));
        let evaluator = match self.protocol {
            Protocol::Uci => {
                cast(EngineEvaluator::new(self, uci::Analyst::new(self), budget(uci::NODES)))
            }
            Protocol::Gtp => {
                cast(EngineEvaluator::new(self, gtp::Analyst::new(self), budget(gtp::VISITS)))
            }
        };
        let evaluator: EngineEvaluator<G> = evaluator.ok_or_else(|| EngineError {
            engine: self.to_string(),
            forfeit: Forfeit::new(ForfeitCause::Missing, format!("it does not play {}", G::NAME)),
        })?;
        evaluator.start()
    }

    pub(crate) fn words(&self) -> Vec<String> {
        program::split(&self.command)
    }
}

/// The value as a `T`, if that is its type. It turns a chess or Go player into one for any `G`.
fn cast<T: 'static>(value: impl Any) -> Option<T> {
    (Box::new(value) as Box<dyn Any>).downcast().ok().map(|value| *value)
}

impl FromStr for Engine {
    type Err = ParseEngineError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (protocol, command) = text.trim().split_once(':').ok_or(ParseEngineError)?;
        let protocol = match protocol.to_ascii_lowercase().as_str() {
            "uci" => Protocol::Uci,
            "gtp" => Protocol::Gtp,
            _ => return Err(ParseEngineError),
        };
        let (movetime, timeout) = (Duration::from_secs(1), Duration::from_secs(10));
        let engine = Self { protocol, command: command.trim().to_owned(), movetime, timeout };
        if engine.words().is_empty() { Err(ParseEngineError) } else { Ok(engine) }
    }
}

impl fmt::Display for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.protocol {
            Protocol::Uci => write!(f, "uci:{}", self.command),
            Protocol::Gtp => write!(f, "gtp:{}", self.command),
        }
    }
}

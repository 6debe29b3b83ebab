use arena::{Forfeit, ForfeitCause};

/// An engine could not be started, or failed while it was evaluating.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{engine} {}", describe(.forfeit))]
pub struct EngineError {
    pub(crate) engine: String,
    #[source]
    pub(crate) forfeit: Forfeit,
}

impl EngineError {
    /// The engine as it was given, such as `uci:stockfish`.
    pub fn engine(&self) -> &str {
        &self.engine
    }

    /// The kind of failure and its evidence. In a match, the engine would have forfeited with this.
    pub fn forfeit(&self) -> &Forfeit {
        &self.forfeit
    }
}

fn describe(forfeit: &Forfeit) -> String {
    let what = match forfeit.cause() {
        ForfeitCause::Missing => "could not be started",
        ForfeitCause::Late => "did not answer in time",
        ForfeitCause::Silent => "stopped without an answer",
        ForfeitCause::Flooded => "wrote too much",
        _ => "gave an answer that cannot be used",
    };
    match forfeit.detail() {
        "" => what.to_owned(),
        detail => format!("{what}: {detail}"),
    }
}

/// The error for a text that cannot be parsed as an [`Engine`](crate::Engine).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("an engine is written `uci:COMMAND` or `gtp:COMMAND`, with any quotes closed")]
#[non_exhaustive]
pub struct ParseEngineError;

/// The failure of an engine whose `answer` is unreadable or against the rules.
pub(crate) fn bad_answer(answer: &str) -> Forfeit {
    let printable = answer.chars().filter(|character| !character.is_control());
    Forfeit::new(ForfeitCause::Illegal, printable.take(120).collect::<String>())
}

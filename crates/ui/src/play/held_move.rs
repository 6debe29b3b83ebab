//! Holds a move back after a warning, until the player confirms or withdraws it.

use common::{Game, Seat};

use super::MatchContext;
use crate::{prompt::Reply, text::Command};

/// Returns a warning if an action should be held back, as the coach does for a blunder.
pub type Warn<G> = Box<dyn Fn(MatchContext<'_, G>, Seat, &<G as Game>::Action) -> Option<Reply>>;

/// The actions of one line, and whose they are.
pub(super) type Actions<G> = (Seat, Vec<<G as Game>::Action>);

pub(super) struct HeldMove<G: Game> {
    warn: Warn<G>,
    /// The actions that the last warning was about. They are held until the next line.
    held: Option<Actions<G>>,
    /// The ply and the action of the last warning. Typing that action again at that ply plays it.
    warned: Option<(usize, G::Action)>,
}

/// What a player answers when asked whether to take a move back.
pub(super) enum Answer<G: Game> {
    TakeBack,
    PlayOn(Actions<G>),
}

impl<G: Game> HeldMove<G> {
    pub fn new(warn: Warn<G>) -> Self {
        Self { warn, held: None, warned: None }
    }

    /// Holds the actions back and gives the warning, if the first of them gets one.
    pub fn hold(&mut self, context: MatchContext<'_, G>, line: &Actions<G>) -> Option<Reply> {
        let first = (context.played.history().len(), line.1.first()?.clone());
        if self.warned.as_ref() == Some(&first) {
            return None;
        }
        let warning = (self.warn)(context, line.0, &first.1)?;
        (self.held, self.warned) = (Some(line.clone()), Some(first));
        Some(warning)
    }

    pub fn is_holding(&self) -> bool {
        self.held.is_some()
    }

    /// Takes the line after a warning. If it is neither yes nor no, the held actions are dropped.
    pub fn hear(&mut self, line: &str) -> Option<Answer<G>> {
        let held = self.held.take()?;
        match Command::read(line, &[Command::Yes, Command::Undo, Command::No]) {
            Some(Command::No) => Some(Answer::PlayOn(held)),
            command => (command.is_some() || line.is_empty()).then_some(Answer::TakeBack),
        }
    }
}
